import zipfile

from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from dixitdesk.decks.deck import BUILT_IN, built_in_deck
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.saved_game import export_game
from dixitdesk.ui.decks.importing import ImportDialog
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.pieces.card import paint_card
from dixitdesk.ui.shell.open_game import open_game_file, start_game
from tests.decks.pictures import BLUE, RED, encoded, flag, folder_of, near
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold
from tests.support.drivers import NAMES
from tests.ui.test_nothing_is_lost import choose_file


def drop(app, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = (
        Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    dropped = QDropEvent(QPointF(9, 9), *rest)
    QApplication.sendEvent(app.window, QDragEnterEvent(QPointF(9, 9), *rest))
    QApplication.sendEvent(app.window, dropped)
    assert dropped.dropAction() == Qt.DropAction.CopyAction


def wait_for_import(app, qtbot):
    qtbot.waitUntil(lambda: not isinstance(app.window.overlay, ImportDialog), timeout=60_000)


def open_own_deck(app, tmp_path, count):
    import_pictures(app.context.data.deck_store, [folder_of(tmp_path / "Ours", count)], "Ours")
    app.press("Cards")
    app.press("Ours")


def test_a_dropped_folder_becomes_a_deck_and_dropped_files_extend_it(app, qtbot, tmp_path):
    (folder_of(tmp_path / "Holiday", 3) / "notes.txt").write_text("hello")
    drop(app, tmp_path / "Holiday")
    app.press("OK")
    wait_for_import(app, qtbot)
    assert "3 pictures added" in app.heard()
    assert "notes.txt — It is not a JPEG" in app.heard()
    app.press("OK")
    drop(app, *folder_of(tmp_path / "more", 2, first=3).iterdir())
    wait_for_import(app, qtbot)
    app.press("OK")
    assert len(cards(app)) == len(app.context.data.deck_store.named("Holiday").cards) == 5


def test_cancel_leaves_no_deck(app, qtbot, tmp_path):
    drop(app, folder_of(tmp_path / "Holiday", 200))
    app.press("OK")
    app.press("Cancel")
    wait_for_import(app, qtbot)
    assert (app.window.overlay, app.context.data.deck_store.named("Holiday")) == (None, None)


def test_the_gallery_pages_through_the_deck_and_shows_descriptions(app):
    app.press("Cards")
    app.press("Rêveries")
    app.press("Next page")
    card = cards(app)[-1]
    assert card.number == 24
    app.press(card)
    app.key(Qt.Key.Key_Right)
    following = list(built_in_deck().cards.values())[24]
    assert following.description["en"] in app.heard()
    app.press("Hide it from play")
    app.key(Qt.Key.Key_Escape)
    assert cards(app)[0].hasFocus()
    assert following.id not in app.context.data.deck_store.deck(BUILT_IN).in_play


def test_a_card_is_described_rotated_and_removed_and_a_deck_renamed_and_deleted(app, tmp_path):
    open_own_deck(app, tmp_path, 2)
    app.press(cards(app)[0])
    app.press("Describe")
    app.type("A red & blue <i>flag")
    app.key(Qt.Key.Key_Return)
    app.press("Rotate")
    card = next(iter(app.context.data.deck_store.named("Ours").cards.values()))
    assert (QImage(card.image).width(), card.description["nl"]) == (60, "A red & blue <i>flag")
    assert "A red & blue <i>flag" in app.heard()
    app.press("Remove this card")
    app.press("Remove this card")
    app.press("Close")
    assert len(cards(app)) == 1
    app.press("Rename")
    app.type("reveries")
    app.press("OK")
    assert "already a deck called reveries" in app.heard()
    app.fill(app.all(QLineEdit)[0], "Drawings")
    app.press("OK")
    assert app.context.data.deck_store.named("Drawings")
    app.press("Delete this deck")
    app.press("Delete this deck")
    assert "Drawings" not in app.heard()


def test_decks_mix_and_a_game_outlives_its_deck(launch, tmp_path, random):
    app = launch()
    deck_id = import_pictures(app.context.data.deck_store, [folder_of(tmp_path / "Ours", 26)], "Ours").deck_id
    dixit.set_up(app, NAMES[:3])
    app.press("Rêveries (84)")
    app.press("Ours")
    app.press("Done")
    app.press("2 decks (110)")
    app.press("Rêveries")
    app.key(Qt.Key.Key_Escape)
    app.press(gold(app))
    dixit.play_turn(app, random)
    with app.context.data.releasing(deck_id):
        app.context.data.deck_store.delete(deck_id)
    app = launch()
    app.press("Continue")
    assert [QImage(card.card.image).height() for card in cards(app)] == [60] * 5


def shows_a_flag(app, card):
    app.settle()
    picture = card.grab().toImage()
    return near([picture.pixelColor(card.width() * 2 // 3, card.height() * 2 // 3).getRgb()[:3]], [BLUE], 40)


def test_a_game_goes_on_without_a_picture_until_it_is_imported_again(launch, qtbot, tmp_path):
    app = launch()
    folder, deck_store = folder_of(tmp_path / "Ours", 26), app.context.data.deck_store
    saved = saved_game(
        cards=tuple(deck_store.deck(import_pictures(deck_store, [folder], "Ours").deck_id).cards)
    )
    start_game(app.context, saved)
    app.press(gold(app))
    lost = cards(app)[0].card
    lost.image.unlink()

    app = launch()
    app.press("Continue")
    assert f"“{lost.title['en']}”" in app.heard()
    assert "The game goes on with a placeholder" in app.heard()
    app.press("OK")
    app.press(gold(app))
    assert [shows_a_flag(app, card) for card in cards(app)[:2]] == [False, True]
    assert "De afbeelding ontbreekt" in cards(app)[0].accessibleDescription()
    app.press(cards(app)[0])
    app.press(gold(app))
    assert lost.id not in dixit.view(app, dixit.view(app).storyteller).own.hand
    app.key(Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)

    app.press("Cards")
    app.press("Ours")
    drop(app, folder / f"{lost.title['en']}.png")
    wait_for_import(app, qtbot)
    assert "1 picture added" in app.heard()
    export_game(saved, tmp_path / "game.json")
    open_game_file(app.context, tmp_path / "game.json")
    app.press(gold(app))
    assert shows_a_flag(app, cards(app)[0])


def test_a_file_opens_if_its_pictures_were_lost_but_not_if_they_never_came(app, tmp_path):
    deck_store = app.context.data.deck_store
    deck = deck_store.deck(import_pictures(deck_store, [folder_of(tmp_path / "Ours", 26)], "Ours").deck_id)
    export_game(saved_game(cards=(*deck.cards, "own-" + "0" * 32)), tmp_path / "theirs.json")
    open_game_file(app.context, tmp_path / "theirs.json")
    assert "Add their deck first" in app.heard()
    app.press("OK")
    export_game(saved_game(cards=tuple(deck.cards)), tmp_path / "ours.json")
    for card in list(deck.cards.values())[:7]:
        card.image.unlink()
    open_game_file(app.context, tmp_path / "ours.json")
    assert "“picture 3”, “picture 4” and 2 more" in app.heard()


def test_an_export_names_a_missing_picture_and_goes_on_without_it(app, tmp_path):
    open_own_deck(app, tmp_path, 3)
    cards(app)[1].card.image.unlink()
    app.press("Export")
    assert "“picture 1”" in app.heard()
    app.press("Export anyway")
    choose_file(app, tmp_path / "ours.dixitdeck")
    assert "The deck is exported" in app.heard()
    with zipfile.ZipFile(tmp_path / "ours.dixitdeck") as exported:
        assert exported.namelist() == ["deck.json", "0001.jpg", "0002.jpg"]


def test_a_picture_that_is_damaged_inside_shows_again_once_imported(app, qtbot, tmp_path):
    deck = app.context.data.deck_store.deck(
        import_pictures(app.context.data.deck_store, [folder_of(tmp_path / "a", 1)], "A").deck_id
    )
    [card] = deck.cards.values()
    card.file.write_bytes(encoded(Image.new("RGB", (40, 60)), "JPEG"))
    app.press("Cards")
    app.press("A, 1 card")
    app.press(cards(app)[0])
    app.press("Close")
    assert not shows_a_flag(app, cards(app)[0])
    drop(app, tmp_path / "a")
    wait_for_import(app, qtbot)
    app.press("OK")
    qtbot.waitUntil(lambda: shows_a_flag(app, cards(app)[0]))


def test_a_landscape_picture_is_shown_whole_and_unstretched(styled, tmp_path):
    flag((300, 200)).save(tmp_path / "wide.png")
    canvas = QImage(200, 300, QImage.Format.Format_RGB32)
    with painting(QWidget(), canvas) as painter:
        paint_card(painter, QPointF(100, 150), 200, tmp_path / "wide.png")
    # The picture spans the card's frame, and so the middle 124 rows.
    colours = [canvas.pixelColor(x, y).getRgb()[:3] for x, y in ((12, 93), (95, 145), (105, 145), (188, 207))]
    assert near(colours, [RED, RED, BLUE, BLUE])
    assert not near([canvas.pixelColor(20, 76).getRgb()[:3]], [RED])
