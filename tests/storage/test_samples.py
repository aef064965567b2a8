"""Files as version 1 wrote them. They must open in every later version, so never write them anew."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.registry import listings
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.saved_game import export_game, read_game
from dixitdesk.storage.settings import Settings, load_settings
from dixitdesk.storage.user_data import UserData
from dixitdesk.tournament.changes import AnyChange

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
SCORES = {
    "classic": [5, 11, 15, 12, 10, 10],
    "party": [13, 2, 5, 9, 3, 7, 10, 6, 4],
    "real-team": [10, 14, 13, 10, 14, 13, 8, 8, 10, 10],
    "pasha": [30, 18],
    "shared-win": [6, 0, 3, 6],
    "disputed": [4, 4, 4, 3],
}
SCORES_UNDER_RULES_2 = {
    "plain-three-last-turn": [5, 4, 2],
    "pasha-ended-now": [1, 10],
    "real-by-owner": [7, 8, 0, 3],
}


@pytest.mark.parametrize("name", SCORES)
def test_an_exported_game(cli, name):
    [replayed] = cli("replay", SAMPLES / f"{name}.json")
    assert (replayed["finished"], replayed["scores"]) == (True, SCORES[name])


@pytest.mark.parametrize(("name", "scores"), SCORES_UNDER_RULES_2.items())
def test_an_exported_game_under_version_2_of_its_rules(cli, name, scores):
    [replayed] = cli("replay", SAMPLES.with_name("version-2") / f"{name}.json")
    assert (replayed["finished"], replayed["scores"]) == (True, scores)


@pytest.mark.parametrize(
    "sample",
    [*(f"version-1/{name}" for name in SCORES), *(f"version-2/{name}" for name in SCORES_UNDER_RULES_2)],
)
def test_a_game_is_written_as_the_oldest_rules_that_replay_it_wrote_it(sample, tmp_path):
    path = SAMPLES.parent / f"{sample}.json"
    export_game(read_game(path), tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())


def test_a_game_under_way():
    match = read_game(SAMPLES / "pasha-under-way.json").match
    assert (list(match.scores.values()), match.awaited) == ([2, -1], ("p1",))
    assert all(msgspec.structs.astuple(match.options.variants))


def test_every_kind_of_log_entry_is_in_a_sample():
    files = [*SAMPLES.parent.glob("*/*.json"), *SAMPLES.parent.glob("*/*.dixittournament")]
    lines = [line for path in files for line in json.loads(path.read_bytes()).get("log", ())]
    unions = [AnyChange, *(listing.game.entry_type for listing in listings().values())]
    kinds = {kind.__struct_config__.tag for union in unions for kind in get_args(union)}
    assert {line.get("change", line)["kind"] for line in lines} == kinds


def test_settings_in_which_nothing_is_at_its_default():
    path = SAMPLES / "settings.json"
    stored, loaded = json.loads(path.read_bytes()), json.loads(msgspec.json.encode(load_settings(path)))
    defaults = json.loads(msgspec.json.encode(Settings()))
    for name in stored.keys() - {"version"}:
        assert loaded[name] == stored[name], name
        # Sounds were off by default when the sample was written.
        assert stored[name] != defaults[name] or name == "sounds", name
    assert load_settings(path).for_player("Mamie").text_percent == 200


def test_hidden_cards_of_the_built_in_deck(tmp_path):
    shutil.copy(SAMPLES / "reveries.json", tmp_path)
    assert DeckStore(tmp_path).deck("reveries").hidden == {"whale-town"}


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
    with closing(data.game_store):
        assert list(data.game_store.load(1).match.scores.values()) == SCORES["classic"]
    assert (data.problems, data.settings.language, data.settings.learnt) == ([], "fr", ("dixit",))
    assert [(person.name, person.language) for person in data.settings.last_table("dixit")[:2]] == [
        ("Zoé", None),
        ("Daan", "nl"),
    ]
    flags = data.deck_store.named("Flags")
    assert (len(flags.cards), len(flags.in_play), all(map(data.deck_store.has_card, flags.cards))) == (
        2,
        1,
        True,
    )
    assert data_file(FILE_NAME, parse_components).cards == (-1, -1, -1, 1, 2, 3, 4, 5, 7)
