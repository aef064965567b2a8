"""Settings as someone leaves them after an edit in Notepad."""

import json
import subprocess
import sys

import msgspec
import pytest

from dixitdesk.storage.errors import Damaged
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.storage.settings import Settings, load_settings
from dixitdesk.ui.dixit.setup_choices import DixitSetupChoices
from tests.storage.test_samples import SAMPLES

TEXT = (SAMPLES / "settings.json").read_text("utf-8")
CLEAN = load_settings(SAMPLES / "settings.json")


@pytest.fixture
def loaded(tmp_path):
    def load(text, encoding="utf-8", newline="\n"):
        (tmp_path / "settings.json").write_text(text, encoding, newline=newline)
        return load_settings(tmp_path / "settings.json")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_way_in_which_notepad_saves(loaded, encoding):
    assert loaded(TEXT, encoding, "\r\n") == CLEAN


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"nl"', "nl"),
        ('"nl"', '" NL"'),
        ('"high-contrast"', '"High-Contrast."'),
        ('"high-contrast"', "“high-contrast”"),
        ('"theme"', "'theme'"),
        ("true", "True"),
        ('"theme"', '// For Mamie\n  "theme"'),
        ("150", '"150"'),
        ("150", "150%"),
        ('"theme"', '# For Mamie\n  "theme"'),
        ("\n}", ",\n}"),
        ('"pasha"\n', '"pasha",\n'),
    ],
)
def test_a_slip_that_leaves_no_doubt_changes_nothing(loaded, old, new):
    assert old in TEXT
    assert loaded(TEXT.replace(old, new)) == CLEAN


@pytest.mark.parametrize(
    "bad", ["very large", "NaN", "1e999", "9" * 5000, '"\\ud800"', "[]", "null"], ids=len
)
def test_a_value_that_makes_no_sense_resets_only_itself(loaded, bad):
    assert loaded(TEXT.replace("150", bad)) == CLEAN.changed(text_percent=100)


def leaves(tree, path=()):
    if not isinstance(tree, dict | list):
        yield path
        return
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield from leaves(tree[key], (*path, key))


def player_of(tree, path):
    for key in path[:-1]:
        tree = tree[key]
    return tree


def test_any_one_bad_value_is_as_if_it_were_not_there(loaded):
    def with_only(path, change):
        stored = json.loads(TEXT)
        change(player_of(stored, path), path[-1])
        return loaded(json.dumps(stored))

    for path in leaves(json.loads(TEXT)):
        if path != ("version",) and path[:3] != ("setups", "dixit", "decks"):
            bad = with_only(path, lambda active_player, key: active_player.__setitem__(key, "\ud800"))
            assert bad == with_only(path, lambda active_player, key: active_player.pop(key)), path
            assert bad.changed(**{path[0]: getattr(CLEAN, path[0])}) == CLEAN, path


def test_the_neighbours_of_a_bad_nested_value_stay(loaded):
    stored = json.loads(TEXT)
    stored["keys"]["scores"], stored["room_screens"]["eDP-1"], stored["learnt"][0] = 9, "maybe", None
    stored["people"][1]["language"], stored["tables"]["dixit"][0]["rabbit"] = "xx", "cat"
    stored["setups"]["dixit"]["target"] = -1
    settings = loaded(json.dumps(stored))
    assert (settings.keys, settings.room_screens) == ({"rules": "Ctrl+H"}, {"HDMI-1 TV": True})
    assert settings.learnt == ("pasha",)
    assert msgspec.structs.astuple(settings.people[1]) == ("Daan", "moon", None, None)
    assert [person.rabbit for person in settings.tables["dixit"]] == ["circle", "moon", "heart", "ring"]
    plan = convert_leniently(settings.setups["dixit"], DixitSetupChoices)
    assert (plan.rules, plan.target, plan.reshuffle) == ("odyssey", 30, True)


def test_a_file_that_is_cut_short_anywhere_is_damaged_and_not_repaired(loaded):
    for length in range(1, len(TEXT.rstrip()), 7):
        with pytest.raises(Damaged):
            loaded(TEXT[:length])


@pytest.mark.parametrize(("old", "new"), [("]", ""), ("{", ""), ('"theme"', '"speech": true, "theme"')])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_missing_bracket_or_a_repeated_key_is_damage(loaded, old, new, encoding):
    with pytest.raises(Damaged):
        loaded(TEXT.replace(old, new, 1), encoding)


def test_the_apps_own_files_import_neither_decoder_nor_repairer():
    program = f"""
import pathlib, sys
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.settings import load_settings
assert data_file("pasha.toml", len)
assert load_settings(pathlib.Path({str(SAMPLES / "settings.json")!r})).people
assert not {{"chardet", "json_repair"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_an_emptied_file_is_a_fresh_start(loaded):
    assert loaded("\n") == Settings()
