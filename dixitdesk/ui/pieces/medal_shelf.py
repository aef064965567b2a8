"""The medals under the podium."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterStateGuard
from PySide6.QtSvg import QSvgRenderer

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.medals import Emblem, Medal
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Box, Grow, Plate, column, row
from dixitdesk.ui.kit.motion import Step, Timeline, eased, fade
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import FixedPicture
from dixitdesk.ui.kit.text import LEFT, SMALL, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.pawns import NameTag

# The first is pinned on as the podium's last steps rise.
_WAIT_MS, _PIN_MS = 1300, 420
# In ems.
_WIDTH, _HEIGHT = 3.3, 4.4
ROSETTE_ASPECT = _HEIGHT / _WIDTH


class MedalShelf(Box):
    """A plate for each medal, with its rosette, who has it and why. They are pinned on one by one."""

    def __init__(
        self, language: Language, medals: Sequence[Medal], people: Mapping[PlayerId, Person]
    ) -> None:
        super().__init__(ACROSS, gap=0.3)
        holders = [[people[holder] for holder in medal.holders] for medal in medals]
        plates = list(map(_MedalPlate, medals, holders))
        self.add(Grow(), *(Grow(plate, 20) if len(plates) > 3 else plate for plate in plates), Grow())
        self.spoken = "\n".join(map(partial(_spoken, language), medals, holders))

        def hide(_: float) -> None:
            for plate in plates:
                fade(plate, 0)

        self.entrance = Timeline(
            self, Step(0, hide), Step(_WAIT_MS), *(Step(_PIN_MS, plate.pin) for plate in plates)
        )


class _MedalPlate(Plate):
    """A plate with a medal, its title and who won it."""

    def __init__(self, medal: Medal, holders: Sequence[Person]) -> None:
        self._pinned = 1.0
        names = (NameTag(person.rabbit, person.name, Style(SMALL.size, bold=True)) for person in holders)
        words = column(
            Grow(),
            Text(medal.title, Style(bold=True, display=True), Tone.ACCENT, LEFT),
            row(*names, Grow(), gap=0.2),
            Text(medal.reason, SMALL, Tone.SOFT, LEFT),
            Grow(),
            gap=0,
            margin=(0.25, 0.1),
            least=6.9,
        )
        self._rosette = FixedPicture(partial(self._paint_rosette, medal.emblem), _WIDTH, _HEIGHT)
        super().__init__(ACROSS, self._rosette, Grow(words))

    def pin(self, progress: float) -> None:
        self._pinned = progress
        fade(self, min(1, 2 * progress))
        self._rosette.update()

    def _paint_rosette(self, emblem: Emblem, painter: QPainter, box: QRectF) -> None:
        with QPainterStateGuard(painter):
            if self._pinned < 1:
                painter.translate(box.center())
                painter.rotate(22 * sin(3 * pi * self._pinned) * (1 - self._pinned))
                painter.scale(eased(self._pinned), eased(self._pinned))
                painter.translate(-box.center())
            paint_rosette(painter, box, emblem)


def paint_rosette(painter: QPainter, box: QRectF, emblem: Emblem) -> None:
    paint_cached(painter, box, emblem, lambda on, place: _drawing(emblem).render(on, place))


# The one that is being pinned on turns, and so is drawn anew in every frame.
@lru_cache(maxsize=1)
def _drawing(emblem: Emblem) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "podium" / f"medal-{emblem}.svg"))


def _spoken(language: Language, medal: Medal, holders: Sequence[Person]) -> str:
    return f"{medal.title}, {language.listed([person.name for person in holders])}. {medal.reason}."
