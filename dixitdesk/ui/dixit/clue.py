"""The field for a clue, and the scene for a clue that comes before the cards."""

from collections.abc import Callable

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LONGEST_CLUE, Tell
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.refusals import explain
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit.bots.clue_ideas import IdeaButton
from dixitdesk.ui.dixit.controller import Draft
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.presenter import DixitPresenter
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.layout import Grow, row
from dixitdesk.ui.pieces.pawns import Portrait
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.table.scene import Scene


class ClueField(Field):
    """A line edit that keeps its text in a draft. Enter presses `confirm`."""

    def __init__(
        self, presenter: DixitPresenter, draft: Draft, confirm: PushButton, on_change: Callable[[], None]
    ) -> None:
        name = presenter.language.translate("DixitPrivate", "Clue")
        super().__init__(name, draft.clue, presenter.clue_placeholder)
        self._presenter, self._draft, self._on_change = presenter, draft, on_change
        self.submits_to(confirm)
        self.end(False)
        self.textChanged.connect(self._on_typed)

    @property
    def clue(self) -> str:
        return tidy_clue(self.text())

    @property
    def problem(self) -> str:
        too_long = IllegalMove(DixitCode.CLUE_TOO_LONG, longest=LONGEST_CLUE)
        return explain(too_long, self._presenter.language) if len(self.clue) > LONGEST_CLUE else ""

    @property
    def ready(self) -> bool:
        return not self.problem and bool(self.clue or not self._presenter.must_type_clue)

    @property
    def caption(self) -> str:
        return self._presenter.clue_caption(typed=bool(self.clue))

    def _on_typed(self, text: str) -> None:
        self._draft.clue = text
        self.set_problem(self.problem)
        self._on_change()


class BlindClueScene(Scene):
    """A party's storyteller gives a clue before seeing any card, and so needs no curtain."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        controller = table.controller
        presenter = controller.presenter(language := controller.language_of(player), player)
        super().__init__(language, table.header_info(language), presenter.headline, presenter.prompt)
        self.active_player, rabbit = player, presenter.people[player].rabbit

        def update() -> None:
            confirm.relabel(field.caption)
            confirm.setEnabled(field.ready)
            self.announce_prompt(field.problem or presenter.prompt)

        confirm = PushButton(
            "", lambda: controller.submit(player, Tell(player, None, field.clue)), ButtonStyle.PRIMARY
        )
        confirm.guarded = True
        self.first_focus = field = ClueField(presenter, controller.drafts[player], confirm, update)
        idea = IdeaButton(table, language, field, lambda: None)
        update()
        portrait = row(Grow(Portrait(rabbit, rabbit_name(rabbit, language))), margin=(0, 1.5))
        self.set_content(portrait, row(field, width=22, least=11), idea, confirm, track=table.track(language))
