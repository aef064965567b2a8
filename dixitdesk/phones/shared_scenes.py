"""The parts that every game's page has in common."""

from collections.abc import Iterable, Mapping
from typing import Any

from dixitdesk.engine.contract import Outcome, PlayerId, PlayerMove
from dixitdesk.engine.places import places_of
from dixitdesk.games.medals import Medal
from dixitdesk.language import Language
from dixitdesk.people import Mood
from dixitdesk.phones.messages import Play, PlayAgain, ShowPodium
from dixitdesk.phones.page import PhoneButton, PhoneMedal, PhonePlayer, PhonePortrait, PhoneRank, PhoneScene
from dixitdesk.phones.presenter import PageContext
from dixitdesk.presenter import AnyPresenter, Offer


def phone_buttons(page_context: PageContext[Any], offers: Iterable[Offer]) -> list[PhoneButton]:
    return [phone_button(page_context, offer) for offer in offers if offer.on_phones]


def phone_button(page_context: PageContext[Any], offer: Offer) -> PhoneButton:
    """The table's own step is offered too, so that nobody has to get up, unless the computer is in use."""
    if not (isinstance(offer.move, PlayerMove) or page_context.table_progress.idle):
        return _computer_in_use(page_context.language)
    request = ShowPodium() if offer.move is None else Play(offer.move)
    return PhoneButton(offer.caption, request, offer.primary, offer.warning)


def final_scene(
    presenter: AnyPresenter, outcome: Outcome, scores: Mapping[PlayerId, int], own_side: PlayerId
) -> PhoneScene:
    """The ranking of a game that is over."""
    sides, ranking = presenter.sides, []
    for side, place in places_of({side: scores[side] for side in sides}, outcome.winners).items():
        mood = Mood.CROWNED if place == 1 else Mood.CHEERING
        points = presenter.language.points(scores[side])
        player = PhonePlayer(sides[side].name, sides[side].rabbit, points, mood=mood)
        ranking.append(PhoneRank(place, player, is_me=side == own_side))
    me = next(rank.player for rank in ranking if rank.is_me)
    return PhoneScene(
        headline=presenter.winners_line(outcome),
        prompt=presenter.ending,
        piece=PhonePortrait(me.rabbit, mood=me.mood),
        ranking=ranking,
    )


def phone_medals(page_context: PageContext[Any], medals: Iterable[Medal]) -> list[PhoneMedal]:
    return [
        PhoneMedal(
            f"/medal-{medal.emblem}.svg",
            medal.title,
            page_context.language.listed([page_context.people[holder].name for holder in medal.holders]),
            medal.reason,
            is_mine=page_context.player in medal.holders,
        )
        for medal in medals
    ]


def rematch_button(language: Language, *, idle: bool) -> PhoneButton:
    if not idle:
        return _computer_in_use(language)
    return PhoneButton(language.translate("Phone", "Play again"), PlayAgain(), gold=True)


def look_up(page_context: PageContext[Any]) -> str:
    return page_context.language.translate("Phone", "Look at the big screen!")


def _computer_in_use(language: Language) -> PhoneButton:
    return PhoneButton(language.translate("Phone", "Someone is using the computer…"), None)
