"""What the games' pages have in common. Like them, it needs no Qt."""

from typing import Any

from dixitdesk.engine.contract import Move, Outcome
from dixitdesk.phones.hand import Outlook
from dixitdesk.phones.messages import Play, Podium
from dixitdesk.phones.page import Button


def table_step(outlook: Outlook[Any], caption: str, move: Move | None) -> list[Button]:
    """The gold button of the big screen, so that nobody has to get up. Without a move, it is the podium."""
    return (
        [Button(caption, Podium() if move is None else Play(move), gold=True)] if outlook.showing.idle else []
    )


def podium_step(outlook: Outlook[Any]) -> list[Button]:
    caption = outlook.language.translate("Show", "And the winner is…")
    return [] if outlook.showing.podium else table_step(outlook, caption, None)


def winners_line(outlook: Outlook[Any], outcome: Outcome) -> str:
    names = [outlook.people[winner].name for winner in outcome.winners]
    line = outlook.language.translate("Finale", "{names} win(s)!", "", len(names))
    return line.format(names=outlook.language.listed(names))


def look_up(outlook: Outlook[Any]) -> str:
    return outlook.language.translate("Phone", "Look at the big screen!")
