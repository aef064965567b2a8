"""The editor for one card of a photo: its corners, which way is up, and whether it is added."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.scan.results import CardOutline
from dixitdesk.decks.scan.review import ReviewedCard
from dixitdesk.language import Language
from dixitdesk.ui.decks.scan.corner_view import CornerView
from dixitdesk.ui.decks.scan.previews import cut_out, fitted
from dixitdesk.ui.decks.scan.tiles import remark_on
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, row, wide
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.text import BODY, HEADING, Text
from dixitdesk.ui.kit.theme import Tone, em
from dixitdesk.ui.pieces.card import paint_picture
from dixitdesk.ui.shell.page_stack import Overlay


class OutlineEditor(Overlay):
    """An outline beside the card that it gives. `on_done` gets the outline, and whether to keep the card."""

    opaque = True

    def __init__(
        self,
        language: Language,
        title: str,
        preview: bytes,
        card: ReviewedCard,
        on_done: Callable[[CardOutline, bool], None],
        *,
        placed: bool = True,
    ) -> None:
        super().__init__()
        self._language, self._preview, self._card, self._on_done = language, preview, card, on_done
        self.view = CornerView(language, preview, card.found.outline, placed=placed)
        self.setAccessibleName(title)

    def build(self) -> QWidget:
        language, is_kept = self._language, self._card.is_kept
        result, hint = _CutOut(self._preview, self.view), Text(self._hint(), BODY, Tone.SOFT)
        self.view.changed.connect(result.update)
        self.view.changed.connect(lambda: hint.setText(self._hint()))
        _, remark = remark_on(language, self._card)
        done = PushButton(
            language.translate("Scan", "Done"), partial(self._finish, is_kept), ButtonStyle.PRIMARY
        )
        done.setAccessibleDescription(f"{self.accessibleName()}. {remark}".strip())
        self.first_focus = done
        other = (
            language.translate("Scan", "Leave it out")
            if is_kept
            else language.translate("Scan", "Add it anyway")
        )
        tools = column(
            ShowIf(wide, result, 1),
            Text(remark, BODY, Tone.WARNING) if remark else None,
            self._arrows(),
            PushButton(language.translate("Scan", "Turn"), self.view.turn, icon=Icon.TURN),
            PushButton(other, partial(self._finish, not is_kept), icon=Icon.BIN if is_kept else Icon.PLUS),
            gap=0.3,
            width=13,
        )
        return column(
            Text(self.accessibleName(), HEADING, Tone.ACCENT),
            hint,
            Grow(row(Grow(self.view), tools, gap=0.8)),
            middle(PushButton(language.translate("App", "Cancel"), self.dismiss), done),
            gap=0.3,
            margin=(1, 0.5),
        )

    def _hint(self) -> str:
        if self.view.placed:
            return self._language.translate(
                "Scan", "Click on a corner of the card, and the nearest ring goes there."
            )
        return self._language.translate(
            "Scan", "Click on the card that was missed, or move the outline with the arrows."
        )

    def _arrows(self) -> QWidget:
        language, buttons = self._language, []
        for icon, name, direction in (
            (Icon.LEFT, language.translate("Scan", "Move left"), (-1, 0)),
            (Icon.ABOVE, language.translate("Scan", "Move up"), (0, -1)),
            (Icon.BELOW, language.translate("Scan", "Move down"), (0, 1)),
            (Icon.RIGHT, language.translate("Scan", "Move right"), (1, 0)),
        ):
            buttons.append(button := icon_button(icon, name, partial(self.view.step, *direction)))
            button.repeats = True
        return middle(*buttons, gap=0.2)

    def _finish(self, keep: bool) -> None:
        self.dismiss()
        self._on_done(self.view.outline, keep)


class _CutOut(PaintedWidget):
    """A preview of the card within the outline."""

    def __init__(self, preview: bytes, view: CornerView) -> None:
        super().__init__(least=(4, 4))
        self._preview, self._view = preview, view

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = cut_out(self._preview, self._view.outline, round(box.height() * self.devicePixelRatioF()))
        paint_picture(painter, fitted(QSizeF(card.size()), box), card, em(self, 0.5))
