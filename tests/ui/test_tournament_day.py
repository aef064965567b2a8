"""A whole tournament through the window, against standings that are worked out here from the slips alone."""

import csv
from fractions import Fraction
from random import Random
from statistics import mean

from PySide6.QtWidgets import QLineEdit

from dixitdesk.ui.tournament.podium_screen import PodiumScreen
from dixitdesk.ui.tournament.slip_screen import SlipScreen
from tests.support import tournament_steps as steps
from tests.support.tournament_steps import ENTER, next_step, part, state, tab

ROSTER, LATE = steps.names(23), "=1+1 <b>Tard"


def expected_standings(everyone, slips, final):
    """Place, name and points. A slip is {name: score}."""

    def points(name, slip):
        ranked = sorted(slip.values(), reverse=True)
        places = [place for place, score in enumerate(ranked, 1) if score == slip[name]]
        return mean(Fraction(100 * (len(slip) - place), len(slip) - 1) for place in places)

    def games(name):
        return [slip for slip in slips if name in slip]

    def total(name):
        return sum(points(name, slip) for slip in games(name))

    def merit(name):
        won = [list(slip.values()) for slip in games(name) if slip[name] == max(slip.values())]
        return (
            final.get(name, -1),
            total(name),
            sum(Fraction(1, scores.count(max(scores))) for scores in won),
            sum(slip[name] - mean(map(Fraction, slip.values())) for slip in games(name)),
            mean(total(other) / len(games(other)) for slip in games(name) for other in slip if other != name),
        )

    merits = {name: merit(name) for name in everyone}
    places = {name: 1 + sum(other > merits[name] for other in merits.values()) for name in everyone}
    return [(places[name], name, total(name)) for name in sorted(everyone, key=places.get)]


def hand_in(app, random, table):
    """Types one slip by keyboard alone, and gives it."""
    steps.type_numbers(app, [table])
    seated = [
        field.accessibleName() for field in app.all(QLineEdit) if field.objectName().startswith("score-")
    ]
    slip = {name: random.randint(len(seated) * 2 - 2, len(seated) * 2 + 4) for name in seated}
    steps.type_numbers(app, slip.values())
    return slip


def play_round(app, random):
    next_step(app, app.tr("Tables", "Type in the scores"))
    slips = [hand_in(app, random, 3), hand_in(app, random, 1), hand_in(app, random, 2)]
    assert not isinstance(app.page, SlipScreen)
    return slips


def seat_and_start(app):
    next_step(app)
    next_step(app, app.tr("Organiser", "Start the clock"))


def test_23_players_four_rounds_and_a_final(launch, tmp_path):
    """In French. The walk over every screen has the other languages."""
    app, random = launch(language="fr"), Random("fr")
    steps.found(app, "Spring cup")
    for name in ROSTER[:2]:
        app.type(name)
        app.key(ENTER)
    steps.paste(app, "\n".join(ROSTER))
    app.press(app.tr("Organiser", "Add %n player(s)", 21))
    next_step(app, app.tr("Organiser", "Choose tables and rounds"))
    steps.set_number(app, app.tr("Plan", "Tables with a box"), 3)
    assert "3 tables de 8, 8 et 7\nOdyssey · 4 rondes" in app.heard()
    steps.set_number(app, app.tr("Plan", "Rounds"), 4)
    app.press(app.tr("Plan", "The others play during the final"))
    next_step(app, app.tr("Organiser", "Use this plan"))

    seat_and_start(app)
    slips = play_round(app, random)
    assert sorted(map(len, slips)) == [7, 8, 8]

    seat_and_start(app)
    steps.mishap(app, "Someone arrives late")
    app.type(LATE)
    app.key(ENTER)
    app.key(ENTER)
    slips += play_round(app, random)
    assert list(map(len, slips[3:])) == [8, 8, 8]

    steps.mishap(app, "Someone drops out", ROSTER[5])
    seat_and_start(app)
    next_step(app)
    slips.append(hand_in(app, random, 2))
    before = state(app)
    # Nothing is closed or flushed: the next window finds only what each change left on disk.
    app.window.hide()
    app = launch(language="fr")
    app.press(app.tr("Tournaments", "Tournaments"))
    app.press(app.tr("Tournaments", "Continue"))
    assert state(app) == before
    assert state(app).clock.running_since is not None
    next_step(app)
    slips += [hand_in(app, random, 3), hand_in(app, random, 1)]

    wronged = min(slips[0], key=slips[0].get)
    slips[0][wronged] = max(slips[0].values()) + 1
    steps.mishap(app, "A score is wrong", wronged)
    app.press(app.tr("Tournament", "Round {number}").format(number=1))
    app.type(str(slips[0][wronged]))
    app.press(part(app, "save"))

    seat_and_start(app)
    slips += play_round(app, random)
    assert [sum(name in slip for slip in slips) for name in (ROSTER[0], ROSTER[5], LATE)] == [4, 2, 3]

    everyone = [*ROSTER, LATE]
    qualified = [name for _, name, _ in expected_standings(everyone, slips, {}) if name != ROSTER[5]][:6]
    seat_and_start(app)
    next_step(app)
    final = hand_in(app, random, 1)
    assert list(final) == qualified

    expected = expected_standings(everyone, slips, final)
    places = [place for place, *_ in expected]
    assert [f"{place}. {name}" for place, name, *_ in steps.rows(app)] == [
        f"{place}{'=' * (places.count(place) > 1)}. {name}" for place, name, _ in expected
    ]
    assert [each.points for each in steps.hall(app).tournament_session.standings] == [
        each for *_, each in expected
    ]
    next_step(app, app.tr("Organiser", "To the podium"))
    assert isinstance(app.page, PodiumScreen)
    assert [name for _, name, _ in expected if name in app.heard()] == [name for _, name, _ in expected[:3]]

    app.press(app.tr("Organiser", "To the certificates"))
    app.press(app.tr("Papers", "Standings as {format}").format(format="CSV"))
    steps.answer_dialog(app, tmp_path / "standings.csv")
    with (tmp_path / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=";"))[1:]
    assert [(int(row[0]), row[1].lstrip("'")) for row in rows] == [each[:2] for each in expected]
    app.key(ENTER)
    tab(app, "history")
    assert app.tr("History", "{name} drops out").format(name=ROSTER[5]) in app.heard()
