"""What the games' pages have in common."""

from typing import Any

from dixitdesk.engine.contract import Move, Outcome
from dixitdesk.phones.messages import Play, ShowPodium
from dixitdesk.phones.page import PhoneButton
from dixitdesk.phones.presenter import PageContext


def table_step(page_context: PageContext[Any], caption: str, move: Move | None) -> PhoneButton:
    """The gold button of the big screen, so that nobody has to get up. Without a move, it is the podium."""
    if not page_context.table_progress.idle:
        return PhoneButton(page_context.language.translate("Phone", "Someone is using the computer…"), None)
    return PhoneButton(caption, ShowPodium() if move is None else Play(move), gold=True)


def podium_step(page_context: PageContext[Any]) -> PhoneButton:
    return table_step(page_context, page_context.language.translate("Show", "And the winner is…"), None)


def winners_line(page_context: PageContext[Any], outcome: Outcome) -> str:
    names = [page_context.people[winner].name for winner in outcome.winners]
    line = page_context.language.translate("Finale", "{names} win(s)!", "", len(names))
    return line.format(names=page_context.language.listed(names))


def look_up(page_context: PageContext[Any]) -> str:
    return page_context.language.translate("Phone", "Look at the big screen!")
