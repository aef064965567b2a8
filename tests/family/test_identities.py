import shutil
from contextlib import closing
from pathlib import Path

import pytest

from dixitdesk.engine.early_end import EndNow
from dixitdesk.engine.errors import Refusal
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Correct, Settle
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.storage.family.game_records import game_key
from dixitdesk.storage.family.identities import Identities
from dixitdesk.storage.settings import Settings
from dixitdesk.storage.user_data import UserData
from tests.album.evenings import resumed
from tests.family.games import game_of, played
from tests.support.fake_table import dixit_game

SAMPLES = Path(__file__).parents[1] / "samples"


def member(data, name):
    return data.family_records().named(name)


def test_names_match_whatever_their_case_and_computers_stay_out(data):
    data.game_store.add(game_of("zoé", "Daan", "Robo!"))
    data.game_store.add(game_of("ZOÉ", "Robo", "Daan!", seed=1))
    assert played(data) == {"ZOÉ": 2, "Daan": 1, "Robo": 1}


def test_a_record_follows_a_new_name_and_frees_the_old_one(data):
    data.game_store.add(game_of("Anna", "B!", "C!"))
    data.family.rename(member(data, "Anna"), " Anna  B. ")
    data.game_store.add(game_of("Anna", "anna b.", "C!", seed=1))
    assert played(data) == {"Anna": 1, "anna b.": 2}


def test_a_game_under_way_is_resumed_under_the_new_name(data):
    game = data.game_store.add(game_of("Anna", "B!", "C!", finished=False))
    data.family.rename(member(data, "Anna"), "Nan")
    assert data.game_store.load(game).people["p1"].name == "Nan"
    assert played(data) == {"Nan": 0}


def test_two_are_merged_unless_they_have_sat_at_one_table(data):
    data.game_store.add(game_of("Zoe", "Daan", "C!"))
    data.game_store.add(game_of("Zoé", "Daan", "C!", seed=1))
    with pytest.raises(Refusal, match="twin-name"):
        data.family.rename(member(data, "Zoe"), "daan")
    data.family.rename(member(data, "Zoe"), "Zoé")
    assert played(data) == {"Zoé": 2, "Daan": 2}


def test_someone_stays_forgotten_and_a_namesake_starts_afresh(data, folders):
    data.game_store.add(game_of("Tom", "Daan", "C!"))
    data.family.rename(member(data, "Tom"), "Thomas")
    data.family.forget(member(data, "Thomas"))
    folders.statistics.unlink()
    del data.family
    assert played(data) == {"Daan": 1}
    assert "Thomas" not in folders.people.read_text()
    data.game_store.add(game_of("Tom", "Daan", "C!", seed=1))
    assert played(data) == {"Tom": 1, "Daan": 2}


def test_those_kept_from_a_deleted_game_can_still_be_renamed_and_forgotten(data):
    saved = game_of("Tom", "Daan", "C!")
    key, tom = game_key(saved.match), saved.people["p1"]
    data.family.keep(key, [tom])
    data.family.rename(data.family_records().member_of(key, tom), "Thomas")
    assert data.family_records().member_of(key, tom).person.name == "Thomas"
    data.family.forget(data.family_records().member_of(key, tom))
    assert data.family_records().member_of(key, tom) is None


@pytest.mark.parametrize("to", [None, "Zoë"])
def test_a_short_game_that_goes_on_brings_nobody_back(data, to):
    def settled(*votes):
        session, hearts = resumed(data, dixit_game(4, real_cards=84))
        session.play(Settle(Ballots(owners, {"p2": votes, "p3": (4,), "p4": (3,)})))
        return session, hearts

    owners = ("p2", "p1", "p3", "p4")
    session, hearts = settled(2)
    session.play(EndNow())
    name = session.people["p1"].name
    data.family.rename(member(data, name), to) if to else data.family.forget(member(data, name))
    session.play(Correct(1, Ballots(owners, {"p2": (3,), "p3": (4,), "p4": (3,)})))
    assert member(data, name) is None
    hearts.set_kept(1, True)
    assert member(data, name) is None
    assert to is None or len(member(data, to).seats) == 1
    settled(4)
    assert len(member(data, name).seats) == 1


def test_two_computers_identities_join():
    ours = Identities({"a": "Zoé", "b": "Tom", "c": None})
    theirs = Identities({"a": "Zoe", "b": None, "c": "Sam", "d": "Daan"})
    assert ours.joined(theirs).names == {"a": "Zoé", "b": None, "c": None, "d": "Daan"}


@pytest.mark.parametrize(("text", "code"), [('{"version": 1, "peo', "damaged"), ('{"version": 2}', "newer")])
def test_an_unreadable_file_is_never_written_over(data, folders, text, code):
    data.game_store.add(game_of("Tom", "Daan", "C!"))
    tom = member(data, "Tom")
    folders.people.write_text(text)
    for attempt in (data.family_records, lambda: data.family.forget(tom)):
        with pytest.raises(Refusal, match=code):
            attempt()
    assert folders.people.read_text() == text


def test_the_remembered_player_and_their_own_settings_follow():
    tom, sam, large = (
        Person("Tom", Rabbit.STAR, "nl"),
        Person("Sam", Rabbit.MOON),
        PlayerAccessibility(text_percent=200),
    )
    settings = Settings().remembering("dixit", [tom, sam]).with_player_accessibility("Tom", large)
    renamed = settings.with_player_renamed("tom", "Thomas")
    assert renamed.people == renamed.tables["dixit"] == (Person("Thomas", Rabbit.STAR, "nl"), sam)
    assert renamed.own_comforts == {"thomas": large}
    merged = settings.with_player_renamed("Tom", "Sam")
    assert (merged.people, merged.own_comforts) == ((sam,), {"sam": large})
    forgotten = settings.with_player_renamed("Tom", None)
    assert (forgotten.people, forgotten.tables["dixit"], forgotten.own_comforts) == ((sam,), (sam,), {})


def test_the_released_home_opens_with_its_people_and_with_the_sample_identities(folders):
    shutil.copytree(SAMPLES / "version-1" / "home", folders.data)
    data = UserData(folders)
    with closing(data.game_store):
        assert played(data) == dict.fromkeys(["Zoé", "Daan", "C", "D", "E", "F"], 1)
        assert member(data, "C").wins == {"dixit": 1}
        shutil.copy(SAMPLES / "version-2" / "people.json", folders.people)
        assert played(data) == dict.fromkeys(["Zoé", "Daan", "Camille", "D", "E"], 1)
        assert member(data, "Camille").wins == {"dixit": 1}
