import asyncio
import io
import os
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest
from PIL import Image

from dixitdesk.decks import workers
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.decks.sources import Source, gather
from dixitdesk.engine.errors import Refusal
from dixitdesk.phones.pictures import Pictures
from dixitdesk.storage.decks.deck_file import export_deck
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.decks.picture_store import Caption
from dixitdesk.storage.progress import Cancelled
from dixitdesk.storage.user_data import UserData
from tests.decks.pictures import BLUE, RED, corners, encoded, flag, folder_of, near
from tests.storage.games import saved_game


@pytest.fixture
def deck_store(folders):
    return DeckStore(folders.decks)


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def titles(deck):
    return [card.title["en"] for card in deck.cards.values()]


def zip_with_raw_name(path, raw):
    """As a program that does not set the UTF-8 flag writes it."""
    member = zipfile.ZipInfo("?" * len(raw))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(member, encoded(flag()))
    path.write_bytes(path.read_bytes().replace(b"?" * len(raw), raw))
    return path


def test_a_messy_folder(cli, tmp_path):
    root = tmp_path / "Vacances"
    contents = {
        "10.JPG": encoded(flag((30, 40))),
        "2": encoded(flag((31, 40)), "JPEG"),
        "été/海.png": encoded(flag((50, 40)), "BMP"),
        "été/海 copy.png": encoded(flag((50, 40))),
        "notes.txt": b"hello",
        **dict.fromkeys([".DS_Store", "été/Thumbs.db", "__MACOSX/._2", "._10.JPG"], b"litter"),
    }
    for name, data in contents.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    before = files_under(root)
    [report] = cli("deck", "import", root, "--name", " Été ")
    assert report["imported"] == 3
    assert [(each["file"], each["reason"][:12]) for each in report["skipped"]] == [
        ("notes.txt", "It is not a "),
        ("été/海.png", "The same pic"),
    ]
    assert files_under(root) == before
    assert cli("deck", "list") == [[{"name": "reveries", "cards": 84}, {"name": "Été", "cards": 3}]]
    [cards] = cli("deck", "show", "été")
    assert [card["title"]["nl"] for card in cards] == ["2", "10", "海 copy"]
    assert Image.open(cards[2]["image"]).size == (50, 40)


def test_a_jpeg_with_and_without_metadata_is_one_picture(deck_store, tmp_path):
    flag().save(tmp_path / "a.jpg")
    flag().save(tmp_path / "b.jpg", comment="Mine")
    assert import_pictures(deck_store, [tmp_path / "a.jpg", tmp_path / "b.jpg"], "Ours").imported == 1


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_odd_folders_and_names(tmp_path):
    root = tmp_path / "root"
    (folder_of(root / "...and then", 0) / "Mr. Smith at the zoo").write_bytes(b"")
    (root / "linked").symlink_to(folder_of(tmp_path / "elsewhere", 1))
    (root / "loop").symlink_to(root)
    assert [source.stem for source in gather([root])] == ["Mr. Smith at the zoo", "picture 0"]


def test_the_same_name_extends_a_deck(deck_store, tmp_path):
    import_pictures(deck_store, [folder_of(tmp_path / "a", 2)], "Ours")
    report = import_pictures(deck_store, [folder_of(tmp_path / "b", 2, first=1)], "OURS")
    assert (report.imported, titles(deck_store.named("Ours"))) == (1, ["picture 0", "picture 1", "picture 2"])


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("Noël\\Inès.png".encode("cp850"), "Noël/Inès.png"),
        ("Noël/海.png".encode(), "Noël/海.png"),
        ("Créée à Noël.png".encode("cp850"), "Créée à Noël.png"),
    ],
)
def test_names_in_zips_of_windows_and_macs(tmp_path, raw, name):
    assert [source.name for source in gather([zip_with_raw_name(tmp_path / "a.zip", raw)])] == [name]


def test_a_zips_names_write_nowhere(deck_store, folders, tmp_path):
    with zipfile.ZipFile(tmp_path / "evil", "w") as archive:
        for number, name in enumerate(["../../out.png", f"{tmp_path}/absolute.png", "C:\\out.png"]):
            archive.writestr(name, encoded(flag((30 + number, 40))))
    assert import_pictures(deck_store, [tmp_path / "evil"], "../../Evil").imported == 3
    assert [path for path in files_under(tmp_path) if folders.decks not in path.parents] == [
        tmp_path / "evil"
    ]


