"""Each reader spoils a good input, reads it as the app does, and then uses what was accepted."""

import io
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import datetime
from functools import cache
from unittest import mock

from dixitdesk import cli
from dixitdesk.bots.players import any_legal_move
from dixitdesk.decks.conversion import convert
from dixitdesk.decks.sources import close_archives
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.match import Match
from dixitdesk.games.pasha.components import FILE_NAME, parse_components
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import Options
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.refusals import explain
from dixitdesk.session.game import GameSession
from dixitdesk.session.season import SeasonSession
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.backup.restoring import restore_backup
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.family.identities import load_identities, save_identities
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import export_game, read_game
from dixitdesk.storage.settings import load_settings, save_settings
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes
from dixitdesk.tournament.draw import draw
from dixitdesk.tournament.export.season_results import season_results
from dixitdesk.tournament.export.web_page import web_page
from dixitdesk.tournament.standings import standings
from tests.hardening.mutations import NUMBERS, spoilt_bytes, spoilt_json, spoilt_zip
from tests.storage.test_samples import SAMPLES
from tests.tournament.days import Day
from tests.tournament.test_roster import PEOPLE, lines, ods, ods_row, xlsx

GAMES = ("classic", "party", "real-team", "pasha", "computers", "shared-win", "disputed", "pasha-under-way")
_LONGEST_SENTENCE = 1500
_SLIPS = [
    '{"game":"dixit","players":["A","B","C","D"],"storyteller":"A","table":["C","A","D","B"],'
    '"votes":{"B":[2],"C":[4],"D":[1]}}',
    '{"game":"dixit","rules":"party","players":["A","B","C","D","E","F"],"storyteller":"A","table":[],'
    '"votes":{"A":[1],"B":[2],"C":[2],"D":[1],"E":[3],"F":[4]},"trap":2}',
    '{"game":"dixit","rules":"team","players":["A","B","C","D","E","F"],"storyteller":"A",'
    '"teams":[["A","D"],["B","E"],["C","F"]],"table":["A","D","B","C"],"votes":{"E":[1],"F":[2]}}',
    '{"game":"pasha","rules":"classic","turns":[{"player":"A","card":4,"dice":[3,3,3,1,2]},'
    '{"player":"B","card":-1,"dice":[6,6,1,2,3]}],"tiles":[3,5]}',
]
_GUESS_REQUEST = '{"clue":"a whale","lang":"en","cards":["whale-town","key-rain","egg-sun"]}'


def check_wording(refusal):
    """In every language, and fit to be shown: short, whole, and without control characters."""
    for code in LANGUAGE_NAMES:
        sentence = explain(refusal, language_of(code))
        assert 0 < len(sentence.encode().decode()) <= _LONGEST_SENTENCE, f"{len(sentence)} characters"
        assert "\0" not in sentence


def written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def _begun(name, random):
    """A sample whose log stops somewhere, as that of a game or a day under way does."""
    stored = json.loads((SAMPLES / name).read_bytes())
    stored["log"] = stored["log"][: random.randint(1, len(stored["log"]))]
    return json.dumps(stored).encode()


def spoilt_game(random, folders):
    data = spoilt_json(_begun(f"{random.choice(GAMES)}.json", random), random)
    return written(folders.data / "game.json", data)


def spoilt_tournament(random, folders):
    name = random.choice(("spring-cup.dixittournament", "../version-2/club-night.dixittournament"))
    data = spoilt_json(_begun(name, random), random)
    return written(folders.data / "day.dixittournament", data)


def spoilt_settings(random, folders):
    return written(folders.settings, spoilt_json((SAMPLES / "settings.json").read_bytes(), random))


