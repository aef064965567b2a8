"""The screens that show the version, the credits and the licences."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk import __version__
from dixitdesk.assets import RESOURCES
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle
from dixitdesk.ui.kit.pager import Pager, PageState
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import HEADING, LEFT, SMALL, STRONG, TITLE, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.screen import Screen

_WIDTH = 44
_CHARACTERS_A_PAGE = 4000


def about_button(context: AppContext) -> PushButton:
    return PushButton(
        _title(context.language), lambda: context.stack.push(AboutScreen(context)), icon=Icon.BULB
    )


def _title(language: Language) -> str:
    return language.translate("About", "About")


class AboutScreen(Screen):
    """The screen with the version and the credits."""

    def build(self) -> QWidget:
        language = self.language
        version = language.translate("About", "Version {version}").format(version=__version__)
        unofficial = language.translate(
            "About", "DixitDesk is unofficial, and holds none of the publishers’ art."
        )
        if not self.accessibleName():
            announce(self, f"DixitDesk. {version}. {unofficial}")
        name = column(Text("DixitDesk", TITLE, Tone.ACCENT, LEFT), Text(version, align=LEFT), gap=0)
        licences = PushButton(
            language.translate("About", "Licences"),
            lambda: self.context.stack.push(LicencesScreen(self.context)),
        )
        body = column(
            middle(FixedPicture(partial(paint_rabbit, rabbit=Rabbit.STAR), 3.2, 4.2), name, gap=1),
            Text(unofficial, STRONG),
            Panel(
                Text(language.translate("About", "Credits"), HEADING, Tone.ACCENT, LEFT),
                *(Text(credit, align=LEFT) for credit in _credits(language)),
                gap=0.35,
            ),
            Grow(),
            gap=0.7,
            width=_WIDTH,
        )
        return self.framed(_title(language), Scroller(middle(body)), middle(licences))


def _credits(language: Language) -> list[str]:
    return [
        language.translate("About", "Dixit is a game by Jean-Louis Roubira, and Pasha one by Stefan Dorra."),
        language.translate(
            "About", "The built-in cards, their texts and the translations were made by an AI model."
        ),
        language.translate(
            "About",
            "The fonts are Atkinson Hyperlegible, by the Braille Institute of America, "
            "and Lora, by the Lora Project Authors.",
        ),
        language.translate(
            "About", "Computer players owe their words to wordfreq and to Sentence Transformers."
        ),
        language.translate(
            "About",
            "The optional picture model is SigLIP 2, by Google. Only its download uses the internet.",
        ),
        language.translate(
            "About", "DixitDesk is free software under the MIT licence. It uses Qt, under the GNU LGPL."
        ),
    ]


def licence_files() -> dict[str, Path]:
    """A built app also has one for each library in it. From a checkout, pip keeps those."""
    files = {file.stem: file for file in (RESOURCES / "licences").glob("*.txt")}
    for file in (RESOURCES / "fonts").glob("*-OFL.txt"):
        files[re.sub(r"(?<=[a-z])(?=[A-Z])", " ", file.stem.removesuffix("-OFL"))] = file
    files["wordfreq, Sentence Transformers"] = RESOURCES / "word-vectors" / "NOTICE.txt"
    files["Unicode CLDR"] = RESOURCES / "emoji" / "NOTICE.txt"
    return dict(sorted(files.items(), key=lambda item: item[0].casefold()))


class LicencesScreen(Screen):
    """The screen that lists the licences."""

    def build(self) -> QWidget:
        owners = [
            PushButton(owner, partial(self._open, owner, file)) for owner, file in licence_files().items()
        ]
        note = Text(self.language.translate("About", "The licences are in English."), SMALL, Tone.SOFT)
        body = column(note, *owners, Grow(), gap=0.1, width=24)
        return self.framed(self.language.translate("About", "Licences"), Scroller(middle(body)))

    def _open(self, owner: str, file: Path) -> None:
        self.context.stack.push(LicenceText(self.context, owner, file.read_text(encoding="utf-8")))


class LicenceText(Screen):
    """A screen that shows one licence. It has pages, since some run to a hundred thousand characters."""

    def __init__(self, context: AppContext, owner: str, text: str) -> None:
        super().__init__(context)
        self._owner, self._pages, self._paging = owner, paged(text), PageState()

    def build(self) -> QWidget:
        def page(shown: Sequence[list[str]]) -> QWidget:
            return Panel(*(Text(paragraph, SMALL, align=LEFT) for paragraph in shown[0]))

        pager = Pager(self.language, self._pages, page, self._paging, size=1)
        self.first_focus = pager.findChild(QWidget, "page+1")
        return self.framed(self._owner, middle(column(Grow(pager), width=_WIDTH)))


def paged(text: str) -> list[list[str]]:
    """Pages of paragraphs. A sentence that was broken to fit a terminal is joined again."""
    pages: list[list[str]] = [[]]
    for block in re.split(r"\n\s*\n", text.strip()):
        lines = "\n".join(" ".join(line.split()) for line in block.splitlines())
        paragraph = re.sub(r"(?<=[^\n]{55}[^\n.:=-])\n", " ", lines)
        if pages[-1] and sum(map(len, pages[-1])) + len(paragraph) > _CHARACTERS_A_PAGE:
            pages.append([])
        pages[-1].append(paragraph)
    return pages
