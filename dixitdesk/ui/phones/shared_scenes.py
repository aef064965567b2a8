"""What the games' pages have in common."""

from typing import Any

from dixitdesk.engine.contract import Move, Outcome
from dixitdesk.phones.hand import Outlook
from dixitdesk.phones.messages import Play, Podium
from dixitdesk.phones.page import Button


def table_step(outlook: Outlook[Any], caption: str, move: Move | None) -> Button:
    """The gold button of the big screen, so that nobody has to get up. Without a move, it is the podium."""
    if not outlook.showing.idle:
        return Button(outlook.language.translate("Phone", "Someone is using the computer…"), None)
    return Button(caption, Podium() if move is None else Play(move), gold=True)


def podium_step(outlook: Outlook[Any]) -> Button:
    return table_step(outlook, outlook.language.translate("Show", "And the winner is…"), None)


def winners_line(outlook: Outlook[Any], outcome: Outcome) -> str:
    names = [outlook.people[winner].name for winner in outcome.winners]
    line = outlook.language.translate("Finale", "{names} win(s)!", "", len(names))
    return line.format(names=outlook.language.listed(names))


def look_up(outlook: Outlook[Any]) -> str:
    return outlook.language.translate("Phone", "Look at the big screen!")
