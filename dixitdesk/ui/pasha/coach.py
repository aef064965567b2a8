"""The coach's dialog: the expert's move and why, or the exact chance of any square."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.pasha.suggestion import matching_dice
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import SQUARES, Square
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.presenter import People
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, ManualLayoutWidget, Panel, ShowIf, column, row, set_available, wide
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, TITLE, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark, size_class_of
from dixitdesk.ui.pasha.board import Board, board_beside
from dixitdesk.ui.pasha.coach_words import best_tip, follow_caption, tip_toward
from dixitdesk.ui.pasha.palace.walls import paint_focus_band
from dixitdesk.ui.pasha.wording import square_name
from dixitdesk.ui.pieces.die import DiceRow
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.page_stack import Overlay


class CoachDialog(Overlay):
    """The coach's dialog. It opens on the expert's move, and `follow` is given the advice to carry out."""

    opaque = True

    def __init__(
        self, language: Language, view: View, people: People, follow: Callable[[odds.Advice], None]
    ) -> None:
        super().__init__()
        self._language, self._view, self._people, self._follow = language, view, people, follow
        self._cubes = min(view.cubes, 1)
        # The square that the player has asked about, if any.
        self._goal: Square | None = None
        self.setLocale(QLocale(language.code))
        self.setAccessibleName(language.translate("PashaDice", "Coach"))

    def build(self) -> QWidget:
        language, view = self._language, self._view
        self._board = Board(language, self._people, view.markers, view.tiles)
        self._dice = DiceRow(view.throw.dice)
        self._step = Text("", HEADING, Tone.ACCENT, LEFT)
        self._reason, self._chance = Text("", Style(1.1), align=LEFT), Text("", Style(1.1), align=LEFT)
        self._do = PushButton(follow_caption(language), self._carry_out)
        self._do.guarded = True
        self._close = PushButton(language.translate("PashaCoach", "Back to my dice"), self.dismiss)
        self._invitation = Text(
            language.translate("PashaCoach", "Curious about a square? Press it to see your chances."),
            BODY,
            Tone.SOFT,
            LEFT,
        )
        cubes = language.translate("PashaCoach", "Cubes I would spend")
        self._goal_controls = row(
            Stepper(language, cubes, self._cubes, range(view.cubes + 1), self._allow_cubes)
            if view.cubes
            else None,
            PushButton(language.translate("PashaCoach", "Best move"), self._drop_goal, icon=Icon.BULB),
            Grow(),
        )
        thinker = partial(paint_rabbit, rabbit=self._people[view.player].rabbit, mood=Mood.THINKING)
        words = column(
            Text(self.accessibleName(), TITLE, align=LEFT),
            Grow(row(ShowIf(wide, Decoration(thinker), 1), Grow(self._dice, 3))),
            Panel(self._step, self._reason, self._chance),
            self._invitation,
            self._goal_controls,
            row(Grow(), self._close, self._do, gap=0.1),
            gap=0.4,
        )
        squares = _GoalBoard(self._board, language, self._goal, self._aim_at)
        self._answer()
        self.first_focus = self._do if self._do.button_style is ButtonStyle.PRIMARY else self._close
        self.first_focus.setObjectName("next-step")
        return row(Grow(board_beside(squares, words)), margin=(1, 0.6))

    def _answer(self) -> None:
        language, view, goal = self._language, self._view, self._goal
        if goal is None:
            self.tip = tip = best_tip(language, view, self._people)
        else:
            self.tip = tip = tip_toward(language, view, self._people, goal, self._cubes)
        self._step.setText(tip.step)
        self._reason.setText(tip.reason)
        self._chance.set_or_hide(tip.chance)
        self._board.light(tip.square)
        self._dice.highlight(_advised(tip.advice))
        set_available(self._invitation, goal is None)
        set_available(self._goal_controls, goal is not None)
        # Giving up a pair can be right, but never by a press made out of habit.
        drastic = tip.advice == odds.Reroll(ALL_DICE) and matching_dice(view.throw.dice)
        gold = self._close if drastic or tip.advice is None else self._do
        self._do.setEnabled(tip.advice is not None)
        for button in (self._do, self._close):
            button.set_style(ButtonStyle.PRIMARY if button is gold else ButtonStyle.OUTLINED)
            button.setAccessibleDescription(tip.text if button is gold else "")
        announce(self, tip.text)

    def _aim_at(self, goal: Square) -> None:
        self._goal = goal
        self._answer()

    def _drop_goal(self) -> None:
        self._goal = None
        self.refresh(focus_on="next-step")

    def _allow_cubes(self, cubes: int) -> None:
        self._cubes = cubes
        self._answer()

    def _carry_out(self) -> None:
        self.dismiss()
        if self.tip.advice is not None:
            self._follow(self.tip.advice)


def _advised(advice: odds.Advice | None) -> set[int]:
    """The dice to keep, or to turn."""
    match advice:
        case odds.Reroll(rolled):
            return set(ALL_DICE) - set(rolled)
        case odds.StopRolling(nudges):
            return {die for die, _ in nudges}
    return set()


class _GoalBoard(ManualLayoutWidget, AlwaysDark):
    def __init__(
        self, board: Board, language: Language, goal: Square | None, aim_at: Callable[[Square], None]
    ) -> None:
        super().__init__()
        self._board = board
        board.setParent(self)
        self._buttons = {}
        # In reading order: the top row first.
        for square in sorted(SQUARES, key=lambda square: (-square.row, square.column)):
            button = self._buttons[square] = _SquareButton(square_name(language, square))
            button.setParent(self)
            button.setChecked(square == goal)
            button.toggled.connect(partial(self._on_toggled, square, aim_at))

    def minimumSizeHint(self) -> QSize:
        return self._board.size_with_squares_of(self._target())

    def _target(self) -> int:
        """A square is a target, but need not grow with the text."""
        return 66 if size_class_of(self).large else 46

    def arrange(self) -> None:
        self._board.setGeometry(self.rect())
        for square, button in self._buttons.items():
            button.setGeometry(self._board.place_of(square).toRect())

    def _on_toggled(self, square: Square, aim_at: Callable[[Square], None], checked: bool) -> None:
        if checked:
            aim_at(square)


class _SquareButton(Button):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def corner(self, box: QRectF) -> float:
        return em(self, 0.3)

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        paint_focus_band(painter, box, self.corner(box))
        super().paint_focus(painter, box)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), faded(THEME.text, 0.15))
