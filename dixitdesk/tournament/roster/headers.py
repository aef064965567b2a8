"""Recognises the titles of columns, in French, Dutch or English."""

import re
from enum import Enum, auto

from dixitdesk.typed_text import unaccented


class Role(Enum):
    """The kind of value that a column holds."""

    # The whole name, or the last name when there is a column of first names.
    NAME = auto()
    WHOLE_NAME = auto()
    PERSON = auto()
    FIRST_NAME = auto()
    # The Dutch "van der".
    PARTICLE = auto()
    LAST_NAME = auto()
    NICKNAME = auto()
    GROUP = auto()
    TEAM = auto()
    ACCESSIBLE = auto()
    # Shows that the row is a header, and is of no further use.
    OTHER = auto()


NAMING = {Role.NAME, Role.WHOLE_NAME, Role.PERSON, Role.FIRST_NAME, Role.LAST_NAME, Role.NICKNAME}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FILLERS = _words(
    "the of your what is s and or votre vos ton quel est du de des d l la le et ou je jouw uw wat van het en"
)
_NAME = _words("name names nom noms naam namen")
_FIRST = _words("first given firstname forename prenom prenoms voornaam voornamen roepnaam")
_LAST = _words("last lastname surname familyname achternaam familienaam patronyme")
_WHOLE = _words("full fullname complet volledige")
_PERSON = _words(
    "player players playername participant participants participante entrant entrants pupil student member "
    "person who joueur joueurs joueuse joueuses eleve eleves membre inscrit inscrits personne qui "
    "speler spelers spelersnaam deelnemer deelnemers leerling leerlingen lid persoon wie"
)
_NICKNAME = _words("nickname nick alias pseudo pseudonyme surnom bijnaam")
_FAMILY = _words("family famille familie")
_GROUP = _FAMILY | _words("club clubs clubnaam association cercle foyer household gezin vereniging")
_TEAM = _words("team equipe ploeg group groupe groep")
_ACCESSIBLE = _words(
    "accessible accessibility accessibilite wheelchair pmr fauteuil roulant "
    "rolstoel rolstoeltoegankelijk toegankelijk toegankelijke toegankelijkheid"
)
_OTHER = _words(
    "id no nr num number numero nummer e mail email courriel adresse address adres emailadres phone tel "
    "telephone telefoon gsm age leeftijd date datum birth naissance geboortedatum paid paye betaald "
    "class classe klas school ecole city town ville stad gemeente woonplaats notes remarks remarque "
    "remarques comment comments commentaire opmerking opmerkingen timestamp horodateur tijdstempel "
    "place plaats rank rang points punten score table tafel level niveau language langue taal"
)
_TITLE = re.compile(
    r"\b(tournament|tournoi|\w*toernooi|\w*tornooi|championship|championnat|\w*kampioenschap|roster|"
    r"registrations?|inscriptions?|inschrijvingen|participants|players|joueurs|deelnemers|spelers|\w+lijst)\b"
    r"|^(list of|liste|lijst|exported|exporte|geexporteerd)\b|\b(dixit|pasha)\b.*\b20\d\d\b|^#\s|:$"
)
_TOTAL = re.compile(r"(total|totaal|aantal)\b[\W\d]*(\w+\W*\d*)?$")


def role_of(title: str) -> Role | None:
    words = set(re.findall(r"[a-z]+|\d+", re.sub(r"\(.*?\)|[·.]s?e\b", "", unaccented(title)))) - _FILLERS
    rest = words - _NAME - _PERSON
    if not words:
        return Role.OTHER if title == "#" else None
    if not rest:
        return Role.NAME if words & _NAME else Role.PERSON
    if rest <= _FIRST | _LAST | _WHOLE | _FAMILY | {"voor"} and not (rest <= _FAMILY and not words & _NAME):
        return _part_of_name(words)
    for role, known in (
        (Role.PARTICLE, _words("tussenvoegsel tussenvoegsels voorvoegsel")),
        (Role.NICKNAME, _NICKNAME),
        (Role.GROUP, _GROUP),
        (Role.TEAM, _TEAM | _GROUP),
        (Role.OTHER, _OTHER),
        (Role.ACCESSIBLE, _ACCESSIBLE | {"table", "tafel", "needs"}),
    ):
        if rest <= known:
            return role
    return None


def _part_of_name(words: set[str]) -> Role:
    if not words & (_FIRST | {"voor"}):
        return Role.WHOLE_NAME if words & _WHOLE else Role.LAST_NAME
    # "First name" is one thing, but "Nom et prénom" and "First and last name" are two.
    return Role.WHOLE_NAME if words & (_LAST | _FAMILY | {"nom", "noms", "naam"}) else Role.FIRST_NAME


def is_title(text: str) -> bool:
    return bool(_TITLE.search(unaccented(text)))


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(unaccented(text)))


def is_yes(text: str) -> bool:
    return unaccented(text) in _words("yes y oui o ja j x 1 true vrai waar ✓ ✔") | _ACCESSIBLE
