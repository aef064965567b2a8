"""What keeps a player with low vision from following a game. `audit.layout_faults` includes these."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QLineEdit, QWidget

from dixitdesk.ui.dixit.result.score_chip import ScoreChip
from dixitdesk.ui.dixit.reveal import RevealScene
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.scrolling import scrollers_around
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.table.game_screen import GameScreen

# The games whose scenes are held to this.
GAMES = {"dixit", "pasha"}
TELEVISION_SHARE = 0.45
_ENDLESS = 100_000
# For each scene, state and window size, a measure that waits for one at another size of text.
_measures = WeakKeyDictionary()


def sight_faults(window, top, all_words):
    if isinstance(top, GameScreen) and top.session.game_name in GAMES:
        yield from scene_faults(window, top.scene, all_words)


def scene_faults(window, scene, all_words):
    essentials = list(_essentials(scene))
    for widget in essentials:
        if not _is_in_sight(widget, picture_box(widget) or QRectF(widget.rect())):
            yield "out of sight", widget.accessibleName() or widget.text()
    # Only a list may scroll, and by itself.
    fixed = {scroller for widget in essentials for scroller in scrollers_around(widget)}
    for words in all_words:
        if scrollers_around(words.widget)[0] in fixed and not _is_in_sight(words.widget, words.box):
            yield "sliced", words.text
    yield from _shrinking_faults(window, scene)
    if isinstance(scene, RevealScene) and window.appearance.large and len(scene.result.cards) == 5:
        yield from _television_faults(window, scene)


def picture_height(scene):
    """That of the smallest card or die, or 0 without any. A stand-in for a real card has no picture."""
    pictures = (each for each in _shown(scene, QWidget) if not getattr(each, "is_stand_in", False))
    return min((box.height() for box in map(picture_box, pictures) if box), default=0)


def _shown(scene, kind):
    return [widget for widget in scene.findChildren(kind) if widget.isVisible()]


def picture_box(widget):
    if isinstance(widget, PlayingCard):
        box = QRectF(0, 0, widget.pose.width, widget.pose.width * ASPECT)
        box.moveCenter(QRectF(widget.rect()).center())
        return box
    return QRectF(widget.rect()) if isinstance(widget, DieButton) else None


def _essentials(scene):
    """The clue or goal, the choice and the gold button."""
    for widget in _shown(scene, QWidget):
        is_gold = isinstance(widget, PushButton) and widget.button_style is ButtonStyle.PRIMARY
        is_clue = widget in (scene.header.headline, scene.header.prompt) or widget.objectName() == "goal"
        if is_gold or is_clue or isinstance(widget, PlayingCard | DieButton | QLineEdit):
            yield widget


def _is_in_sight(widget, box):
    """Whole, and wherever the scroll bars stand."""
    for scroller in scrollers_around(widget):
        placed = box.translated(widget.mapTo(scroller.content, QPoint()))
        if placed.top() < scroller.bar.maximum() - 1 or placed.bottom() > scroller.viewport().height() + 1:
            return False
    return True


def _long_clue_height(scene):
    """What the header's texts take beyond a line each."""
    texts = (text for text in (scene.header.headline, scene.header.prompt) if text.isVisible())
    return sum(text.heightForWidth(text.width()) - text.heightForWidth(_ENDLESS) for text in texts)


def _shrinking_faults(window, scene):
    """Compares with the same scene and window at another size of text. Only a long clue may cost height."""
    appearance, measures = window.appearance, _measures.setdefault(scene, {})
    buttons = frozenset((each.accessibleName(), each.isEnabled()) for each in scene.findChildren(PushButton))
    room = window.size().toTuple(), appearance.large, scene.header.prompt.text(), buttons
    measure = appearance.text_scale, picture_height(scene), _long_clue_height(scene)
    other = measures.pop(room, measure)
    if other[0] == appearance.text_scale:
        measures[room] = measure
        return
    (_, usual, _), (scale, enlarged, yielded) = sorted((other, measure))
    if enlarged + yielded < usual - 1:
        yield "smaller pictures", f"{enlarged:.0f} px at {scale:.0%}, from {usual:.0f}"


def _television_faults(window, scene):
    height = picture_height(scene)
    if height and height + _long_clue_height(scene) < TELEVISION_SHARE * window.height():
        yield "small cards on a television", f"{height / window.height():.0%}"
    for chip in scene.findChildren(ScoreChip):
        if not (chip.isVisible() and _is_in_sight(chip, QRectF(chip.rect()))):
            yield "total out of sight", chip.accessibleName()
