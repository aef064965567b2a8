"""Pasha's computer players, by level."""

from dixitdesk.bots.context import BotContext
from dixitdesk.bots.pasha.expert import expert
from dixitdesk.bots.pasha.simple import easy, normal
from dixitdesk.bots.players import Bot


def bots(_: BotContext) -> dict[str, Bot]:
    return {"easy": easy, "normal": normal, "expert": expert}
