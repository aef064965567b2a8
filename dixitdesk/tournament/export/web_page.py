"""Writes results as one web page, which has no script and loads nothing.

It is built as a tree of elements, so whatever a name looks like, it stays text.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from dixitdesk.assets import RESOURCES
from dixitdesk.language import Language
from dixitdesk.tournament import wording
from dixitdesk.tournament.documents import Figure, PlayedTable, Results, StandingsRow

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_PODIUM_PLACES, _MOST_ON_THE_PODIUM = 3, 5


def web_page(results: Results, language: Language) -> bytes:
    standings, heading = results.standings, results.standings.heading
    head = _tag(
        "head",
        Element("meta", charset="utf-8"),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        _tag("title", text=f"{heading.title} · {heading.subtitle}"),
        _tag("style", text=(RESOURCES / "results.css").read_text(encoding="utf-8")),
    )
    top = _tag(
        "header", _tag("h1", text=heading.title), _tag("p", text=heading.subtitle), *_podium(standings.rows)
    )
    title = language.translate("Printing", "Standings")
    main = _tag(
        "main",
        _ranking(language, title, standings.rows, standings.columns, standings.notes),
        _tag(
            "div",
            *(_ranking(language, each.title, each.rows, (), [each.note]) for each in results.rankings),
            style="rankings",
        ),
        *_scores(language, results.tables),
    )
    page = _tag("html", head, _tag("body", top, main, _tag("footer", text="DixitDesk")))
    page.set("lang", language.code)
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n".encode()


def _podium(rows: Sequence[StandingsRow]) -> list[Element]:
    """None where so many are tied that it would single out nobody."""
    best = [row for row in rows if row.place <= _PODIUM_PLACES]
    steps = (
        _tag(
            "li",
            _tag("strong", text=row.name),
            _tag("small", text=row.group),
            _tag("b", text=_place(row)),
            style=f"place-{row.place}",
        )
        for row in best
    )
    return [_tag("ol", *steps, style="podium")] if 0 < len(best) <= _MOST_ON_THE_PODIUM else []


def _ranking(
    language: Language, title: str, rows: Sequence[StandingsRow], columns: Sequence[str], notes: Iterable[str]
) -> Element:
    def line(row: StandingsRow) -> Element:
        figures = (
            _tag("td", _tag("s" if index in row.dropped else "span", text=_figure(language, figure)))
            for index, figure in enumerate(row.figures)
        )
        return _tag(
            "tr",
            _tag("td", _tag("span", text=_place(row), style=f"place place-{row.place}")),
            _header("row", row.name, _tag("small", text=row.group)),
            _tag("td", text=_figure(language, row.points), style="points"),
            *figures,
        )

    titles = (
        language.translate("Printing", "Place"),
        language.translate("Printing", "Name"),
        language.translate("Printing", "Points"),
        *columns,
    )
    header = _tag("thead", _tag("tr", *(_header("col", each) for each in titles)))
    frame = _tag("div", _tag("table", header, _tag("tbody", *map(line, rows))), style="card wide")
    # So that the keyboard can scroll a table that is wider than the screen.
    frame.attrib |= {"tabindex": "0", "role": "region", "aria-label": title}
    return _tag(
        "section",
        _tag("h2", text=title),
        frame,
        *(_tag("p", text=each, style="note") for each in notes if each),
    )


def _scores(language: Language, tables: Sequence[PlayedTable]) -> list[Element]:
    """A part for each evening, or for each round of a single tournament."""
    is_season = len({each.tournament for each in tables}) > 1

    def card(table: PlayedTable) -> Element:
        caption = [table.round] * is_season + [wording.table_number(language, table.table), table.game]
        lines = (
            _tag(
                "tr",
                _header("row", each.name),
                _tag("td", text=_figure(language, each.score)),
                style="won" * (each.place == 1),
            )
            for each in table.scores
        )
        return _tag("div", _tag("table", _tag("caption", text=" · ".join(caption)), *lines), style="card")

    parts = [
        _tag("details", _tag("summary", text=title), _tag("div", *map(card, played), style="tables"))
        for title, played in groupby(tables, lambda each: each.tournament if is_season else each.round)
    ]
    if not parts:
        return []
    for part in parts[-1:] if is_season else parts:
        part.set("open", "")
    return [_tag("section", _tag("h2", text=language.translate("Printing", "Scores")), *parts)]


def _place(row: StandingsRow) -> str:
    return f"{row.place}=" if row.tied else str(row.place)


def _figure(language: Language, figure: Figure) -> str:
    return wording.number(language, figure) if isinstance(figure, int | float) else figure or ""


def _header(scope: str, text: str, *children: Element) -> Element:
    header = _tag("th", *children, text=text)
    header.set("scope", scope)
    return header


def _tag(name: str, *children: Element, text: str = "", style: str = "") -> Element:
    element = Element(name, {"class": style} if style else {})
    element.text = text
    element.extend(children)
    return element
