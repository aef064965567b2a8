"""A seeded monkey presses, types, resizes and changes settings and screens.

`MONKEY_STEPS=2000` makes it a long run, `MONKEY_SEED` another run, and `-s` prints where it has been.
"""

import os
import shutil
from contextlib import closing
from random import Random

import pytest

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options, TieRule
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.accessibility import PlayerAccessibility
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.tournament import changes
from dixitdesk.ui.accessibility.screen import open_accessibility
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import BOX, pasha_game
from tests.hardening.monkey import Monkey
from tests.hardening.phone_monkey import Guests
from tests.storage.test_samples import SAMPLES
from tests.support.dixit_steps import gold
from tests.support.drivers import NAMES
from tests.support.fake_table import PhoneNetwork, spare_port
from tests.support.leak_watcher import LeakWatcher
from tests.support.phone_steps import Window
from tests.support.tournament_steps import open_day, open_table
from tests.tournament.days import Day
from tests.ui.test_screens import Desktop

STEPS = int(os.environ.get("MONKEY_STEPS", "35"))
SEED = os.environ.get("MONKEY_SEED", "")


def dixit_game(players, bots=(), **options):
    cards = () if "real_cards" in options else tuple(built_in_deck().cards)
    options = Options(cards=cards, tie=TieRule.DECIDE, **options)
    match = Match.begin(DIXIT, options, seat_ids(players + len(bots)), Random(1))
    people = map(Person, NAMES, Rabbit, [None] * 12, [None] * players + list(bots))
    return SavedGame(match, dict(zip(match.players, people, strict=False)))


def dixit(*arguments, **options):
    return lambda app: start_game(app.context, dixit_game(*arguments, **options))


def pasha(*arguments, **options):
    return lambda app: start_game(app.context, pasha_game(*arguments, **options))


def tournament(game, *presses):
    def begin(app):
        day = Day(9, game=game, tables=2, rounds=1, final=4)
        day.wait(app.context.random.random())
        day.make(changes.Seat((day.state.active[:5], day.state.active[5:])))
        day.score(1)
        open_day(app, day)
        for press in presses:
            press(app)

    return begin


def press_play(app):
    app.find(app.tr("Playing", "Play in the app…")).click()


def decks(app):
    shutil.copytree(SAMPLES / "home" / "decks", app.context.data.folders.decks, dirs_exist_ok=True)
    app.window.push(app.context.screens.decks(app.context))


def with_phones(start):
    def begin(app):
        start(app)
        app.context.phones.show()

    return begin


# Each is begun again when the monkey comes home.
STARTS = {
    "home": lambda app: None,
    "comfort": lambda app: open_accessibility(app.context),
    "decks": decks,
    "classic": dixit(4, target=5),
    "party": dixit(6, rules="party", tells=1),
    "team": dixit(8, rules="team", target=4),
    "real": dixit(4, real_cards=40, target=6),
    "real-odyssey": dixit(7, rules="odyssey", real_cards=84, target=6),
    "real-team": dixit(6, rules="team", real_cards=84, target=6),
    "computers": dixit(2, ["easy", "expert"], target=6),
    "alone": dixit(1, ["easy", "normal"], target=6),
    "pasha": pasha(NAMES[:2], bots=["normal"], real_dice=("p2",)),
    "phones": with_phones(dixit(3, ["easy"], target=6)),
    "pasha-phones": with_phones(pasha(NAMES[:2])),
    "tournament": tournament("dixit"),
    "pasha-tournament": tournament("pasha", lambda app: open_table(app, 2), press_play),
}


@pytest.fixture
def monkey(launch, monkeypatch, qapp):
    desktop, app = Desktop(monkeypatch, qapp.primaryScreen()), launch()
    app.context.settings.store(
        app.context.settings.current.with_player_accessibility(NAMES[1], PlayerAccessibility(speech=True))
    )
    monkeypatch.setattr("dixitdesk.phones.server.USUAL_PORT", spare_port())
    return Monkey(app, Random(), desktop, LeakWatcher(app, monkeypatch))


@pytest.fixture
def clients(monkey, caplog):
    with closing(PhoneNetwork([Window(monkey.app)])) as phone_network:
        yield Guests(monkey.app, phone_network, monkey.random)
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]


def plug_in_a_television(monkey):
    monkey.desktop.connect(monkey.app, "laptop", "tv")
    monkey.app.press("Use it")


@pytest.mark.parametrize("start", STARTS)
def test_monkey(monkey, clients, start):
    monkey.company[clients.use_a_phone] = 20 * ("phones" in start)
    monkey.random.seed(start + SEED)
    if monkey.random.random() < 0.5:
        plug_in_a_television(monkey)
    for step in range(1, STEPS + 1):
        if len(monkey.app.window.pages) == 1 and monkey.app.window.overlay is None:
            STARTS[start](monkey.app)
        monkey.step()
        if step % 250 == 0 or step == STEPS:
            monkey.go_home()
    print("visited:", *sorted(kind.__name__ for kind in monkey.visited))


def test_each_kind_of_leak_is_noticed(monkey):
    app, watch = monkey.app, monkey.watch
    plug_in_a_television(monkey)
    dixit(3, first_storyteller="p1")(app)
    app.press(gold(app))
    own, other = (built_in_deck().cards[app.page.session.view(seat).own.hand[0]] for seat in ("p1", "p2"))
    assert watch.leaks() == []
    announce(app.page, other.title["nl"])
    app.context.speaker.say(own.title["en"], app.context.language)
    Text(other.description["fr"]).setParent(app.page)
    CardButton(own, app.context.language, 1, numbered=False).setParent(app.window.displays.second_screen)
    assert {channel for channel, _ in watch.leaks()} == {
        *("announcement", "voice", "window's accessibility tree"),
        *("second screen", "second screen's accessibility tree"),
    }
    app.window.displays.close()
    pasha(NAMES[:2])(app)
    app.settle()
    assert watch.leaks() == []
    PointCard(app.context.language, 7, 1, BOX).setParent(app.page)
    announce(app.page, "kaart 5")
    assert watch.leaks() == [("announcement", 5), ("window", "card 7"), ("window's accessibility tree", 7)]


def test_a_close_up_goes_with_the_hand_that_it_chooses_from(app):
    dixit(1, ["easy", "easy"], first_storyteller="p1")(app)
    app.press("Enlarge")
    app.find("Choose this card")
    app.context.settings.change(language="nl")
    app.settle()
    assert app.window.overlay is None
