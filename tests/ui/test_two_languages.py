"""A table with two languages sees how a turn and the game ended in both."""

from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.language import Language
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.shell.open_game import start_game
from tests.support import dixit_steps, pasha_steps
from tests.support.drivers import NAMES


def let_speak(app, code):
    session = app.page.session
    player = list(session.seated)[1]
    session.update_person(player, replace(session.people[player], language=code))
    app.settle()
    return player


def in_dutch(app):
    return app.page.controller.presenter(Language("nl"))


def prompt_lines(app):
    app.settle()
    return app.page.scene.header.prompt.text().splitlines()


def reveal(app, players=5):
    timeline = dixit_steps.start_the_reveal(app, dixit_steps.before_the_reveal(NAMES[:players]))
    timeline.skip()
    app.context.settings.change(animations=False)
    app.settle()


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_verdict_comes_in_both_languages_and_the_cards_keep_their_size(launch, size):
    app = launch(size=size, language="fr")
    reveal(app)
    [french], height = prompt_lines(app), app.page.scene.result.cards[0].height()
    let_speak(app, "nl")
    assert prompt_lines(app) == [french, in_dutch(app).prompt]
    assert app.page.scene.result.cards[0].height() >= 0.98 * height


def test_neither_language_gives_the_verdict_away_early(launch):
    app = launch(language="fr")
    saved = dixit_steps.before_the_reveal(NAMES[:4])
    people = {player: replace(person, language="nl") for player, person in saved.people.items()}
    timeline = dixit_steps.start_the_reveal(app, SavedGame(saved.match, people))
    assert prompt_lines(app) == ["Voyons les votes…", "Hier komen de stemmen…"]
    timeline.skip()
    assert prompt_lines(app)[1] == in_dutch(app).prompt


def test_a_player_who_names_the_tables_own_language_adds_no_line(launch):
    app = launch(language="fr")
    reveal(app)
    before = prompt_lines(app)
    let_speak(app, "fr")
    assert prompt_lines(app) == before


def test_the_podium_names_the_winner_in_both_languages(launch):
    app = launch(language="fr")
    start_game(app.context, dixit_steps.before_the_reveal(NAMES[:4]))
    dixit_steps.play_the_rest(app, Random(0))
    [french] = prompt_lines(app)
    let_speak(app, "nl")
    dutch = in_dutch(app)
    assert prompt_lines(app) == [french, f"{dutch.winners_line(app.page.session.outcome)} {dutch.ending}"]


def test_the_end_of_a_round_of_pasha_explains_each_players_cards_in_their_language(launch):
    app = launch(language="fr", learnt=("pasha",))
    pasha_steps.start(app)
    while dixit_steps.view(app).queue:
        pasha_steps.move_unseen(app)
    app.settle()
    assert "kaart" not in app.heard()
    let_speak(app, "nl")
    assert prompt_lines(app)[-1].startswith(in_dutch(app).headline)
    lines = {line.split(" · ")[0]: line for line in app.page.scene.spoken.splitlines()}
    assert "kaart" in lines[NAMES[1]]
    assert "carte" in lines[NAMES[0]]
