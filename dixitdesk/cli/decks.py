"""The `deck` commands."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from dixitdesk.cli.output import complain
from dixitdesk.cli.parser import Commands
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.language import terminal_language
from dixitdesk.refusals import explain
from dixitdesk.storage.decks.deck_import import ImportReport, import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.folders import Folders


def add_commands(commands: Commands) -> None:
    deck = commands.add_parser("deck", help="list, show, import or scan decks")
    deck_commands = deck.add_subparsers(required=True, metavar="list|show|import|scan")
    deck_commands.add_parser("list", help="every deck and its size").set_defaults(run=_list_decks)
    show = deck_commands.add_parser("show", help="a deck's cards")
    show.add_argument("name")
    show.set_defaults(run=_show_deck)
    bring = deck_commands.add_parser("import", help="make or extend a deck from pictures")
    bring.add_argument("source", type=Path, metavar="FOLDER_OR_ZIP")
    bring.add_argument("--name", required=True)
    bring.set_defaults(run=_import_deck)
    scan = deck_commands.add_parser("scan", help="make or extend a deck from photos of cards on a table")
    scan.add_argument("photos", type=Path, nargs="+", metavar="PHOTO_OR_FOLDER")
    scan.add_argument("--name", required=True)
    scan.set_defaults(run=_scan_deck)


def _list_decks(_: argparse.Namespace) -> Iterator[object]:
    decks, problems = _deck_store().survey()
    for problem in problems:
        complain(problem)
    yield [{"name": deck.name, "cards": len(deck.cards)} for deck in decks]


def _show_deck(arguments: argparse.Namespace) -> Iterator[object]:
    deck = _deck_store().named(arguments.name)
    if deck is None:
        raise Refusal(
            Code.UNKNOWN_DECK,
            name=arguments.name,
            known=", ".join(each.name for each in _deck_store().decks()),
        )
    yield [
        {
            "id": card.id,
            "image": str(card.file),
            "title": card.title,
            "description": card.description,
            "hidden": card.id in deck.hidden,
        }
        for card in deck.cards.values()
    ]


def _import_deck(arguments: argparse.Namespace) -> Iterator[object]:
    yield _import_answer(import_pictures(_deck_store(), [arguments.source], arguments.name))


def _scan_deck(arguments: argparse.Namespace) -> Iterator[object]:
    # Lazy, since it loads NumPy, which most commands do without.
    from dixitdesk.storage.decks.deck_scan import scan_into_deck

    yield _import_answer(scan_into_deck(_deck_store(), arguments.photos, arguments.name))


def _import_answer(report: ImportReport) -> object:
    skipped = [
        {"file": name, "reason": explain(reason, terminal_language())} for name, reason in report.skipped
    ]
    return {"imported": report.imported, "skipped": skipped}


def _deck_store() -> DeckStore:
    return DeckStore(Folders.of_user().decks)
