"""Chooses who starts at each table, so that everyone does about equally often."""

from collections import Counter, deque
from random import Random

# How many others may be asked to trade a first seat, which bounds the work with very many players.
_FARTHEST = 200


def starters(tables: list[list[int]], earlier: Counter[int], random: Random) -> list[int]:
    """One for each of the tables, of all rounds in order."""
    starts = {player: earlier[player] for table in tables for player in table}
    levels = Counter(starts.values())
    started_at: dict[int, list[int]] = {player: [] for player in starts}
    chosen = [-1] * len(tables)
    for number, table in enumerate(tables):
        fewest = min(+levels)
        # Each player found could take a first seat: this one, or that of someone found before.
        offers = dict.fromkeys(random.sample(table, len(table)), number)
        waiting = deque(offers)
        while waiting and starts[waiting[0]] > fewest and len(offers) < _FARTHEST:
            for earlier_table in started_at[waiting.popleft()]:
                found = [player for player in tables[earlier_table] if player not in offers]
                offers |= dict.fromkeys(found, earlier_table)
                waiting += found
        player = min(offers, key=starts.__getitem__)
        levels[starts[player]] -= 1
        starts[player] += 1
        levels[starts[player]] += 1
        while player >= 0:
            taken = offers[player]
            started_at[player].append(taken)
            player, chosen[taken] = chosen[taken], player
            if player >= 0:
                started_at[player].remove(taken)
    return chosen
