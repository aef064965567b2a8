from unittest import mock

from PIL import Image
from PySide6.QtCore import Qt, QThread
from PySide6.QtTest import QTest

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.ui.decks.importing import ImportDialog
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards
from tests.support.drivers import ESCAPE


def tour(app, names, _):
    folder = app.context.data.folders.data / "Vacances"
    folder.mkdir()
    for number, card in enumerate(list(built_in_deck().cards.values())[:9]):
        with Image.open(card.image) as picture:
            picture.crop((50, 300, 950, (900, 1200, 1450)[number % 3])).save(folder / f"{card.id}.jpg")
    (folder / "notes.txt").write_text("no picture")
    app.window.take_files([folder])
    yield "name"
    # The work starts late, so that its sheet stays for as long as it is looked at.
    with mock.patch.object(QThread, "start"):
        app.key(Qt.Key.Key_Return)
    yield "importing"
    app.window.overlay._task.start()
    while isinstance(app.window.overlay, ImportDialog):
        QTest.qWait(20)
    yield "report"
    app.key(ESCAPE)
    yield "own-deck"
    app.press(cards(app)[0])
    yield "own-card"
    app.press(app.tr("Decks", "Reframe"))
    app.press(app.tr("Decks", "Fill the card"))
    yield "reframing"
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.key(ESCAPE)
    yield "shelf"
    app.press(app.tr("Photos", "From a phone"))
    yield "from-a-phone"
    app.key(ESCAPE)
    app.press("Rêveries")
    yield "gallery"
    app.window.pop(to_home=True)
    dixit.set_up(app, names)
    app.press("Rêveries")
    yield "mixing"
