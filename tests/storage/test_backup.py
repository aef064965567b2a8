"""Backing everything up, and restoring it on an empty computer or beside what another holds."""

import shutil
import zipfile
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.bots.players import any_legal_move
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.storage.backup import archive
from dixitdesk.storage.backup.archive import back_up
from dixitdesk.storage.backup.restoring import restore_backup
from dixitdesk.storage.backup.settings import merged_settings
from dixitdesk.storage.decks.picture_store import Caption
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.progress import Cancelled
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.storage.settings import Settings
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.storage.user_data import UserData
from dixitdesk.tournament.season.record import Season
from tests.album.evenings import keep, played, resumed
from tests.storage.test_samples import SAMPLES
from tests.tournament.days import Day

SAMPLE = SAMPLES.with_name("version-2") / "family.dixitbackup"


def quietly(*_):
    pass


@pytest.fixture
def home(tmp_path):
    opened = []

    def open_home(name, *, released=False):
        folder = tmp_path / name
        if released:
            shutil.copytree(SAMPLES / "home", folder)
            shutil.copy(SAMPLES / "tournaments.sqlite3", folder)
        opened.append(UserData(Folders(folder, folder, folder)))
        return opened[-1]

    yield open_home
    for data in opened:
        data.game_store.close()


def carry(source, target):
    path = source.folders.data.with_suffix(".dixitbackup")
    back_up(source.folders, path, quietly)
    return restore_backup(target.folders, path, quietly)


def counts(report):
    assert not report.skipped
    return report.games, report.hearts, report.decks, report.tournaments


def games(data):
    store = data.game_store
    return [(store.load(game).match.log, when) for game, when in store.last_saves().items()]


def contents(data):
    tournaments = TournamentStore(data.folders.tournaments)
    return (
        games(data),
        data.hearts.kept_turns(),
        [
            (
                deck.id,
                deck.name,
                deck.hidden,
                [(each.id, each.title, each.is_missing) for each in deck.cards.values()],
            )
            for deck in data.deck_store.decks()
        ],
        [tournaments.load(each.id).log for each in tournaments.listed()],
    )


def test_a_new_computer_gets_everything_and_a_second_time_nothing(home):
    old, new = home("old", released=True), home("new")
    keep(old, played(["soup", "moon"]), 2)
    report = carry(old, new)
    assert counts(report) == (len(games(old)), 1, 1, len(contents(old)[3]))
    assert contents(new) == contents(old)
    assert merged_settings(new.settings, report.settings) == old.settings
    assert (new.folders.config / "pasha.toml").read_bytes() == (SAMPLES / "home/pasha.toml").read_bytes()
    assert counts(carry(old, new)) == (0, 0, 0, 0)
    assert contents(new) == contents(old)
    assert not list(new.folders.decks.glob("import-*"))


def test_the_first_format_opens(home):
    data = home("new")
    assert counts(restore_backup(data.folders, SAMPLE, quietly)) == (2, 1, 1, 1)
    assert [turn.clue for turn in data.hearts.kept_turns()] == ["moon"]


def test_what_is_there_stays_and_hearts_follow_their_game(home):
    old, new = home("old"), home("new")
    keep(old, played(["soup", "moon"], ("Ada", "Bo", "Cy", "Di")), 2)
    keep(new, played(["rain"]), 1)
    [own] = games(new)
    carry(old, new)
    assert games(new) == [own, *games(old)]
    assert [[number for number, _ in resumed(new, game)[1].outline] for game in (1, 2)] == [[1], [2]]


def test_a_game_that_was_played_further_on_either_side_stays_one_game(home):
    old, new = home("old"), home("new")
    session, _ = resumed(old, played(["soup"]))
    carry(old, new)
    session.play(any_legal_move(session.snapshot().match.game, session.view(session.awaited[0]), Random(1)))
    latest = games(old)
    assert counts(carry(new, old))[0] == 0
    assert counts(carry(old, new))[0] == 1
    assert games(old) == games(new) == latest


def test_a_game_whose_player_was_renamed_since_stays_one_game(home):
    old, new = home("old"), home("new")
    old.game_store.add(played(["soup"]))
    carry(old, new)
    new.family.rename(new.family_records().named("Zoé"), "Zoë B")
    assert counts(carry(old, new))[0] == 0
    [game] = new.game_store.last_saves()
    assert "Zoë B" in [person.name for person in new.game_store.load(game).people.values()]


def test_two_games_with_real_cards_that_have_only_begun_stay_two(home):
    old, new = home("old"), home("new")
    for data, names in ((old, ("Ada", "Bo", "Cy", "Di")), (new, ("Ed", "Fay", "Gus", "Hal"))):
        match = Match.begin(DIXIT, Options(real_cards=84), seat_ids(4), Random(0))
        data.game_store.add(
            SavedGame(match, dict(zip(match.players, map(Person, names, Rabbit), strict=False)))
        )
    assert games(old)[0][0] == games(new)[0][0]
    carry(old, new)
    assert len(games(new)) == 2


def test_a_game_that_went_two_ways_is_kept_twice(home):
    old, new = home("old"), home("new")
    old.game_store.add(played(["soup", "moon"]))
    new.game_store.add(played(["soup", "rain"]))
    carry(old, new)
    assert len(games(new)) == 2