def spoilt_database(sample, path, random):
    """Now and then the file's own bytes, and mostly one cell or row."""
    data = bytearray(sample.read_bytes())
    if random.random() < 0.2:
        for place in random.sample([place for place, byte in enumerate(data) if byte], 3):
            data[place] = random.randrange(256)
        return written(path, data[: random.choice((None, None, None, random.randrange(len(data))))])
    with closing(sqlite3.connect(written(path, data))) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        tables = [name for [name] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        table = random.choice(
            [each for each in tables if database.execute(f"SELECT 1 FROM {each}").fetchone()]
        )
        rows = database.execute(f"SELECT * FROM {table}")
        column, name = random.choice([(place, each[0]) for place, each in enumerate(rows.description)])
        old = random.choice(rows.fetchall())[column]
        number = random.choice([each for each in NUMBERS if abs(each) < 2**63])
        new, kind = random.choice([number, 1e308, -1e18, float("inf"), "", "soon", b"\xff\0"]), "?"
        if isinstance(old, str) and old.startswith("{") and random.random() < 0.7:
            new, kind = spoilt_json(old.encode(), random), random.choice(("?", *["CAST(? AS TEXT)"] * 5))
        try:
            database.execute(f"UPDATE {table} SET {name} = {kind} WHERE {name} = ?", (new, old))
        except sqlite3.IntegrityError:
            database.execute(f"DELETE FROM {table} WHERE {name} = ?", (old,))
    return path


def spoilt_decks(random, folders):
    shutil.copytree(SAMPLES / "home" / "decks", folders.decks, dirs_exist_ok=True)
    written(folders.decks / "reveries.json", (SAMPLES / "reveries.json").read_bytes())
    path = random.choice(sorted(folders.decks.glob(random.choice(("*.json", "*.json", "*/*.json")))))
    return written(path, spoilt_json(path.read_bytes(), random))


def _play_on(match, random):
    """What was accepted must be a game that can go on."""
    match = match.settled(random)
    for _ in range(12):
        if match.outcome is not None:
            return
        view = match.view(match.awaited[0])
        try:
            match = match.play(any_legal_move(match.game, view, random), random)
        except Refusal as refusal:
            raise AssertionError("an accepted game refuses its own move") from refusal


def exported_game(random, folders):
    saved = read_game(spoilt_game(random, folders))
    export_game(saved, folders.data / "again.json")
    assert read_game(folders.data / "again.json").people == saved.people
    _play_on(saved.match, random)


def saved_games(random, folders):
    path = spoilt_database(SAMPLES / "home" / "games.sqlite3", folders.games, random)
    with closing(GameStore.open(path)) as game_store:
        game_store.pictures_in_use()
        for summary in game_store.summaries(limit=10):
            datetime.fromtimestamp(summary.played_at)
            _play_on(GameSession.resume(game_store, summary.id, random).snapshot().match, random)


def _run_on(journal):
    standings(journal.state)
    assert len(set(journal.state.names.values())) == len(journal.state.players)
    try:
        draw(journal.state, 1)
    except Refusal as refusal:
        check_wording(refusal)


def exported_tournament(random, folders):
    journal = read_tournament(spoilt_tournament(random, folders))
    export_tournament(journal, folders.data / "again")
    assert read_tournament(folders.data / "again").state == journal.state
    _run_on(journal)


def saved_tournaments(random, folders):
    store = TournamentStore(spoilt_database(SAMPLES / "tournaments.sqlite3", folders.tournaments, random))
    for listed in store.listed():
        datetime.fromtimestamp(listed.changed_at)
        _run_on(TournamentSession.resume(store, listed.id).journal)


def saved_seasons(random, folders):
    sample = SAMPLES.with_name("version-2") / "tournaments.sqlite3"
    store = SeasonStore(TournamentStore(spoilt_database(sample, folders.tournaments, random)))
    for season_id in store.listed():
        opened, language = SeasonSession(store, season_id), language_of("fr")
        web_page(season_results(language, opened.season, opened.evenings, opened.standings), language)


def deck_file(random, folders):
    def convert_here(sources):
        """Starting the workers would take a hundred times as long."""
        yield from ((source, convert(source)) for source in sources)
        close_archives()

    data = spoilt_zip((SAMPLES / "flags.dixitdeck").read_bytes(), random)
    path, deck_store = written(folders.data / "gift.dixitdeck", data), DeckStore(folders.decks)
    with mock.patch("dixitdesk.decks.workers.convert_all", convert_here):
        report = import_pictures(deck_store, [path], "Gift")
    for name, reason in report.skipped:
        name.encode()
        check_wording(reason)
    assert report.imported == (len(deck_store.deck(report.deck_id).cards) if report.deck_id else 0)


def deck_store(random, folders):
    spoilt_decks(random, folders)
    decks, problems = (deck_store := DeckStore(folders.decks)).survey()
    undescribed = deck_store.card(f"own-{0:032}")
    written(undescribed.file.with_suffix(".guess"), spoilt_json(b'{"en": "a dog", "fr": "un chien"}', random))
    assert len(undescribed.alt_text(language_of("fr")).encode()) < 2500
    for deck in decks:
        for card in list(deck.cards.values())[:2]:
            assert len(f"{deck.name}{card.title['fr']}{card.description['fr']}".encode()) < 2500
            deck_store.hide(deck.id, card.id, True)
    deck_store.pictures_in_use()
    for problem in problems:
        raise problem


def backup(random, folders):
    data = spoilt_zip((SAMPLES.with_name("version-2") / "family.dixitbackup").read_bytes(), random)
    report = restore_backup(folders, written(folders.data / "old.dixitbackup", data), lambda *_: None)
    for _, reason in report.skipped:
        check_wording(reason)


def pasha_data(random, folders):
    written(folders.config / FILE_NAME, spoilt_bytes((SAMPLES / "home" / FILE_NAME).read_bytes(), random))
    options = Options(components=data_file(FILE_NAME, parse_components))
    _play_on(Match.begin(PASHA, options, "AB", random), random)


def settings(random, folders):
    loaded = load_settings(spoilt_settings(random, folders))
    for person in loaded.last_table("dixit"):
        loaded.for_player(person.name)
    save_settings(loaded, folders.settings)
    assert load_settings(folders.settings) == loaded


def identities(random, folders):
    sample = (SAMPLES.with_name("version-2") / "people.json").read_bytes()
    loaded = load_identities(written(folders.people, spoilt_json(sample, random)))
    save_identities(loaded, folders.people)
    assert load_identities(folders.people) == loaded


@cache
def _rosters():
    rows = [("Voornaam", "Naam", "Club"), *PEOPLE]
    texts = [lines("Prénom;Nom;Club", "{first};{last};{club}"), lines("", '{n}. "{last}, {first}"')]
    return [
        *(text.encode() for text in texts),
        texts[0].encode("utf-16"),
        xlsx({"A": rows}),
        ods("".join(map(ods_row, rows))),
    ]


def roster(random, folders):
    data = random.choice(_rosters())
    spoil = spoilt_zip if data.startswith(b"PK") else spoilt_bytes
    read = read_roster(written(folders.data / "roster", spoil(data, random)))
    for note in read.notes:
        check_wording(note)
    day = Day(read.entrants)
    day.make(changes.Name(read.entrants[0].name))
    export_tournament(day.journal, folders.data / "day")


def _answers(command, line):
    arguments = cli._parser().parse_args([command])
    with mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(line))):
        return list(arguments.run(arguments))


def score_line(random, _):
    def refuse(refusal, _):
        raise refusal

    with mock.patch.object(cli.games, "explain", refuse):
        json.dumps(_answers("score", spoilt_json(random.choice(_SLIPS).encode(), random)))


def guess_line(random, _):
    json.dumps(_answers("guess", spoilt_json(_GUESS_REQUEST.encode(), random)))


READERS = {
    reader.__name__: reader
    for reader in (
        *(exported_game, saved_games, exported_tournament, saved_tournaments, deck_file, deck_store),
        *(backup, saved_seasons, pasha_data, settings, identities, roster, score_line, guess_line),
    )
}
