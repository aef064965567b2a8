"""Twenty games of twelve players: a turn of each in the window, the rest at random, and then its podium."""

import json
from itertools import islice
from random import Random

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.shell.open_game import start_game
from tests.benchmarks.probes.driver import buttons_to_press, click, new_game, open_window, rest
from tests.benchmarks.probes.empty import megabytes

_GAMES, _CLICKS_A_TURN = 20, 92


def main() -> None:
    window, random, peaks = open_window(animations=False), Random(1), []
    for _ in range(_GAMES):
        game, peak = new_game("dixit", 12, random), 0.0
        start_game(window.context, game)
        rest(0)
        for button in islice(buttons_to_press(window), _CLICKS_A_TURN):
            click(button)
            rest(0)
            peak = max(peak, megabytes())
        over = play_out(game.match, dict.fromkeys(game.people, any_legal_move), random)
        start_game(window.context, SavedGame(over, game.people))
        rest(0)
        peaks.append(max(peak, megabytes()))
    print(json.dumps({"peaks": peaks}))
    window.shutdown()


if __name__ == "__main__":
    main()
