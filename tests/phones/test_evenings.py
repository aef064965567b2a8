"""Whole games in Chromium against the running app, each with a reload and a restart in the middle."""

import pytest

from dixitdesk.games.dixit.state import Phase
from dixitdesk.games.pasha.state import Phase as PashaPhase
from dixitdesk.ui.shell.open_game import resume_game, start_game
from dixitdesk.ui.table.game_screen import GameScreen
from tests.games.pasha.playing import pasha_game
from tests.phones.browser import HOST_NAME, SIDEWAYS
from tests.phones.test_secrets import cards_in
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import gold
from tests.support.fake_table import dixit_game

pytestmark = pytest.mark.browser


class Evening:
    def __init__(self, open_window, browser_phones, game, phones):
        self._open_window, self.window = open_window, open_window()
        start_game(self.app.context, game)
        self.window.use_phones()
        self.phones = {}
        for player, options in phones.items():
            browser_phone = self.phones[player] = browser_phones(lambda: self.window.settle(), **options)
            browser_phone.page.goto(self.window.host.invitation)
            assert browser_phone.page.evaluate("isSecureContext") is False
            browser_phone.press(game.people[player].name)
            browser_phone.until(lambda: self.window.host.asking)
            self.window.let_in(player)
            browser_phone.ready("#me .rabbit")
        # Once everyone has a phone, the table comes back by itself.
        if len(phones) < len(game.people):
            self.app.press("Back to the game")

    @property
    def app(self):
        return self.window.app

    @property
    def view(self):
        return self.window.view

    def catch_up(self, player):
        """That phone, once it shows the present state and no earlier result."""
        browser_phone, moment = self.phones[player], self.window.host._revision(player)
        browser_phone.until(lambda: browser_phone.moment == moment)
        if browser_phone.page.inner_text("#status"):
            browser_phone.confirm()
        return browser_phone

    def move(self, player, selector="#actions .gold:enabled", choose=0):
        browser_phone, before = self.catch_up(player), self.window.session.moves_made
        browser_phone.choose(choose)
        browser_phone.tap(selector)
        browser_phone.until(lambda: self.window.session.moves_made > before)
        self.window.settle()

    def restart(self):
        game = self.window.session.game_id
        self.window.close()
        for browser_phone in self.phones.values():
            browser_phone.ready("#me .brand")
        self.window = self._open_window()
        resume_game(self.app.context, game)
        for browser_phone in self.phones.values():
            browser_phone.ready("#me .rabbit")
            browser_phone.heard.clear()
            browser_phone.page.reload()

    def finish(self, player):
        self.catch_up(player).confirm()
        winner = self.window.session.people[self.view.outcome.winners[0]].name
        for browser_phone in self.phones.values():
            if not browser_phone.ready(":is(.ranking, #status:not(:empty))").evaluate(
                "each => each.className"
            ):
                browser_phone.confirm()
            browser_phone.until(
                lambda browser_phone=browser_phone: (
                    winner in browser_phone.page.inner_text("h1")
                    and "!" in browser_phone.page.inner_text("h1")
                )
            )
        assert gold(self.app).accessibleName() == "Rematch"

    def play_again(self):
        """Everyone presses before the table hears of it."""
        game = self.window.session.game_id
        for button in [phone.ready("#actions .gold:enabled") for phone in self.phones.values()]:
            button.evaluate("each => each.click()")
        for phone in self.phones.values():
            phone.until(lambda phone=phone: (phone.moment or "").startswith(f"{game + 1}."))
            phone.ready("#players li:visible")
            assert phone.page.inner_text("#trouble") == ""
            assert not [frame for frame in phone.heard if '"last":true' in frame]
        assert (self.window.session.game_id, self.view.history) == (game + 1, ())
        assert isinstance(self.app.page, GameScreen)


@pytest.fixture
def evening(open_window, browser_phones, monkeypatch):
    monkeypatch.setenv("DIXITDESK_PHONE_HOST", HOST_NAME)
    return lambda game, phones: Evening(open_window, browser_phones, game, phones)


def test_dixit_on_three_phones_and_behind_a_curtain(evening, random):
    phones = {"p1": {"locale": "en"}, "p2": {"locale": "fr", "viewport": SIDEWAYS}, "p3": {"locale": "nl"}}
    table = evening(dixit_game(4, tells=1), phones)
    allowed, restarted, named = {player: set() for player in phones}, False, set()
    while not (view := table.view).outcome:
        for player, browser_phone in table.phones.items():
            allowed[player] |= {*table.window.session.view(player).own.hand, *view.table}
            assert cards_in("".join(browser_phone.heard)) <= allowed[player]
            named |= cards_in("".join(browser_phone.heard))
        if len(view.history) == 1 and view.phase is Phase.VOTE and view.chosen and not restarted:
            restarted = True
            table.restart()
        match [player for player in view.waiting_for if player in phones], view.phase:
            case [player, *_], _ if view.phase is Phase.TELL or "p4" not in view.waiting_for:
                table.move(player, choose=1)
            case _, Phase.TELL:
                dixit.tell(table.app)
            case _, Phase.GIVE if view.waiting_for:
                dixit.give(table.app, "p4")
            case _, Phase.VOTE if view.waiting_for:
                dixit.vote(table.app, "p4", random.choice)
            case _:
                table.move(random.choice(list(phones)))
    assert (restarted, len(view.history), len(named) > 25) == (True, 4, True)
    table.finish("p1")
    table.play_again()


def test_real_cards_with_dials(evening):
    phones = {player: {} for player in ("p1", "p2", "p3")}
    table, restarted = evening(dixit_game(3, real_cards=84, tells=1), phones), False
    while not (view := table.view).outcome:
        if view.history and view.chosen and not restarted:
            restarted = True
            table.restart()
        if view.waiting_for:
            table.catch_up(view.waiting_for[0]).tap(
                f'.dial [aria-label="{view.players.index(view.storyteller) + 1}"]'
            )
            table.move(view.waiting_for[0])
        elif view.phase is Phase.CLAIM:
            assert set(view.real.ballots.votes.values()) == {(view.players.index(view.storyteller) + 1,)}
            # Only the card that got votes is asked about.
            table.app.press(dixit.tile(table.app, view.storyteller))
            table.app.press("Count the points")
        else:
            table.move("p1")
    assert (restarted, list(view.scores.values())) == (True, [4, 4, 4])
    table.finish("p2")


def test_pasha_on_two_phones(evening):
    table = evening(pasha_game(["Zoé", "Daan"]), {"p1": {"locale": "fr"}, "p2": {"viewport": SIDEWAYS}})
    restarted = False
    while not (view := table.view).outcome:
        if view.round_number == 5 and view.phase is PashaPhase.DECIDE and not restarted:
            restarted = True
            table.restart()
        if view.phase is PashaPhase.DECIDE:
            table.move(view.player, "#buttons .pill:last-child")
        else:
            table.move(view.player if view.queue else "p1", choose=view.phase is PashaPhase.LAY)
    assert (restarted, len(view.history)) == (True, 9)
    table.finish("p2")
    table.play_again()
