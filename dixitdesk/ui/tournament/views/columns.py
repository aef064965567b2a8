"""Columns that several tables share."""

from typing import Any

from dixitdesk.language import Language
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.tournament.views.model import TableColumn


def place_and_name(language: Language) -> list[TableColumn[Any]]:
    """The first two columns of a ranking whose rows have a `place`, `tied` and a `name`."""
    return [
        TableColumn(
            language.translate("Printing", "Place"),
            lambda each: f"{each.place}{'=' * each.tied}",
            lambda each: each.place,
            tone=lambda _: Tone.ACCENT,
            bold=True,
        ),
        TableColumn(language.translate("Printing", "Name"), lambda each: each.name, bold=True),
    ]
