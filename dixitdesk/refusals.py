"""Any refusal, as a sentence."""

from dixitdesk.bots.dixit import refusals as computer_refusals
from dixitdesk.engine.errors import Refusal, quotable
from dixitdesk.games.registry import listings
from dixitdesk.language import Language
from dixitdesk.tournament import input_refusals
from dixitdesk.tournament import refusals as tournament_refusals


def explain(refusal: Refusal, language: Language) -> str:
    values = {
        name: explain(value, language) if isinstance(value, Refusal) else quotable(value)
        for name, value in refusal.values.items()
    }
    return templates_for(refusal, language)[refusal.code].format_map(values)


def templates_for(refusal: Refusal, language: Language) -> dict[str, str]:
    templates = _of_play(language) | _of_input(language) | _of_files(language) | _of_decks(language)
    templates |= input_refusals.templates(language) | tournament_refusals.templates(language)
    templates |= computer_refusals.templates(language)
    for listing in listings().values():
        templates |= listing.refusal_templates(language, refusal)
    return templates


def _of_play(language: Language) -> dict[str, str]:
    return {
        "bad-shuffle": language.translate("Refusal", "The shuffle does not hold the right cards."),
        "not-in-hand": language.translate("Refusal", "That card is not in the player’s hand."),
        "empty-name": language.translate("Refusal", "Type a name."),
        "game-over": language.translate("Refusal", "The game is over."),
        "name-too-long": language.translate("Refusal", "A name has at most {longest} characters."),
        "not-a-move": language.translate("Refusal", "A player cannot choose what chance decides."),
        "nothing-to-take-back": language.translate("Refusal", "There is nothing to take back."),
        "player-count": language.translate(
            "Refusal", "These rules are for {fewest} to {most} players, not {players}."
        ),
        "same-player-twice": language.translate("Refusal", "The same player is seated twice."),
        "same-rabbit-twice": language.translate("Refusal", "Two players have the same rabbit."),
        "still-waiting": language.translate("Refusal", "Not everyone has chosen yet."),
        "twin-name": language.translate(
            "Refusal", "Someone is already called {name}. Add a letter or a nickname."
        ),
        "unknown-player": language.translate("Refusal", "“{player}” is not one of the players."),
        "wrong-phase": language.translate("Refusal", "That cannot be done at this point of the turn."),
    }


def _of_input(language: Language) -> dict[str, str]:
    return {
        "bot-count": language.translate(
            "Refusal", "Name one kind of computer player for each of the {players} seats."
        ),
        "broken-log": language.translate("Refusal", "Move {number} breaks the rules. {reason}"),
        "empty-line": language.translate("Refusal", "The line is empty."),
        "line-too-long": language.translate("Refusal", "A line has at most {longest} characters."),
        "malformed": language.translate("Refusal", "The data does not have the expected form ({detail})."),
        "missing-pictures": language.translate(
            "Refusal", "This game uses cards that are not on this computer. Add their deck first."
        ),
        "option-range": language.translate("Refusal", "“{option}” must be between {lowest} and {highest}."),
        "repeated-key": language.translate("Refusal", "“{key}” is given twice."),
        "seats-and-people-differ": language.translate("Refusal", "The seats and the players do not match."),
        "unknown-bot": language.translate(
            "Refusal", "There is no computer player “{name}”. Choose from: {known}."
        ),
        "unknown-deck": language.translate("Refusal", "There is no deck “{name}”. Choose from: {known}."),
        "unknown-game": language.translate("Refusal", "There is no game “{name}”. Choose from: {known}."),
        "unknown-rules": language.translate("Refusal", "There are no rules “{name}”. Choose from: {known}."),
        "usage": language.translate("Refusal", "The command is not right ({detail}). Try --help."),
    }


def _of_files(language: Language) -> dict[str, str]:
    return {
        "cannot-read": language.translate("Refusal", "{path} cannot be read ({detail})."),
        "cannot-write": language.translate("Refusal", "{path} cannot be written ({detail})."),
        "damaged-file": language.translate(
            "Refusal", "{path} is damaged, and has been left as it is. {reason}"
        ),
        "disk-full": language.translate(
            "Refusal", "The disk is full, so {path} cannot be written. Free some space and try again."
        ),
        "file-too-large": language.translate(
            "Refusal", "{path} is larger than {megabytes} MB, the most that DixitDesk reads."
        ),
        "in-use": language.translate(
            "Refusal", "Another program, perhaps a second DixitDesk, is using {path}. Close it and try again."
        ),
        "changed-meanwhile": language.translate(
            "Refusal",
            "A second DixitDesk has saved in {path} meanwhile, and saving now would erase that. "
            "Export this game to a file to keep it.",
        ),
        "is-folder": language.translate("Refusal", "{path} is a folder, not a file."),
        "newer-file": language.translate(
            "Refusal",
            "{path} comes from a newer DixitDesk, and has been left as it is. Update the app to open it.",
        ),
        "no-such-file": language.translate("Refusal", "{path} does not exist."),
        "not-a-game": language.translate("Refusal", "{path} is not a DixitDesk game."),
        "open-elsewhere": language.translate(
            "Refusal", "Another program has {path} open. Close the file there and try again."
        ),
        "read-only": language.translate(
            "Refusal", "{path} cannot be written: the file or its folder is read-only."
        ),
    }


def _of_decks(language: Language) -> dict[str, str]:
    return {
        "damaged-picture": language.translate("Refusal", "The picture is damaged or incomplete."),
        "damaged-zip": language.translate("Refusal", "{path} is a damaged or incomplete ZIP file."),
        "description-too-long": language.translate(
            "Refusal", "A description has at most {longest} characters."
        ),
        "heic-unavailable": language.translate(
            "Refusal", "HEIC photos cannot be read on this computer. Save the photo as JPEG and import that."
        ),
        "locked-picture": language.translate("Refusal", "It needs a password. Unpack the ZIP first."),
        "missing-original": language.translate(
            "Refusal", "The original picture of “{title}” is missing. Add it to the deck again first."
        ),
        "no-pictures": language.translate("Refusal", "There are no pictures in {path}."),
        "not-a-picture": language.translate(
            "Refusal", "It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture."
        ),
        "odd-compression": language.translate(
            "Refusal", "It is packed in a way that DixitDesk cannot read. Unpack the ZIP first."
        ),
        "picture-file-too-large": language.translate("Refusal", "The file is larger than {gigabytes} GB."),
        "picture-too-large": language.translate(
            "Refusal", "The picture has more than {megapixels} megapixels."
        ),
        "same-picture": language.translate("Refusal", "The same picture is in the deck already."),
        "too-many-bytes": language.translate(
            "Refusal", "These files hold more than {gigabytes} GB. Add them in parts."
        ),
        "too-many-pictures": language.translate(
            "Refusal", "A deck holds at most {most} pictures. Choose fewer files."
        ),
        "twin-deck": language.translate("Refusal", "There is already a deck called {name}."),
        "unreadable-picture": language.translate(
            "Refusal", "It cannot be opened. Check that you may read it."
        ),
    }
