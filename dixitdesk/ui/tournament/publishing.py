"""The ways to save the results of a tournament or a season as a file."""

from collections.abc import Callable
from functools import partial

from dixitdesk.language import Language
from dixitdesk.storage.files import write_atomically
from dixitdesk.tournament import sheets
from dixitdesk.tournament.documents import Results
from dixitdesk.tournament.export.web_page import web_page
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_save, file_name


def ways_to_publish(context: AppContext, gather: Callable[[], Results]) -> list[DialogButton]:
    language = context.language

    def save(suffix: str, write: Callable[[Results, Language], bytes], part: str = "") -> None:
        heading = (results := gather()).standings.heading
        name = file_name(f"{heading.title} {part or heading.subtitle}", suffix)
        ask_to_save(context, name, lambda path: write_atomically(path, write(results, language)))

    ways = {
        language.translate("Papers", "Results as a web page"): partial(save, ".html", web_page),
        language.translate("Papers", "Results as XLSX"): partial(save, ".xlsx", sheets.results_xlsx),
        language.translate("Papers", "Standings as {format}").format(format="CSV"): partial(
            save, ".csv", lambda results, _: sheets.standings_csv(results.standings, language)
        ),
        language.translate("Papers", "All scores as CSV"): partial(
            save, ".csv", sheets.scores_csv, language.translate("Printing", "Scores")
        ),
    }
    return [DialogButton(caption, action) for caption, action in ways.items()]
