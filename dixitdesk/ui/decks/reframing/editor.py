"""The editor for which part of a picture its card shows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.framing import Framing
from dixitdesk.language import Language
from dixitdesk.ui.decks.reframing.crop_view import CropView
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, Choice, PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, ShowIf, column, middle, roomy, row
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.text import BODY, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.card import ASPECT, paint_card
from dixitdesk.ui.shell.page_stack import Overlay


class CropEditor(Overlay):
    """An overlay with the whole picture and its frame, beside the card that they give."""

    opaque = True

    def __init__(
        self, language: Language, original: Path, framing: Framing, on_done: Callable[[Framing], None]
    ) -> None:
        super().__init__()
        self._language, self._on_done = language, on_done
        self._before = self._framing = framing
        self._pixels = QImage(str(original)).transformed(QTransform().rotate(90 * framing.quarter_turns))
        self.setAccessibleName(language.translate("Decks", "Reframe"))

    def build(self) -> QWidget:
        language = self._language
        how = language.translate("Decks", "Press the part of the picture that the card should show.")
        name = language.translate("Decks", "The frame. The arrow keys move it, and + and - zoom.")
        self.first_focus = self._view = view = CropView(name, self._pixels, self._framing.crop)
        self._preview = _Preview(language.translate("Decks", "The card as it will look"), view)
        self._fill = Choice(
            language.translate("Decks", "Fill the card"), chosen=False, on_chosen=partial(view.set_zoom, 1)
        )
        self._whole = Choice(
            language.translate("Decks", "Show it whole"), chosen=False, on_chosen=partial(view.set_zoom, 0)
        )
        view.clicked.connect(self._finish)
        view.changed.connect(self._follow_view)
        self._follow_view()
        choices = row(self._fill, self._whole, gap=0.1)
        cancel = PushButton(language.translate("Decks", "Cancel"), self.dismiss)
        done = PushButton(language.translate("Decks", "OK"), self._finish, ButtonStyle.PRIMARY)
        return column(
            ShowIf(roomy, Text(how, BODY, Tone.SOFT)),
            Grow(row(Grow(view, 5), Grow(self._preview, 2))),
            middle(choices, row(*self._tools(), gap=0), row(cancel, done, gap=0.1), gap=0.6),
            gap=0.2,
            margin=(0.6, 0.4),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "=", "-"):
            self._adjust(partial(self._view.zoom_by, -1 if event.text() == "-" else 1))
        else:
            super().keyPressEvent(event)

    def _tools(self) -> list[QWidget]:
        language, move, zoom = self._language, self._view.move_by, self._view.zoom_by
        tools: list[tuple[Icon, str, Action]] = [
            (Icon.LEFT, language.translate("Decks", "Move the frame left"), partial(move, -1, 0)),
            (Icon.ABOVE, language.translate("Decks", "Move the frame up"), partial(move, 0, -1)),
            (Icon.BELOW, language.translate("Decks", "Move the frame down"), partial(move, 0, 1)),
            (Icon.RIGHT, language.translate("Decks", "Move the frame right"), partial(move, 1, 0)),
            (Icon.SHRINK, language.translate("CardViewer", "Zoom out"), partial(zoom, -1)),
            (Icon.ENLARGE, language.translate("CardViewer", "Zoom in"), partial(zoom, 1)),
        ]
        buttons = [icon_button(icon, name, partial(self._adjust, action)) for icon, name, action in tools]
        for button in buttons:
            button.repeats = True
        return list(buttons)

    def _adjust(self, action: Action) -> None:
        action()
        announce(self, self._view.accessibleDescription())

    def _follow_view(self) -> None:
        view, crop = self._view, self._view.crop
        self._framing = replace(self._framing, crop=crop)
        for choice, chosen in (
            (self._fill, crop is not None and crop.zoom >= 1),
            (self._whole, crop is None),
        ):
            with QSignalBlocker(choice):
                # Between the two neither is chosen, which an exclusive button would refuse.
                choice.setAutoExclusive(False)
                choice.setChecked(chosen)
                choice.setAutoExclusive(True)
        place = self._language.translate("Decks", "Zoom {zoom}%, {x}% from the left, {y}% from the top")
        view.setAccessibleDescription(
            place.format(
                zoom=round(view.zoom * 100), x=round(view.centre.x() * 100), y=round(view.centre.y() * 100)
            )
        )
        self._preview.update()

    def _finish(self) -> None:
        self.dismiss()
        if self._framing != self._before:
            self._on_done(self._framing)


class _Preview(PaintedWidget):
    """The card that a frame gives, painted as it will be on the table."""

    def __init__(self, spoken: str, view: CropView) -> None:
        super().__init__(spoken, least=(4, 6))
        self._view = view

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = min(box.width(), box.height() / ASPECT) * 0.92
        paint_card(painter, box.center(), width, self._view.card_pixels())
