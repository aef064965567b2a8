"""The show at the end of a turn."""

from dixitdesk.games.dixit.entries import NextTurn, ShareWin
from dixitdesk.games.dixit.view import View
from dixitdesk.ui.dixit.board import Board
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.wording import verdict_line
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.motion import Timeline, cue
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.shell.scene import Scene


class Revealing(Scene):
    def __init__(self, table: DixitFrame, view: View, show_podium: Action, *, fresh: bool) -> None:
        language, turn = table.language, view.history[-1]
        verdict = verdict_line(language, turn, table.people)
        super().__init__(language, table.corners(language), table.headline(language), verdict)
        board, track = Board(table.desk.stage, language, turn, table.people), table.score_track(language)
        self._go_on: Action = lambda: table.play(NextTurn())
        caption, note, share = language.translate("DixitReveal", "Next turn"), None, None
        if view.outcome is not None:
            self._go_on, caption = show_podium, language.translate("DixitReveal", "And the winner is…")
        elif view.contenders:
            names = language.listed([table.people[player].name for player in view.contenders])
            note = Text(
                language.translate("DixitReveal", "{names} are tied!").format(names=names),
                colour=THEME.gold,
                height=2.6,
            )
            caption = language.translate("DixitReveal", "Play a deciding turn")
            share = Pill(
                language.translate("DixitReveal", "Share the win"),
                lambda: table.play(ShareWin(), show_podium),
            )
        self.first_focus = self._button = Pill(caption, self._on_press, Look.GOLD)
        self._button.guarded = True
        self.furnish(board, note, share, self._button, track=track)
        self._show = Timeline(self)
        if fresh:
            afterwards = [widget for widget in (note, share) if widget is not None]

            def finish() -> None:
                self._button.relabel(caption)
                for widget in afterwards:
                    widget.show()

            for widget in afterwards:
                widget.hide()
            self._button.relabel(language.translate("DixitReveal", "Skip"))
            self.prompt(language.translate("DixitReveal", "The votes are in…"))
            steps = board.unveil(on_verdict=cue(lambda: self.prompt(verdict)))
            self._show = Timeline(self, *steps, track.hop_from(turn.scores_before), cue(finish))

    def begin(self) -> None:
        self._show.play()

    def _on_press(self) -> None:
        if self._show.done:
            self._go_on()
        else:
            self._show.skip()
