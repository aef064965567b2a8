"""Files as version 1 wrote them. They must open in every later version, so never write them anew."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.user_data import UserData

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
SCORES = {
    "classic": [5, 11, 15, 12, 10, 10],
    "party": [13, 2, 5, 9, 3, 7, 10, 6, 4],
    "real-team": [10, 14, 13, 10, 14, 13, 8, 8, 10, 10],
    "pasha": [30, 18],
}


@pytest.mark.parametrize("name", SCORES)
def test_an_exported_game(cli, name):
    [replayed] = cli("replay", SAMPLES / f"{name}.json")
    assert (replayed["finished"], replayed["scores"]) == (True, SCORES[name])


def test_an_exported_deck(cli):
    cli("deck", "import", SAMPLES / "flags.dixitdeck", "--name", "Flags")
    [cards] = cli("deck", "show", "Flags")
    assert [(card["description"]["en"], card["hidden"]) for card in cards] == [
        ("A flag", True),
        ("A flag", False),
    ]


def test_a_users_folder(folders):
    shutil.copytree(SAMPLES / "home", folders.data)
    data = UserData(folders)
    with closing(data.library):
        assert list(data.library.load(1).match.scores.values()) == SCORES["classic"]
    assert (data.problems, data.settings.language, data.settings.learnt) == ([], "fr", ("dixit",))
    assert [(person.name, person.language) for person in data.settings.last_table("dixit")[:2]] == [
        ("Zoé", None),
        ("Daan", "nl"),
    ]
    flags = data.shelf.named("Flags")
    assert (len(flags.cards), len(flags.in_play), all(map(data.shelf.has_card, flags.cards))) == (2, 1, True)
    assert data_file(FILE_NAME, parse_components).cards == (-1, -1, -1, 1, 2, 3, 4, 5, 7)
