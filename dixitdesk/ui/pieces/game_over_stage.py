"""The podium, the medals and the story of a game, together or one at a time."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.medals import Medal
from dixitdesk.language import Language
from dixitdesk.people import Person
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Grow, Holder, TightBox, column, set_available
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.themed_window import Adaptive, size_class_of
from dixitdesk.ui.pieces.medal_shelf import MedalShelf
from dixitdesk.ui.pieces.podium import Podium

# A television has no height for more, so they then take the story's place.
_MEDALS_UNDER_A_LARGE_PODIUM = 3


class GameOverStage(Scroller, Adaptive):
    """The podium, the medals and the story of a game, all three where they fit.

    Elsewhere the rabbits wear their rosettes, and `next_button` shows each medal and then the story.
    """

    def __init__(
        self,
        language: Language,
        podium: Podium,
        story: QWidget,
        medals: Sequence[Medal],
        people: Mapping[PlayerId, Person],
        *,
        large: bool,
    ) -> None:
        self._language, self._medals, self._people = language, medals, people
        self._podium, self._story, self._one_medal = podium, story, Holder()
        self.shelf = MedalShelf(language, medals, people)
        self._is_beside = large and len(medals) > _MEDALS_UNDER_A_LARGE_PODIUM
        if self._is_beside:
            self._all_medals = column(Grow(), self.shelf, Grow(), least=22)
            beside, below = Grow(self._all_medals, 4), None
        else:
            self._all_medals = column(self.shelf)
            beside, below = None, self._all_medals
        parts = Grow(podium, 3), beside, Grow(story, 2), Grow(self._one_medal, 2)
        super().__init__(
            column(Grow(TightBox(ACROSS, *parts, gap=1, margin=(0.3, 0.2))), below, gap=0.2), apart=True
        )
        self.next_button = PushButton("", self._show_next)
        # 0 is the podium. The medals follow, and then the story.
        self._page, self._has_room = 0, True
        self.bar.rangeChanged.connect(self._check_room_soon)

    def adapt(self) -> None:
        """Tries again to show everything."""
        self._page, self._has_room = 0, not size_class_of(self).narrow
        self._show_page()
        self._check_room_soon()

    def _check_room_soon(self) -> None:
        QTimer.singleShot(0, self, self._check_room)

    def _check_room(self) -> None:
        if self._has_room and self._medals and self.content.heightForWidth(self.width()) > self.height():
            self._has_room = False
            self._show_page()

    def _show_next(self) -> None:
        self._page = (self._page + 1) % (1 + len(self._medals) + size_class_of(self).narrow)
        self._show_page()
        if shelf := self._one_medal.findChild(MedalShelf):
            announce(self, shelf.spoken)

    def _show_page(self) -> None:
        language, page, has_room = self._language, self._page, self._has_room
        medal = self._medals[page - 1 : page] if page else ()
        is_narrow = size_class_of(self).narrow
        has_story_beside = not (is_narrow or (has_room and self._is_beside))
        self._podium.setVisible(not (page and is_narrow))
        worn = () if has_room else self._medals
        self._podium.show_rosettes(
            [(self._people[who].rabbit, each.emblem) for each in worn for who in each.holders]
        )
        set_available(self._all_medals, has_room)
        set_available(self._story, not medal if page else has_story_beside)
        self._one_medal.hold(
            column(Grow(), MedalShelf(language, medal, self._people), Grow(), gap=0, least=21)
            if medal
            else None
        )
        self._one_medal.setVisible(bool(medal))
        first = (
            language.translate("GameOver", "Medals")
            if self._medals
            else language.translate("GameOver", "Story")
        )
        self.next_button.relabel(language.translate("GameOver", "Next") if page else first)
        set_available(self.next_button, not has_room)
