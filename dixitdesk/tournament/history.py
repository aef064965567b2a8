"""Describes the changes in a tournament's log."""

from collections.abc import Mapping

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.tournament import changes, wording
from dixitdesk.tournament.journal import Event, Journal


class ChangeDescriber:
    """Turns each event of a journal into a sentence."""

    def __init__(self, language: Language, journal: Journal) -> None:
        self._language = language
        self._names = {player.id: player.name for player in journal.everyone().values()} | journal.state.names

    def sentence(self, event: Event) -> str:
        language, change = self._language, event.line.change
        if event.about is not None:
            words = (
                language.translate("History", "Undone: {change}")
                if isinstance(change, changes.Undo)
                else language.translate("History", "Done again: {change}")
            )
            return words.format(change=self.sentence(event.about))
        return self._of_people(change) or self._of_tables(event) or self._of_the_day(change)

    def _of_people(self, change: changes.Change) -> str:
        language = self._language
        match change:
            case changes.Enter([player], table):
                words, who = language.translate("History", "{name} enters"), player.id
            case changes.Enter(players):
                return language.translate("History", "%n player(s) entered", "", len(players))
            case changes.ComeBack(who, table):
                words = language.translate("History", "{name} is here")
            case changes.MovePlayer(who, table):
                words = language.translate("History", "{name} gets another seat")
            case changes.Edit(player):
                return language.translate("History", "Details changed: {name}").format(name=player.name)
            case changes.Remove(who):
                words, table = language.translate("History", "{name} is off the list"), None
            case changes.CheckIn([who], True):
                words, table = language.translate("History", "{name} is here"), None
            case changes.CheckIn([who], False):
                words, table = language.translate("History", "{name} has not come"), None
            case changes.CheckIn(everyone, True):
                return language.translate("History", "%n player(s) marked as here", "", len(everyone))
            case changes.CheckIn(everyone):
                return language.translate("History", "%n player(s) marked as absent", "", len(everyone))
            case changes.Drop(who):
                words, table = language.translate("History", "{name} drops out"), None
            case changes.NoShow(who, number):
                words = language.translate("History", "{name} is not here for round {round}")
                return words.format(name=self._names[who], round=number)
            case changes.Adjust(who):
                return f"{self._names[who]} · {wording.adjustment(language, change)}"
            case changes.WithdrawAdjustment(who, points, reason):
                what = wording.adjustment(language, changes.Adjust(who, points, reason))
                words = language.translate("History", "Withdrawn: {change}")
                return words.format(change=f"{self._names[who]} · {what}")
            case changes.Swap(who, other):
                words = language.translate("History", "{name} and {other} swap places")
                return words.format(name=self._names[who], other=self._names[other])
            case _:
                return ""
        sentence = words.format(name=self._names[who])
        return sentence if table is None else f"{sentence} · {wording.table_number(language, table)}"

    def _of_tables(self, event: Event) -> str:
        language, change = self._language, event.line.change
        match change:
            case changes.Seat(again=True):
                words = language.translate("History", "Round {round} is seated again")
            case changes.Seat(semis=[_, *_]):
                return language.translate("History", "The semi-finals are seated")
            case changes.Seat(final=None):
                words = language.translate("History", "Round {round} is seated")
            case changes.Seat():
                return language.translate("History", "The final is seated")
            case changes.Unseat():
                words = language.translate("History", "Round {round} is taken back")
            case changes.Score():
                return self._of_result(change, event.replaced)
            case changes.ClearScore(number, table):
                cleared = language.translate("History", "result cleared")
                return f"{wording.where(language, number, table)} · {cleared}"
            case _:
                return ""
        return words.format(round=event.round)

    def _of_result(self, change: changes.Score, replaced: Mapping[PlayerId, int] | None) -> str:
        language, parts = self._language, [wording.where(self._language, change.round, change.table)]
        if replaced is None:
            parts.append(", ".join(wording.number(language, score) for score in change.scores.values()))
        else:
            words = language.translate("History", "{name} has {new}, not {old}")
            parts.append(language.translate("History", "corrected"))
            parts += [
                words.format(name=self._names[player], new=score, old=replaced[player])
                for player, score in change.scores.items()
                if score != replaced[player]
            ]
        return " · ".join([*parts, language.translate("Standings", "short game")] if change.short else parts)

    def _of_the_day(self, change: changes.Change) -> str:
        language = self._language
        match change:
            case changes.Name(name):
                return language.translate("History", "The tournament is called “{name}”").format(name=name)
            case changes.Replan(plan):
                return language.translate("History", "Plan: {plan}").format(
                    plan=wording.plan_line(language, plan)
                )
            case changes.HouseScoring():
                return wording.scoring_line(language, change)
            case changes.StartClock():
                return language.translate("History", "The clock starts")
            case changes.SetClock(seconds):
                time = f"{seconds // 60}:{seconds % 60:02}"
                return language.translate("History", "The clock is set to {time}").format(time=time)
        return language.translate("History", "The clock is paused")
