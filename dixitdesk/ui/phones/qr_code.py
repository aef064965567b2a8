"""A QR code, dark on light in every theme, since not every camera reads the reverse."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect

_LEAST_EMS = 11


class QrCode(PaintedWidget):
    """A QR code of some text."""

    def __init__(self, address: str, spoken: str) -> None:
        super().__init__(spoken, least=(_LEAST_EMS, _LEAST_EMS))
        # With the margin that the standard asks for.
        rows = [tuple(row) for row in segno.make_qr(address, error="m").matrix_iter()]
        self._modules = QImage(len(rows), len(rows), QImage.Format.Format_ARGB32)
        self._modules.fill(Qt.GlobalColor.transparent)
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                self._modules.setPixelColor(x, y, Qt.GlobalColor.black)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # A whole number of pixels a module keeps them all alike.
        module = int(min(box.width(), box.height())) // self._modules.width()
        square = QRectF(centred(box.center(), module * self._modules.width()).toRect())
        paint_rounded_rect(painter, square, module * 2, "#ffffff")
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawImage(square, self._modules)
