"""Where both frozen programs start, and the processes that they start of themselves."""

import multiprocessing
import os
import sys
from collections.abc import MutableMapping
from pathlib import Path

SOUND_PROCESS = ["-m", "dixitdesk.ui.sound.process"]


def restore(variables: MutableMapping[str, str]) -> None:
    """Undo what PyInstaller set, so that Orca or a file manager does not load our libraries."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        variables.pop(name, None)
    if sys.platform == "linux":
        variables.pop("LD_LIBRARY_PATH", None)
        if (original := variables.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            variables["LD_LIBRARY_PATH"] = original
        # Our own workers do need them, and now set the path up afresh.
        variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> int:
    restore(os.environ)
    multiprocessing.freeze_support()
    if Path(sys.executable).stem.endswith("-cli"):
        from dixitdesk import cli

        return cli.main()
    if sys.argv[1:] == SOUND_PROCESS:
        from dixitdesk.ui.sound import process

        return process.main()
    from dixitdesk.__main__ import main as open_window

    return open_window()


if __name__ == "__main__":
    sys.exit(main())
