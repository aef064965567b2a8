"""What every game's table does: the room's view, the private view, the curtain between them, and the menu."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import ROOM, Move, PlayerId, ViewT
from dixitdesk.engine.match import Match
from dixitdesk.language import Language
from dixitdesk.sitting.sitting import Sitting
from dixitdesk.storage.people import Person
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.layout import Slot, column, enabled_child
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.pieces.card import PlayingCard
from dixitdesk.ui.pieces.pawns import NameTag
from dixitdesk.ui.pieces.rabbit import score_line
from dixitdesk.ui.pieces.track import Scores, Track
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.curtain import Curtain, Invitation, pass_to
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.game_files import ask_to_export
from dixitdesk.ui.shell.pacer import Pacer
from dixitdesk.ui.shell.scene import Corners, Scene, hint_strip
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.settings import SettingsScreen
from dixitdesk.ui.shell.sheets import Reply, Sheet
from dixitdesk.ui.shell.stage import Page


class Table(Screen, Generic[ViewT]):
    """The two views are separate widgets. On one screen, the private one takes the room's place."""

    def __init__(self, desk: Desk, sitting: Sitting[ViewT]) -> None:
        super().__init__(desk)
        self.sitting = sitting
        self.room, self.private = Slot(), Slot()
        # Asked anew for each curtain, because a language may have changed meanwhile.
        self._invite: Callable[[], Invitation] | None = None
        self._secret_shows = False
        self.at_podium = sitting.snapshot().match.outcome is not None
        self.pacer = Pacer(self, desk, sitting, self.play, self._is_watched)
        sitting.attach(ROOM, lambda _: self.show_afresh())

    # What a game provides.

    def room_scene(self, view: ViewT) -> Scene:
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

    def sole_invitation(self, view: ViewT) -> Callable[[], Invitation] | None:
        """The curtain to draw at once, where only one player can be meant."""
        return None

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
        return self.sitting.view(ROOM)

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
        )
        self._present(self.private, curtain)

    def show_secret(self, scene: Scene, invite: Callable[[], Invitation]) -> None:
        """`invite` is the curtain that falls if anything interrupts."""
        self._present(self.private, scene)
        self._invite, self._secret_shows = invite, True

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

    def warning(self, language: Language) -> str:
        return "" if self.desk.library.durable else language.translate("Table", "Not being saved")

    def open_menu(self) -> None:
        language, commands = self._language_in_hand, self.commands()
        replies = [Reply(language.translate("Table", "Back to the game"))]
        if self.desk.library.has_left_disk:
            replies.append(Reply(language.translate("Table", "Try saving again"), self._save_again))
        captions = {}
        if self.desk.stage.isFullScreen():
            captions[Command.FULL_SCREEN] = language.translate("Table", "Leave full screen")
        replies += [
            Reply(captions.get(command) or command.caption(language), commands[command])
            for command in Command
            if command in commands and command.in_menu
        ]
        note = self.warning(language) or language.translate("Table", "Every move is saved as you play.")
        self.desk.stage.open_overlay(Sheet(language.translate("Table", "Menu"), note, replies, width=22))

    def rematch(self, options: object) -> None:
        game, seated = self.sitting.snapshot().match.game, self.sitting.seated
        # Someone who had only walked off is expected back.
        people = {
            player: replace(person, bot=None) if person.bot == "random" else person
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
            Command.SAY_MOVE: self._say_whose_move,
            Command.SAY_CLUE: lambda: announce(self, self.what_counts(self.language)),
            Command.SCORES: lambda: self._show_scores(self.sitting.scores),
            Command.FULL_SCREEN: stage.toggle_full_screen,
            Command.HOME: lambda: stage.pop(to_home=True),
        }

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

    def _present(self, slot: Slot, scene: Scene) -> None:
        if self._secret_shows:
            self._park_pointer()
        self._secret_shows = False
        focused = self.window().focusWidget()
        focus_name = focused.objectName() if focused else ""
        other = self.private if slot is self.room else self.room
        other.hold(None)
        other.hide()
        slot.hold(scene)
        slot.show()
        self.first_focus = scene.first_focus or scene.menu
        self.take_focus(enabled_child(scene, focus_name))
        announce(self, scene.spoken)
        scene.begin()
        self.pacer.cue()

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
        return self.desk.stage.overlay is None and isinstance(scene, Scene) and not scene.engaged

    def _save_again(self) -> None:
        with self.desk.reporting(self.warning(self.language)):
            self.desk.library.return_to_disk()
            self.refresh()

    def _say_whose_move(self) -> None:
        language = self.language
        names = [self.people[player].name for player in self.sitting.awaited if player is not None]
        if names:
            announce(
                self, language.translate("Table", "Waiting for {names}.").format(names=language.listed(names))
            )
        else:
            announce(self, language.translate("Table", "Anyone may take the next step."))

    def _show_scores(self, scores: Scores) -> None:
        language = self._language_in_hand
        ranked = sorted(
            ((side, scores[player]) for player, side in self.sides.items()), key=lambda each: -each[1]
        )

        def lines(_: Sheet) -> QWidget:
            return column(
                *(NameTag(person.rabbit, score_line(person, score, language)) for person, score in ranked),
                gap=0,
            )

        back = [Reply(language.translate("Table", "Back to the game"))]
        sheet = Sheet(Command.SCORES.caption(language), "", back, body=lines, width=26)
        sheet.setAccessibleName("\n".join(score_line(person, score, language) for person, score in ranked))
        self.desk.stage.open_overlay(sheet)
