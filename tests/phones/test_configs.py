"""Ports and tokens stay with their game, on this computer."""

import shutil

import pytest

from dixitdesk.phones.seat_tokens import SeatTokens, digest_of
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.phone_configs import PhoneConfig, PhoneConfigStore
from dixitdesk.storage.saved_game import export_game
from tests.storage.test_samples import SAMPLES
from tests.support.fake_table import dixit_game

SAMPLE = SAMPLES / "home" / "phones" / "1.json"


def test_a_plan_as_version_1_wrote_it():
    config = PhoneConfigStore(SAMPLE.parent).load(1)
    assert (config.on, config.network, config.address, config.port, config.code) == (
        True,
        "lo",
        "127.0.0.1",
        8642,
        "048215",
    )
    assert {player: key.in_use for player, key in config.keys.items()} == {"p1": True, "p3": False}
    assert SeatTokens(config, print).player_of([digest_of("second sample token")]) == "p3"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_plan_that_notepad_has_saved(tmp_path, encoding):
    (tmp_path / "1.json").write_text(SAMPLE.read_text(), encoding, newline="\r\n")
    assert PhoneConfigStore(tmp_path).load(1) == PhoneConfigStore(SAMPLE.parent).load(1)


def test_no_token_is_stored_and_nothing_is_exported(phone_network, open_table, folders, tmp_path):
    table = open_table(dixit_game())
    export_game(table.session.snapshot(), tmp_path / "before.json")
    token = phone_network.seat(table, "p1").token
    export_game(table.session.snapshot(), tmp_path / "after.json")
    assert (tmp_path / "before.json").read_text() == (tmp_path / "after.json").read_text()
    assert '"port"' not in (tmp_path / "after.json").read_text()
    stored = b"".join(path.read_bytes() for path in folders.data.rglob("*.*"))
    assert (digest_of(token).encode() in stored, token.encode() in stored) == (True, False)


def test_a_plan_goes_with_its_game(game_store, folders):
    games = [game_store.add(dixit_game(seed=seed)) for seed in range(2)]
    for game in games:
        game_store.phone_configs.save(game, PhoneConfig(on=True))
    game_store.delete(games[0])
    assert [path.name for path in (folders.data / "phones").iterdir()] == [f"{games[1]}.json"]


def test_another_librarys_game_does_not_inherit_a_plan(game_store, folders):
    shutil.copytree(SAMPLE.parent, folders.data / "phones")
    stand_in = GameStore.in_memory(folders.games)
    assert stand_in.phone_configs.load(stand_in.add(dixit_game())) is None
    stand_in.close()
    assert game_store.phone_configs.load(1).on
    assert game_store.phone_configs.load(game_store.add(dixit_game())) is None


@pytest.mark.parametrize(
    ("text", "code"),
    [('{"port": 70000}', "damaged-file"), ("{", "damaged-file"), ('{"version": 2}', "newer-file")],
)
def test_a_plan_that_cannot_be_read_is_named_and_kept(tmp_path, text, code):
    plans = PhoneConfigStore(tmp_path)
    (tmp_path / "1.json").write_text(text)
    with pytest.raises(StorageError, match=code):
        plans.load(1)
    plans.save(1, PhoneConfig(port=1234))
    assert (plans.load(1).port, (tmp_path / "1-set-aside.json").read_text()) == (1234, text)
