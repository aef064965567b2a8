"""The field for a clue, and the scenes in which a clue is typed with no card in sight."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, QTimer

from dixitdesk.decks.deck import Card
from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.games.dixit.entries import LONGEST_CLUE, Tell
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.refusals import explain
from dixitdesk.typed_text import tidy_clue
from dixitdesk.ui.dixit.bots.clue_ideas import HearButton, IdeaButton
from dixitdesk.ui.dixit.bots.unknown_words import unknown_words_note
from dixitdesk.ui.dixit.controller import Draft
from dixitdesk.ui.dixit.parts import DixitTable
from dixitdesk.ui.dixit.presenter import DixitPresenter
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, ShowIf, TightBox, wide
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.pawns import Portrait
from dixitdesk.ui.pieces.rabbit import rabbit_name
from dixitdesk.ui.table.scene import Scene

# Half a word is seldom known, so a clue is checked only when the typing pauses.
_PAUSE_MS = 600


class SpokenCluePresenter(DixitPresenter):
    """A presenter for a storyteller who need not type, since anyone can do so afterwards."""

    @property
    def must_type_clue(self) -> bool:
        return False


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
        # Which of its words the computers do not know.
        self.advice = ""
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)

    def check_for_computers(self, table: DixitTable, hand: Sequence[Card] = ()) -> None:
        """Not with the picture model, which knows words that the computers' tables lack."""
        if not table.controller.presenter().must_type_clue or table.picture_indexer.embedder:
            return
        self.pause.timeout.connect(partial(self._advise, hand))
        self.textChanged.connect(lambda: self.pause.start())
        self.pause.start()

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
        self._draft.clue, self.advice = text, ""
        self.set_problem(self.problem)
        self._on_change()

    def _advise(self, hand: Sequence[Card]) -> None:
        self.advice = unknown_words_note(self._presenter.language, self.clue, hand)
        if self.advice:
            self.set_problem(self.advice)
            self._on_change()


class ClueRow(TightBox):
    """The field with its buttons. In a narrow window it fills a line, so that the clue can be read."""

    def __init__(self, field: ClueField, *buttons: PushButton) -> None:
        super().__init__(ACROSS, Grow(field), *buttons, gap=0.3)
        self._field = field

    def sizeHint(self) -> QSize:
        return self._with_field(19)

    def minimumSizeHint(self) -> QSize:
        return self._with_field(11)

    def _with_field(self, ems: float) -> QSize:
        if size_class_of(self).narrow:
            # A small button still fits beside it, and the gold one never does.
            return QSize(self.window().contentsRect().width() * 4 // 5, 0)
        return QSize(super().sizeHint().width() - self._field.sizeHint().width() + em(self, ems), 0)


class _OpenClueScene(Scene):
    """The storyteller's rabbit and a field for the clue, which everyone may see."""

    def __init__(self, table: DixitTable, player: PlayerId, presenter: DixitPresenter, prompt: str) -> None:
        language, controller = presenter.language, table.controller
        super().__init__(language, table.header_info(language), presenter.headline, prompt)
        self._table, self._player, self._prompt = table, player, prompt
        self._draft = controller.drafts[player]
        self._confirm = PushButton(
            "", lambda: controller.submit(player, self._tell(self._field.clue)), ButtonStyle.PRIMARY
        )
        self._confirm.guarded = True
        self.first_focus = self._field = ClueField(presenter, self._draft, self._confirm, self._on_typed)
        self._field.check_for_computers(table)
        self._on_typed()

    def _tell(self, clue: str) -> Tell:
        return Tell(self._player, next(iter(self._draft.cards), None), clue)

    def _lay_out(self, *buttons: PushButton, before: Sequence[PushButton] = ()) -> None:
        language, rabbit = self.language, self._table.controller.people[self._player].rabbit
        portrait = TightBox(ACROSS, Grow(Portrait(rabbit, rabbit_name(rabbit, language))), margin=(0, 1.5))
        field, track = ClueRow(self._field, *buttons), ShowIf(wide, self._table.track(language))
        self.set_content(portrait, *before, field, self._confirm, track=track)

    def _on_typed(self) -> None:
        self._confirm.relabel(self._field.caption)
        self._confirm.setEnabled(self._field.ready)
        self.announce_prompt(self._field.problem or self._field.advice or self._prompt)


class BlindClueScene(_OpenClueScene):
    """A party's storyteller gives a clue before seeing any card, and so needs no curtain."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        presenter = table.controller.presenter(table.controller.language_of(player), player)
        super().__init__(table, player, presenter, presenter.prompt)
        self.active_player = player
        idea = IdeaButton(table, self.language, self._field, self._draft)
        self._lay_out(idea, HearButton(table, self.language, self._field, idea))


class SpokenClueScene(_OpenClueScene):
    """The hand is covered again, and anyone types for the computers what the storyteller said aloud."""

    def __init__(self, table: DixitTable, player: PlayerId) -> None:
        controller, language = table.controller, table.language
        prompt = language.translate(
            "DixitComputers", "Everyone may look. Computers cannot hear: who will type the clue?"
        )
        super().__init__(table, player, controller.presenter(), prompt)
        back = PushButton(
            language.translate("DixitComputers", "Another card"),
            partial(controller.step_up, player),
            ButtonStyle.BARE,
            Icon.LEFT,
        )
        untyped = PushButton(
            language.translate("DixitComputers", "Let them guess"), partial(controller.play, self._tell(""))
        )
        untyped.guarded = True
        self._lay_out(before=[back, untyped])
