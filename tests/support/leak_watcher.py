"""Watches every way by which a hand could get out: pictures, words, the voice and a second screen."""

import re
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.language import LANGUAGE_NAMES, language_of
from dixitdesk.ui.accessibility.screen_keyboard import ScreenKeyboard
from dixitdesk.ui.dixit.bots.clue_ideas import cover_your_ears
from dixitdesk.ui.dixit.clue import SpokenClueScene
from dixitdesk.ui.dixit.screen import DixitScreen
from dixitdesk.ui.kit.buttons import Switch
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pasha.wording import card_name
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.sound.speaker import Speaker
from dixitdesk.ui.table.card_viewer import CardViewer
from dixitdesk.ui.table.curtain import Curtain
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.rules_screen import RulesScreen


@dataclass
class Lift:
    """A curtain that was seen to be lifted."""

    session: object
    player: str
    log_length: int
    headphones: bool


class LeakWatcher:
    """Judges words at the moment when they are said, and windows whenever `leaks` is called.

    Who may see a hand follows from the game's state and from the curtains that it saw being lifted. It asks
    the table nothing about its own mode.
    """

    def __init__(self, app, monkeypatch):
        self._app, self._leaks, self._lift, self._curtain = app, [], None, None
        app.window.announced.connect(self._on_announced)
        monkeypatch.setattr(Speaker, "say", lambda _, words, __: self._hear("voice", words, self._listener()))

    def leaks(self):
        window = self._app.window
        if self._table is not None:
            self._look_at("window", window, self._looker())
            if window.displays.second_screen is not None:
                self._look_at("second screen", window.displays.second_screen, None)
        found, self._leaks = self._leaks, []
        return found

    @property
    def _table(self):
        return next((page for page in reversed(self._app.window.pages) if isinstance(page, GameScreen)), None)

    def _on_announced(self, words, _):
        curtain = self._app.window.findChild(Curtain)
        if curtain is not None and curtain is not self._curtain:
            self._lift, self._curtain = None, curtain
            curtain.first_focus.clicked.connect(partial(self._on_lifted, curtain))
        self._hear("announcement", words, self._looker())

    def _on_lifted(self, curtain):
        session, title = self._table.session, curtain.spoken.splitlines()[0]
        named = [player for player, person in session.seated.items() if person.name in title]
        player = max(named, key=lambda player: len(session.people[player].name))
        worn = any(switch.isChecked() for switch in curtain.findChildren(Switch))
        self._lift = Lift(session, player, session.moves_made, worn)

    def _lifted(self):
        """The last lift, until its player has moved, is no longer awaited, or is interrupted."""
        lift, table, top = self._lift, self._table, self._app.window.top
        if lift is not None:
            later = lift.session.snapshot().match.log[lift.log_length :]
            moved = any(getattr(entry, "player", None) == lift.player for entry in later)
            in_front = top is table or isinstance(top, CardViewer | ScreenKeyboard)
            if (
                moved
                or isinstance(table.scene, SpokenClueScene)
                or not in_front
                or lift.session is not table.session
                or lift.player not in lift.session.awaited
            ):
                self._lift = None
        return self._lift

    def _lone_person(self):
        people = [player for player, person in self._table.session.seated.items() if not person.bot]
        return people[0] if len(people) == 1 else None

    def _looker(self):
        """Whose hand the window may show."""
        if (table := self._table) is None:
            return None
        if lift := self._lifted():
            return lift.player
        if not isinstance(table, DixitScreen) and not table.session.options.curtain:
            return next(iter(table.session.awaited), None)
        return self._lone_person()

    def _listener(self):
        """Whose hand may be said aloud."""
        if self._table is None:
            return None
        lift = self._lifted()
        return self._looker() if lift is None else lift.player if lift.headphones else None

    def _hand(self, player):
        if player is None:
            return ()
        view = self._table.session.view(player)
        return (view.own.hand if view.own else ()) if isinstance(self._table, DixitScreen) else view.hand

    def _hidden_cards(self, allowed):
        """Those of Dixit that neither the room nor this player has seen, the pile's included."""
        table = self._table
        if not isinstance(table, DixitScreen):
            return set()
        known = {
            *table.session.view(None).table,
            *(card for turn in table.session.view(None).history for card in turn.cards),
        }
        if allowed is not None:
            known.update(self._hand(allowed))
            for entry in table.session.snapshot().match.log:
                if getattr(entry, "player", None) == allowed:
                    known.update(getattr(entry, "cards", None) or [getattr(entry, "card", None)])
        return set(table.session.options.cards) - known

    def _hidden_values(self, allowed):
        """Everyone has the same cards in Pasha, so only a value that nobody has laid can give one away."""
        if (table := self._table) is None or isinstance(table, DixitScreen):
            return set()
        if isinstance(self._app.page, RulesScreen):
            # It names the two cards that have a power, whoever holds them.
            return set()
        laid = {
            card
            for each in (*table.session.view(None).history, table.session.view(None))
            for card in each.stakes.values()
        }
        return set(table.session.view(None).options.components.cards) - laid - set(self._hand(allowed))

    def _hear(self, channel, words, allowed):
        deck = built_in_deck().cards
        for card in self._hidden_cards(allowed):
            if any(text in words for text in (*deck[card].title.values(), *deck[card].description.values())):
                self._leaks.append((channel, card))
        for value in self._hidden_values(allowed):
            names = "|".join(re.escape(card_name(language_of(code), value)) for code in LANGUAGE_NAMES)
            if re.search(rf"\b({names})\b", words):
                self._leaks.append((channel, value))
        if channel == "voice" and allowed is None and self._table and self._lifted():
            # A vote is only a number, so nothing may be said aloud but a clue, on request and with a warning.
            warnings = tuple(cover_your_ears(language_of(code)) for code in LANGUAGE_NAMES)
            if not words.startswith(warnings):
                self._leaks.append((channel, words))

    def _look_at(self, channel, window, allowed):
        hidden = self._hidden_cards(allowed)
        for widget in window.findChildren(QWidget):
            if isinstance(widget, CardButton | CardViewer) and widget.card.id in hidden:
                self._leaks.append((channel, widget.card.id))
            if isinstance(widget, PointCard) and widget.value not in self._hand(allowed):
                self._leaks.append((channel, widget.accessibleName()))
        self._hear(f"{channel}'s accessibility tree", self._app.heard_in(window), allowed)
