"""Keeping score for a table that holds real cards, through the window."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Reveal, Vote
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.games.dixit.scoring import score_turn
from dixitdesk.storage.saved_game import seat_ids
from dixitdesk.ui.dixit.real_cards.entry import Question, TurnEntry
from dixitdesk.ui.pieces.pawns import PlayerTile
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE, KeyboardDriver
from tests.ui.test_dixit_variants import CONTROL, start


def vote_for_the_cards_of(app, *names):
    for name in names:
        app.press(f"{name}’s card")


def scores(app):
    return list(view(app).scores.values())


def correct(app, turns_back=0):
    app.key(Qt.Key.Key_L, CONTROL)
    for _ in range(turns_back):
        app.press("Earlier")
    app.press("Correct this turn")


@pytest.mark.parametrize(
    ("owners", "points"),
    [
        (("Daan", "Zoé", "Daan", "Lotte"), [4, 3, 0, 4, 0]),
        (("Daan", "Lotte", "Noé", "Zoé"), [4, 3, 0, 1, 1]),
    ],
    ids=["typical", "four-different-cards"],
)
def test_five_players_go_from_one_result_to_the_next_in_six_presses(launch, monkeypatch, owners, points):
    app = launch()
    start(app, 5, real=True)
    vote_for_the_cards_of(app, *["Zoé"] * 4)
    app.press(gold(app))
    before, presses, press = scores(app), [], app.press
    monkeypatch.setattr(app, "press", lambda target: (presses.append(target), press(target)))
    app.press("Next turn")
    vote_for_the_cards_of(app, *owners)
    app.press("Count the points")
    assert (len(presses), view(app).revealed.number) == (6, 2)
    assert [after - earlier for after, earlier in zip(scores(app), before, strict=True)] == points
    assert "Everyone draws back up to 6 cards." in app.heard()


def test_own_votes_and_a_correction_that_moves_the_end(launch):
    app = launch(open_votes=True)
    start(app, 5, real=True, target=7)
    vote_for_the_cards_of(app, "Zoé", "Daan", "Daan", "Lotte")
    app.press("Count the points")
    app.press("Next turn")
    vote_for_the_cards_of(app, "Zoé", "Mamie", "Daan", "Daan")
    assert "Zoé: that is a vote for your own card" in app.heard()
    app.press("Correct the vote")
    vote_for_the_cards_of(app, "Daan")
    app.press("Don’t count it")
    app.press("Count the points")
    assert (scores(app), view(app).outcome.winners) == ([6, 8, 0, 4, 3], ("p2",))

    correct(app)
    correct(app, turns_back=1)
    assert "Correcting turn 1" in app.heard()
    app.press("Change the votes")
    vote_for_the_cards_of(app, *["Zoé"] * 4)
    app.press("Count the points")
    app.press("Stop after turn 2")
    app.press(gold(app))
    assert "Daan, Lotte and Noé win!" in app.heard()


def test_a_noted_clue_is_shown_and_outlasts_the_menu_a_correction_and_a_restart(launch):
    app = launch(KeyboardDriver, open_votes=True)
    start(app, 3, real=True)
    vote_for_the_cards_of(app, "Zoé", "Zoé")
    app.fill(app.find("Clue", QLineEdit), "x" * 121)
    assert "at most 120 characters" in app.heard()
    assert not gold(app).isEnabled()
    app.fill(app.find("Clue", QLineEdit), "1001 nights")
    app.key(ESCAPE)
    app.press("Last turn")
    app.press("End after this turn")
    app.press("Count the points")
    assert "“1001 nights”" in app.heard()
    correct(app)
    app.press("Count the points")
    app = launch()
    assert app.context.data.game_store.load(1).match.view(None).history[0].clue == "1001 nights"


def test_after_secret_votes_only_the_chosen_cards_are_asked_about(app):
    start(app, 5, real=True)
    app.press("Vote in secret here")
    for voter, number in zip(view(app).waiting_for, (4, 2, 2, 2), strict=True):
        app.page.session.play(Vote(voter, (number,)))
    app.page.session.play(Reveal())
    for number, owner in ((2, "Daan"), (4, "Noé")):
        assert f"Whose is card {number}?" in app.heard()
        app.press(app.find(owner, PlayerTile))
    app.press("Count the points")
    assert scores(app) == [0, 5, 2, 2, 3]
    correct(app)
    app.press("Change the votes")
    vote_for_the_cards_of(app, "Zoé", "Daan", "Daan", "Daan")
    app.press("Count the points")
    assert scores(app) == [3, 6, 0, 0, 0]


@pytest.mark.parametrize(
    ("rules", "owners"),
    [("classic", "31232"), ("classic", "52413"), ("first-edition", "22133"), ("team", "5164")],
)
def test_any_votes_score_the_same_without_the_owners_of_the_other_cards(rules, owners):
    owners = tuple(f"p{seat}" for seat in owners)
    players = seat_ids(int(max(owners)[1]))
    seating = DIXIT.start(Options(rules=rules, real_cards=84), players).seating
    voters = seating.yet_to_vote(owners, ())
    for numbers in product(range(1, len(owners) + 1), repeat=len(voters)):
        votes = {voter: (number,) for voter, number in zip(voters, numbers, strict=True)}
        entry = TurnEntry.of(seating, Ballots((), votes, void_own_votes=True))
        while entry.ask is Question.OWNER:
            assert entry.card_to_claim in numbers
            entry.answer_owner(owners[entry.card_to_claim - 1])
        known = Ballots(owners, votes, void_own_votes=True)
        assert score_turn(seating, entry.ballots).points == score_turn(seating, known).points