def test_a_deck_of_the_same_name_comes_beside_ours_and_our_words_stay(home):
    old, new = home("old", released=True), home("new", released=True)
    deck = new.deck_store.decks()[1]
    first, second = deck.cards
    new.deck_store.remove(deck.id, first)
    new.deck_store.pictures.set_caption(second, Caption("Ours", "Our words"))
    assert [counts(carry(old, new))[2] for _ in range(2)] == [1, 0]
    sizes = {each.name: len(each.cards) for each in new.deck_store.decks()[1:]}
    assert sizes == {deck.name: 1, f"{deck.name} (2)": 2}
    assert new.deck_store.pictures.caption(second) == Caption("Ours", "Our words")


def test_seasons_and_tables_keep_their_tournaments_and_games(home):
    old, new = home("old"), home("new")
    theirs, ours = (TournamentStore(each.folders.tournaments) for each in (old, new))
    ours.add(Day(5).journal)
    new.game_store.add(played(["rain"], ("Ada", "Bo", "Cy", "Di")))
    evening = theirs.add(Day(4).journal)
    theirs.link_game(evening, 0, 0, old.game_store.add(played(["soup"])))
    SeasonStore(theirs).save(None, Season("Winter", (evening,), apart=((evening, "e1"),)))
    carry(old, new)
    carry(old, new)
    assert list(SeasonStore(ours).listed().values()) == [Season("Winter", (2,), apart=((2, "e1"),))]
    assert (ours.linked_game(2, 0, 0), ours.linked_game(1, 0, 0)) == (2, None)


def test_an_older_backup_does_not_bring_back_someone_who_was_forgotten(home):
    old, new = home("old"), home("new")
    keep(old, played(["soup"]), 1)
    carry(old, new)
    name = new.hearts.kept_turns()[0].storyteller.name
    new.family.forget(new.family_records().named(name))
    new.hearts.forget(lambda _, person: person.name == name)
    carry(old, new)
    assert (new.hearts.kept_turns(), new.family_records().named(name)) == ([], None)


def test_an_older_backup_brings_back_no_old_name_and_no_settings_of_the_forgotten(home):
    old, new, game = home("old"), home("new"), played(["soup"], ("Ada", "Bo", "Cy", "Di"))
    old.game_store.add(game)
    own = {name: PlayerAccessibility(speech=True) for name in ("ada", "bo", "cy")}
    old.store(Settings(people=tuple(game.people.values()), own_comforts=own))
    carry(old, new)
    new.family.forget(new.family_records().named("Ada"))
    new.family.rename(new.family_records().named("Bo"), "Bob")
    settings = carry(old, new).settings
    assert [person.name for person in settings.people] == ["Bob", "Cy", "Di"]
    assert settings.own_comforts.keys() == {"bob", "cy"}


def test_a_computer_in_use_keeps_its_settings_and_gains_the_players():
    ada, bo = Person("Ada", Rabbit.STAR), Person("Bo", Rabbit.MOON)
    theirs = Settings(
        language="nl", text_percent=200, large_screen=True, people=(bo, replace(ada, name="ADA"))
    )
    assert merged_settings(Settings(people=(ada,)), theirs) == Settings(people=(ada, bo))
    assert merged_settings(Settings(language="fr"), theirs) == theirs.changed(
        language="fr", large_screen=False
    )


def test_a_file_that_cannot_be_used_is_named_and_the_rest_is_restored(home):
    old, new = home("old", released=True), home("new")
    old.folders.tournaments.write_bytes(b"not a database, and long enough to be read as one")
    report = carry(old, new)
    [(name, refusal)] = report.skipped
    assert (name, refusal.code) == ("tournaments.sqlite3", "damaged-file")
    assert refusal.values["path"].parent.name == "old.dixitbackup"
    assert games(new) == games(old)


def with_members(path, **members):
    with zipfile.ZipFile(path, "w") as zipped:
        for name, text in members.items():
            zipped.writestr(name, text)
    return path


def test_other_files_are_refused_before_anything_changes(home, tmp_path, monkeypatch):
    def code_for(path):
        with pytest.raises(Refusal) as raised:
            restore_backup(data.folders, path, quietly)
        return raised.value.code

    data, path, whole = home("new"), tmp_path / "a.dixitbackup", SAMPLE.read_bytes()
    assert code_for(path) == "no-such-file"
    assert code_for(SAMPLES / "flags.dixitdeck") == code_for(SAMPLES / "classic.json") == "not-a-backup"
    middle = len(whole) // 2
    for spoilt in (whole[:middle], whole[:middle] + bytes(200) + whole[middle + 200 :]):
        path.write_bytes(spoilt)
        assert code_for(path) == "damaged-backup"
    assert code_for(with_members(path, **{"backup.json": '{"version": 2}'})) == "newer-file"
    monkeypatch.setattr(archive, "MOST_FILES", 3)
    assert code_for(SAMPLE) == "backup-too-large"
    assert contents(data) == contents(home("empty"))


def test_no_name_in_a_backup_leads_out_of_its_folder(home, tmp_path):
    names = ["../a.json", "decks/../../../a.json", "decks/..\\a.json", str(tmp_path / "a.json")]
    members = {"backup.json": '{"format": "dixitdesk-backup", "version": 1}'} | dict.fromkeys(names, "{}")
    restore_backup(home("new").folders, with_members(tmp_path / "b.zip", **members), quietly)
    assert not list(tmp_path.rglob("*a.json"))


def test_a_cancelled_backup_leaves_the_last_one(home, tmp_path):
    def cancel(*_):
        raise Cancelled

    (path := tmp_path / "last.dixitbackup").write_bytes(b"last")
    with pytest.raises(Cancelled):
        back_up(home("old", released=True).folders, path, cancel)
    assert path.read_bytes() == b"last"
