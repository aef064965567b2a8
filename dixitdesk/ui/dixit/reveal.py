"""The show at the end of a turn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.games.dixit.entries import NextTurn, PlayOn, ShareWin, StopThere
from dixitdesk.games.dixit.view import View
from dixitdesk.ui.dixit import prompts
from dixitdesk.ui.dixit.bots.explanations import why_buttons
from dixitdesk.ui.dixit.frame import DixitFrame
from dixitdesk.ui.dixit.turn_result import TurnResult
from dixitdesk.ui.dixit.wording import refill_line, verdict_line
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.kit.motion import call
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.table.animated_scene import AnimatedScene, podium_caption


class RevealScene(AnimatedScene):
    def __init__(self, table: DixitFrame, view: View, *, fresh: bool) -> None:
        language, turn = table.language, view.history[-1]
        verdict = verdict_line(language, turn, table.people)
        super().__init__(language, table.header_info(language), table.headline(language), verdict)
        board = TurnResult(table.context, language, turn, table.people)
        track = table.score_track(language, names=len(table.sides) <= 6)
        news, others = self._what_follows(table, view)
        others = [*why_buttons(table, turn), *others]
        note = [Text(news, SMALL, Tone.ACCENT, height=2.3)] if news else []
        if board.sidebar is None:
            self.set_content(board, *note, *others, self.button, track=track)
        else:
            board.sidebar.add(*note, middle(*others, self.button, gap=0))
            self.set_content(board, track=track)
        gains = ", ".join(
            score_line(side, turn.tally.points.get(player, 0), language)
            for player, side in table.sides.items()
        )
        if fresh:
            self.prompt(language.translate("DixitReveal", "The votes are in…"))
            steps = board.unveil(on_verdict=call(lambda: self.prompt(verdict)))
            self.animate(
                [
                    *steps,
                    call(lambda: announce(self, f"{board.votes_in_words}\n{gains}")),
                    track.hop_from(turn.scores_before),
                ],
                afterwards=[*note, *others],
            )

    def _what_follows(self, table: DixitFrame, view: View) -> tuple[str, list[QWidget]]:
        """Sets the gold button, and gives any news and any other way on."""
        language = self.language
        if view.real is not None and view.real.would_stop_after is not None:
            self.lead_to(language.translate("DixitReveal", "Play on"), partial(table.play, PlayOn()))
            stop = language.translate("DixitReveal", "Stop after turn {number}").format(
                number=view.real.would_stop_after
            )
            news = language.translate("DixitReveal", "That correction moves the end of the game.")
            return news, [PushButton(stop, partial(table.play, StopThere()))]
        if view.outcome is not None:
            self.lead_to(podium_caption(language), table.show_podium)
            return "", []
        self.lead_to(prompts.next_turn_caption(language, view), partial(table.play, NextTurn()))
        if view.contenders:
            names = language.listed(
                [side.name for player, side in table.sides.items() if player in view.contenders]
            )
            share = PushButton(
                language.translate("DixitReveal", "Share the win"),
                partial(table.play, ShareWin(), table.show_podium),
            )
            return language.translate("DixitReveal", "{names} are tied!").format(names=names), [share]
        return refill_line(language, view), []