def test_limits_are_refused_before_any_decoding(deck_store, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "convert_all", None)
    with zipfile.ZipFile(tmp_path / "many.zip", "w") as archive:
        for number in range(5001):
            archive.writestr(f"{number}.jpg", b"")
    with zipfile.ZipFile(tmp_path / "huge.zip", "w") as archive:
        archive.writestr("a.jpg", b"")
        archive.filelist[0].file_size = 21 * 10**9
    (tmp_path / "cut.zip").write_bytes((tmp_path / "many.zip").read_bytes()[:999])
    (tmp_path / "empty").mkdir()
    codes = {
        "many.zip": "too-many-pictures",
        "huge.zip": "too-many-bytes",
        "cut.zip": "damaged-zip",
        "empty": "no-pictures",
        "gone": "no-such-file",
    }
    for name, code in codes.items():
        with pytest.raises(Refusal, match=code):
            import_pictures(deck_store, [tmp_path / name], "Ours")


@pytest.mark.parametrize(
    ("name", "code"),
    [(" ", "empty-name"), ("Reveries", "twin-deck"), ("Rêveries", "twin-deck"), ("x" * 41, "name-too-long")],
)
def test_names_that_a_deck_cannot_have(deck_store, tmp_path, name, code):
    with pytest.raises(Refusal, match=code):
        import_pictures(deck_store, [folder_of(tmp_path / "a", 1)], name)


def test_a_cancelled_import_leaves_nothing(deck_store, folders, tmp_path):
    def cancel(done, total):
        if done == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        import_pictures(deck_store, [folder_of(tmp_path / "a", 9)], "Ours", cancel)
    assert files_under(folders.decks) == {}


DIE_HALF_WAY = """
import os, sys
from pathlib import Path
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.decks.deck_store import DeckStore
deck_store = DeckStore(Folders.of_user().decks)
import_pictures(deck_store, [Path(sys.argv[1])], "Ours", lambda done, _: done == 4 and os._exit(9))
"""


def test_a_killed_import_leaves_no_half_deck_no_worker_and_no_file(
    deck_store, folders, tmp_path, pytestconfig
):
    command = [sys.executable, "-c", DIE_HALF_WAY, folder_of(tmp_path / "a", 9)]
    # The pipes close only when the last worker has gone too.
    assert (
        subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=120).returncode == 9
    )
    assert deck_store.survey() == ([built_in_deck()], [])
    assert files_under(folders.decks)
    UserData(folders).game_store.close()
    assert files_under(folders.decks) == {}
    assert import_pictures(deck_store, [tmp_path / "a"], "Ours").imported == 9


def test_an_import_killed_at_its_end_is_cleared_but_for_what_is_needed(folders, tmp_path, pytestconfig):
    data = UserData(folders)
    deck_id = import_pictures(data.deck_store, [folder_of(tmp_path / "a", 27)], "Gone").deck_id
    dealt = list(data.deck_store.deck(deck_id).cards)
    with closing(data.game_store):
        data.game_store.add(saved_game(cards=tuple(dealt)))
    data.deck_store.delete(deck_id)
    data.deck_store.pictures.drop(dealt[:1])
    script = DIE_HALF_WAY.replace("done == 4", "False").replace(
        "deck_store = ", "DeckStore.create = lambda *_: os._exit(9)\ndeck_store = "
    )
    command = [sys.executable, "-c", script, folder_of(tmp_path / "a", 29)]
    assert subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True).returncode == 9
    UserData(folders).game_store.close()
    assert {path.stem for path in files_under(folders.decks)} == set(dealt)


def test_opening_the_app_spares_an_import_that_is_running(deck_store, folders, tmp_path):
    def open_app(done, total):
        UserData(folders).game_store.close()

    deck = deck_store.deck(
        import_pictures(deck_store, [folder_of(tmp_path / "a", 3)], "Ours", open_app).deck_id
    )
    assert list(map(deck_store.has_card, deck.cards)) == [True] * 3


def test_old_drafts_and_words_without_a_picture_are_cleared(deck_store, folders, tmp_path):
    deck_id = import_pictures(deck_store, [folder_of(tmp_path / "a", 1)], "Ours").deck_id
    (folders.decks / ".dixitdesk-9-9.tmp").touch()
    kept = files_under(folders.decks)
    for name in (".dixitdesk-1-1.tmp", "pictures/.dixitdesk-1-1.tmp", f"pictures/own-{'0' * 32}.json"):
        (folders.decks / name).touch()
        os.utime(folders.decks / name, (10**9, 10**9))
    data = UserData(folders)
    with closing(data.game_store), data.releasing(deck_id):
        pass
    assert files_under(folders.decks) == kept


