"""Pasha's stakes on a phone's page, in a real browser."""

import pytest

from dixitdesk.games.pasha.forecast import forecast
from tests.games.pasha.playing import pasha_game
from tests.phones.test_evenings import evening  # noqa: F401

pytestmark = pytest.mark.browser


def test_a_phone_shows_each_prize_with_its_picture_and_explains_it(evening):  # noqa: F811
    table = evening(pasha_game(["Zoé", "Daan"]), {"p1": {}, "p2": {}})
    table.move(first := table.view.player, choose=1)
    table.move(first)
    table.move(first, "#buttons .pill:last-child")
    phone = table.phones[table.view.player]
    ((card, taker),) = forecast(table.view).cards
    name = table.window.session.people[taker].name
    phone.ready(f'.prize[aria-label$="{abs(card)}: for {name}"] .rabbit')
    phone.tap(".prize:has(.tile)")
    phone.sees(f"The highest rabbit in column {table.view.tiles[0].column} wins 2 cubes.")
    assert any(address.endswith("/tile-cubes.webp") for address in phone.fetched)
    assert any("/card-" in address for address in phone.fetched)
    assert not phone.errors
