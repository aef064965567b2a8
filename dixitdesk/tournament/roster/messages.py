"""Finds the names in text copied from a chat, or from the recipients of an e-mail."""

import re

from dixitdesk.tournament.roster.grid import MOST_ROWS, GridRow, rows_of, too_many_players
from dixitdesk.tournament.roster.phrases import EMAIL

_DATE, _TIME = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{1,4})?", r"\d\d?[:.h]\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?)?"
_STAMP = rf"(?:{_DATE},? (?:à )?{_TIME}|{_TIME}, {_DATE})"
_MESSAGE = re.compile(rf"\u200e?(?:\[{_STAMP}\]|{_STAMP} -) (?:~\s)?(?:([^:]{{1,80}}): )?(.*)")
_RECIPIENT = re.compile(r'\s*("[^"]*"|[^<>;]*?)\s*<([^<>]*)>[\s;,]*|([^<>;]+)[;\s]*')
_FIELD = re.compile(r"^(to|cc|bcc|à|cci|aan) ?: *", re.IGNORECASE)
_LONGEST_RECIPIENT = 300


def chat_rows(lines: list[str]) -> list[GridRow]:
    """The sender and the message of each line, or nothing if this is no chat."""
    messages = [_MESSAGE.fullmatch(line.strip()) for line in lines]
    if not any(message and message[1] for message in messages[:20]):
        return []
    return rows_of(
        (number, enumerate(message.groups("") if message else ("", line)))
        for number, (line, message) in enumerate(zip(lines, messages, strict=True), 1)
    )


def recipient_rows(lines: list[str]) -> list[GridRow]:
    """The name and the address of each recipient, or nothing if no line holds several."""
    if not any(line.count(">") > 1 and re.search(r"@[\w.-]+>", line) for line in lines):
        return []
    if sum(line.count(">") + line.count(";") for line in lines) > MOST_ROWS:
        raise too_many_players()
    return rows_of(
        (number, enumerate(_name_and_address(found)))
        for number, line in enumerate(lines, 1)
        for part in re.split("(?<=>)|;", _FIELD.sub("", line))
        for found in _RECIPIENT.finditer(part.lstrip(", ")[:_LONGEST_RECIPIENT])
    )


def _name_and_address(found: re.Match[str]) -> tuple[str, str]:
    name = (found[1] or found[3] or "").strip("\"' ")
    return ("", name) if EMAIL.fullmatch(name) else (name, found[2] or "")
