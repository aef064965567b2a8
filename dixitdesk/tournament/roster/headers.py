"""Recognises the titles of columns, in French, Dutch or English."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from dixitdesk.typed_text import unaccented


class Role(Enum):
    """What a column holds."""

    NAME = auto()
    FIRST_NAME = auto()
    # The Dutch "van der".
    PARTICLE = auto()
    LAST_NAME = auto()
    GROUP = auto()
    CATEGORY = auto()
    ACCESSIBLE = auto()
    # Finds duplicates, and is not stored.
    EMAIL = auto()
    # May say that someone has cancelled or is on the waiting list.
    STATUS = auto()
    UNUSED = auto()


NAMING = (Role.NAME, Role.FIRST_NAME, Role.PARTICLE, Role.LAST_NAME)


class ColumnTitle(NamedTuple):
    """What a title says about its column."""

    role: Role
    # Of several columns in one role, the highest is taken: the child, and not the parent.
    rank: int = 0
    # It only says who, as "Player" does, and so might be a kind of ticket or the heading of a section.
    vague: bool = False
    # Every word is known, or it is a question. Only such a title shows that its row is the header.
    certain: bool = True


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# None of these may be a first name, as Nick and Klas are.
_FILLERS = _words(
    "the of your what is s and or are will you votre vos ton quel est du de des d l la le et ou vous tu "
    "serez je jouw uw u wat van het en ben er mee"
)
_NAME = _words("name names nom noms naam namen spelersnaam playername")
_FIRST = _words("first given firstname forename prenom prenoms voornaam voornamen roepnaam voor")
_LAST = _words("last lastname surname familyname achternaam familienaam patronyme")
_WHOLE = _words("full fullname complet volledige display")
_NICKNAME = _words("nickname alias pseudo pseudonyme surnom bijnaam username")
_CHILD = _words(
    "child children kid pupil student enfant enfants eleve eleves kind kinderen leerling leerlingen"
)
_PLAYER = _words(
    "player players participant participants participante entrant entrants attendee attendees guest holder "
    "member person who joueur joueurs joueuse joueuses membre inscrit inscrits invite personne qui "
    "speler spelers deelnemer deelnemers bezoeker lid persoon wie"
)
_SOMEONE_ELSE = _words(
    "parent parents guardian buyer purchaser order billing contact emergency teacher payeur acheteur "
    "commande responsable tuteur urgence enseignant ouder ouders voogd koper besteller contactpersoon "
    "leerkracht"
)
_TICKET = _words("ticket billet")
_FAMILY = _words("family famille familie")
_CLUB = _FAMILY | _words("club clubs clubnaam spelclub association cercle foyer household gezin vereniging")
_KEYWORDS = (
    (Role.EMAIL, 0, _words("mail email courriel emailadres mailadres")),
    (
        Role.ACCESSIBLE,
        0,
        _words(
            "accessible accessibility accessibilite wheelchair pmr fauteuil mobilite "
            "rolstoel rolstoeltoegankelijk toegankelijk toegankelijke toegankelijkheid"
        ),
    ),
    (Role.PARTICLE, 0, _words("tussenvoegsel tussenvoegsels tussenv tv voorvoegsel")),
    (Role.GROUP, 1, _CLUB),
    (Role.GROUP, 0, _words("team equipe ploeg group groupe groep")),
    (Role.CATEGORY, 0, _words("category categorie reeks")),
    (Role.STATUS, 0, _TICKET | _words("status statut etat tarif tickettype")),
)
# These count only in a title that says nothing else: "Are you coming by car?" is another question.
_ATTENDANCE = _words(
    "rsvp response reponse antwoord reserve reservelijst waitlist waiting attente wachtlijst cancelled "
    "canceled annule geannuleerd afgemeld refunded rembourse attend attending coming present presence "
    "viens venez participez aanwezig kom komt doe doet"
)
_OTHER = _words(
    "id no nr num number numero nummer e adresse address adres phone tel telephone telefoon gsm age leeftijd "
    "date datum birth naissance geboortedatum paid paye betaald class classe school ecole city town ville "
    "stad gemeente woonplaats notes remarks remarque remarques comment comments commentaire opmerking "
    "opmerkingen timestamp horodateur tijdstempel place plaats rank rang points punten score table tafel "
    "level niveau language langue taal needs roulant list liste type"
)
_OF_A_NAME = _NAME | _FIRST | _LAST | _WHOLE | _NICKNAME
_WHO = _CHILD | _PLAYER | _SOMEONE_ELSE
_KNOWN = _OF_A_NAME.union(_WHO, _OTHER, _ATTENDANCE, *(words for *_, words in _KEYWORDS))
_ASKS_A_NAME = re.compile(r"\bhoe heet\b|\bappel(les|le|ez)\b|\bwho are you\b")


@lru_cache(maxsize=1024)
def title_of(text: str) -> ColumnTitle | None:
    # Without "(optional)", the ending of "joueur·se", and the 2 that a form adds to a second "Name".
    plain = re.sub(r"\(.*?\)|[·.]s?e\b|(?<=name|naam)\d\b|(?<=nom)\d\b", "", unaccented(text))
    words = set(re.findall(r"[a-z]+|\d+", _ASKS_A_NAME.sub(" name ", plain))) - _FILLERS
    if not words or "@" in text:
        return ColumnTitle(Role.UNUSED) if text == "#" else None
    certain = words <= _KNOWN or plain.rstrip(" *").endswith("?")
    # "Family name" and "Ticket first name" are names. "Club name" and "Ticket name" are not.
    passed_over = _FAMILY if words & _NAME else frozenset()
    if words & (_OF_A_NAME - _NAME | _PLAYER) and words & _OF_A_NAME:
        passed_over |= _TICKET
    for role, rank, keywords in _KEYWORDS:
        if words & keywords - passed_over:
            return ColumnTitle(role, -1 if words & _SOMEONE_ELSE else rank, certain=certain)
    if words & _ATTENDANCE and words <= _KNOWN:
        return ColumnTitle(Role.STATUS)
    whose = -9 if words & _SOMEONE_ELSE else 2 if words & _CHILD else 1 if words & (_PLAYER | _TICKET) else 0
    if words & _OF_A_NAME and not words & _words("school ecole city ville"):
        rank = -2 if words & _NICKNAME else whose - (not certain)
        return ColumnTitle(_part_of_name(words), rank, certain=certain)
    if words <= _WHO:
        return ColumnTitle(Role.NAME, whose, vague=True)
    return ColumnTitle(Role.UNUSED) if words <= _KNOWN else None


def _part_of_name(words: set[str]) -> Role:
    if not words & _FIRST:
        return Role.LAST_NAME if words & (_LAST | _FAMILY) else Role.NAME
    # "First name" is one thing, but "Nom et prénom" and "First and last name" are two.
    return Role.NAME if words & (_LAST | _FAMILY | {"nom", "noms", "naam"}) else Role.FIRST_NAME
