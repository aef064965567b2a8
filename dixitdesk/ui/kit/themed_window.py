"""A top-level window with its own theme and text size, and functions that look them up for a widget."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from dixitdesk.language import Language, first_spoken
from dixitdesk.ui.kit.theme import DARK, TARGET, Theme, em, plain_font

# Of each side, for a television that crops its picture.
SAFE_MARGIN = 0.05
# In ems. The screens are drawn for 57 by 35.
_NARROW, _SHORT = 46, 31
_HEADING_DAMPING = 1.6
# In ems: a control that holds one line of text.
_SLIMMEST_TARGET = 1.6


class Appearance(Struct, frozen=True):
    """A window's theme and text size."""

    theme: Theme = DARK
    text_scale: float = 1
    # For a screen that is seen from across the room.
    large: bool = False

    def em_for(self, window: QSize) -> int:
        """18 pixels at 1024x640, 27 at 1080p and 54 at 4K; when large, 24 at 720p and 33 at 1080p."""
        if self.large:
            usual = max(24, 33 * min(window.width() / 1920, window.height() / 1080))
        else:
            growth = min(window.width() / 1024, window.height() / 640)
            # Up to 1080p text grows slower than the window, so cards gain the rest.
            usual = max(16, 18 * float(growth**0.8), 16 * growth)
        return round(round(usual) * self.text_scale)


class SizeClass(Struct, frozen=True):
    """How much space a window has, measured in its own text size."""

    narrow: bool = False
    short: bool = False
    large: bool = False
    text_scale: float = 1

    @property
    def smallest_text(self) -> float:
        """In ems."""
        return max(0.78, 1 / self.text_scale) if self.large else 0.78

    def text_size(self, size: float) -> float:
        """In ems. Headings are large already, so they grow less with the text scale than the rest does."""
        return (
            1 + (size - 1) / self.text_scale**_HEADING_DAMPING if size > 1 else max(size, self.smallest_text)
        )


class Adaptive:
    """A mixin for a widget that adapts to the size class, which may change while its size and font do not."""

    def adapt(self) -> None:
        raise NotImplementedError


class AlwaysDark:
    """A mixin for a widget that is dark in every theme, and with it all its children."""

    @property
    def always_dark(self) -> bool:
        return True


class ThemedWindow(QMainWindow):
    """A top-level window with an `Appearance` and a `SizeClass`.

    It is a QMainWindow, because only that has the role by which a screen reader knows the active one.
    """

    # A field asks for the on-screen keyboard.
    keyboard_requested = Signal(QWidget)
    # The words, and their language.
    announced = Signal(str, object)
    # A window that only repeats another keeps quiet.
    speaks = True

    def __init__(self) -> None:
        super().__init__()
        self.appearance, self.size_class = Appearance(), SizeClass()
        self.last_announcement: tuple[str, Language] | None = None
        # While a game pad is in use: marks a control with the pad's button that presses it.
        self.paint_prompt: Callable[[QWidget, QPainter, QRectF], None] | None = None
        self.setPalette(DARK.palette())

    def set_appearance(self, appearance: Appearance) -> None:
        if appearance != self.appearance:
            self.appearance = appearance
            self.setPalette(appearance.theme.palette())
            self._measure()
            self.update()

    def arrange(self) -> None:
        """Places the children. `contentsRect` is the safe area."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def _measure(self) -> None:
        large, pixels = self.appearance.large, self.appearance.em_for(self.size())
        across, down = (round(side * SAFE_MARGIN * large) for side in (self.width(), self.height()))
        width, height = (self.width() - 2 * across) / pixels, (self.height() - 2 * down) / pixels
        before = self.size_class
        self.size_class = SizeClass(width < _NARROW, height < _SHORT, large, self.appearance.text_scale)
        self.setContentsMargins(across, down, across, down)
        self.setFont(plain_font(pixels))
        if self.size_class != before:
            for widget in self.findChildren(QWidget):
                if isinstance(widget, Adaptive):
                    widget.adapt()
        self.arrange()


def size_class_of(widget: QWidget) -> SizeClass:
    window = widget.window()
    return window.size_class if isinstance(window, ThemedWindow) else SizeClass()


def unscaled_em(widget: QWidget, count: float = 1) -> int:
    """Like `em`, at a text scale of 100%. It is for margins and ornaments, which nobody needs enlarged."""
    return em(widget, count / size_class_of(widget).text_scale)


def target_side(widget: QWidget) -> int:
    """The height of a control. It grows with the text scale only as far as its text needs."""
    return max(unscaled_em(widget, TARGET), em(widget, _SLIMMEST_TARGET))


def theme_of(widget: QWidget) -> Theme:
    window = widget.window()
    theme = window.appearance.theme if isinstance(window, ThemedWindow) else DARK
    return theme.night if theme.night is not theme and _is_always_dark(widget) else theme


def language_at(widget: QWidget) -> Language:
    """Qt hands a locale down from the window, or from a scene in a player's own language."""
    return first_spoken([widget.locale().name()])


def _is_always_dark(widget: QWidget | None) -> bool:
    if isinstance(widget, AlwaysDark) and widget.always_dark:
        return True
    return widget is not None and _is_always_dark(widget.parentWidget())
