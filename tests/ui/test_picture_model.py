"""The picture model in the window, with a tiny stand-in for it."""

import io
import multiprocessing

from PIL import Image
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.bots.dixit.picture_bank import listed_picture_clues
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.picture_store import Caption
from dixitdesk.ui.decks.card_editor import CardEditor
from dixitdesk.vision.model_files import is_installed
from tests.support.computer_steps import ask_for_idea, play_alone_until, set_up_with_computers
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import NAMES
from tests.support.picture_model import tiny_model
from tests.vision.conftest import hub, pin  # noqa: F401


def own_deck(app, folder, count):
    folder.mkdir()
    for number in range(count):
        Image.new("RGB", (40, 60), (8 * number, 90 * number % 256, 200)).save(folder / f"{number}.png")
    import_pictures(app.context.data.deck_store, [folder], "Ours")
    return app.context.data.deck_store.named("Ours")


def test_from_the_offer_to_a_turn_with_own_cards(app, qtbot, folders, tmp_path, hub, pin):  # noqa: F811
    hub.contents, hub.breaks_at = pin(tiny_model()), 3_000_000
    deck, others = own_deck(app, tmp_path / "photos", 30), set(multiprocessing.active_children())
    set_up_with_computers(app, NAMES[:1], 2)
    assert "Let computers see" not in app.heard()
    app.page.choices.decks[:] = [deck.id]
    app.page.refresh()
    app.press("Let computers see…")
    assert not hub.asked
    app.press("Download")
    qtbot.waitUntil(lambda: "carries on where it was" in app.heard())
    app.press("OK")
    hub.breaks_at = None
    app.press("Let computers see…")
    app.press("Carry on")
    qtbot.waitUntil(lambda: "Computers can see now" in app.heard())
    app.press("OK")
    assert is_installed(folders.picture_model) and "guessing" not in app.heard()

    app.press(app.page.findChild(QAbstractButton, "first-storyteller"))
    app.press(NAMES[0])
    app.press(gold(app))
    qtbot.waitUntil(lambda: app.page.picture_indexer.task is None, timeout=60_000)
    assert [card.accessibleDescription()[:22] for card in cards(app)] == ["The computer’s guess: "] * 7
    app.press(cards(app)[0])
    assert ask_for_idea(app) in listed_picture_clues("en")
    app.press(gold(app))
    play_alone_until(app, lambda now: len(now.history) == 1 and now.clue)
    assert view(app).clue in listed_picture_clues("en")
    assert set(multiprocessing.active_children()) - others
    app.window.pop(to_home=True)
    app.settle()
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) <= others, timeout=60_000)

    app.window.push(app.context.screens.settings(app.context))
    app.press("Remove it")
    app.press("Remove it")
    assert not folders.picture_model.exists() and "Let computers see" in app.heard()


def test_a_guess_is_marked_in_the_readers_language_until_someone_describes_the_card(launch, folders):
    app = launch(language="nl")
    deck_store = app.context.data.deck_store
    Image.new("RGB", (40, 60)).save(jpeg := io.BytesIO(), "JPEG")
    card = deck_store.pictures.put(jpeg.getvalue(), Caption("Foto"))
    deck = deck_store.deck(deck_store.create("Ours", [card], []))
    deck_store.pictures.set_guess(card, {"en": ["a dog"], "nl": ["een hond", "een strand"]})
    app.window.open_overlay(CardEditor(app.context, deck, 0, lambda _: None))
    assert "De computer vermoedt: een hond, een strand." in app.heard()
    app.press(app.tr("Decks", "Describe"))
    [field] = app.all(QLineEdit)
    assert field.text() == "een hond, een strand" and "Dit vermoedt de computer" in app.heard()
    app.fill(field, "Max op het strand")
    app.press("Oké")
    assert "Max op het strand" in app.heard() and "vermoedt" not in app.heard()
    deck_store.pictures.drop([card])
    assert not list((folders.decks / "pictures").iterdir())
