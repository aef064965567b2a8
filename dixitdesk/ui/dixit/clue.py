"""Typing a clue."""

from collections.abc import Callable

from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LONGEST_CLUE, Tell
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language
from dixitdesk.refusals import explain
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit import prompts
from dixitdesk.ui.dixit.bots.clue_ideas import IdeaButton
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.layout import Grow, row
from dixitdesk.ui.pieces.pawns import Portrait
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.table.scene import Scene


class ClueField(Field):
    """Enter presses `confirm`. `on_change` is called once the field knows whether its text will do."""

    def __init__(
        self,
        language: Language,
        text: str,
        confirm: PushButton,
        on_change: Callable[[], None],
        *,
        required: bool,
    ) -> None:
        placeholder = prompts.clue_placeholder(language, must_type=required)
        super().__init__(language.translate("DixitPrivate", "Clue"), text, placeholder)
        self._language, self._required = language, required
        self.submits_to(confirm)
        self.end(False)
        self.textChanged.connect(lambda: self.set_problem(self.problem))
        self.textChanged.connect(lambda: on_change())

    @property
    def clue(self) -> str:
        return tidy_clue(self.text())

    @property
    def problem(self) -> str:
        too_long = IllegalMove(DixitCode.CLUE_TOO_LONG, longest=LONGEST_CLUE)
        return explain(too_long, self._language) if len(self.clue) > LONGEST_CLUE else ""

    @property
    def ready(self) -> bool:
        return not self.problem and bool(self.clue or not self._required)

    @property
    def caption(self) -> str:
        return prompts.clue_caption(self._language, typed=bool(self.clue) or self._required)


class BlindClueScene(Scene):
    """At a party the clue comes before the cards, so it needs no curtain."""

    engaged = True

    def __init__(self, table: DixitFrame, view: View) -> None:
        language, person = table.language_of(view.storyteller), table.people[view.storyteller]
        required = table.computers.need_typed_clue
        headline = prompts.telling_headline(language, person.name)
        advice = prompts.telling_prompt(language, view, must_type=required)
        super().__init__(language, table.header_info(language), headline, advice)
        self.active_player = view.storyteller
        turn = view.turn_number, view.storyteller

        def update() -> None:
            table.drafts[turn] = field.text()
            confirm.relabel(field.caption)
            confirm.setEnabled(field.ready)
            self.prompt(field.problem or advice)

        confirm = PushButton(
            "", lambda: table.play(Tell(view.storyteller, None, field.clue)), ButtonStyle.PRIMARY
        )
        confirm.guarded = True
        field = ClueField(language, table.drafts.get(turn, ""), confirm, update, required=required)
        self.first_focus = field
        idea = IdeaButton(table, language, field, lambda: None)
        update()
        portrait = row(Grow(Portrait(person.rabbit, rabbit_name(person.rabbit, language))), margin=(0, 1.5))
        self.set_content(
            portrait, row(field, width=22, least=11), idea, confirm, track=table.score_track(language)
        )
