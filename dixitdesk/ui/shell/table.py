"""What every game's table does: the room's view, the private view, the curtain between them, and the menu."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.players import STAND_IN
from dixitdesk.engine.contract import ROOM, Move, PlayerId, ViewT
from dixitdesk.engine.match import Match
from dixitdesk.language import Language
from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.people import Person
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.layout import Slot, column, enabled_child
from dixitdesk.ui.kit.scrolling import scrollers_around
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.surface import Nocturnal
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.pieces.card import PlayingCard
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.pieces.track import Scores, Track
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.curtain import Curtain, Headphones, Invitation, Velvet, pass_to
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_files import ask_to_export
from dixitdesk.ui.shell.game_menu import game_menu, unsaved_warning
from dixitdesk.ui.shell.hourglass import Hourglass
from dixitdesk.ui.shell.pacer import Pacer
from dixitdesk.ui.shell.scene import Corners, Scene, hint_strip
from dixitdesk.ui.shell.scoreboard import Scoreboard, Standing
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.sheets import Reply
from dixitdesk.ui.shell.stage import Audience, Page, RoomView
from dixitdesk.ui.sound.cues import Cue


class Table(Screen, Nocturnal, Generic[ViewT]):
    """The private view takes the room's place. A second screen has a room's view of its own."""

    keeps_awake = True

    def __init__(self, desk: Desk, sitting: Sitting[ViewT]) -> None:
        super().__init__(desk)
        self.sitting = sitting
        self._viewed, self._view = sitting.snapshot(), sitting.view(ROOM)
        # For a game that is part of something larger: the way back to it.
        self.way_back: Reply | None = None
        self.room, self.private = Slot(), Slot()
        # Asked anew for each curtain, because a language may have changed meanwhile.
        self._invite: Callable[[], Invitation] | None = None
        self._secret_shows = False
        self._holder: PlayerId | None = None
        # Never stored: who wore them yesterday may not today.
        self._in_headphones: set[PlayerId] = set()
        self._velvet = Velvet()
        self.at_podium = sitting.snapshot().match.outcome is not None
        self.pacer = Pacer(self, desk, sitting, self.play, self._is_watched, self.next_bot_move)
        sitting.attach(ROOM, lambda _: self.show_afresh())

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

    def show_in_room(self, scene: Scene) -> None:
        self._invite = None
        self._present(self.room, scene)

    def draw_curtain(self, invite: Callable[[], Invitation]) -> None:
        self._invite = invite
        invitation = invite()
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
        curtain = Curtain(
            language,
            self.corners(language),
            self.headline(language),
            person,
            invitation,
            look_away,
            self.show_room,
            self._headphones(invitation.player),
        )
        self._present(self.private, curtain)

    def show_secret(self, scene: Scene, invite: Callable[[], Invitation]) -> None:
        """`invite` is the curtain that falls if anything interrupts."""
        self._invite = invite
        if seconds := self.desk.settings.thinking_seconds:
            scene.show_timer(timer := Hourglass(scene.language, seconds))
            timer.ran_out.connect(partial(self.desk.sound, Cue.CHIME))
        self._present(self.private, scene, secret=True)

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
        return RoomView(key, lambda: self.spectators_scene(self.view))

    def build(self) -> QWidget:
        self.room, self.private = Slot(), Slot()
        return column(self.room, self.private)

    def refresh(self, focus_on: str = "") -> None:
        super().refresh()
        if self._invite is not None:
            self.draw_curtain(self._invite)
        else:
            self.show_afresh()

    def conceal(self) -> None:
        if self._secret_shows and self._invite is not None:
            self.draw_curtain(self._invite)

    @property
    def nocturnal(self) -> bool:
        return isinstance(self.private.content, Curtain)

    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(curtain := self.private.content, Curtain):
            self._velvet.draw(self, curtain)

    def _present(self, slot: Slot, scene: Scene, *, secret: bool = False) -> None:
        covers = self._secret_shows and not secret
        if self._secret_shows:
            self._park_pointer()
        focused = self.window().focusWidget()
        focus_name = focused.objectName() if focused else ""
        for each in (self.room, self.private):
            each.hold(None)
            each.setVisible(each is slot)
        # In between, so that the next player's comforts never meet the last one's secret.
        self._secret_shows, self._holder = secret, scene.holder
        self.desk.stage.changed.emit()
        slot.resize(self.contentsRect().size())
        slot.hold(scene)
        for scroller in scrollers_around(slot):
            scroller.bar.setValue(0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self.nocturnal)
        self.update()
        self.first_focus = scene.first_focus or scene.menu
        self.take_focus(enabled_child(scene, focus_name))
        announce(scene, scene.spoken)
        if covers and self._chimes:
            self.desk.speaker.play(Cue.CHIME)
        elif scene.sound is not None:
            self.desk.sound(scene.sound)
        scene.begin()
        self.pacer.cue()

    @property
    def _chimes(self) -> bool:
        return self.desk.settings.look_away and not self.desk.displays.in_use

    def _headphones(self, player: PlayerId) -> Headphones | None:
        if not self.desk.settings.for_player(self.people[player].name).speech:
            return None
        wearers = self._in_headphones
        return Headphones(player in wearers, lambda on: (wearers.add if on else wearers.discard)(player))

    @property
    def _language_in_hand(self) -> Language:
        """That of whoever has the controls."""
        scene = self.private.content or self.room.content
        return scene.language if isinstance(scene, Scene) else self.language

    def _park_pointer(self) -> None:
        """After a click on a card and Enter, the pointer would go on showing the room which card it was."""
        if isinstance(self.childAt(self.mapFromGlobal(QCursor.pos())), PlayingCard):
            QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, em(self))))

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
