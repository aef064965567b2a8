"""The dialog that shows an evening's souvenir, to save or to copy."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImageWriter, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.album.contents import AlbumContents, Evening, evening_of
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.storage.files import write_atomically
from dixitdesk.ui.album.card_printer import CardPrinter
from dixitdesk.ui.album.souvenir import Souvenir, souvenir_picture
from dixitdesk.ui.album.wording import nameless
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.pieces.card import paint_picture
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.family_loader import load_family
from dixitdesk.ui.shell.file_dialogs import ask_to_save
from dixitdesk.ui.shell.page_stack import Overlay

_JPEG_QUALITY = 92


def show_souvenir(context: AppContext, game_id: int) -> None:
    """Of the evening on which that game ended."""
    page, title = context.stack.page, context.language.translate("Album", "There is no souvenir")

    def show(records: FamilyRecords | Refusal) -> None:
        # Whoever has gone on meanwhile no longer expects it.
        if context.stack.top is not page:
            return
        with context.messages.reporting(title):
            if isinstance(records, Refusal):
                raise records
            contents = AlbumContents(context.data.hearts.kept_turns(), records, nameless(context.language))
            day = evening_of(context.data.game_store.last_saves().get(game_id, 0))
            evening = next((each for each in contents.evenings if each.day == day), Evening(day))
            context.stack.open_overlay(SouvenirDialog(context, contents, evening))

    load_family(page, context.data, show)


class SouvenirDialog(Overlay):
    """The souvenir as large as the window allows."""

    opaque = True

    def __init__(self, context: AppContext, contents: AlbumContents, evening: Evening) -> None:
        super().__init__()
        self._context, self._day, language = context, evening.day, context.language
        souvenir = Souvenir.of(context.data, contents, evening, language)
        self._picture = souvenir_picture(souvenir, CardPrinter(context.data.deck_store), language)
        title = language.translate("Album", "Souvenir")
        self.setAccessibleName(f"{title}\n{souvenir.spoken(language)}")

    def build(self) -> QWidget:
        language = self._context.language
        preview = Decoration(self._paint, least=(9, 6))
        preview.setAccessibleName(self.accessibleName())
        self.first_focus = save = PushButton(
            language.translate("Album", "Save the picture"), self._save, ButtonStyle.PRIMARY
        )
        self._copy_button = PushButton(language.translate("Album", "Copy"), self._copy)
        close = PushButton(language.translate("CardViewer", "Close"), self.dismiss)
        return column(Grow(preview), middle(close, self._copy_button, save, gap=0.3), margin=(1, 0.6))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        size = self._picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        paint_picture(painter, centred(box.center(), size.width(), size.height()), self._picture, 0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture)
        copied = self._context.language.translate("Album", "Copied: paste it in a message")
        self._copy_button.relabel(copied, Icon.CHECK)
        announce(self, copied)

    def _save(self) -> None:
        ask_to_save(self._context, f"DixitDesk-{self._day}.jpg", self._write)

    def _write(self, path: Path) -> None:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QImageWriter(buffer, b"png" if path.suffix.lower() == ".png" else b"jpeg")
        writer.setQuality(_JPEG_QUALITY)
        writer.write(self._picture)
        write_atomically(path, bytes(buffer.data().data()))
