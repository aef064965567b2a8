"""Finds the names in a printout that would print as boxes."""

from PySide6.QtGui import QFont, QTextLayout

from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.printing.page_painter import TextStyle

# In every font, this is the box that stands for a character that the font lacks.
_NOTDEF = 0


def unprintable_names(printout: Printout) -> list[str]:
    display, plain = TextStyle(35, display=True).font, TextStyle(35).font
    found = [
        name
        for name in dict.fromkeys((printout.title, *printout.display_names))
        if _lacks_glyphs(name, display)
    ]
    found += [name for name in dict.fromkeys(printout.names) if _lacks_glyphs(name, plain)]
    return list(dict.fromkeys(found))


def _lacks_glyphs(text: str, font: QFont) -> bool:
    """The text is laid out as it will be printed, so every font that Qt falls back on counts."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns(0, -1)
    # For a script such as Devanagari that no font can shape, Qt draws boxes of its own with a nameless font.
    return any(_NOTDEF in run.glyphIndexes() or not run.rawFont().familyName() for run in runs)
