"""The base class of a game's screen."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial
from itertools import chain
from typing import Any, Generic, Self, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.bots.players import is_away
from dixitdesk.engine.contract import ROOM, PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.match import Match
from dixitdesk.language import Language
from dixitdesk.people import UsualRabbits
from dixitdesk.session.events import NO_MOVE, GameEvent
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.paint_cache import forget_scenery
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import AlwaysDark
from dixitdesk.ui.kit.warm_up import paint_unseen, warm_up
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.score_board.scores import BoardScores
from dixitdesk.ui.pieces.stage import SpotlitRabbit
from dixitdesk.ui.pieces.track import Track
from dixitdesk.ui.screens.settings import SettingsScreen
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_export
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.shell.page_stack import Page, PublicView, ScreenUser
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.bot_scheduler import BotScheduler
from dixitdesk.ui.table.controller import AnyTableController, Mode
from dixitdesk.ui.table.curtain import Curtain, CurtainBackground, CurtainPrompt, Headphones, pass_to
from dixitdesk.ui.table.header import HeaderInfo, HintStrip
from dixitdesk.ui.table.last_turn import last_turn_command
from dixitdesk.ui.table.menu import game_menu, unsaved_warning
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.scene_host import SceneHost, SceneRequest, SpectatorView
from dixitdesk.ui.table.scoreboard import Scoreboard, ScoreList
from dixitdesk.ui.table.turn_timer import TurnTimer
from dixitdesk.ui.vision.indexer import PictureIndexer

ControllerT = TypeVar("ControllerT", bound=AnyTableController)


class GameScreen(Screen, AlwaysDark, Generic[ControllerT]):
    """Base class of a game's screen: it shows the scene that its controller calls for, and the menu."""

    keeps_awake = True

    def __init__(self, context: AppContext, controller: ControllerT) -> None:
        super().__init__(context)
        self.controller, self.session = controller, controller.session
        # For a game that is part of something larger: the way back to it.
        self.way_back: DialogButton | None = None
        self._host = SceneHost()
        # What happened while something lay over the table.
        self._undrawn: GameEvent | None = None
        self._shown_to: PlayerId | None = None
        self._shows_secret = False
        # Never stored: who wore them yesterday may not today.
        self._in_headphones: set[PlayerId] = set()
        self._curtain_background = CurtainBackground()
        self.destroyed.connect(forget_scenery)
        controller.setParent(self)
        controller.redraw_requested.connect(self._redraw)
        controller.concealed.connect(self._remove_secret)
        controller.move_refused.connect(self._report_refusal)
        context.stack.changed.connect(self._note_cover)
        self.picture_indexer = PictureIndexer(self, context, needed=self.has_own_pictures)
        self.bot_scheduler = BotScheduler(
            controller,
            context.data.deck_store.card,
            lambda: context.speaker.busy,
            self.picture_indexer.embedder,
        )
        context.phones.follow(self)

    # What a game provides.

    def public_scene(self) -> Callable[[Self], Scene]:
        """The class of the scene that everyone may see now."""
        raise NotImplementedError

    def spectators_scene(self) -> Callable[[Self], Scene]:
        """The same for a second screen, which shows nothing that a player is still choosing."""
        return self.public_scene()

    def choice_scene(self, player: PlayerId) -> Callable[[Self, PlayerId], Scene]:
        """The class of the scene in which the player who has the computer chooses."""
        raise NotImplementedError

    def lasting_key(self, build: Callable[..., Scene]) -> object:
        """If that builds a `LastingScene`: what must stay equal for one to serve again."""
        return None

    def curtain_prompt(self, player: PlayerId, purpose: Enum | None) -> CurtainPrompt:
        raise NotImplementedError

    def rules_page(self) -> Page:
        return ui_of(self.session.game_name).rules(self.context)

    def score_lists(self, language: Language) -> list[ScoreList]:
        """What the score board shows besides the scores."""
        return []

    def warm_up_jobs(self) -> Iterator[Action]:
        """What fills the caches while a curtain waits. Nothing of it may be secret."""
        yield self._paint_table_unseen

    @property
    def rematch_options(self) -> object:
        return self.session.options

    @property
    def has_own_pictures(self) -> bool:
        """Whether the game has a use for the picture model."""
        return False

    # What scenes may use.

    @property
    def scene(self) -> Scene | None:
        return self._host.scene

    def header_info(self, language: Language) -> HeaderInfo:
        presenter, warning = self.controller.presenter(language), unsaved_warning(self.context, language)
        return HeaderInfo(
            presenter.progress,
            presenter.detail,
            presenter.supply,
            warning,
            self._open_menu,
            self._show_scores,
            self.context.phones.show if self.context.phones.is_on else None,
        )

    def for_the_room(self, words: Callable[[Language], str], listeners: Iterable[PlayerId]) -> str:
        """In the shared language and, on a second line, in another that one of the listeners speaks."""
        languages = dict.fromkeys([self.language, *map(self.controller.language_of, listeners)])
        return "\n".join(filter(None, map(words, list(languages)[:2])))

    def prompt_for_all(
        self, prompt: Callable[[Any], str], headline: Callable[[Any], str] | None = None
    ) -> str:
        """A prompt for everyone seated, from each language's presenter.

        A `headline` stands above it in the shared language only, so the second line repeats that too.
        """

        def words(language: Language) -> str:
            presenter = self.controller.presenter(language)
            repeated = headline(presenter) if headline and language is not self.language else ""
            separator = " " if repeated.endswith("!") else " · "
            return separator.join(filter(None, (repeated, prompt(presenter))))

        return self.for_the_room(words, self.session.seated)

    def hint(self, language: Language, words: str) -> HintStrip | None:
        if not self.controller.shows_hints:
            return None
        strip = HintStrip(language, words)
        strip.closed.connect(self.controller.turn_hints_off)
        return strip

    def track(self, language: Language) -> Track:
        return Track(language, self._scores, self._show_scores)

    def rematch(self, options: object) -> None:
        context, game = self.context, self.session.snapshot().match.game
        # Someone who had only walked off is expected back.
        people = {
            player: replace(person, bot=None) if is_away(person) else person
            for player, person in self.session.seated.items()
        }
        shared_out = UsualRabbits(context.settings.current.people).share_out(list(people.values()))
        people = dict(zip(people, shared_out, strict=True))
        with context.messages.reporting(self.language.translate("App", "The game cannot start")):
            start_game(context, SavedGame(Match.begin(game, options, people, context.random), people))

    # The page.

    def build(self) -> QWidget:
        self._host = SceneHost()
        self._host.about_to_show.connect(self._prepare)
        return self._host

    def refresh(self, focus_on: str = "") -> None:
        super().refresh()
        self.controller.redraw_now()

    def conceal(self) -> None:
        if self.controller.mode is Mode.SECRET:
            self.controller.conceal()
            self.controller.redraw_now()

    def commands(self) -> dict[Command, Action]:
        context, stack = self.context, self.context.stack
        return {
            Command.ESCAPE: self._open_menu,
            Command.PHONES: context.phones.show,
            Command.RULES: lambda: stack.push(self.rules_page()),
            Command.SETTINGS: lambda: stack.push(SettingsScreen(context, self.session)),
            Command.EXPORT: lambda: ask_to_export(context, self.session.snapshot()),
            Command.SAY_MOVE: partial(self._say, lambda told: told.waiting_line(self.session.awaited)),
            Command.SAY_CLUE: partial(self._say, lambda told: told.summary),
            Command.SCORES: self._show_scores,
            Command.HOME: lambda: stack.pop(to_home=True),
            **last_turn_command(stack, self.controller, self._scene_language),
        }

    def screen_user(self, below: ScreenUser) -> ScreenUser:
        seated = {player: person.name for player, person in self.session.seated.items() if not person.bot}
        name, headphones = seated.get(self._shown_to or ""), self._shown_to in self._in_headphones
        at_curtain = isinstance(self.scene, Curtain) and not self.controller.covered
        return ScreenUser(
            name, tuple(seated.values()), self._shows_secret, headphones, self._called(), at_curtain
        )

    def _called(self) -> tuple[str, ...] | None:
        controller, awaited = self.controller, self.session.awaited
        if controller.covered or controller.active_player is not None:
            return None
        if controller.mode is Mode.ANIMATING:
            return ()
        if not awaited or ROOM in awaited:
            return None
        return tuple(
            self.session.people[each].name for each in awaited if each and controller.at_computer(each)
        )

    def public_view(self) -> PublicView:
        def request() -> SceneRequest:
            return self._request(self.spectators_scene())

        return PublicView((self, self.language), lambda: SpectatorView(self.controller, request))

    @property
    def always_dark(self) -> bool:
        return isinstance(self.scene, Curtain)

    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(curtain := self.scene, Curtain):
            self._curtain_background.draw(self, curtain)

    # Showing scenes.

    def _redraw(self, event: GameEvent) -> None:
        self._undrawn = (self._undrawn or NO_MOVE) + event
        # Nothing is announced or animated behind a dialog or another page.
        if self.content is None or (self.controller.covered and self.scene is not None):
            return
        event, self._undrawn = self._undrawn, None
        controller, player = self.controller, self.controller.active_player
        if player is None:
            request = self._request(self.public_scene())
        elif controller.mode is Mode.CURTAIN:
            request = self._request(GameScreen._curtain, player, controller.purpose)
        else:
            request = self._request(self.choice_scene(player), player)
        self._host.present(request, event)
        controller.set_animating(self.scene is not None and self.scene.is_animating)

    def _request(self, build: Callable[..., Scene], *arguments: object) -> SceneRequest:
        """The key holds everything that scenes do not update in place."""
        controller, seated = self.controller, self.session.seated
        seats = seated, [player for player in seated if controller.on_phone(player)]
        wording = self.language, unsaved_warning(self.context, self.language)
        presenter = controller.presenter()
        key = build, arguments, presenter.phase_key, presenter.progress, seats, wording
        lasts = (lasting, seats, wording) if (lasting := self.lasting_key(build)) is not None else None
        return SceneRequest(key, partial(build, self, *arguments), not arguments, lasts)

    def _prepare(self, scene: Scene) -> None:
        secret = self.controller.mode is Mode.SECRET
        # A public scene may be shown more than once.
        scene.sound_requested.connect(self.context.play_sound, Qt.ConnectionType.UniqueConnection)
        if isinstance(scene, AnimatedScene):
            scene.finished.connect(partial(self.controller.set_animating, False))
        if isinstance(scene, Curtain):
            warm_up(scene, chain(self.warm_up_jobs(), self._portrait_jobs(scene)))
        if secret and (seconds := self.context.settings.current.thinking_seconds):
            scene.header.add_timer(timer := TurnTimer(scene.language, seconds))
            timer.ran_out.connect(partial(self.context.play_sound, Cue.CHIME))
        self.first_focus = scene.first_focus
        # Between two scenes, so that the next player's settings never meet the last one's secret.
        self._hand_over(scene.active_player, secret=secret)

    def _paint_table_unseen(self) -> None:
        scene = self.spectators_scene()(self)
        scene.update_from(NO_MOVE)
        paint_unseen(scene, self.window(), self._host.size())

    def _portrait_jobs(self, curtain: Curtain) -> Iterator[Action]:
        for portrait in curtain.findChildren(SpotlitRabbit):
            for player in filter(self.controller.at_computer, self.session.seated):
                yield partial(portrait.prepare, self.session.people[player].rabbit)

    def _remove_secret(self) -> None:
        if not self._shows_secret:
            return
        # After a click on a card and Enter, the pointer would go on showing the room which card it was.
        if isinstance(self.childAt(self.mapFromGlobal(QCursor.pos())), PlayingCard):
            QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, em(self))))
        self.context.stack.close_secret_overlays()
        self._host.clear()
        self._hand_over(self._shown_to, secret=False)
        if self._chimes:
            self.context.speaker.play(Cue.CHIME)

    def _hand_over(self, player: PlayerId | None, *, secret: bool) -> None:
        self._shown_to, self._shows_secret = player, secret
        # The curtain reaches beyond its scene.
        if self.always_dark or self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
            self.update()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self.always_dark)
        self.context.stack.changed.emit()

    def _note_cover(self) -> None:
        self.controller.set_covered(self.context.stack.top is not self)
        if self._undrawn is not None and not self.controller.covered:
            self.controller.request_redraw()

    def _curtain(self, player: PlayerId, purpose: Enum | None) -> Curtain:
        controller, prompt = self.controller, self.curtain_prompt(player, purpose)
        presenter = controller.presenter(language := controller.language_of(player))
        person, wearers, headphones = presenter.people[player], self._in_headphones, None
        if self.context.settings.current.for_player(person.name).speech:
            headphones = Headphones(
                player in wearers, lambda on: (wearers.add if on else wearers.discard)(player)
            )

        def for_the_others(spoken: Language) -> str:
            words = spoken.translate("Table", "Everyone else, look away!")
            if self._chimes:
                words = spoken.translate("Table", "Everyone else, look away until the chime!")
            return words if spoken is language or prompt.title else f"{pass_to(spoken, person)}. {words}"

        look_away = self.for_the_room(
            for_the_others, (each for each in self.session.seated if each != player)
        )
        info = self.header_info(language)
        return Curtain(
            language, info, presenter.topic, person, prompt, look_away, controller.show_public, headphones
        )

    @property
    def _chimes(self) -> bool:
        return self.context.settings.current.look_away and not self.context.displays.in_use

    # Commands.

    @property
    def _scene_language(self) -> Language:
        """The language of whoever has the controls."""
        return self.language if self.scene is None else self.scene.language

    def _open_menu(self) -> None:
        language = self._scene_language
        early_end = self.controller.presenter(language).early_end
        menu = game_menu(self.context, language, self.commands(), self.way_back, early_end)
        self.context.stack.open_overlay(menu)

    def _report_refusal(self, refusal: Refusal, retry: Action) -> None:
        self.context.messages.report(
            self.language.translate("Table", "That move was not made"), refusal, retry
        )

    def _say(self, words: Callable[[Any], str]) -> None:
        language = self._scene_language
        announce(self, words(self.controller.presenter(language)), language)

    @property
    def _scores(self) -> BoardScores:
        presenter = self.controller.presenter()
        return BoardScores(presenter.sides, self.session.scores, presenter.target)

    def _show_scores(self) -> None:
        language, scores = self._scene_language, self._scores
        if isinstance(scene := self.scene, AnimatedScene):
            # The board would give the end away, and the hop would go on behind it.
            scene.timeline.skip()
            # The turn's gains no longer add up once a score has been corrected.
            if scene.scores.totals == scores.totals:
                scores = scene.scores
        self.context.stack.open_overlay(Scoreboard(language, scores, self.score_lists(language)))


AnyGameScreen = GameScreen[Any]
