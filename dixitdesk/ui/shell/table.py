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
from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.people import Person
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.pieces.track import Scores, Track
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.curtain import Curtain, Headphones, Invitation, pass_to
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_files import ask_to_export
from dixitdesk.ui.shell.game_menu import game_menu, unsaved_warning
from dixitdesk.ui.shell.pacer import Pacer
from dixitdesk.ui.shell.scene import Corners, Scene, hint_strip
from dixitdesk.ui.shell.scoreboard import Scoreboard, Standing
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.sheets import Reply
from dixitdesk.ui.shell.stage import Audience, Page, RoomView
from dixitdesk.ui.shell.theatre import Theatre


class Table(Theatre, Generic[ViewT]):
    """A second screen has a room's view of its own."""

    keeps_awake = True

    def __init__(self, desk: Desk, sitting: Sitting[ViewT]) -> None:
        super().__init__(desk)
        self.sitting = sitting
        self._viewed, self._view = sitting.snapshot(), sitting.view(ROOM)
        # For a game that is part of something larger: the way back to it.
        self.way_back: Reply | None = None
        # Never stored: who wore them yesterday may not today.
        self._in_headphones: set[PlayerId] = set()
        # Public text that is being typed, which outlives the scene that it is typed in.
        self.drafts: dict[object, str] = {}
        self.at_podium = sitting.snapshot().match.outcome is not None
        self.pacer = Pacer(self, desk, sitting, self.play, self._is_watched, self.next_bot_move)
        self.presented.connect(self.pacer.cue)
        sitting.attach(ROOM, lambda _: self.show_afresh())
        desk.phones.follow(self)

    # What a game provides.

    def room_scene(self, view: ViewT) -> Scene:
        raise NotImplementedError

    def spectators_scene(self, view: ViewT) -> Scene:
        """For a second screen: from this view alone, and with nothing that a player is still choosing."""
        raise NotImplementedError

    def corners(self, language: Language) -> Corners:
        raise NotImplementedError

    def headline(self, language: Language) -> str:
        return ""

    def handbook(self) -> Page:
        return self.desk.games[self.sitting.game_name].rules(self.desk)

    def what_counts(self, language: Language) -> str:
        """The public heart of this turn, to be read out."""
        return self.headline(language)

    def standings(self, language: Language) -> list[Standing]:
        """What the large list shows before the scores."""
        return []

    def sole_invitation(self, view: ViewT) -> Callable[[], Invitation] | None:
        """The curtain to draw at once, where only one player can be meant."""
        return None

    def next_bot_move(self) -> Move | None:
        player = self.sitting.awaited_bot
        return None if player is None else self.sitting.bot_move(player)

    # What it may use.

    @property
    def people(self) -> Mapping[PlayerId, Person]:
        return self.sitting.people

    @property
    def sides(self) -> Mapping[PlayerId, Person]:
        """Those who have a rabbit on the track. A team is listed under its first member."""
        return self.sitting.seated

    @property
    def view(self) -> ViewT:
        # Kept until the next move, since a scene asks for it dozens of times.
        if self._viewed is not (game := self.sitting.snapshot()):
            self._viewed, self._view = game, self.sitting.view(ROOM)
        return self._view

    def at_computer(self, player: PlayerId) -> bool:
        return not (self.people[player].bot or self.desk.phones.holds(player))

    def language_of(self, player: PlayerId) -> Language:
        return self.desk.language_for(self.people[player])

    def for_the_room(self, words: Callable[[Language], str], listeners: Iterable[PlayerId]) -> str:
        """In the table's language and, on a second line, in another that one of the listeners speaks."""
        languages = dict.fromkeys([self.language, *map(self.language_of, listeners)])
        return "\n".join(words(language) for language in list(languages)[:2])

    def play(
        self, move: Move, then: Action | None = None, people: Mapping[PlayerId, Person] | None = None
    ) -> None:
        title = self.language.translate("Table", "That move was not made")
        with self.desk.reporting(title, retry=lambda: self.play(move, then, people)):
            self.sitting.play(move, people)
            if then is not None:
                then()

    def show_afresh(self) -> None:
        if invite := self.sole_invitation(self.view):
            self.draw_curtain(invite)
        else:
            self.show_room()

    def show_room(self) -> None:
        self.show_in_room(self.room_scene(self.view))

    def hint(self, language: Language, words: str) -> QWidget | None:
        if self.sitting.game_name in self.desk.settings.learnt:
            return None
        return hint_strip(language, words, self.turn_hints_off)

    def turn_hints_off(self) -> None:
        if self.sitting.game_name not in self.desk.settings.learnt:
            self.desk.store_settings(self.desk.settings.with_hints(self.sitting.game_name, False))

    def show_podium(self) -> None:
        self.at_podium = True
        self.show_room()
        # They are for a first game. Settings can bring them back.
        self.turn_hints_off()

    def track(self, language: Language, scores: Scores, target: int | None, *, names: bool = True) -> Track:
        return Track(language, self.sides, scores, target, lambda: self._show_scores(scores), names=names)

    def waiting_line(self, language: Language) -> str:
        names = [self.people[player].name for player in self.sitting.awaited if player is not None]
        if not names:
            return language.translate("Table", "Anyone may take the next step.")
        return language.translate("Table", "Waiting for {names}.").format(names=language.listed(names))

    def warning(self, language: Language) -> str:
        return unsaved_warning(self.desk, language)

    def open_menu(self) -> None:
        self.desk.stage.open_overlay(
            game_menu(self.desk, self._language_in_hand, self.commands(), self.way_back)
        )

    def rematch(self, options: object) -> None:
        game, seated = self.sitting.snapshot().match.game, self.sitting.seated
        # Someone who had only walked off is expected back.
        people = {
            player: replace(person, bot=None) if person.bot in ("random", STAND_IN) else person
            for player, person in seated.items()
        }
        with self.desk.reporting(self.language.translate("Desk", "The game cannot start")):
            self.desk.sit_down(SavedGame(Match.begin(game, options, people, self.desk.random), people))

    # The page.

    def commands(self) -> dict[Command, Action]:
        desk, stage = self.desk, self.desk.stage
        return {
            Command.ESCAPE: self.open_menu,
            Command.PHONES: desk.phones.show,
            Command.RULES: lambda: stage.push(self.handbook()),
            Command.SETTINGS: lambda: stage.push(SettingsScreen(desk, self.sitting)),
            Command.EXPORT: lambda: ask_to_export(desk, self.sitting.snapshot()),
            Command.SAY_MOVE: partial(self._say, self.waiting_line),
            Command.SAY_CLUE: partial(self._say, self.what_counts),
            Command.SCORES: lambda: self._show_scores(self.sitting.scores),
            Command.HOME: lambda: stage.pop(to_home=True),
        }

    def audience(self, below: Audience) -> Audience:
        seated = {player: person.name for player, person in self.sitting.seated.items() if not person.bot}
        holder = seated.get(self._holder or "")
        return Audience(
            holder, tuple(seated.values()), self._secret_shows, self._holder in self._in_headphones
        )

    def room_view(self) -> RoomView:
        key = self, self.sitting.moves_made, self.at_podium, self.language, dict(self.sitting.people)
        phones = [self.desk.phones.status(self.language, each) for each in self.sitting.awaited if each]
        return RoomView((key, phones), lambda: self.spectators_scene(self.view))

    def _curtain_for(self, invitation: Invitation) -> Curtain:
        language = self.language_of(invitation.player)
        person = self.people[invitation.player]

        def for_the_others(spoken: Language) -> str:
            words = spoken.translate("Table", "Everyone else, look away!")
            if self._chimes:
                words = spoken.translate("Table", "Everyone else, look away until the chime!")
            return words if spoken is language or invitation.title else f"{pass_to(spoken, person)}. {words}"

        look_away = self.for_the_room(
            for_the_others, (player for player in self.sitting.seated if player != invitation.player)
        )
        return Curtain(
            language,
            self.corners(language),
            self.headline(language),
            person,
            invitation,
            look_away,
            self.show_room,
            self._headphones(invitation.player),
        )

    def _headphones(self, player: PlayerId) -> Headphones | None:
        if not self.desk.settings.for_player(self.people[player].name).speech:
            return None
        wearers = self._in_headphones
        return Headphones(player in wearers, lambda on: (wearers.add if on else wearers.discard)(player))

    def _is_watched(self) -> bool:
        """Whether the room's view is on show, with nobody in the middle of a choice."""
        scene = self.room.content
        on_show = self.desk.stage.overlay is None and isinstance(scene, Scene) and not scene.engaged
        return on_show and not self.desk.speaker.busy

    def _say(self, words: Callable[[Language], str]) -> None:
        announce(self, words(self._language_in_hand), self._language_in_hand)

    def _show_scores(self, scores: Scores) -> None:
        language = self._language_in_hand
        ranked = sorted(self.sides.items(), key=lambda side: -scores[side[0]])
        lines = [(side.rabbit, score_line(side, scores[player], language)) for player, side in ranked]
        standings = [*self.standings(language), Standing(Command.SCORES.caption(language), lines)]
        self.desk.stage.open_overlay(Scoreboard(language, standings))