MISHAPS = {
    "deleted": lambda file: file.unlink(),
    "emptied": lambda file: file.write_bytes(b""),
    "cut-short": lambda file: file.write_bytes(file.read_bytes()[:300]),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_lost_picture_has_a_placeholder_until_it_is_imported_again(deck_store, folders, tmp_path, mishap):
    deck_id = import_pictures(deck_store, [folder_of(tmp_path / "a", 2)], "Ours").deck_id
    lost, other = deck_store.deck(deck_id).cards.values()
    deck_store.pictures.set_caption(lost.id, Caption("Mine", "A flag"))
    deck_store.hide(deck_id, lost.id, True)
    before = files_under(folders.decks)
    MISHAPS[mishap](lost.image)

    phones = Pictures()
    with closing(phones):
        address = phones.issue("secret", lost.id, deck_store.card(lost.id).image)
        sent = asyncio.run(phones.fetch(address.rpartition("/")[2], large=False))
    assert Image.open(io.BytesIO(sent)).size == (440, 660)
    export_deck(deck_store.deck(deck_id), deck_store.pictures, tmp_path / "ours.dixitdeck")
    with zipfile.ZipFile(tmp_path / "ours.dixitdeck") as exported:
        assert [exported.read(name) for name in exported.namelist()[1:]] == [other.image.read_bytes()]
    with pytest.raises(Refusal, match="missing-original"):
        deck_store.turn(deck_id, lost.id)

    report = import_pictures(deck_store, [tmp_path / "a"], "Ours")
    assert (report.imported, [name for name, _ in report.skipped]) == (1, ["picture 1.png"])
    assert files_under(folders.decks) == before


@pytest.mark.parametrize("into", ["Ours", "Another"])
def test_a_lost_turned_card_is_restored_from_its_original(deck_store, tmp_path, into):
    deck_id = import_pictures(deck_store, [folder_of(tmp_path / "a", 1)], "Ours").deck_id
    deck_store.turn(deck_id, *deck_store.deck(deck_id).cards)
    [card] = deck_store.deck(deck_id).cards.values()
    before = card.image.read_bytes()
    deck_store.pictures.drop([card.id])
    assert import_pictures(deck_store, [tmp_path / "a"], into).imported == 1
    [card] = deck_store.deck(deck_id).cards.values()
    assert (card.image.read_bytes(), card.title["en"]) == (before, "picture 0")


class Crashing(Source):
    def open(self):
        os._exit(1)


def test_a_decoders_crash_costs_one_picture(tmp_path):
    first, second, third = gather([folder_of(tmp_path, 3)])
    results = list(workers.convert_all([first, Crashing("crash", 1, second.path), third]))
    assert [getattr(result, "code", None) for _, result in results] == [None, "damaged-picture", None]


def test_an_exported_deck_comes_back_whole_on_another_computer(deck_store, tmp_path):
    deck_id = import_pictures(deck_store, [folder_of(tmp_path / "a", 3)], "Ours").deck_id
    first, second, third = deck_store.deck(deck_id).cards
    deck_store.hide(deck_id, first, True)
    deck_store.pictures.set_caption(second, Caption("Two", "A <b>flag</b>"))
    deck_store.turn(deck_id, third)
    ours = deck_store.deck(deck_id)
    export_deck(ours, deck_store.pictures, tmp_path / "ours.dixitdeck")
    other = DeckStore(tmp_path / "other")
    report = import_pictures(other, [tmp_path / "ours.dixitdeck"], "Theirs")
    theirs = other.deck(report.deck_id)
    assert (list(theirs.cards), theirs.hidden, titles(theirs), report.skipped) == (
        list(ours.cards),
        {first},
        titles(ours),
        [],
    )
    assert theirs.cards[second].description["fr"] == "A <b>flag</b>"


def test_four_turns_give_the_very_same_picture_back(deck_store, tmp_path):
    deck_id = import_pictures(deck_store, [folder_of(tmp_path / "a", 1)], "Ours").deck_id
    seen = []
    for _ in range(5):
        seen += deck_store.deck(deck_id).cards.values()
        deck_store.turn(deck_id, seen[-1].id)
    assert near(corners(Image.open(seen[1].image)), [BLUE, RED, BLUE, BLUE])
    assert (seen[4], seen[1].title["en"]) == (seen[0], "picture 0")


def test_pictures_stay_while_a_saved_game_uses_them(folders, tmp_path):
    data = UserData(folders)
    deck_id = import_pictures(data.deck_store, [folder_of(tmp_path / "a", 27)], "Ours").deck_id
    *dealt, spare = data.deck_store.deck(deck_id).cards
    with closing(data.game_store):
        game = data.game_store.add(saved_game(cards=tuple(dealt)))
        with data.releasing(deck_id):
            data.deck_store.delete(deck_id)
        assert all(map(data.deck_store.has_card, dealt))
        assert not data.deck_store.has_card(spare)
        data.delete_game(game)
    assert files_under(folders.decks) == {}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("{", "damaged-file"),
        ('{"version": 2}', "newer-file"),
        ('{"name": "A", "cards": ["../../settings"]}', "damaged-file"),
    ],
)
def test_a_deck_that_cannot_be_read_is_named_and_hides_no_other(deck_store, folders, content, code):
    folders.decks.mkdir(parents=True)
    (folders.decks / "a.json").write_text(content)
    decks, [problem] = deck_store.survey()
    assert (decks, problem.code, problem.path.read_text()) == ([built_in_deck()], code, content)
