"""Recognises what people write around the names in a list, in French, Dutch or English."""

import re

from dixitdesk.tournament.roster.headers import Role, title_of
from dixitdesk.typed_text import unaccented

EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
# A number or a bullet before a name.
MARKER = re.compile(
    r"#?\d{1,4}(?: ?[.):/°–-]+ *(?!\d)|\ufe0f?\u20e3 *| +(?=[^\W\d]))"
    r"|(?:[-–—•·▪◦●☐☑✓✔✅➡→👉]\ufe0f? *|\* +|\[[ xX]?\] *)+"
)
_TITLE = re.compile(
    r"\b(tournament|tournoi|\w*toernooi|\w*tornooi|championship|championnat|\w*kampioenschap|roster|"
    r"registrations?|inscriptions?|inschrijvingen|participants|players|joueurs|deelnemers|spelers|\w+lijst|"
    r"soiree|\w+avond|games? night)\b"
    r"|^(list of|liste|lijst|exported|exporte|geexporteerd)\b|\b(dixit|pasha)\b.*\d|\b20\d\d\b"
)
_HEADING = re.compile(r"#+ .*|.*:[*_]*|[-=*_]{2}.*[-=*_]{2}|(adulte?s|volwassenen|juniors|seniors|kids)\W*")
_GREETING = re.compile(
    r"(hello|hallo|bonjour|bonsoir|salut|\w+ (all|everyone|a tous|tout le monde|allemaal|iedereen))\W*"
)
_SIGN_OFF = re.compile(
    r"(thanks|thank you|cheers|(kind |best )?regards|merci|cordialement|amicalement|a bientot|bedankt|"
    r"(met )?(vriendelijke )?groet(en|jes)?|mvg)\W*"
)
_TOTAL = re.compile(r"(total|totaal|aantal)\b[\W\d]*(\w+\W*\d*)?$")
_NOT_PLAYING = re.compile(
    r"\b(wait(ing)? ?list(ed)?|reserves?|cancell?ed|refunded|void(ed)?|declined|withdrawn|absente?s?|"
    r"not (attending|coming|going)|can ?no?t|can.t|spectators?|"
    r"non.?(player|joueur)|accompagna(teur|trice|nt)s?|begeleiders?|"
    r"liste d.attente|annulee?s?|remboursee?s?|refusee?|desistee?s?|excusee?s?|remplacante?s?|spectateurs?|"
    r"(peux|viens|serai) pas|pas dispo\w*|wachtlijst|reserve(lijst|n)|geannuleerd|terugbetaald|afgemeld|"
    r"afgezegd|afwezig|geweigerd|verontschuldigd|toeschouwers?|(kan|kom|komt|komen) (\w+ )?niet)\b"
)
_YES = re.compile(r"(yes|y|oui|o|ja|j|x|1|true|vrai|waar)\b|[✓✔✅]")
_NO = re.compile(r"(no|n|non|nee|neen|false|faux|onwaar)\b")
_REFUSAL = re.compile(rf"{_NO.pattern}\W*(sorry|desolee?|helaas)?\W*")
_NONE = re.compile(
    r"\W*(none|no|no club|n/a|non|aucune?|sans club|pas de club|nee|geen( club)?|n\.?v\.?t)?\W*"
)
# A "no" under these is about paying or a ticket, and not about coming.
_OF_AN_ORDER = re.compile(r"statu[st]|etat|ticket|billet|tarif")
_FEWEST_IN_A_SENTENCE = 6


def is_title(text: str) -> bool:
    """Whether it is a title, given that it stands above the names."""
    return bool(_TITLE.search(unaccented(text))) or is_heading(text) or is_remark(text)


def is_heading(text: str) -> bool:
    """Whether a line by itself begins a section, as "Children:" and "Waiting list" do."""
    plain, title = unaccented(text), title_of(text)
    names_a_column = title is not None and title.certain and title.role is Role.NAME
    says_who_is_out = _NOT_PLAYING.fullmatch(re.sub(r"^\W+|[\W\d]+$", "", plain))
    return bool(_HEADING.fullmatch(plain) or names_a_column or says_who_is_out)


def is_remark(text: str) -> bool:
    """Whether it is a total, a greeting or a sentence."""
    words = re.sub(r"\(.*?\)", "", text).split()
    is_prose = (
        len(words) >= _FEWEST_IN_A_SENTENCE and sum(len(word) > 3 and word.islower() for word in words) > 1
    )
    is_sentence = is_prose or (len(words) > 1 and text.endswith(("!", "?")))
    return is_sentence or bool(_TOTAL.match(plain := unaccented(text)) or _GREETING.fullmatch(plain))


def is_sign_off(text: str) -> bool:
    """Whether it ends a letter, so that the name below it is the writer's."""
    return bool(_SIGN_OFF.fullmatch(unaccented(text)))


def says_not_playing(text: str, title: str = "") -> bool:
    """As "Refunded" and "no" do, or "yes" under "Waiting list"."""
    # Without its accents, the French for "booked" would read as "reserve".
    if _NOT_PLAYING.search(unaccented(text.lower().replace("réservé", ""))):
        return True
    if title and says_not_playing(title):
        return is_yes(text)
    if _OF_AN_ORDER.search(unaccented(title)):
        return False
    # "No problem" in a chat is no refusal.
    return bool(_REFUSAL.fullmatch(unaccented(text)) or (title.endswith("?") and _NO.match(unaccented(text))))


def is_yes(text: str) -> bool:
    return bool(_YES.match(unaccented(text)))


def is_yes_or_no(text: str) -> bool:
    plain = unaccented(text)
    return bool(_YES.fullmatch(plain) or _NO.fullmatch(plain))


def is_none(text: str) -> bool:
    """A dash or "none" under "Club" does not make a club of all who have none."""
    return bool(_NONE.fullmatch(unaccented(text)))
