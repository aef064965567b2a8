"""Who gets the computer when in a game of Pasha, and how they hold the dice."""

from dataclasses import dataclass, field

from PySide6.QtCore import Signal

from dixitdesk.bots.pasha.expert import first_move
from dixitdesk.engine.contract import PlayerId
from dixitdesk.games.pasha import entries, odds
from dixitdesk.games.pasha.game import ALL_DICE
from dixitdesk.games.pasha.squares import FACES
from dixitdesk.games.pasha.state import Phase
from dixitdesk.games.pasha.view import View
from dixitdesk.session.events import GameEvent
from dixitdesk.session.game import GameSession
from dixitdesk.ui.pasha.presenter import PashaPresenter
from dixitdesk.ui.shell.settings_controller import SettingsController
from dixitdesk.ui.table.controller import PhoneState, TableController


@dataclass
class DiceSelection:
    """What the player has done with the dice of one roll. It is no move, so it is not saved."""

    kept: set[int]
    nudging: bool = False
    # The faces of real dice, as far as they have been typed.
    typed: list[int] = field(default_factory=list)

    @property
    def loose(self) -> tuple[int, ...]:
        return tuple(die for die in ALL_DICE if die not in self.kept)


class PashaController(TableController[View, PashaPresenter]):
    """The controller of a Pasha table."""

    # A die was kept or let go.
    selection_changed = Signal()

    presenter_type = PashaPresenter

    def __init__(self, session: GameSession[View], settings: SettingsController) -> None:
        super().__init__(session, settings)
        self.selection = DiceSelection(self.presenter().kept_dice)
        # The round in which each hand was last spread, so that this happens only once.
        self.spread_in: dict[PlayerId, int] = {}

    def lay_last_card(self) -> None:
        """A last card needs no curtain, since there is nothing to choose."""
        player = self.view.player
        self.play(entries.LayCard(player, self.session.view(player).hand[0]))

    def set_kept(self, die: int, kept: bool) -> None:
        (self.selection.kept.add if kept else self.selection.kept.discard)(die)
        self.selection_changed.emit()

    def follow(self, advice: odds.Advice) -> None:
        """Takes the coach's step. After nudges, placing the marker is left to the player."""
        player = self.view.player
        if isinstance(advice, odds.StopRolling) and advice.nudges:
            for die, step in advice.nudges:
                self.play(entries.Nudge(player, die, step))
        else:
            self.play(first_move(player, advice))

    def toggle_nudging(self) -> None:
        self.selection.nudging = not self.selection.nudging
        self.request_redraw()

    def reroll(self) -> None:
        self.play(entries.Roll(self.view.player, self.selection.loose))

    def type_face(self, face: int) -> None:
        if face in FACES and len(self.selection.typed) < len(self.view.throw.last_rolled):
            self.selection.typed.append(face)
            self.request_redraw()

    def erase_face(self) -> None:
        del self.selection.typed[-1:]
        self.request_redraw()

    def confirm_faces(self) -> None:
        self.play(entries.TypeFaces(self.view.player, tuple(self.selection.typed)))

    def sole_player(self) -> PlayerId | None:
        view = self.view
        if view.phase is not Phase.LAY or view.cards_to_choose_from == 1:
            return None
        # After someone's turn, the room first sees where the marker went.
        return None if view.markers and self.needs_curtain(view.player) else view.player

    def needs_curtain(self, player: PlayerId) -> bool:
        wanted = self.view.options.curtain and super().needs_curtain(player)
        # That player expects the hand to be on a phone, whatever the others have agreed.
        return wanted or self.phones.get(player) is PhoneState.UNREACHABLE

    def update_drafts(self, event: GameEvent) -> None:
        if event.has(entries.Nudge, entries.UndoNudge):
            self.selection.kept |= {die for die, _ in self.view.throw.nudges}
        elif event.entries:
            self.selection = DiceSelection(self.presenter().kept_dice)
