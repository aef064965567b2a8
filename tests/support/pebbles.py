"""Pebbles, a third game that only the tests know. Players take one or two, and the last pebble wins."""

from dataclasses import dataclass, replace

from msgspec import Struct

from dixitdesk.engine.contract import Game, Outcome, PlayerMove
from dixitdesk.engine.errors import IllegalMove, check_player_count
from dixitdesk.engine.refusals import RefusalCode, translate
from dixitdesk.games.listing import Listing
from dixitdesk.games.registry import GamePlugin
from dixitdesk.phones.page import PhonePortrait, PhoneScene
from dixitdesk.phones.presenter import PhonePresenter
from dixitdesk.phones.shared_scenes import phone_buttons
from dixitdesk.presenter import Offer, Presenter
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.shell.game_ui import GameUi, HomeTile
from dixitdesk.ui.table.controller import TableController
from dixitdesk.ui.table.game_over import GameOverScene
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.offer_button import OfferButton
from dixitdesk.ui.table.rules_screen import Chapter, RulesScreen
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.table.setup import SetupScreen


class Options(Struct):
    pebbles: int = 10


class Take(PlayerMove, frozen=True, tag="take"):
    count: int


class PebblesCode(RefusalCode):
    TOO_GREEDY = translate("Pebbles", "Take one pebble or two.")


@dataclass(frozen=True)
class View:
    """Nothing is secret, so this is the state too."""

    left: int
    # The one to move comes first.
    queue: tuple[str, ...]
    taken: dict[str, int]
    viewer: str | None = None


class Pebbles(Game):
    id, rules_version, options_type, entry_type = "pebbles", 1, Options, Take

    def start(self, options, players):
        return View(options.pebbles, players, dict.fromkeys(players, 0))

    def apply(self, state, entry):
        if entry not in self.choices(self.view(state, entry.player)):
            raise IllegalMove(PebblesCode.TOO_GREEDY)
        taken = state.taken | {entry.player: state.taken[entry.player] + entry.count}
        return View(state.left - entry.count, (*state.queue[1:], entry.player), taken)

    def draw_chance(self, state, random):
        return None

    def view(self, state, viewer):
        return replace(state, viewer=viewer)

    def seated(self, state):
        return tuple(state.taken)

    def awaited(self, state):
        return state.queue[:1] if state.left else ()

    def choices(self, view):
        counts = (1, 2)[: view.left] if view.viewer in (None, view.queue[0]) else ()
        return [Take(view.queue[0], count) for count in counts]

    def scores(self, state):
        return state.taken

    def outcome(self, state):
        return None if state.left else Outcome(state.queue[-1:], "last-pebble")


class PebblesPresenter(Presenter):
    phase_key, result_count, progress, ending = None, 0, "Pebbles", "The last pebble is gone."

    @property
    def headline(self):
        return f"{self.view.left} left"

    @property
    def prompt(self):
        return self.waiting_line(self.view.queue[:1])

    @property
    def offers(self):
        return [
            Offer(f"Take {move.count}", move, primary=move.count == 1) for move in GAME.choices(self.view)
        ]


class PebblesController(TableController):
    presenter_type = PebblesPresenter


class PebblesScene(Scene):
    def __init__(self, table):
        super().__init__(table.language, table.header_info(table.language))
        self._controller = table.controller
        self._buttons = [OfferButton(table.controller) for _ in range(2)]
        self.first_focus = self._buttons[0]
        self.set_content(Text(), *self._buttons, track=None)

    def update_from(self, event):
        presenter = self._controller.presenter()
        self.header.set_texts(presenter.headline, presenter.prompt)
        offers = iter(presenter.offers if self._controller.at_computer(presenter.view.queue[0]) else ())
        for button in self._buttons:
            button.set_offer(next(offers, None))


class PebblesScreen(GameScreen):
    def __init__(self, context, session):
        super().__init__(context, PebblesController(session, context.settings))

    def public_scene(self):
        return PebblesScene if self.session.outcome is None else PebblesScreen._game_over

    def _game_over(self):
        return GameOverScene(self, Text(), self.session.options)


class PebblesSetup(SetupScreen):
    def __init__(self, context):
        super().__init__(context, GAME, Options, 2)

    def check_count(self, players):
        check_player_count(players, 2, 4)

    def game_panel(self):
        return Text()

    def options(self, seats):
        return self.choices


class PebblesPhonePresenter(PhonePresenter):
    def scene(self, page_context):
        presenter = PebblesPresenter(page_context.view, page_context.people, page_context.language)
        portrait = PhonePortrait(page_context.people[page_context.player].rabbit)
        buttons = phone_buttons(page_context, presenter.offers)
        return PhoneScene(
            headline=presenter.headline, prompt=presenter.prompt, piece=portrait, buttons=buttons
        )


def bots(_):
    return {"normal": lambda game, view, random: Take(view.viewer, view.left % 3 or 1)}


def rules(context):
    return RulesScreen(
        context, "Pebbles", lambda _: [Chapter("Taking", ["Take one or two."], lambda *_: None)]
    )


GAME = Pebbles()
LISTING = Listing(GAME, lambda _: Options(), lambda *_: {})
TILE = HomeTile(lambda _: "Take the last one", lambda *_: None)
UI = GameUi(PebblesSetup, PebblesScreen, rules, PebblesPhonePresenter())
PLUGIN = GamePlugin(
    id="pebbles",
    name="Pebbles",
    listing=f"{__name__}:LISTING",
    bots=f"{__name__}:bots",
    tile=f"{__name__}:TILE",
    ui=f"{__name__}:UI",
)
