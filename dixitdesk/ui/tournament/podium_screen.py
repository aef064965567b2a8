"""The screen that shows the podium, and reveals it to the room."""

from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import middle, named
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.tournament.base import TournamentScreenBase
from dixitdesk.ui.tournament.podium import podium
from dixitdesk.ui.tournament.projector.screen import Projector


class PodiumScreen(Screen):
    """The podium, which leads to the certificates. With the projector on, it shows what the room sees."""

    keeps_awake = True

    def __init__(self, screen: TournamentScreenBase, projector: Projector, to_certificates: Action) -> None:
        super().__init__(screen.context)
        self._screen, self._projector, self._to_certificates = screen, projector, to_certificates
        self._is_ceremony = projector.is_on
        projector.place_revealed.connect(self.refresh)
        if not self._is_ceremony:
            self.context.play_sound(Cue.FANFARE)

    def build(self) -> QWidget:
        language, session, projector = self.language, self._screen.tournament_session, self._projector
        caption, action = language.translate("Organiser", "To the certificates"), self._to_certificates
        if self._is_ceremony and projector.held_places:
            caption, action = projector.reveal_caption(), projector.reveal
        self.first_focus = button = PushButton(caption, action, ButtonStyle.PRIMARY)
        # A double click must not give two places away.
        button.guarded = True
        revealed = projector.revealed if self._is_ceremony else None
        body = podium(language, session.standings, session.state.names, revealed)
        return self.framed(session.state.name, body, middle(named(button, "next-step")))
