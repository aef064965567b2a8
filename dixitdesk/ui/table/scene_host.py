"""The widgets that hold a game's scene, on the computer's own screen and on a second one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from dixitdesk.session.events import NO_MOVE, GameEvent
from dixitdesk.ui.kit.buttons import PushButton, Switch
from dixitdesk.ui.kit.layout import Holder
from dixitdesk.ui.kit.scrolling import scrollers_around
from dixitdesk.ui.table.animated_scene import AnimatedScene
from dixitdesk.ui.table.controller import AnyTableController
from dixitdesk.ui.table.scene import Scene


class SceneRequest(NamedTuple):
    """Which scene should show. One that shows already under an equal key is kept."""

    key: object
    build: Callable[[], Scene]


class SceneHost(Holder):
    """Holds one scene, which it updates in place until another is requested."""

    # The last scene has gone, and this one does not show yet.
    about_to_show = Signal(Scene)

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self._key: object = None

    def present(self, request: SceneRequest, event: GameEvent) -> None:
        if self.scene is not None and request.key == self._key:
            scene = self._update(self.scene, event)
        else:
            scene = self._replace(request, event)
        scene.announce_changes()
        scene.run_pending()

    def clear(self) -> None:
        """Takes the scene out of the widget tree, and so out of a screen reader's reach."""
        self.scene = None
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
        scene = request.build()
        scene.update_from(event)
        self.clear()
        self.scene, self._key = scene, request.key
        self.about_to_show.emit(scene)
        self.hold(scene)
        for scroller in scrollers_around(self):
            scroller.bar.setValue(0)
        _focus_first(scene)
        return scene


class SpectatorView(SceneHost):
    """A game on a second screen, which has no buttons and makes no sound."""

    def __init__(self, controller: AnyTableController, request: Callable[[], SceneRequest]) -> None:
        super().__init__()
        self._request = request
        self.about_to_show.connect(self._watch_animation)
        controller.redraw_requested.connect(self._redraw)
        self._redraw(NO_MOVE)

    def _redraw(self, event: GameEvent) -> None:
        self.present(self._request(), event)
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
