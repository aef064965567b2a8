"""The coach: pick a goal, and hear the exact chance of it and the best step toward it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha import odds
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import MISS, SQUARES, Row, Square, square_of
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.layout import Grow, ManualLayoutWidget, Panel, column, row
from dixitdesk.ui.kit.painting import paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, STRONG, TITLE, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark, size_class_of
from dixitdesk.ui.pasha.board import Board, board_beside
from dixitdesk.ui.pasha.coach_words import advice_in_words, chance_in_words
from dixitdesk.ui.pasha.wording import square_name
from dixitdesk.ui.pieces.die import DiceRow
from dixitdesk.ui.shell.page_stack import Overlay


class CoachDialog(Overlay):
    """The coach's dialog. `follow` is told which dice to keep."""

    opaque = True

    def __init__(
        self,
        language: Language,
        view: View,
        people: Mapping[PlayerId, Person],
        follow: Callable[[set[int]], None],
    ) -> None:
        super().__init__()
        self._language, self._view, self._people, self._follow = language, view, people, follow
        self._cubes = min(view.cubes, 1)
        self._rivals = [marker for marker in view.markers if marker.player != view.player]
        here = square_of(view.throw.dice) if view.throw.dice else MISS
        higher = Square(Row(min(max(here.row + 1, Row.THREE), Row.FIVE)), 1)
        self._goal = self._rivals[0].square if self._rivals else higher
        self._advice: odds.Advice | None = None
        self.setLocale(QLocale(language.code))
        self.setAccessibleName(language.translate("PashaDice", "Coach"))

    def build(self) -> QWidget:
        language, view = self._language, self._view
        self._board = _GoalBoard(
            Board(language, self._people, view.markers, view.tiles), language, self._goal, self._aim_at
        )
        self._goal_line, self._chance_line = (
            Text("", STRONG, Tone.ACCENT, LEFT),
            Text("", HEADING, align=LEFT),
        )
        self._dice = DiceRow(view.throw.dice)
        self._advice_line = Text("", Style(1.1), align=LEFT)
        self._keep = PushButton(language.translate("PashaCoach", "Keep those dice"), self._keep_those)
        self.first_focus = close = PushButton(
            language.translate("PashaCoach", "Back to my dice"), self.dismiss, ButtonStyle.PRIMARY
        )
        cubes = language.translate("PashaCoach", "Cubes I would spend")
        words = column(
            Text(self.accessibleName(), TITLE, align=LEFT),
            Text(
                language.translate("PashaCoach", "Pick a square to aim for, or a marker to beat."),
                BODY,
                Tone.SOFT,
                LEFT,
            ),
            Grow(self._dice),
            Text(
                language.translate("PashaCoach", "You have %n roll(s) left.", "", view.throw.rolls_left),
                align=LEFT,
            ),
            Stepper(language, cubes, self._cubes, range(view.cubes + 1), self._allow_cubes)
            if view.cubes
            else None,
            Panel(self._goal_line, self._chance_line, self._advice_line),
            row(Grow(), self._keep, close, gap=0.1),
            gap=0.4,
        )
        self._answer()
        close.setAccessibleDescription(self._spoken())
        return row(Grow(board_beside(self._board, words)), margin=(1, 0.6))

    def _answer(self) -> None:
        language, goal = self._language, self._goal
        rival = next((marker for marker in self._rivals if marker.square == goal), None)
        if rival is None:
            line = language.translate("PashaCoach", "Goal: {square} or better").format(
                square=square_name(language, goal)
            )
        else:
            line = language.translate("PashaCoach", "Goal: to beat {name}").format(
                name=self._people[rival.player].name
            )
            if self._view.options.variants.earlier_wins:
                goal = Square(goal.row, goal.column + 1)
        attempt = replace(self._view.attempt, cubes=self._cubes)
        chance, self._advice = odds.consult(goal, attempt)
        self._goal_line.setText(line)
        self._chance_line.setText(chance_in_words(language, chance))
        advice = [advice_in_words(language, self._advice, self._view.throw.dice)] if chance else []
        if chance and self._cubes and not isinstance(self._advice, odds.StopRolling):
            advice.append(
                language.translate("PashaCoach", "Use cubes after your last roll, if you still need them.")
            )
        self._advice_line.setText(" ".join(advice))
        self._keep.setEnabled(bool(chance and attempt.dice) and isinstance(self._advice, odds.Reroll))
        self._dice.highlight(_advised(self._advice if chance else None))
        announce(self, self._spoken())

    def _spoken(self) -> str:
        return "\n".join(line.text() for line in (self._goal_line, self._chance_line, self._advice_line))

    def _aim_at(self, goal: Square) -> None:
        self._goal = goal
        self._answer()

    def _allow_cubes(self, cubes: int) -> None:
        self._cubes = cubes
        self._answer()

    def _keep_those(self) -> None:
        self.dismiss()
        if isinstance(self._advice, odds.Reroll):
            self._follow(set(ALL_DICE) - set(self._advice.dice))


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
        self, board: Board, language: Language, goal: Square, aim_at: Callable[[Square], None]
    ) -> None:
        super().__init__()
        self._board = board
        board.setParent(self)
        board.light(goal)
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
            self._board.light(square)
            aim_at(square)


class _SquareButton(Button):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def corner(self, box: QRectF) -> float:
        return em(self, 0.3)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.lit:
            paint_rounded_rect(painter, box, self.corner(box), faded(THEME.text, 0.15))
