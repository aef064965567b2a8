"""Ports and tokens stay with their game, on this computer."""

import shutil

import pytest

from dixitdesk.phones.keyring import Keyring, digest_of
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.library import Library
from dixitdesk.storage.phone_plans import PhonePlan, PhonePlans
from dixitdesk.storage.saved_game import export_game
from tests.phones.parlour import dixit_game
from tests.storage.test_samples import SAMPLES

SAMPLE = SAMPLES / "home" / "phones" / "1.json"


def test_a_plan_as_version_1_wrote_it():
    plan = PhonePlans(SAMPLE.parent).load(1)
    assert (plan.on, plan.network, plan.address, plan.port, plan.code) == (
        True,
        "lo",
        "127.0.0.1",
        8642,
        "048215",
    )
    assert {player: key.in_use for player, key in plan.keys.items()} == {"p1": True, "p3": False}
    assert Keyring(plan, print).holder_of([digest_of("second sample token")]) == "p3"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_plan_that_notepad_has_saved(tmp_path, encoding):
    (tmp_path / "1.json").write_text(SAMPLE.read_text(), encoding, newline="\r\n")
    assert PhonePlans(tmp_path).load(1) == PhonePlans(SAMPLE.parent).load(1)


def test_no_token_is_stored_and_nothing_is_exported(street, open_table, folders, tmp_path):
    table = open_table(dixit_game())
    export_game(table.sitting.snapshot(), tmp_path / "before.json")
    token = street.seat(table, "p1").token
    export_game(table.sitting.snapshot(), tmp_path / "after.json")
    assert (tmp_path / "before.json").read_text() == (tmp_path / "after.json").read_text()
    assert '"port"' not in (tmp_path / "after.json").read_text()
    stored = b"".join(path.read_bytes() for path in folders.data.rglob("*.*"))
    assert (digest_of(token).encode() in stored, token.encode() in stored) == (True, False)


def test_a_plan_goes_with_its_game(library, folders):
    games = [library.add(dixit_game(seed=seed)) for seed in range(2)]
    for game in games:
        library.phone_plans.save(game, PhonePlan(on=True))
    library.delete(games[0])
    assert [path.name for path in (folders.data / "phones").iterdir()] == [f"{games[1]}.json"]


def test_another_librarys_game_does_not_inherit_a_plan(library, folders):
    shutil.copytree(SAMPLE.parent, folders.data / "phones")
    stand_in = Library.in_memory(folders.games)
    assert stand_in.phone_plans.load(stand_in.add(dixit_game())) is None
    stand_in.close()
    assert library.phone_plans.load(1).on
    assert library.phone_plans.load(library.add(dixit_game())) is None


@pytest.mark.parametrize(
    ("text", "code"),
    [('{"port": 70000}', "damaged-file"), ("{", "damaged-file"), ('{"version": 2}', "newer-file")],
)
def test_a_plan_that_cannot_be_read_is_named_and_kept(tmp_path, text, code):
    plans = PhonePlans(tmp_path)
    (tmp_path / "1.json").write_text(text)
    with pytest.raises(StorageError, match=code):
        plans.load(1)
    plans.save(1, PhonePlan(port=1234))
    assert (plans.load(1).port, (tmp_path / "1-set-aside.json").read_text()) == (1234, text)
