"""The widgets that hold a game's scene, on the computer's own screen and on a second one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dixitdesk.session.events import NO_MOVE, GameEvent
from dixitdesk.ui.kit.buttons import PushButton, Switch
from dixitdesk.ui.kit.layout import Holder
from dixitdesk.ui.kit.scrolling import scrollers_around
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.controller import AnyTableController
from dixitdesk.ui.table.scene import Scene


class LastingScene(Scene):
    """A scene that serves many phases, and swaps only a part of itself for each."""

    def end_phase(self) -> None:
        """Takes that part out of the widget tree, as it may be secret. `update_from` builds the next."""
        raise NotImplementedError


class SceneRequest(NamedTuple):
    """Which scene should show. One that shows already under an equal key is kept."""

    key: object
    build: Callable[[], Scene]
    # Whether it may come back after a curtain. A scene that holds a secret or a choice never does.
    is_public: bool = False
    # For a `LastingScene`: the one that was built under an equal value serves again.
    lasts: object = None


class SceneHost(Holder):
    """Holds one scene, which it updates in place until another is requested.

    While a player has the computer, the public scene waits outside the window, and then comes back.
    So does a lasting scene while any other shows.
    """

    # The last scene has gone, and this one does not show yet.
    about_to_show = Signal(Scene)

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self._request: SceneRequest | None = None
        self._waiting: tuple[object, Scene] | None = None
        self._lasting: LastingScene | None = None
        self._lasting_fit: object = None
        self._outside = QWidget()
        self.destroyed.connect(self._outside.deleteLater)

    def present(self, request: SceneRequest, event: GameEvent) -> None:
        if self.scene and self._request and request.key == self._request.key:
            scene = self._update(self.scene, event)
        else:
            scene = self._replace(request, event)
        scene.announce_changes()
        scene.run_pending()

    def clear(self) -> None:
        """Takes the scene out of the widget tree, and so out of a screen reader's reach.

        A lasting scene only ends its phase.
        """
        scene, self.scene = self.scene, None
        if isinstance(scene, LastingScene):
            scene.leave()
            scene.end_phase()
        elif scene is not None:
            self.hold(None)

    def _update(self, scene: Scene, event: GameEvent) -> Scene:
        focused, default = self.window().focusWidget(), scene.first_focus
        scene.update_from(event)
        # Someone who has moved the focus, to read a card for instance, keeps it there.
        usable = focused and scene.isAncestorOf(focused) and focused.isEnabled() and focused.isVisible()
        if focused is default or not usable:
            _focus_first(scene)
        return scene

    def _replace(self, request: SceneRequest, event: GameEvent) -> Scene:
        if self._request and self._lasting and self.content is self._lasting:
            self._lasting_fit = self._fit(self._request.lasts)
            self.clear()
        scene = self._scene_for(request)
        if scene.parentWidget() is self._outside:
            # Still hidden, but what it builds now must know the window's size class.
            scene.setParent(self)
        scene.update_from(event)
        if self.scene and self._request and self._request.is_public and not request.is_public:
            self._waiting = self._fit(self._request.key), self.scene
            self._put_outside(self.scene)
        elif self._lasting and self.content is self._lasting and scene is not self._lasting:
            self._put_outside(self._lasting)
        self.clear()
        self.scene, self._request = scene, request
        self.about_to_show.emit(scene)
        if self.content is not scene:
            self.hold(scene)
        for scroller in scrollers_around(self):
            scroller.bar.setValue(0)
        _focus_first(scene)
        return scene

    def _scene_for(self, request: SceneRequest) -> Scene:
        if self._lasting and request.lasts is not None and self._lasting_fit == self._fit(request.lasts):
            return self._lasting
        scene = (self._take_waiting(request) if request.is_public else None) or request.build()
        if isinstance(scene, LastingScene):
            if self._lasting and self.content is not self._lasting:
                self._lasting.deleteLater()
            self._lasting = scene
        return scene

    def _put_outside(self, scene: Scene) -> None:
        scene.leave()
        # With the same font there, its parts need not adapt.
        self._outside.setFont(self.font())
        scene.setParent(self._outside)
        self.content = None

    def _take_waiting(self, request: SceneRequest) -> Scene | None:
        waiting, self._waiting = self._waiting, None
        if waiting is None:
            return None
        if waiting[0] == self._fit(request.key):
            return waiting[1]
        waiting[1].deleteLater()
        return None

    def _fit(self, key: object) -> object:
        """A scene outside the window does not hear of a new size class."""
        return key, size_class_of(self)


class SpectatorView(SceneHost):
    """A game on a second screen, which has no buttons and makes no sound."""

    def __init__(self, controller: AnyTableController, request: Callable[[], SceneRequest]) -> None:
        super().__init__()
        self._next_request = request
        self.about_to_show.connect(self._watch_animation)
        controller.redraw_requested.connect(self._redraw)
        self._redraw(NO_MOVE)

    def _redraw(self, event: GameEvent) -> None:
        self.present(self._next_request(), event)
        self._hide_buttons()

    def _watch_animation(self, scene: Scene) -> None:
        if isinstance(scene, AnimatedScene):
            scene.finished.connect(self._hide_buttons)

    def _hide_buttons(self) -> None:
        for button in (*self.findChildren(PushButton), *self.findChildren(Switch)):
            button.hide()


def _focus_first(scene: Scene) -> None:
    # Another size of text may have hidden it.
    first = scene.first_focus
    (first if first and first.isEnabled() and first.isVisibleTo(scene) else scene.header.menu).setFocus()
