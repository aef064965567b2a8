"""The album's sentences, for the screen, the souvenir and the paper alike."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from dixitdesk.games.registry import plugins
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.storage.album.contents import GameResult, Saying, evening_of
from dixitdesk.storage.album.kept_turn import KeptCard, KeptTurn


def album_title(language: Language) -> str:
    return language.translate("Album", "Our album")


def nameless(language: Language) -> str:
    return language.translate("Album", "Someone")


def not_changed(language: Language) -> str:
    return language.translate("Album", "The album was not changed")


def day_name(language: Language, day: date, *, weekday: bool = False) -> str:
    first = "'1er'" if (language.code, day.day) == ("fr", 1) else "d"
    pattern = f"{'dddd ' * weekday}{first} MMMM yyyy"
    name = QLocale(language.code).toString(QDate(day.year, day.month, day.day), pattern)
    return name[0].upper() + name[1:]


def kept_clue(language: Language, turn: KeptTurn) -> str:
    if not turn.clue:
        return language.translate("Dixit", "{name} said the clue aloud").format(name=turn.storyteller.name)
    return language.quoted(turn.clue)


def told_by(language: Language, turn: KeptTurn) -> str:
    return language.translate("DixitBoard", "Told by {name}").format(name=turn.storyteller.name)


def when_played(language: Language, turn: KeptTurn) -> str:
    number = language.translate("Dixit", "Turn {number}").format(number=turn.number)
    return f"{day_name(language, evening_of(turn.played_at))} · {number}"


def outcome_line(language: Language, turn: KeptTurn) -> str:
    """What became of the page's first card."""
    first, *others = turn.cards
    count = len(first.voters)
    if first.is_trap:
        line = language.translate("Album", "{names} fell into the trap!", "", count)
    elif turn.is_party:
        line = language.translate("Album", "{names} chose this card.", "", count)
    elif not count:
        line = language.translate("Album", "Nobody found it!")
    elif {voter for card in others for voter in card.voters} <= set(first.voters):
        line = language.translate("Album", "Everyone found it!")
    else:
        line = language.translate("Album", "{names} found it.", "", count)
    return line.format(names=_names(language, first.voters))


def card_caption(language: Language, card: KeptCard) -> str:
    """Under one of the other cards."""
    voters = _names(language, card.voters)
    if card.is_trap and voters:
        return language.translate("Album", "{names} fell into the trap!", "", len(card.voters)).format(
            names=voters
        )
    if card.is_trap:
        return language.translate("DixitBoard", "Trap!")
    if card.owner and voters:
        return language.translate("Album", "{name} fooled {names}").format(name=card.owner.name, names=voters)
    return card.owner.name if card.owner else voters


def other_cards(turn: KeptTurn) -> list[KeptCard]:
    """Of a real card that nobody voted for, there is nothing to show."""
    return [card for card in turn.cards[1:] if card.picture or card.voters]


def spoken_turn(language: Language, turn: KeptTurn) -> str:
    captions = (card_caption(language, card) for card in turn.cards[1:] if card.voters)
    return "\n".join(
        [told_by(language, turn), outcome_line(language, turn), *captions, when_played(language, turn)]
    )


def result_line(language: Language, result: GameResult) -> str:
    wins = language.translate("GameOver", "{names} win(s)!", "", len(result.winners))
    name = plugins()[result.game].name if result.game in plugins() else result.game
    return f"{name} · {wins.format(names=_names(language, result.winners))}"


def scores_line(result: GameResult) -> str:
    return " · ".join(f"{person.name}\u00a0{score}" for person, score in result.standings)


def saying_line(language: Language, saying: Saying) -> str:
    return language.translate("Album", "{clue}, said {name} on {date}").format(
        clue=language.quoted(saying.clue),
        name=saying.teller,
        date=day_name(language, evening_of(saying.played_at)),
    )


def _names(language: Language, people: Iterable[Person]) -> str:
    names = [person.name for person in people]
    return language.listed(names) if names else ""
