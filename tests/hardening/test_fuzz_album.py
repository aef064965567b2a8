"""The album's file is used or refused in words, however it is spoilt."""

from dixitdesk.language import language_of
from dixitdesk.storage.album.contents import AlbumContents
from dixitdesk.storage.album.heart_store import HeartStore
from dixitdesk.ui.album.wording import spoken_turn
from tests.hardening.readers import SAMPLES, spoilt_database
from tests.hardening.test_fuzz import CASES, fuzz


def album(random, folders):
    hearts = HeartStore(
        spoilt_database(SAMPLES.with_name("version-2") / "album.sqlite3", folders.album, random)
    )
    hearts.pictures_in_use()
    contents = AlbumContents(hearts.kept_turns(), None, "Someone")
    for evening in contents.evenings:
        for turn in map(contents.present, evening.turns):
            spoken_turn(language_of("fr"), turn).encode()
            contents.sayings(turn.cards[0].picture)
    HeartStore(folders.data / "merged.sqlite3").merge(hearts, {1: 2})
    hearts.forget(lambda _, person: person.name == "Zoé")


def test_a_spoilt_album(folders):
    outcomes, faults = fuzz(album, folders, CASES)
    assert not faults
    assert outcomes["accepted"] and outcomes["refused"], "the mutations are too mild or too wild"
