"""The coach's dialog: the expert's move and why, or the exact chance of any square."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSignalBlocker, QSize, Qt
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
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, icon_button
from dixitdesk.ui.kit.fields import Stepper
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import (
    Grow,
    Item,
    ManualLayoutWidget,
    Panel,
    TightBox,
    column,
    middle,
    roomy,
    row,
    set_available,
)
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import paint_rounded_rect
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.text import BODY, HEADING, LEFT, SMALL, TITLE, Style, Text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.kit.themed_window import Adaptive, AlwaysDark, size_class_of, target_side, unscaled_em
from dixitdesk.ui.pasha.board import Board
from dixitdesk.ui.pasha.coach_words import best_tip, follow_caption, tip_toward
from dixitdesk.ui.pasha.palace.walls import paint_focus_band
from dixitdesk.ui.pasha.wording import square_name
from dixitdesk.ui.pieces.die import DiceRow
from dixitdesk.ui.pieces.rabbit import paint_rabbit
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.page_stack import Overlay

# In ems at 100%: the dice, the gaps and the margins.
_BESIDES_ADVICE = 6.6
# In ems: a lower page needs smaller words.
_TIGHT_PAGE = 17


class CoachDialog(Overlay, Adaptive):
    """The coach's dialog. It opens on the expert's move, and `follow` is given the advice to carry out."""

    opaque = True

    def __init__(
        self,
        language: Language,
        view: View,
        people: People,
        follow: Callable[[odds.Advice], None],
        board_size: QSize,
    ) -> None:
        super().__init__()
        self._language, self._view, self._people, self._follow = language, view, people, follow
        self._cubes, self._board_size = min(view.cubes, 1), board_size
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # The square that the player has asked about, if any.
        self._goal: Square | None = None
        self._pages: list[QWidget] = []
        self.setLocale(QLocale(language.code))
        self.setAccessibleName(language.translate("PashaDice", "Coach"))

    def build(self) -> QWidget:
        language, view, size_class = self._language, self._view, size_class_of(self)
        self._built_for = size_class
        self._board = Board(language, self._people)
        self._board.set_position(view.markers, view.tiles)
        self._dice = _Dice(view.throw.dice)
        is_tight = self.height() < em(self, _TIGHT_PAGE) if size_class.narrow else size_class.short
        heading, body = (Style(SMALL.size, bold=True), SMALL) if is_tight else (HEADING, Style(1.1))
        self._step = Text("", heading, Tone.ACCENT, LEFT)
        self._reason, self._chance = Text("", body, align=LEFT), Text("", body, align=LEFT)
        self._do = PushButton(follow_caption(language), self._carry_out)
        self._do.guarded = True
        self._close = PushButton(language.translate("PashaCoach", "Back to my dice"), self.dismiss)
        invitation = language.translate("PashaCoach", "Curious about a square? Press it to see your chances.")
        self._invitation = Text(invitation, BODY if roomy(size_class) else SMALL, Tone.SOFT, LEFT)
        cubes = language.translate("PashaCoach", "Cubes I would spend")
        self._goal_controls = row(
            Stepper(language, cubes, self._cubes, range(view.cubes + 1), self._allow_cubes)
            if view.cubes
            else None,
            PushButton(language.translate("PashaCoach", "Best move"), self._drop_goal, icon=Icon.BULB),
            Grow(),
        )
        squares = _GoalBoard(self._board, self._board_size, language, self._goal, self._aim_at)
        advice = _AdvicePanel(self._step, self._reason, self._chance, gap=0.3)
        content = self._in_pages(squares, advice) if size_class.narrow else self._beside(squares, advice)
        self._answer()
        self.first_focus = self._do if self._do.button_style is ButtonStyle.PRIMARY else self._close
        self.first_focus.setObjectName("next-step")
        return TightBox(ACROSS, *content, gap=0.7, margin=(0.6, 0.4))

    def adapt(self) -> None:
        if self.content is not None and size_class_of(self) != self._built_for:
            # The window is still applying an appearance, and must not be asked to look for another.
            with QSignalBlocker(self.window()):
                self.refresh()

    def _beside(self, squares: QWidget, advice: QWidget) -> list[Item]:
        self._pages = []
        thinker = partial(paint_rabbit, rabbit=self._people[self._view.player].rabbit, mood=Mood.THINKING)
        words = column(
            Text(self.accessibleName(), TITLE, align=LEFT) if roomy(size_class_of(self)) else None,
            Grow(row(Grow(Decoration(thinker)), Grow(self._dice, 3))),
            _Advice(column(advice, self._invitation, self._goal_controls, gap=0.4), button_rows=2),
            row(Grow(), self._close, self._do, gap=0.1),
            gap=0.3,
            least=18,
        )
        return [Grow(squares, 14), Grow(words, 11)]

    def _in_pages(self, squares: QWidget, advice: QWidget) -> list[Item]:
        """A narrow window shows either the advice or the board."""
        language = self._language
        see_board = icon_button(Icon.EYE, language.translate("PashaBoard", "Board"), self._turn_page)
        buttons = row(see_board, Grow(), self._close, self._do, gap=0.1)
        words = column(Grow(self._dice), _Advice(advice, button_rows=1), buttons, gap=0.1)
        back = PushButton(Command.ESCAPE.caption(language), self._turn_page, icon=Icon.LEFT)
        aside = column(self._invitation, self._goal_controls, middle(back), least=9)
        self._pages = [words, row(Grow(squares, 2), Grow(aside), gap=0.2)]
        set_available(self._pages[1], False)
        return [Grow(page) for page in self._pages]

    def _turn_page(self) -> None:
        for page in self._pages:
            set_available(page, page.isHidden())
        self.take_focus()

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
        if self._pages and self._pages[1].isVisible():
            self._turn_page()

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


class _Dice(DiceRow):
    """Dice that leave the space to large text."""

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() / size_class_of(self).text_scale


class _AdvicePanel(Panel, TightBox):
    """A panel whose margins leave the space to large text."""


class _Advice(Scroller):
    """The advice, which scrolls by itself if it must, so that the dice and the buttons stay in sight."""

    def __init__(self, words: QWidget, button_rows: int) -> None:
        super().__init__(words, apart=True)
        self._button_rows = button_rows

    def heightForWidth(self, width: int) -> int:
        others = self._button_rows * target_side(self) + unscaled_em(self, _BESIDES_ADVICE)
        most = self.window().contentsRect().height() - others
        return min(self.content.heightForWidth(width), most)


class _GoalBoard(ManualLayoutWidget, AlwaysDark):
    """The board with a button on each square, if possible at the `size` for which it is painted already."""

    def __init__(
        self,
        board: Board,
        size: QSize,
        language: Language,
        goal: Square | None,
        aim_at: Callable[[Square], None],
    ) -> None:
        super().__init__()
        self._board, self._size = board, size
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
        return 65 if size_class_of(self).large else 46

    def arrange(self) -> None:
        fits = self._size == self._size.expandedTo(self.minimumSizeHint()).boundedTo(self.size())
        fills = self._size.width() > self.width() * 0.9
        self._board.resize(self._size if fits and fills else self.size())
        self._board.move(
            (self.width() - self._board.width()) // 2, (self.height() - self._board.height()) // 2
        )
        for square, button in self._buttons.items():
            button.setGeometry(self._board.place_of(square).toRect().translated(self._board.pos()))

    def _on_toggled(self, square: Square, aim_at: Callable[[Square], None], checked: bool) -> None:
        if checked:
            aim_at(square)


class _SquareButton(Button):
    """A radio button over one square of the coach's board."""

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
