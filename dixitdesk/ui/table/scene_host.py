"""One scene at a time: the room's view, a curtain, or the secret behind it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QCursor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.layout import Holder, column, enabled_child
from dixitdesk.ui.kit.scrolling import scrollers_around
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import AlwaysDark
from dixitdesk.ui.pieces.card import PlayingCard
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.table.curtain import Curtain, CurtainBackground, CurtainPrompt
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.turn_timer import TurnTimer


class SceneHost(Screen, AlwaysDark):
    """The private view takes the room's place. Whatever interrupts a secret draws its curtain."""

    presented = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.room, self.private = Holder(), Holder()
        # Asked anew for each curtain, because a language may have changed meanwhile.
        self._invite: Callable[[], CurtainPrompt] | None = None
        self._secret_shows = False
        self._active_player: PlayerId | None = None
        self._curtain_background = CurtainBackground()

    def update_scene(self) -> None:
        """Shows whatever the game now calls for."""
        raise NotImplementedError

    def _curtain_for(self, prompt: CurtainPrompt) -> Curtain:
        raise NotImplementedError

    @property
    def is_engaged(self) -> bool:
        """Whether someone at the computer is in the middle of a choice."""
        scene = self.room.content
        return self._secret_shows or (isinstance(scene, Scene) and scene.engaged)

    @property
    def player_in_hand(self) -> PlayerId | None:
        """Who is at the curtain, or choosing."""
        return self._active_player if self._invite or self.is_engaged else None

    def show_in_room(self, scene: Scene) -> None:
        self._invite = None
        self._present(self.room, scene)

    def draw_curtain(self, invite: Callable[[], CurtainPrompt]) -> None:
        self._invite = invite
        self._present(self.private, self._curtain_for(invite()))

    def withdraw_curtain(self) -> None:
        """For a choice that is no longer to be made here."""
        self._invite = self._active_player = None
        if self.isVisible():
            self.context.stack.conceal()
            self.update_scene()

    def show_secret(self, scene: Scene, invite: Callable[[], CurtainPrompt]) -> None:
        """`invite` is the curtain that falls if anything interrupts."""
        self._invite = invite
        if seconds := self.context.settings.current.thinking_seconds:
            scene.show_timer(timer := TurnTimer(scene.language, seconds))
            timer.ran_out.connect(partial(self.context.play_sound, Cue.CHIME))
        self._present(self.private, scene, secret=True)

    def build(self) -> QWidget:
        self.room, self.private = Holder(), Holder()
        return column(self.room, self.private)

    def refresh(self, focus_on: str = "") -> None:
        super().refresh()
        if self._invite is not None:
            self.draw_curtain(self._invite)
        else:
            self.update_scene()

    def conceal(self) -> None:
        if self._secret_shows and self._invite is not None:
            self.draw_curtain(self._invite)

    @property
    def always_dark(self) -> bool:
        return isinstance(self.private.content, Curtain)

    def paintEvent(self, event: QPaintEvent) -> None:
        if isinstance(curtain := self.private.content, Curtain):
            self._curtain_background.draw(self, curtain)

    def _present(self, slot: Holder, scene: Scene, *, secret: bool = False) -> None:
        covers = self._secret_shows and not secret
        if self._secret_shows:
            self._park_pointer()
        focused = self.window().focusWidget()
        focus_name = focused.objectName() if focused else ""
        for each in (self.room, self.private):
            each.hold(None)
            each.setVisible(each is slot)
        # In between, so that the next player's comforts never meet the last one's secret.
        self._secret_shows, self._active_player = secret, scene.active_player
        self.context.stack.changed.emit()
        slot.resize(self.contentsRect().size())
        slot.hold(scene)
        for scroller in scrollers_around(slot):
            scroller.bar.setValue(0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self.always_dark)
        self.update()
        self.first_focus = scene.first_focus or scene.menu
        self.take_focus(enabled_child(scene, focus_name))
        announce(scene, scene.spoken)
        if covers and self._chimes:
            self.context.speaker.play(Cue.CHIME)
        elif scene.sound is not None:
            self.context.play_sound(scene.sound)
        scene.begin()
        self.presented.emit()

    @property
    def _chimes(self) -> bool:
        return self.context.settings.current.look_away and not self.context.displays.in_use

    @property
    def _language_in_hand(self) -> Language:
        """That of whoever has the controls."""
        scene = self.private.content or self.room.content
        return scene.language if isinstance(scene, Scene) else self.language

    def _park_pointer(self) -> None:
        """After a click on a card and Enter, the pointer would go on showing the room which card it was."""
        if isinstance(self.childAt(self.mapFromGlobal(QCursor.pos())), PlayingCard):
            QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, em(self))))
