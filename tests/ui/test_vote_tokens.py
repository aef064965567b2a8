import pytest
from PySide6.QtCore import QPointF, QRectF

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.people import Rabbit
from dixitdesk.ui.dixit.cards import TableCard
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.pieces.card import ASPECT


@pytest.mark.parametrize("beside", [False, True])
def test_tokens_lie_within_their_card_and_leave_its_picture_clear(app, beside):
    card = TableCard(built_in_deck().cards["whale-town"], app.context.language, 1, numbered=True)
    card.setParent(app.window)
    card.number_beside = beside
    card.set_tokens(list(Rabbit)[:11])
    for width in (90, 300):
        card.place(QPointF(), width)
        picture = centred(QRectF(card.rect()).center(), width, width * ASPECT)
        boxes = card.token_boxes(picture)
        assert len(boxes) == 11
        assert all(QRectF(card.rect()).contains(box) and not box.intersects(picture) for box in boxes)
