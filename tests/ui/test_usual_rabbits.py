"""A remembered player keeps their rabbit, whoever else sits down and in whatever order."""

from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.language import language_of
from dixitdesk.people import Person, Rabbit, UsualRabbits, rabbit_name
from dixitdesk.phones.lobby.guest_list import GuestList
from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.shell.commands import Command
from tests.support import dixit_steps as dixit

ZOE, DAAN = Person("Zoé", Rabbit.MOON), Person("Daan", Rabbit.CIRCLE)
# She has played without Zoé, and with the same rabbit.
LOTTE = Person("Lotte", Rabbit.MOON)
PIXEL = Person("Pixel", Rabbit.CIRCLE, bot="normal")
FAMILY = (ZOE, DAAN, LOTTE)


def rabbits(people):
    return {person.name: person.rabbit for person in people}


def listed(app):
    return rabbits(app.page.player_list.seats)


def seated(app):
    return rabbits(app.page.session.seated.values())


def usual(app):
    return rabbits(app.context.settings.current.people)


def pick(app, seat, rabbit):
    app.press(app.all(Pawn)[seat])
    app.press(rabbit_name(rabbit, language_of("en")))


def join(app, name):
    app.page.commands()[Command.PLAYERS]()
    app.press("Someone joins")
    app.type(name)
    app.press("OK")
    app.press("Daan")


@pytest.fixture
def family(launch):
    return launch(people=FAMILY)


@pytest.mark.parametrize("order", list(permutations(["Add a computer", "Zoé", "Daan"])))
def test_in_any_order_of_adding(family, order):
    dixit.set_up(family, [])
    for caption in order:
        family.press(caption)
    assert listed(family).items() >= rabbits([ZOE, DAAN]).items()
    assert len(set(listed(family).values())) == len(listed(family))


def test_a_typed_name_brings_its_rabbit_and_a_longer_name_gives_it_back(family):
    dixit.set_up(family, ["Emma", "Zoé"])
    assert listed(family)["Zoé"] is Rabbit.MOON
    assert family.all(Pawn)[1].accessibleName() == "Player 2: purple rabbit with a moon"
    family.type("line")
    assert {listed(family)["Zoéline"], listed(family)["Emma"]}.isdisjoint({Rabbit.MOON, Rabbit.CIRCLE})


def test_the_last_tables_computer_gives_way(launch):
    app = launch(people=FAMILY, tables={"dixit": (PIXEL, replace(DAAN, rabbit=Rabbit.STAR), ZOE)})
    dixit.set_up(app, [])
    assert listed(app).items() >= rabbits([ZOE, DAAN]).items()


def test_a_borrowed_rabbit_is_not_remembered_and_is_given_back(family):
    dixit.start(family, ["Zoé", "Lotte", "Daan"])
    assert seated(family)["Zoé"] is Rabbit.MOON is not seated(family)["Lotte"]
    assert usual(family) == rabbits(FAMILY)
    family.page.commands()[Command.HOME]()
    dixit.set_up(family, ["Emma"])
    assert listed(family)["Lotte"] is Rabbit.MOON


def test_a_pick_and_a_swap_are_remembered(family):
    dixit.set_up(family, ["Zoé", "Daan", "Emma"])
    pick(family, 0, Rabbit.CIRCLE)
    pick(family, 2, Rabbit.RING)
    family.press(dixit.gold(family))
    picks = {"Zoé": Rabbit.CIRCLE, "Daan": Rabbit.MOON, "Emma": Rabbit.RING}
    assert seated(family) == picks
    assert usual(family) == picks | rabbits([LOTTE])


def test_joining_a_game_and_its_rematch(family):
    dixit.start(family, ["Daan", "Emma", "Noé"])
    session = family.page.session
    last = list(session.seated)[-1]
    session.update_person(last, replace(PIXEL, rabbit=Rabbit.MOON))
    join(family, "Zoé")
    join(family, "Lotte")
    assert seated(family)["Zoé"] is Rabbit.MOON
    assert len(set(seated(family).values())) == 5
    [zoe] = [player for player, person in session.seated.items() if person.name == "Zoé"]
    session.update_person(zoe, replace(ZOE, name="Yanis"))
    dixit.play_the_rest(family, Random(0))
    family.press("Rematch")
    assert seated(family)["Lotte"] is Rabbit.MOON


def test_the_lobby_gives_a_rabbit_to_its_owner_and_hands_a_borrowed_one_back():
    guests = GuestList(FAMILY, most=12)
    guests.add(Person("Emma", Rabbit.MOON))
    zoe = guests.add_named("Zoé")
    guests.add_named("Lotte")
    assert guests.seated[zoe] == ZOE
    guests.remove(zoe)
    assert rabbits(guests.seated.values())["Lotte"] is Rabbit.MOON


def test_any_table_gets_different_rabbits_and_every_usual_one_goes_to_an_owner():
    random = Random(1)
    everyone = [Person(f"P{number}", random.choice(list(Rabbit))) for number in range(30)]
    rule = UsualRabbits(everyone[:20])
    for _ in range(300):
        people = random.sample(everyone, random.randint(1, 12))
        table = rule.share_out([replace(each, rabbit=random.choice(list(Rabbit))) for each in people])
        assert len({person.rabbit for person in table}) == len(table)
        kept = {person.rabbit for person in table if person.rabbit is rule.of(person)}
        assert kept == set(map(rule.of, table)) - {None}
        assert rule.after_picks(table) == tuple(everyone[:20])
        assert rule.share_out(table) == table
