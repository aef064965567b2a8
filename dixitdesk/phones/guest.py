"""One open page, on its way to a seat or in one."""

from dataclasses import dataclass

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language, first_spoken, language_of
from dixitdesk.phones.line import Line
from dixitdesk.phones.page import Page
from dixitdesk.storage.people import Person


@dataclass(frozen=True, eq=False)
class Wish:
    """For a seat. Asking again makes another, so that a yes is always to what the host was shown."""

    player: PlayerId
    # Shown on the phone and on the table, to tell two who ask for one seat apart.
    ticket: int


@dataclass(eq=False)
class Guest:
    line: Line
    # Of its tokens. Its seat is looked up anew each time, so that a revoked token stops at once.
    digests: tuple[str, ...] = ()
    browser_languages: tuple[str, ...] = ()
    chosen_language: str | None = None
    knows_code: bool = False
    wish: Wish | None = None
    was_turned_away: bool = False
    page: Page | None = None

    def language(self, person: Person | None) -> Language:
        code = self.chosen_language or (person.language if person else None)
        return language_of(code) if code else first_spoken(self.browser_languages)

    def show(self, page: Page) -> None:
        """A phone hears nothing of a move that changes nothing for it."""
        if page != self.page:
            self.page = page
            self.line.send(page)
