"""Everything the launcher says. The app's own catalogues are out of reach until it is installed."""

import sys
from enum import Enum

from launcher.language import LANGUAGES, system_language


class Message(Enum):
    """A message of the launcher, in English, French and Dutch."""

    HELP = (
        """Usage: python3 packaging/launch.py [VERB] [ARGUMENTS]     (on Windows: py)

Installs DixitDesk in a private environment when needed, then:
  (no verb)     starts the game
  cli           runs the command line
  test          runs the tests, with no display; the arguments go to pytest
  platforms     runs the checks in Wine, WebKit or Wayland: platforms wine|webkit|wayland
  check         runs ruff, mypy and import-linter
  benchmark     measures the figures of docs/figures.md
  package       builds the app and its installer, in dist/
  wheels        downloads what a computer with no internet needs to install
  pins          checks that every pin has a wheel for every supported Python and system
  paint         paints the cards, or other pictures: paint board|dice|palace|rabbits|world
  sounds        makes the sound effects and the music
  translations  updates the translation catalogues

More in docs/install.md.""",
        """Utilisation : python3 packaging/launch.py [VERBE] [ARGUMENTS]     (sous Windows : py)

Installe au besoin DixitDesk dans un environnement privé, puis :
  (sans verbe)  lance le jeu
  cli           lance la ligne de commande
  test          lance les tests, sans écran ; les arguments vont à pytest
  platforms     lance les vérifications sous Wine, WebKit ou Wayland : platforms wine|webkit|wayland
  check         lance ruff, mypy et import-linter
  benchmark     mesure les chiffres de docs/figures.md
  package       construit l’application et son paquet d’installation, dans dist/
  wheels        télécharge de quoi installer sur un ordinateur sans Internet
  pins          vérifie que chaque version fixée existe pour tous les Python et systèmes pris en charge
  paint         peint les cartes, ou d’autres images : paint board|dice|palace|rabbits|world
  sounds        produit les effets sonores et la musique
  translations  met à jour les catalogues de traduction

Pour en savoir plus : docs/install.md.""",
        """Gebruik: python3 packaging/launch.py [OPDRACHT] [ARGUMENTEN]     (in Windows: py)

Installeert DixitDesk zo nodig in een eigen omgeving. Daarna:
  (geen)        start het spel
  cli           start de opdrachtregel
  test          voert de tests uit, zonder scherm; de argumenten gaan naar pytest
  platforms     voert de controles uit in Wine, WebKit of Wayland: platforms wine|webkit|wayland
  check         voert ruff, mypy en import-linter uit
  benchmark     meet de cijfers van docs/figures.md
  package       bouwt de app en het installatiepakket, in dist/
  wheels        downloadt alles om te installeren op een computer zonder internet
  pins          controleert of elke vastgelegde versie bestaat voor elke ondersteunde Python en elk systeem
  paint         schildert de kaarten, of andere afbeeldingen: paint board|dice|palace|rabbits|world
  sounds        maakt de geluiden en de muziek
  translations  werkt de vertaalcatalogi bij

Meer lees je in docs/install.md.""",
    )
    NO_ARGUMENTS = (
        "“{verb}” takes no arguments.",
        "« {verb} » ne prend pas d’arguments.",
        "Bij “{verb}” horen geen argumenten.",
    )
    WHICH_PLATFORM = (
        "Name the other computer’s system, and its Python if you know it: {verb} SYSTEM [PYTHON…]\n"
        "Systems: {platforms}\nPython: {pythons}",
        "Indiquez le système de l’autre ordinateur, et son Python si vous le connaissez : "
        "{verb} SYSTÈME [PYTHON…]\nSystèmes : {platforms}\nPython : {pythons}",
        "Noem het systeem van de andere computer, en de Python-versie als je die weet: "
        "{verb} SYSTEEM [PYTHON…]\nSystemen: {platforms}\nPython: {pythons}",
    )
    FETCHING_WHEELS = (
        "Downloading for {platform} with Python {python}…",
        "Téléchargement pour {platform} avec Python {python}…",
        "Downloaden voor {platform} met Python {python}…",
    )
    WHEELS_READY = (
        "{folder} is ready, for Python {pythons}.\n"
        "Copy {checkout} to the other computer, leaving out .venv, and start DixitDesk there as usual.",
        "{folder} est prêt, pour Python {pythons}.\n"
        "Copiez {checkout} sur l’autre ordinateur, sans .venv, puis lancez-y DixitDesk comme d’habitude.",
        "{folder} is klaar, voor Python {pythons}.\n"
        "Kopieer {checkout} zonder .venv naar de andere computer en start DixitDesk daar zoals altijd.",
    )
    INSTALLING_FROM_WHEELS = (
        "Installing DixitDesk in {folder}, from {wheels}…",
        "Installation de DixitDesk dans {folder}, à partir de {wheels}…",
        "DixitDesk wordt geïnstalleerd in {folder}, vanuit {wheels}…",
    )
    WHEELS_FALL_SHORT = (
        "{wheels} does not hold all that is needed with Python {python}. Trying the internet…",
        "{wheels} ne contient pas tout ce qu’il faut avec Python {python}. Essai par Internet…",
        "{wheels} bevat niet alles wat met Python {python} nodig is. Nu via internet…",
    )
    INSTALLING = (
        "Installing DixitDesk in {folder}.\nThis needs the internet once, and may take a few minutes…",
        "Installation de DixitDesk dans {folder}.\n"
        "Il faut Internet cette fois-ci, et cela peut prendre quelques minutes…",
        "DixitDesk wordt geïnstalleerd in {folder}.\n"
        "Daarvoor is één keer internet nodig, en het kan een paar minuten duren…",
    )
    UPDATING = (
        "The installation in {folder} is out of date or damaged. Renewing it…",
        "L’installation dans {folder} n’est plus à jour ou est abîmée. Réinstallation en cours…",
        "De installatie in {folder} is verouderd of beschadigd en wordt vernieuwd…",
    )
    ADDING = (
        "Installing the tools for: {extras}…",
        "Installation des outils pour : {extras}…",
        "De hulpmiddelen worden geïnstalleerd voor: {extras}…",
    )
    WAITING = (
        "DixitDesk is being installed from another window. Waiting for that to finish…",
        "DixitDesk est en cours d’installation dans une autre fenêtre. Veuillez patienter…",
        "DixitDesk wordt al in een ander venster geïnstalleerd. Even wachten tot dat klaar is…",
    )
    KEEPING_PREVIOUS = (
        "Carrying on with the previous installation. The next launch will try again.",
        "L’installation précédente est utilisée en attendant. Le prochain lancement réessaiera.",
        "Voorlopig wordt de vorige installatie gebruikt. Bij de volgende start volgt een nieuwe poging.",
    )
    FOREIGN_FOLDER = (
        "{usual} is not this launcher’s to change, so {folder} is used instead.",
        "Ce lanceur ne peut pas modifier {usual} : il utilise {folder} à la place.",
        "Dit startprogramma mag {usual} niet wijzigen en gebruikt daarom {folder}.",
    )
    READ_ONLY = (
        "{usual} cannot be written to, so the installation goes in {folder}.",
        "Impossible d’écrire dans {usual} : l’installation se fait dans {folder}.",
        "Schrijven in {usual} lukt niet, dus de installatie komt in {folder}.",
    )
    NOWHERE_TO_WRITE = (
        "There is no folder that DixitDesk may install in.\n"
        "Copy {folder} to a place of your own, and start it from there.",
        "DixitDesk ne peut s’installer dans aucun dossier.\n"
        "Copiez {folder} dans un de vos dossiers, puis lancez-le depuis cette copie.",
        "Er is geen map waarin DixitDesk kan worden geïnstalleerd.\n"
        "Kopieer {folder} naar een eigen map en start het van daaruit.",
    )
    DAMAGED_CHECKOUT = (
        "{file} is missing or damaged ({reason}).\nDownload DixitDesk again, and unpack all of it.",
        "{file} est absent ou abîmé ({reason}).\n"
        "Téléchargez à nouveau DixitDesk et décompressez-le en entier.",
        "{file} ontbreekt of is beschadigd ({reason}).\nDownload DixitDesk opnieuw en pak alles uit.",
    )
    NO_VENV = (
        "This Python lacks its venv or ensurepip module. On Debian, Ubuntu or Mint, run:\n"
        "    sudo apt install python{python}-venv\n"
        "Elsewhere, install Python from https://www.python.org/downloads/. Then try again.",
        "Il manque à ce Python le module venv ou ensurepip. Sous Debian, Ubuntu ou Mint, tapez :\n"
        "    sudo apt install python{python}-venv\n"
        "Ailleurs, installez Python depuis https://www.python.org/downloads/. Réessayez ensuite.",
        "Deze Python mist de module venv of ensurepip. Typ op Debian, Ubuntu of Mint:\n"
        "    sudo apt install python{python}-venv\n"
        "Installeer Python anders via https://www.python.org/downloads/. Probeer het daarna opnieuw.",
    )
    OFFLINE = (
        "The download failed. Check your internet connection, then try again.\n"
        "Once installed, DixitDesk needs no internet. Details: {log}",
        "Le téléchargement a échoué. Vérifiez votre connexion à Internet, puis réessayez.\n"
        "Une fois installé, DixitDesk n’a plus besoin d’Internet. Détails : {log}",
        "Het downloaden is mislukt. Controleer je internetverbinding en probeer het opnieuw.\n"
        "Na de installatie heeft DixitDesk geen internet meer nodig. Details: {log}",
    )
    DISK_FULL = (
        "The disk is full. Free about 1 GB, then try again.",
        "Le disque est plein. Libérez environ 1 Go, puis réessayez.",
        "De schijf is vol. Maak ongeveer 1 GB vrij en probeer het opnieuw.",
    )
    UNSUPPORTED = (
        "The package {package} was not found for Python {python} on {system}.\n"
        "See the supported systems and Pythons in docs/install.md. Details: {log}",
        "Le paquet {package} est introuvable pour Python {python} sous {system}.\n"
        "Consultez la liste des systèmes et des versions de Python dans docs/install.md. Détails : {log}",
        "Het pakket {package} is niet gevonden voor Python {python} op {system}.\n"
        "Bekijk de ondersteunde systemen en Python-versies in docs/install.md. Details: {log}",
    )
    WITHOUT_HEIC = (
        "The package {package} was not found for Python {python} on {system}.\n"
        "Carrying on without it: DixitDesk will read every picture except HEIC photos.",
        "Le paquet {package} est introuvable pour Python {python} sous {system}.\n"
        "L’installation continue sans lui : DixitDesk lira toutes les images, sauf les photos HEIC.",
        "Het pakket {package} is niet gevonden voor Python {python} op {system}.\n"
        "De installatie gaat zonder verder: DixitDesk leest dan alle afbeeldingen, behalve HEIC-foto’s.",
    )
    PINS_HAVE_WHEELS = (
        "Every pin has a wheel.",
        "Chaque version fixée a son fichier wheel.",
        "Elke vastgelegde versie heeft een wheel.",
    )
    PINS_WITHOUT_WHEEL = (
        "These pins have no wheel:\n{pins}",
        "Ces versions fixées n’ont pas de fichier wheel :\n{pins}",
        "Deze vastgelegde versies hebben geen wheel:\n{pins}",
    )
    INSTALL_FAILED = (
        "{details}\n\nThe installation failed. Try again; if it fails again, report it with the file {log}",
        "{details}\n\nL’installation a échoué. Réessayez ; si elle échoue encore, signalez-le en joignant "
        "le fichier {log}",
        "{details}\n\nDe installatie is mislukt. Probeer het opnieuw; lukt het weer niet, meld het dan met "
        "het bestand {log}",
    )
    SYSTEM_REFUSED = (
        "A file could not be used: {reason}\nClose any other DixitDesk, check that file, then try again.",
        "Impossible d’utiliser un fichier : {reason}\n"
        "Fermez tout autre DixitDesk, vérifiez ce fichier, puis réessayez.",
        "Een bestand kon niet worden gebruikt: {reason}\n"
        "Sluit elke andere DixitDesk, controleer dat bestand en probeer het opnieuw.",
    )
    INTERRUPTED = (
        "Stopped. Nothing is lost: you can start again whenever you like.",
        "Interrompu. Rien n’est perdu : vous pouvez relancer quand vous voulez.",
        "Gestopt. Er is niets verloren gegaan: je kunt opnieuw starten wanneer je wilt.",
    )


def text(message: Message, **values: object) -> str:
    template: str = message.value[LANGUAGES.index(system_language())]
    return template.format(**values)


def say(message: Message, **values: object) -> None:
    """Speak on stderr: stdout belongs to the program that is launched."""
    print(text(message, **values), file=sys.stderr, flush=True)
