"""`launch.py empty|app`: starts, and reports once the first window is painted and takes input."""

import json
import os
import sys
import time

from PySide6.QtWidgets import QApplication, QWidget


def report_instead(*_: object) -> int:
    [window] = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    shown = time.time()
    if resume := getattr(getattr(window, "page", None), "first_focus", None):
        # A person needs at least this long to find the button.
        while time.time() < shown + 1:
            QApplication.processEvents()
            time.sleep(0.002)
        began = time.time()
        resume.click()
        QApplication.processEvents()
    print(json.dumps({"shown": shown, "continue": time.time() - began if resume else 0}), flush=True)
    os._exit(0)


def main() -> None:
    setattr(QApplication, "exec", report_instead)  # noqa: B010
    if sys.argv.pop() == "app":
        from dixitdesk.__main__ import main as run_app

        run_app()
    else:
        application, window = QApplication([]), QWidget()
        window.resize(window.screen().availableSize() * 0.85)
        window.show()
        application.exec()


if __name__ == "__main__":
    main()
