from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import Qt

from dixitdesk.bots.pasha.expert import aim_of, best_step, expert, first_move
from dixitdesk.bots.pasha.explanation import explain
from dixitdesk.bots.pasha.suggestion import REGRET, sensible_step
from dixitdesk.games.pasha import entries, odds
from dixitdesk.games.pasha.game import ALL_DICE, PASHA
from dixitdesk.games.pasha.options import Variants
from dixitdesk.games.pasha.squares import FACES, MISS, SQUARES, square_of
from dixitdesk.games.pasha.state import Phase
from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import ButtonStyle
from dixitdesk.ui.pasha.coach_words import best_tip
from dixitdesk.ui.pasha.presenter import PashaPresenter
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import Game, pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import view
from tests.support.drivers import NAMES

ENGLISH = Language("en")
TABLES = [
    (2, Variants()),
    (5, Variants()),
    (3, Variants(two_markers=True, earlier_wins=True)),
    (3, Variants(cube_buys_roll=True, cubes_wrap=True)),
]


def positions(players, variants):
    """Each decision with the dice in a game in which the expert's moves and random ones are mixed."""
    saved, random = pasha_game(NAMES[:players], variants=variants), Random(players)
    match = saved.match
    while match.outcome is None:
        own = match.view(match.awaited[0])
        if own.phase is Phase.DECIDE:
            yield match.view(None), own, saved.people
        careful = own.phase is Phase.DECIDE and random.random() < 0.7
        match = match.play(
            expert(PASHA, own, random) if careful else random.choice(PASHA.choices(own)), random
        )


@pytest.mark.parametrize(("players", "variants"), TABLES)
def test_the_coach_gives_the_experts_move_from_the_rooms_view(players, variants):
    kinds = set()
    for room, own, people in positions(players, variants):
        tip, move = best_tip(ENGLISH, room, people), expert(PASHA, own, Random())
        assert first_move(room.player, tip.advice) == move
        assert tip == best_tip(ENGLISH, own, people)
        assert tip.step and tip.reason and "{" not in tip.text
        kinds.add(type(move))
    assert kinds >= {entries.Roll, entries.Nudge, entries.Place}


@pytest.mark.parametrize(("players", "variants"), TABLES)
def test_one_button_is_gold_and_it_is_never_a_regret(players, variants):
    for room, _, people in positions(players, variants):
        presenter, dice = PashaPresenter(room, people, ENGLISH), room.throw.dice
        loose = tuple(die for die in ALL_DICE if die not in presenter.kept_dice)
        worths = {advice: worth for worth, advice in odds.priced_steps(aim_of(room), room.attempt)}
        if square_of(dice) != MISS:
            assert not presenter.should_reroll(ALL_DICE)
            worths.pop(odds.Reroll(ALL_DICE), None)
        golds = [offer.move for offer in presenter.offers if offer.primary]
        golds += [entries.Roll(room.player, loose)] * presenter.should_reroll(loose)
        if not room.throw.nudges:
            assert golds == [first_move(room.player, presenter.suggestion)]
        staying = aim_of(room).worths[SQUARES.index(square_of(dice))]
        assert max(worths.values()) - worths.get(presenter.suggestion, staying) < REGRET


def test_the_chance_is_that_of_following_the_coach_to_the_end():
    room = replace(Game((7,), (3,)).turn(7, "44412").lay(3).roll("55216").room, tiles=())
    why, aim = explain(room), aim_of(room)

    @cache
    def chance(dice, rolls):
        advice = odds.best_play(aim, replace(room.attempt, dice=dice, rolls=rolls))[1]
        if isinstance(advice, odds.StopRolling):
            return advice.square >= why.square
        kept = [face for die, face in enumerate(dice) if die not in advice.dice]
        throws = list(product(FACES, repeat=len(advice.dice)))
        return sum(chance(tuple(sorted((*kept, *faces))), rolls - 1) for faces in throws) / len(throws)

    assert why.prize == room.markers[0]
    assert why.chance == pytest.approx(chance(room.throw.dice, 2), abs=1e-4)


def test_a_full_house_is_not_broken_for_its_pair_to_gain_a_little():
    room = Game((7,), (3,), (3,)).lay(7).roll("11333").room
    assert best_step(room) == odds.Reroll((2, 3, 4))
    assert sensible_step(room) == odds.Reroll((0, 1))


def test_both_of_two_pairs_are_kept_though_one_would_gain_a_little():
    room = Game((7,), (3,)).lay(7).roll("11344").room
    assert best_step(room) != sensible_step(room) == odds.Reroll((2,))


def typed(app, *turns, **options):
    """Plays up to the last of these rolls, placing a marker after each of the others."""
    start_game(app.context, pasha_game(NAMES[:2], real_dice=("p1", "p2"), curtain=False, **options))
    for number, faces in enumerate(turns):
        if number:
            pasha.place(app)
        pasha.lay(app)
        for face in faces:
            app.key(Qt.Key(ord(face)))
        app.key(Qt.Key.Key_Return)


def test_one_press_keeps_the_matching_dice(app):
    typed(app, "61662")
    assert [die.isChecked() for die in pasha.dice(app)] == [True, False, True, True, False]
    app.key(Qt.Key.Key_Return)
    assert view(app).throw.last_rolled == (1, 4)


def test_letting_go_of_every_pair_takes_the_gold_from_the_reroll(app):
    typed(app, "34242")
    for die in pasha.dice(app):
        if die.isChecked():
            app.press(die)
    assert app.find("Reroll 5 dice").button_style is ButtonStyle.OUTLINED
    app.press("Reroll 5 dice")
    assert view(app).throw.last_rolled == ALL_DICE


def test_the_coach_opens_on_the_experts_move_and_one_press_follows_it(app):
    typed(app, "44412", "55216")
    move, made = expert(PASHA, view(app, view(app).player), Random()), app.page.session.moves_made
    app.press("Coach")
    advice = app.window.overlay.tip.text
    app.press("Five of a kind (1s)")
    assert "Goal: Five of a kind (1s) or better" in app.heard()
    app.press("Best move")
    assert advice in app.heard()
    app.press("Do that")
    assert app.page.session.snapshot().match.log[made] == move


def test_with_no_marker_to_beat_the_coach_promises_nothing():
    saved = pasha_game(NAMES[:2])
    people = dict(zip("AB", saved.people.values(), strict=True))
    tip = best_tip(ENGLISH, Game((7,), (3,)).lay(7).roll("34242").room, people)
    assert isinstance(tip.advice, odds.Reroll)
    assert "times out of 10" in tip.chance
    # The tile above the 1s is worth a little more to the expert than the pairs.
    assert "bonus (2 cubes). Keeping 4 and 4 is nearly as good." in tip.reason


def test_one_kept_die_does_not_read_as_a_number_of_dice():
    people = dict(zip("AB", pasha_game(NAMES[:2]).people.values(), strict=True))
    tip = best_tip(ENGLISH, Game((7,), (3,)).lay(7).roll("12356").room, people)
    assert len(tip.advice.dice) == 4
    assert tip.step.startswith("Keep the ")
