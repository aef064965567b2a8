import json

import pytest

from dixitdesk.cli import main
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.storage.data_files import data_file, make_own
from dixitdesk.storage.saved_game import read_game
from tests.games.pasha.playing import BOX

ROUND = {
    "game": "pasha",
    "turns": [
        {"player": "A", "card": 4, "dice": [3, 3, 3, 1, 2]},
        {"player": "B", "card": -1, "dice": [6, 6, 1, 2, 3]},
    ],
    "tiles": [3, 5],
}


def override(old, new, encoding="utf-8"):
    path = make_own(FILE_NAME)
    path.write_bytes(path.read_text("utf-8").replace(old, new).encode(encoding))
    return path


def test_score(cli):
    first = ROUND["turns"][0]
    faults = {
        "bad-faces": [first, {"player": "B", "card": 1, "dice": [1, 2, 3, 4, 7]}],
        "no-such-card": [first, first | {"player": "B", "card": 6}],
        "one-card-a-round": [first, first | {"player": "B", "card": None}],
        "marker-count": [first, first],
        "player-count": [first],
    }
    lines = [*(ROUND | {"turns": turns} for turns in faults.values()), ROUND | {"tiles": [0]}, ROUND]
    *errors, answer = cli("score", stdin="\n".join(map(json.dumps, lines)).encode())
    assert [error["error"] for error in errors] == [*faults, "no-such-column"]
    assert answer == {"ranking": ["A", "B"], "cards": {"A": [4], "B": [-1]}, "tiles": {"3": "A", "5": None}}


def test_a_saved_game_keeps_the_values_it_was_played_with(cli, tmp_path):
    path = override("5, 7]", "5, 19]")
    cli("simulate", "pasha", "--players", 2, "--seed", 1, "--save", tmp_path / "out")
    [game] = (tmp_path / "out").iterdir()
    before = cli("replay", game)
    path.unlink()
    assert cli("replay", game) == before
    assert 19 in read_game(game).match.options.components.cards


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [("\n", "\r\n", "utf-16"), ("-1", "–1", "cp1252"), ('"A"', "“A”", "utf-8-sig")],
)
def test_the_data_file_as_people_save_it(old, new, encoding):
    override(old, new, encoding)
    assert data_file(FILE_NAME, parse_components) == BOX


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("5, 7]", "5]", "cards"),
        ("5, 7]", "5, 0]", "cannot be worth 0"),
        ("5, 7]", "5, 7", "line"),
        ("restart_card = 2", "restart_card = 6", "no card 6"),
        ("column = 6", "column = 7", "tiles[5].column"),
        ("points = 4", "pionts = 4", "pionts"),
        ("points = 4", "points = 4, cubes = 1", "Tile 7"),
        ("version = 1", "version = 2", "newer"),
    ],
)
def test_a_faulty_data_file_is_named_with_its_fault(capsys, old, new, words):
    path = override(old, new)
    assert main(["simulate", "pasha", "--players", "2"]) == 2
    error = capsys.readouterr().err
    assert words in error
    assert str(path) in error
