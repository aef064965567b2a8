"""The show at the end of a turn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.games.dixit.entries import NextTurn, ShareWin
from dixitdesk.games.dixit.view import View
from dixitdesk.ui.dixit.board import Board
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.wording import verdict_line
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.kit.motion import cue
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.shell.show import Show, podium_caption


class Revealing(Show):
    def __init__(self, table: DixitFrame, view: View, *, fresh: bool) -> None:
        language, turn = table.language, view.history[-1]
        verdict = verdict_line(language, turn, table.people)
        super().__init__(language, table.corners(language), table.headline(language), verdict)
        board, track = Board(table.desk, language, turn, table.people), table.score_track(language)
        tie: list[QWidget] = []
        if view.outcome is not None:
            self.lead_to(podium_caption(language), table.show_podium)
        elif view.contenders:
            names = language.listed([table.people[player].name for player in view.contenders])
            news = language.translate("DixitReveal", "{names} are tied!").format(names=names)
            share = partial(table.play, ShareWin(), table.show_podium)
            tie = [
                Text(news, colour=THEME.gold, height=2.6),
                Pill(language.translate("DixitReveal", "Share the win"), share),
            ]
            self.lead_to(
                language.translate("DixitReveal", "Play a deciding turn"), partial(table.play, NextTurn())
            )
        else:
            self.lead_to(language.translate("DixitReveal", "Next turn"), partial(table.play, NextTurn()))
        self.furnish(board, *tie, self.button, track=track)
        if fresh:
            self.prompt(language.translate("DixitReveal", "The votes are in…"))
            steps = board.unveil(on_verdict=cue(lambda: self.prompt(verdict)))
            self.perform([*steps, track.hop_from(turn.scores_before)], afterwards=tie)
