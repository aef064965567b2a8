"""What computers make of pictures, and the process that embeds them."""

import json
import multiprocessing
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from dixitdesk.bots.context import BotContext
from dixitdesk.bots.dixit import meaning, picture_fit
from dixitdesk.bots.dixit.clue_translations import clue_in
from dixitdesk.bots.dixit.picture_bank import FOLDER, listed_picture_clues, listed_sayings, listed_subjects
from dixitdesk.bots.dixit.reading import reading_of
from dixitdesk.bots.players import bot_of_kind
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.typed_text import tidy_clue
from dixitdesk.vision.embedder import WorkerEmbedder
from dixitdesk.vision.model_files import WEIGHTS
from dixitdesk.vision.siglip import Siglip
from tests.games.dixit.playing import Game

VECTORS = dict(np.load(FOLDER / "vectors.npz"))
SUBJECTS = ("a dog", "a beach", "a cake", "a train", "snow", "a piano")
BLANK = dict.fromkeys(LANGUAGE_NAMES, "")


def blank_card(subject):
    return Card(subject, FOLDER / "none.jpg", lambda _: {"title": BLANK, "description": BLANK})


class SubjectEmbedder:
    """Takes a card to be a picture of its id, and a text to mean the subject in it, or else a cake."""

    def text_vector(self, text):
        subject = next((each for each in (*SUBJECTS, "a bear") if each.split()[-1] in text), "a cake")
        return VECTORS["subjects"][listed_subjects("en").index(subject)].astype(np.float32)

    def picture_vector(self, card):
        return self.text_vector(card.id)


def move_of(view, language="en"):
    bot = bot_of_kind("dixit", "expert", BotContext(language, blank_card, SubjectEmbedder()))
    return bot(DIXIT, replace(view, own=replace(view.own, hand=SUBJECTS)), Random(1))


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_each_clue_and_subject_has_its_vector(language):
    assert len(listed_picture_clues(language)) == len(VECTORS["clues"])
    assert len(set(listed_subjects(language))) == len(VECTORS["subjects"])
    translated = [clue_in(language, tidy_clue(clue)) for clue in listed_sayings("en")]
    assert len(set(translated) & set(listed_sayings(language))) > 0.95 * len(translated)


def test_they_give_the_picture_that_fits():
    game = Game()
    view = game.play(Tell("A", game.own("A").hand[0], "a clue")).match.view("B")
    assert [move_of(replace(view, clue=subject)).cards for subject in SUBJECTS] == [
        (each,) for each in SUBJECTS
    ]


def best_picture(clue, language):
    subjects = (*SUBJECTS, "a bear")
    scores = picture_fit.fits(clue, language, list(map(blank_card, subjects)), SubjectEmbedder())
    return subjects[np.argmax(scores)]


@pytest.mark.parametrize(("clue", "language", "card"), [("Chopin", "nl", "a piano"), ("🐕", "fr", "a dog")])
def test_a_name_or_an_emoji_is_matched_by_what_it_calls_to_mind(clue, language, card):
    assert best_picture(clue, language) == card


def test_an_ordinary_word_keeps_its_meaning_when_it_is_also_a_title():
    assert reading_of("a bear", "en").things == ("kitchen", "chef", "heat")
    assert best_picture("a bear", "en") == "a bear"


def test_they_tell_with_a_prepared_clue_that_fits_the_picture():
    tale = move_of(Game().match.view("A"), "nl")
    picture = SubjectEmbedder().text_vector(tale.card)
    others = [SubjectEmbedder().text_vector(each) for each in SUBJECTS if each != tale.card]
    assert tale.clue in picture_fit.clues_of(picture, "nl", others)[:6]
    dog = SubjectEmbedder().text_vector("a dog")
    assert "Le meilleur ami de l’homme" in picture_fit.clues_of(dog, "fr")[:6]
    assert picture_fit.subjects_of(dog, "nl")[0] == "een hond"


def test_a_clue_that_suits_the_whole_hand_comes_later():
    clues = listed_picture_clues("en")
    style, subject = (VECTORS["clues"][clues.index(clue)] for clue in ("Fairy tale", "Nine lives"))
    picture = style + 0.8 * subject
    assert picture_fit.clues_of(picture, "en")[0] == "Fairy tale"
    assert picture_fit.clues_of(picture, "en", [style] * 5)[0] == "Nine lives"


def test_the_worker_keeps_each_picture_by_its_hash_and_ends(model, tmp_path):
    card, embedder = built_in_deck().cards["egg-sun"], WorkerEmbedder(model)
    before, siglip = set(multiprocessing.active_children()), Siglip(model)
    assert embedder.known_vector(card) is None
    with Image.open(card.file) as picture:
        assert np.allclose(embedder.picture_vector(card), siglip.picture_vector(picture), atol=1e-5)
    assert np.allclose(embedder.text_vector("A Fox" * 200), siglip.text_vector("a fox" * 9), atol=1e-5)
    assert not np.allclose(embedder.text_vector("a dog"), embedder.text_vector("a fox"), atol=1e-3)

    [kept] = (model / "pictures").iterdir()
    np.save(kept, np.ones(768, np.float32))
    (copy := tmp_path / "copy.webp").write_bytes(card.file.read_bytes())
    assert embedder.picture_vector(replace(card, file=copy)).min() == 1
    (broken := tmp_path / "broken.jpg").write_text("no picture")
    assert (embedder.picture_vector(replace(card, file=broken)), embedder.failure) == (None, None)
    embedder.close(wait=True)
    assert embedder.text_vector("too late") is None and set(multiprocessing.active_children()) <= before


def test_damaged_weights_leave_them_their_words(model):
    (model / WEIGHTS).write_bytes(bytes(100))
    cards, embedder = [built_in_deck().cards["egg-sun"]], WorkerEmbedder(model)
    picture_fit.fits("a red fox", "en", cards, embedder)
    assert embedder.failure is None, "built-in cards have no use for the model"
    cards.append(replace(cards[0], id="own"))
    assert picture_fit.fits("a red fox", "en", cards, embedder) == meaning.fits("a red fox", "en", cards)
    assert embedder.failure.code == "model-failed"


def test_guess_takes_own_cards_and_uses_the_model_but_simulate_does_not(model, cli, tmp_path):
    (photos := tmp_path / "photos").mkdir()
    for number, colour in enumerate(("red", "green", "blue", "white", "black")):
        Image.new("RGB", (60, 90), colour).save(photos / f"{number}.png")
    cli("deck", "import", photos, "--name", "Ours")
    ids = sorted(card["id"] for card in cli("deck", "show", "Ours")[0])
    line = json.dumps({"clue": "a lazy fox", "lang": "en", "cards": ids}).encode()
    cli("simulate", "dixit", "--players", 3, "--seed", 1, "--bots", "easy,easy,easy")
    assert not (model / "pictures").exists()
    [seen] = cli("guess", stdin=line)
    assert (sorted(seen["ranking"]), len(list((model / "pictures").iterdir()))) == (ids, 5)
    cli("vision", "remove")
    assert cli("guess", stdin=line) != [seen]
