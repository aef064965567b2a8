"""Sends a printout to a PDF file or to a printer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QDialog, QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.files import write_atomically
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.ui.printing.page_painter import LANDSCAPE, PORTRAIT, PageDrawing, PagePainter

_MARGIN_MM = 12
# The frames' outer half falls outside the page's box.
_BLEED = 6


@dataclass(frozen=True)
class Printout:
    """The pages of one print job, each as a function that paints it."""

    title: str
    pages: tuple[PageDrawing, ...]
    landscape: bool = False
    # What users typed, besides the title: in the plain font, and in the display font.
    names: tuple[str, ...] = ()
    display_names: tuple[str, ...] = ()


def save_pdf(printout: Printout, path: Path) -> None:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("DixitDesk")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    _lay_out(printout, writer)
    _paint(printout.pages, printout.landscape, writer)
    write_atomically(path, bytes(buffer.data().data()))


def send_to_printer(printout: Printout, parent: QWidget) -> bool:
    """False if the organiser cancels."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printout.title)
    _lay_out(printout, printer)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, max(1, len(printout.pages)))
    is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    if not is_accepted:
        return False
    # Qt leaves the choice of pages to the program, and the copies too where the system cannot make them.
    chosen = printer.pageRanges()
    pages = [
        page for number, page in enumerate(printout.pages, 1) if chosen.isEmpty() or chosen.contains(number)
    ]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    _paint(pages * copies, printout.landscape, printer)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal(TournamentCode.CANNOT_PRINT)
    return True


def _lay_out(printout: Printout, device: QPagedPaintDevice) -> None:
    turned = QPageLayout.Orientation
    device.setPageOrientation(turned.Landscape if printout.landscape else turned.Portrait)
    device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)


def _paint(pages: Sequence[PageDrawing], landscape: bool, device: QPagedPaintDevice) -> None:
    box, painter = LANDSCAPE if landscape else PORTRAIT, QPainter()
    if not painter.begin(device):
        raise Refusal(TournamentCode.CANNOT_PRINT)
    try:
        scale = min(device.width() / (box.width() + _BLEED), device.height() / (box.height() + _BLEED))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(
            (device.width() - box.width() * scale) / 2, (device.height() - box.height() * scale) / 2
        )
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise Refusal(TournamentCode.CANNOT_PRINT)
            page(PagePainter(painter, box))
    finally:
        painter.end()
