"""What a player is asked, and what their button says: the same at the computer and on a phone."""

from collections.abc import Sequence

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.dixit.entries import LayOut, Reveal
from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.dixit.view import View
from dixitdesk.language import Language


def telling_headline(language: Language, name: str) -> str:
    return language.translate("DixitPrivate", "{name}, your turn to tell").format(name=name)


def telling_prompt(language: Language, view: View, *, must_type: bool) -> str:
    if view.seating.rules.party:
        return language.translate("DixitPrivate", "Give any clue you like, before you have seen your cards!")
    if must_type:
        return language.translate(
            "DixitComputers", "Choose a card, then type your clue: computers cannot hear."
        )
    return language.translate("DixitPrivate", "Choose a card, then say your clue aloud or type it.")


def clue_placeholder(language: Language, *, must_type: bool) -> str:
    if must_type:
        return language.translate("DixitComputers", "Type your clue")
    return language.translate("DixitPrivate", "Type your clue (optional)")


def clue_caption(language: Language, *, typed: bool) -> str:
    if typed:
        return language.translate("DixitPrivate", "Give this clue")
    return language.translate("DixitPrivate", "I said it aloud")


def giving_prompt(language: Language, name: str, count: int) -> str:
    prompt = language.translate(
        "DixitPrivate", "{name}, choose the %n card(s) closest to the clue.", "", count
    )
    return prompt.format(name=name)


def giving_caption(language: Language, count: int) -> str:
    return language.translate("DixitPrivate", "Give the card(s)", "", count)


def voting_prompt(language: Language, view: View, name: str, storyteller: str) -> str:
    question = language.translate("DixitPrivate", "{name}, which card did {storyteller} play?")
    if view.seating.rules.party:
        question = language.translate("DixitPrivate", "{name}, which card will the most players choose?")
    return question.format(name=name, storyteller=storyteller)


def voting_caption(language: Language, numbers: Sequence[str], votes_allowed: int) -> str:
    if numbers:
        caption = language.translate("DixitPrivate", "Vote for card(s) {numbers}", "", len(numbers))
        return caption.format(numbers=language.listed(numbers))
    if votes_allowed > 1:
        return language.translate("DixitPrivate", "Vote for one or two cards")
    return language.translate("DixitPrivate", "Vote")


def two_votes_hint(language: Language) -> str:
    return language.translate(
        "DixitPrivate", "You may choose two cards. Finding it with a single vote earns a point more."
    )


def barred_ribbon(language: Language, view: View) -> str:
    if view.seating.rules.teams:
        return language.translate("DixitPrivate", "Your team’s")
    return language.translate("DixitPrivate", "Yours")


def trapping_prompt(language: Language, name: str) -> str:
    prompt = language.translate(
        "DixitPrivate", "{name}, now trap a card. Whoever votes for it scores nothing."
    )
    return prompt.format(name=name)


def trapping_caption(language: Language) -> str:
    return language.translate("DixitPrivate", "Set the trap")


def taking_back_warning(language: Language, view: View, player: PlayerId) -> str:
    """Empty unless it undoes the others' choices too."""
    if view.phase is Phase.GIVE and player == view.storyteller and not view.seating.rules.party:
        return language.translate("DixitTable", "If you take back your clue, everyone gets their card back.")
    return ""


def taking_back_caption(language: Language) -> str:
    return language.translate("DixitTable", "Take back my choice")


def all_chosen_prompt(language: Language, view: View) -> str:
    if view.phase is Phase.GIVE:
        return language.translate("DixitRoom", "Every card is in. Everyone may look.")
    return language.translate("DixitRoom", "Everyone has voted. Gather round!")


def all_chosen_step(language: Language, view: View) -> tuple[str, LayOut | Reveal]:
    """Its caption, and its move."""
    if view.phase is Phase.GIVE:
        return language.translate("DixitRoom", "Turn the cards over"), LayOut()
    return language.translate("DixitRoom", "Reveal the votes"), Reveal()


def next_turn_caption(language: Language, view: View) -> str:
    if view.contenders:
        return language.translate("DixitReveal", "Play a deciding turn")
    return language.translate("DixitReveal", "Next turn")
