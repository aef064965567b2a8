"""The baseline: an empty window that fills the screen, its full repaints and its memory."""

import json
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget


def megabytes() -> float:
    """Resident."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def main() -> None:
    application, window = QApplication([]), QWidget()
    window.setGeometry(window.screen().geometry())
    window.show()
    QTest.qWaitForWindowExposed(window)
    frames = []
    for _ in range(100):
        began = time.perf_counter()
        window.update()
        application.processEvents()
        frames.append(time.perf_counter() - began)
    print(json.dumps({"frames": frames, "megabytes": megabytes()}))


if __name__ == "__main__":
    main()
