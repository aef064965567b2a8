"""The curtain. It holds no secret: what lies behind it is built only when it is lifted."""

from dataclasses import dataclass

from PySide6.QtGui import QPaintEvent

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.storage.people import Person
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.painting import Backdrop, painting
from dixitdesk.ui.kit.text import Style, Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.landscape import paint_curtain
from dixitdesk.ui.pieces.pawns import Portrait
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.scene import Corners, Scene
from dixitdesk.ui.shell.sheets import Reply


@dataclass(frozen=True)
class Invitation:
    """Why a player is asked behind the curtain, in that player's language."""

    player: PlayerId
    errand: str
    lift: Reply
    # Replaces "Pass to ..." for a player who already has the controls.
    title: str = ""
    other_way: Reply | None = None


class Curtain(Scene):
    def __init__(
        self,
        language: Language,
        corners: Corners,
        headline: str,
        person: Person,
        invitation: Invitation,
        look_away: str,
        go_back: Action,
    ) -> None:
        super().__init__(language, corners, headline)
        self._velvet = Backdrop(paint_curtain)
        self._title = invitation.title or pass_to(language, person)
        self._words = f"{self._title}\n{invitation.errand}\n{look_away}"
        lift = Pill(invitation.lift.caption, invitation.lift.action, Look.GOLD, Icon.EYE)
        lift.guarded = True
        self.first_focus = lift
        other = invitation.other_way
        back = Pill(Command.ESCAPE.caption(language), go_back, Look.BARE, Icon.LEFT)
        buttons = middle(lift, Pill(other.caption, other.action) if other else None)
        self.add(
            Grow(
                column(
                    Grow(
                        row(
                            Grow(Portrait(person.rabbit, rabbit_name(person.rabbit, language))),
                            margin=(0, 1.2),
                        )
                    ),
                    Text(self._title, Style(2.7, display=True), height=3.8),
                    Text(invitation.errand, Style(1.15), THEME.bright_gold, height=2),
                    Text(look_away, Style(1.15), height=3.4),
                    row(row(back, Grow(), width=8), Grow(buttons), row(width=8)),
                    gap=0.2,
                    margin=(1.2, 1.6),
                )
            )
        )

    @property
    def spoken(self) -> str:
        return self._words

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._velvet.draw(painter, self)


def lift_caption(language: Language) -> str:
    return language.translate("Curtain", "It’s me, show the cards")


def pass_to(language: Language, person: Person) -> str:
    return language.translate("Curtain", "Pass to {name}").format(name=person.name)
