"""The stakes of a round and the cards' pictures, for a phone's page."""

from pathlib import Path

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha.forecast import forecast
from dixitdesk.games.pasha.squares import square_of
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.language import Language
from dixitdesk.phones.page import PhonePlayer, PhonePrize, PhoneStakes
from dixitdesk.presenter import People
from dixitdesk.ui.pasha.palace.art import card_picture, tile_picture
from dixitdesk.ui.pasha.palace.explanations import explain_card, explain_tile, prize_line, stakes_title
from dixitdesk.ui.pasha.wording import card_name, signed, tile_name


def card_address(value: int) -> str:
    return _address(card_picture(value))


def phone_stakes(language: Language, view: View, people: People) -> PhoneStakes:
    """As at the table, dice that have come to rest count as if their marker were placed."""

    def player(taker: PlayerId | None) -> PhonePlayer | None:
        return None if taker is None else PhonePlayer(people[taker].name, people[taker].rabbit)

    prizes = forecast(view, square_of(view.throw.dice) if view.phase is Phase.DECIDE else None)
    cards = [
        PhonePrize(
            prize_line(language, people, card_name(language, card), taker),
            explain_card(language, card, view.options.components),
            card_address(card),
            signed(card),
            player(taker),
        )
        for card, taker in prizes.cards
    ]
    tiles = [
        PhonePrize(
            prize_line(language, people, tile_name(language, tile), taker),
            explain_tile(language, tile),
            _address(tile_picture(tile)),
            str(tile.points or tile.cubes or ""),
            player(taker),
            tile.column,
        )
        for tile, taker in prizes.tiles
    ]
    return PhoneStakes(stakes_title(language), [*cards, *tiles])


def _address(picture: Path) -> str:
    return f"/{picture.name}"
