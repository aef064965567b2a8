"""What every game's table does: making moves, inviting players behind the curtain, and the menu."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.players import STAND_IN
from dixitdesk.engine.contract import ROOM, Move, PlayerId, ViewT
from dixitdesk.engine.match import Match
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.session.game import GameSession
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.pieces.track import Scores, Track
from dixitdesk.ui.screens.settings import SettingsScreen
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_export
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.shell.page_stack import Page, PublicView, ScreenUser
from dixitdesk.ui.table.bot_scheduler import BotScheduler
from dixitdesk.ui.table.curtain import Curtain, CurtainPrompt, Headphones, pass_to
from dixitdesk.ui.table.menu import game_menu, unsaved_warning
from dixitdesk.ui.table.scene import HeaderInfo, Scene, hint_strip
from dixitdesk.ui.table.scene_host import SceneHost
from dixitdesk.ui.table.scoreboard import Scoreboard, ScoreList


class GameScreen(SceneHost, Generic[ViewT]):
    """A second screen has a room's view of its own."""

    keeps_awake = True

    def __init__(self, context: AppContext, session: GameSession[ViewT]) -> None:
        super().__init__(context)
        self.session = session
        self._viewed, self._view = session.snapshot(), session.view(ROOM)
        # For a game that is part of something larger: the way back to it.
        self.way_back: DialogButton | None = None
        # Never stored: who wore them yesterday may not today.
        self._in_headphones: set[PlayerId] = set()
        # Public text that is being typed, which outlives the scene that it is typed in.
        self.drafts: dict[object, str] = {}
        self.at_podium = session.snapshot().match.outcome is not None
        self.bot_scheduler = BotScheduler(
            self, context, session, self.play, self._is_watched, self.next_bot_move
        )
        self.presented.connect(self.bot_scheduler.cue)
        session.attach(ROOM, lambda _: self.update_scene())
        context.phones.follow(self)

    # What a game provides.

    def room_scene(self, view: ViewT) -> Scene:
        raise NotImplementedError

    def spectators_scene(self, view: ViewT) -> Scene:
        """For a second screen: from this view alone, and with nothing that a player is still choosing."""
        raise NotImplementedError

    def header_info(self, language: Language) -> HeaderInfo:
        raise NotImplementedError

    def headline(self, language: Language) -> str:
        return ""

    def rules_page(self) -> Page:
        return ui_of(self.session.game_name).rules(self.context)

    def what_counts(self, language: Language) -> str:
        """The public heart of this turn, to be read out."""
        return self.headline(language)

    def standings(self, language: Language) -> list[ScoreList]:
        """What the large list shows before the scores."""
        return []

    def sole_curtain(self, view: ViewT) -> Callable[[], CurtainPrompt] | None:
        """The curtain to draw at once, where only one player can be meant."""
        return None

    def next_bot_move(self) -> Move | None:
        player = self.session.awaited_bot
        return None if player is None else self.session.bot_move(player)

    # What it may use.

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        return self.session.people

    @property
    def sides(self) -> Mapping[PlayerId, Person]:
        """Those who have a rabbit on the track. A team is listed under its first member."""
        return self.session.seated

    @property
    def view(self) -> ViewT:
        # Kept until the next move, since a scene asks for it dozens of times.
        if self._viewed is not (game := self.session.snapshot()):
            self._viewed, self._view = game, self.session.view(ROOM)
        return self._view

    def at_computer(self, player: PlayerId) -> bool:
        return not (self.people[player].bot or self.context.phones.holds(player))

    def language_of(self, player: PlayerId) -> Language:
        return self.context.settings.language_for(self.people[player])

    def for_the_room(self, words: Callable[[Language], str], listeners: Iterable[PlayerId]) -> str:
        """In the table's language and, on a second line, in another that one of the listeners speaks."""
        languages = dict.fromkeys([self.language, *map(self.language_of, listeners)])
        return "\n".join(words(language) for language in list(languages)[:2])

    def play(
        self, move: Move, then: Action | None = None, people: Mapping[PlayerId, Person] | None = None
    ) -> None:
        title = self.language.translate("Table", "That move was not made")
        with self.context.messages.reporting(title, retry=lambda: self.play(move, then, people)):
            self.session.play(move, people)
            if then is not None:
                then()

    def update_scene(self) -> None:
        if invite := self.sole_curtain(self.view):
            self.draw_curtain(invite)
        else:
            self.show_room()

    def show_room(self) -> None:
        self.show_in_room(self.room_scene(self.view))

    def hint(self, language: Language, words: str) -> QWidget | None:
        if self.session.game_name in self.context.settings.current.learnt:
            return None
        return hint_strip(language, words, self.turn_hints_off)

    def turn_hints_off(self) -> None:
        if self.session.game_name not in self.context.settings.current.learnt:
            self.context.settings.store(
                self.context.settings.current.with_hints(self.session.game_name, False)
            )

    def show_podium(self) -> None:
        self.at_podium = True
        self.show_room()
        # They are for a first game. Settings can bring them back.
        self.turn_hints_off()

    def track(self, language: Language, scores: Scores, target: int | None, *, names: bool = True) -> Track:
        return Track(language, self.sides, scores, target, lambda: self._show_scores(scores), names=names)

    def waiting_line(self, language: Language) -> str:
        names = [self.people[player].name for player in self.session.awaited if player is not None]
        if not names:
            return language.translate("Table", "Anyone may take the next step.")
        return language.translate("Table", "Waiting for {names}.").format(names=language.listed(names))

    def warning(self, language: Language) -> str:
        return unsaved_warning(self.context, language)

    def open_menu(self) -> None:
        self.context.stack.open_overlay(
            game_menu(self.context, self._language_in_hand, self.commands(), self.way_back)
        )

    def rematch(self, options: object) -> None:
        game, seated = self.session.snapshot().match.game, self.session.seated
        # Someone who had only walked off is expected back.
        people = {
            player: replace(person, bot=None) if person.bot in ("random", STAND_IN) else person
            for player, person in seated.items()
        }
        with self.context.messages.reporting(self.language.translate("Desk", "The game cannot start")):
            start_game(
                self.context, SavedGame(Match.begin(game, options, people, self.context.random), people)
            )

    # The page.

    def commands(self) -> dict[Command, Action]:
        context, stack = self.context, self.context.stack
        return {
            Command.ESCAPE: self.open_menu,
            Command.PHONES: context.phones.show,
            Command.RULES: lambda: stack.push(self.rules_page()),
            Command.SETTINGS: lambda: stack.push(SettingsScreen(context, self.session)),
            Command.EXPORT: lambda: ask_to_export(context, self.session.snapshot()),
            Command.SAY_MOVE: partial(self._say, self.waiting_line),
            Command.SAY_CLUE: partial(self._say, self.what_counts),
            Command.SCORES: lambda: self._show_scores(self.session.scores),
            Command.HOME: lambda: stack.pop(to_home=True),
        }

    def screen_user(self, below: ScreenUser) -> ScreenUser:
        seated = {player: person.name for player, person in self.session.seated.items() if not person.bot}
        active_player = seated.get(self._active_player or "")
        return ScreenUser(
            active_player,
            tuple(seated.values()),
            self._secret_shows,
            self._active_player in self._in_headphones,
        )

    def public_view(self) -> PublicView:
        key = self, self.session.moves_made, self.at_podium, self.language, dict(self.session.people)
        phones = [self.context.phones.status(self.language, each) for each in self.session.awaited if each]
        return PublicView(
            (key, phones), lambda: self.spectators_scene(self.view), lambda scene: scene.begin()
        )

    def _curtain_for(self, prompt: CurtainPrompt) -> Curtain:
        language = self.language_of(prompt.player)
        person = self.people[prompt.player]

        def for_the_others(spoken: Language) -> str:
            words = spoken.translate("Table", "Everyone else, look away!")
            if self._chimes:
                words = spoken.translate("Table", "Everyone else, look away until the chime!")
            return words if spoken is language or prompt.title else f"{pass_to(spoken, person)}. {words}"

        look_away = self.for_the_room(
            for_the_others, (player for player in self.session.seated if player != prompt.player)
        )
        return Curtain(
            language,
            self.header_info(language),
            self.headline(language),
            person,
            prompt,
            look_away,
            self.show_room,
            self._headphones(prompt.player),
        )

    def _headphones(self, player: PlayerId) -> Headphones | None:
        if not self.context.settings.current.for_player(self.people[player].name).speech:
            return None
        wearers = self._in_headphones
        return Headphones(player in wearers, lambda on: (wearers.add if on else wearers.discard)(player))

    def _is_watched(self) -> bool:
        """Whether the room's view is on show, with nobody in the middle of a choice."""
        scene = self.room.content
        on_show = self.context.stack.overlay is None and isinstance(scene, Scene) and not scene.engaged
        return on_show and not self.context.speaker.busy

    def _say(self, words: Callable[[Language], str]) -> None:
        announce(self, words(self._language_in_hand), self._language_in_hand)

    def _show_scores(self, scores: Scores) -> None:
        language = self._language_in_hand
        ranked = sorted(self.sides.items(), key=lambda side: -scores[side[0]])
        lines = [(side.rabbit, score_line(side, scores[player], language)) for player, side in ranked]
        standings = [*self.standings(language), ScoreList(Command.SCORES.caption(language), lines)]
        self.context.stack.open_overlay(Scoreboard(language, standings))
