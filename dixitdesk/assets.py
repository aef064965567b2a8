"""The paths of pictures, fonts and catalogues: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An editable install imports the package from the checkout, so its stale copy is never read.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
CATALOGUES = _ROOT / "i18n"
