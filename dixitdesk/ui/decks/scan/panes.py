"""The two panes of the review: one photo with its outlines, and the cards of all photos."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.decks.scan.results import CardOutline
from dixitdesk.decks.scan.review import Review, ReviewedCard, ReviewedPhoto
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.typed_text import tidy
from dixitdesk.ui.decks.scan.photo_view import PhotoView
from dixitdesk.ui.decks.scan.previews import cut_out, decoded
from dixitdesk.ui.decks.scan.tiles import TILE_WIDTH, ReviewTile, remark_on
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton, icon_button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Box, Grow, ManualLayoutWidget, Panel, column, middle, named
from dixitdesk.ui.kit.navigation import FocusKeepingHolder
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, SMALL, Text
from dixitdesk.ui.kit.theme import TARGET, Tone, em
from dixitdesk.ui.pieces.card import ASPECT


class ReviewPanes(Box):
    """Shows a review, and signals what is asked of the photo that it has `shown`."""

    card_opened = Signal(object, object)
    # With the place in the photo, or with None if a button asked.
    card_missed = Signal(object)
    turn_requested = Signal()
    removal_requested = Signal()
    photo_shown = Signal(object)

    def __init__(
        self, language: Language, review: Review, shown: ReviewedPhoto, thumbnails: dict[CardOutline, QImage]
    ) -> None:
        super().__init__(ACROSS, gap=0.6)
        self._language, self._photos, self._thumbnails = language, review.photos, thumbnails
        self._numbers = {card: number for number, (_, card) in enumerate(review.cards, 1)}
        self._view: PhotoView | None = None
        self._photo_pane, self._shown = FocusKeepingHolder(), shown
        self._photo_pane.hold(self._build_photo_pane())
        tiles = [tile for photo in review.photos for tile in self._tiles_of(photo)]
        hint = (
            language.translate("Scan", "Pick a card to correct it or leave it out.") if self._numbers else ""
        )
        cards = column(
            Text(hint, SMALL, Tone.SOFT, height=TARGET), _Grid(tiles), Grow(), gap=0.2, least=2 * TILE_WIDTH
        )
        self.add(Grow(self._photo_pane), Grow(Scroller(cards)))

    def _show(self, photo: ReviewedPhoto, card: ReviewedCard | None = None) -> None:
        if photo is not self._shown:
            self._shown = photo
            self._photo_pane.hold(self._build_photo_pane())
            self.photo_shown.emit(photo)
        if card and self._view:
            self._view.point_at(card)

    def _step(self, step: int) -> None:
        self._show(self._photos[(self._photos.index(self._shown) + step) % len(self._photos)])
        announce(self, f"{self._title(self._shown)}. {self._trouble(self._shown)}".strip())

    def _title(self, photo: ReviewedPhoto) -> str:
        words = self._language.translate("Scan", "Photo {number} of {count}")
        return words.format(number=self._photos.index(photo) + 1, count=len(self._photos))

    def _trouble(self, photo: ReviewedPhoto) -> str:
        if photo.problem:
            return f"{tidy(photo.source.name)} — {explain(photo.problem, self._language)}"
        if photo.is_waiting or photo.cards:
            return ""
        return self._language.translate(
            "Scan",
            "No card was found. Lay the cards a finger apart on a plain table of another colour, "
            "and photograph them whole, from above.",
        )

    def _build_photo_pane(self) -> QWidget:
        language, photo, self._view = self._language, self._shown, None
        trouble = self._trouble(photo)
        remove = icon_button(
            Icon.BIN, language.translate("Scan", "Remove this photo"), self.removal_requested.emit
        )
        back, forward = (
            self._stepper(-1, Icon.LEFT, language.translate("Scan", "Previous photo")),
            self._stepper(1, Icon.RIGHT, language.translate("Scan", "Next photo")),
        )
        header = middle(back, Text(self._title(photo), BODY), forward, named(remove, "remove"), gap=0.3)
        if not photo.preview:
            words = trouble or language.translate("Scan", "Looking for cards…")
            notice = Panel(Grow(), Text(words, BODY, Tone.WARNING if trouble else Tone.SOFT), Grow())
            return column(header, Grow(notice), gap=0.2, least=20)
        self._view = PhotoView(photo, self._numbers, tidy(photo.source.name))
        self._view.card_clicked.connect(partial(self.card_opened.emit, photo))
        self._view.table_clicked.connect(self.card_missed)
        missed = PushButton(
            language.translate("Scan", "Missed card"), lambda: self.card_missed.emit(None), icon=Icon.PLUS
        )
        turn = PushButton(language.translate("Scan", "Turn all"), self.turn_requested.emit, icon=Icon.TURN)
        turn.repeats = True
        return column(
            header,
            Grow(self._view),
            Text(trouble, SMALL, Tone.WARNING) if trouble else None,
            middle(named(missed, "missed"), named(turn, "turn") if photo.cards else None, gap=0.2),
            gap=0.2,
            least=20,
        )

    def _stepper(self, step: int, icon: Icon, name: str) -> QWidget | None:
        if len(self._photos) == 1:
            return None
        button = icon_button(icon, name, partial(self._step, step))
        button.repeats = True
        return named(button, f"photo{step:+}")

    def _tiles_of(self, photo: ReviewedPhoto) -> list[QWidget]:
        if photo.cards:
            return [self._card_tile(photo, card) for card in photo.cards]
        label = "…" if photo.is_waiting else self._language.translate("Scan", "No card")
        picture: Callable[[], QImage] = partial(decoded, photo.preview)
        tile = ReviewTile(
            self._title(photo), partial(self._show, photo), picture, label=label, dimmed=photo.is_waiting
        )
        tile.setAccessibleDescription(self._trouble(photo))
        tile.pointed_at.connect(partial(self._show, photo))
        return [named(tile, f"photo-{self._photos.index(photo)}")]

    def _card_tile(self, photo: ReviewedPhoto, card: ReviewedCard) -> QWidget:
        number, (label, remark) = self._numbers[card], remark_on(self._language, card)
        tile = ReviewTile(
            card_name(self._language, number),
            partial(self.card_opened.emit, photo, card),
            partial(self._thumbnail, photo, card.found.outline),
            number=number,
            label=label,
            dimmed=not card.is_kept,
        )
        tile.setAccessibleDescription(f"{self._title(photo)}. {remark}".strip())
        tile.pointed_at.connect(partial(self._show, photo, card))
        return named(tile, f"card-{number}")

    def _thumbnail(self, photo: ReviewedPhoto, outline: CardOutline) -> QImage:
        side, known = (
            round(em(self, TILE_WIDTH * ASPECT) * self.devicePixelRatioF()),
            self._thumbnails.get(outline),
        )
        if known is None or max(known.width(), known.height()) < side:
            # Cut large and then reduced, since a perspective skips pixels when it shrinks.
            large = cut_out(photo.preview, outline, 3 * side)
            self._thumbnails[outline] = large.scaled(
                side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        return self._thumbnails[outline]


def card_name(language: Language, number: int) -> str:
    return language.translate("Scan", "Card {number}").format(number=number)


class _Grid(ManualLayoutWidget):
    """Tiles of one size, in as many columns as fit."""

    def __init__(self, tiles: list[QWidget]) -> None:
        super().__init__()
        self._tiles = tiles
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for tile in tiles:
            tile.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return self._tiles[0].sizeHint()

    def heightForWidth(self, width: int) -> int:
        return -(-len(self._tiles) // self._columns(width)) * self._tiles[0].sizeHint().height()

    def arrange(self) -> None:
        size, columns = self._tiles[0].sizeHint(), self._columns(self.width())
        left = (self.width() - columns * size.width()) // 2
        for index, tile in enumerate(self._tiles):
            line, place = divmod(index, columns)
            tile.setGeometry(left + place * size.width(), line * size.height(), size.width(), size.height())

    def _columns(self, width: int) -> int:
        return max(1, width // self._tiles[0].sizeHint().width())
