"""A game is offered in tournaments by its registration alone."""

import dataclasses
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.engine.errors import Refusal
from dixitdesk.games import registry
from dixitdesk.games.pasha import listing
from dixitdesk.games.pasha.tournament import PashaTournamentRules
from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.session.tournament_games import game_for, reported
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.tournament import changes
from dixitdesk.ui.printing.page_painter import PagePainter
from tests.support import tournament_steps as steps
from tests.tournament.days import Day

LISTING = dataclasses.replace(listing.LISTING, game=copy(listing.LISTING.game))
LISTING.game.id = "sultan"
SEATS = {"duel": range(2, 3)}


class SultanRules(PashaTournamentRules):
    seats = SEATS
    good_sizes = (2,)


@pytest.fixture(autouse=True)
def two_more_games(monkeypatch):
    pasha = registry.plugin_of("pasha")
    sultan = replace(
        pasha, id="sultan", name="Sultan", listing=f"{__name__}:LISTING", tournament=f"{__name__}:SultanRules"
    )
    monkeypatch.setitem(registry.plugins(), "sultan", sultan)
    monkeypatch.setitem(
        registry.plugins(), "vizier", replace(pasha, id="vizier", name="Vizier", tournament=None)
    )


def test_a_round_is_seated_played_and_stored(tmp_path):
    day, random = Day(4, game="sultan", rules="duel", tables=2, rounds=1), Random(1)
    day.draw()
    present = day.state.present_round
    for table in present.tables:
        fresh = game_for(day.state, present, table, (), random)
        match = play_out(fresh.match, dict.fromkeys(fresh.people, any_legal_move), random)
        result = reported(day.state, present, table, SavedGame(match, fresh.people))
        assert (match.game.id, result.scores) == ("sultan", match.scores)
        day.make(changes.Score(1, table.number, result.scores))
    export_tournament(day.journal, tmp_path / "cup")
    assert day.state.is_over
    assert read_tournament(tmp_path / "cup").state == day.state


def test_the_plan_offers_it_and_its_slips_print(app, monkeypatch, tmp_path):
    steps.found(app, "Cup")
    steps.paste(app, "\n".join(steps.names(4)))
    app.key(steps.ENTER)
    steps.next_step(app)
    offered = [each.objectName() for each in app.all() if each.objectName().startswith("game-")]
    assert offered == ["game-dixit", "game-pasha", "game-sultan"]
    app.press("Sultan")
    steps.next_step(app, "Use this plan")
    plan = steps.state(app).plan
    assert (plan.game, plan.rules, plan.tables) == ("sultan", "duel", 2)

    printed = []
    monkeypatch.setattr(PagePainter, "text", lambda _, box, text, *more, **options: printed.append(text))
    steps.tab(app, "papers")
    app.press("PDF · A blank score slip")
    steps.answer_dialog(app, tmp_path / "slip.pdf")
    assert {"Score slip · Sultan", "Cubes left"} <= set(printed)
    assert (tmp_path / "slip.pdf").read_bytes().startswith(b"%PDF")


def test_a_game_without_tournament_rules_is_refused():
    with pytest.raises(Refusal) as raised:
        Day(4, game="vizier")
    assert explain(raised.value, language_of("en")).endswith("Choose from: dixit, pasha, sultan.")
