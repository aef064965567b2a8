"""The show at the end of a turn of Dixit, frame by frame."""

from itertools import groupby

import pytest
from PySide6.QtCore import QPoint, QRect

from dixitdesk.ui.dixit.result.caption import Unveiled
from dixitdesk.ui.dixit.result.overlay import SpriteOverlay
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.sound.cues import Cue
from tests.support.audit import layout_faults
from tests.support.dixit_steps import before_the_reveal, gold, start_the_reveal, view
from tests.support.drivers import LONG_NAMES, NAMES

TABLES = [
    (3, {}),
    (5, {}),
    (5, {"real_cards": 84}),
    (6, {"rules": "first-edition"}),
    (7, {"rules": "party"}),
    (8, {"rules": "team"}),
    (8, {"rules": "odyssey"}),
    (12, {"rules": "odyssey"}),
]
every_table = pytest.mark.parametrize(("players", "options"), TABLES, ids=str)


def start(app, players=5, names=NAMES, **options):
    timeline = start_the_reveal(app, before_the_reveal(names[:players], seed=4, turn=2, **options))
    app.settle()
    return timeline, app.page.scene.result


def frames(timeline, result, step=20):
    """Until the points have landed, after which the score board takes over."""
    for now in range(0, timeline.duration(), step):
        timeline.setCurrentTime(now)
        yield now
        if all(chip.is_settled for chip in result.chips.values()):
            return


def totals(result):
    return {player: chip.total for player, chip in result.chips.items()}


def picture_of(widget, box=None):
    """As the window shows it, with whatever lies over it."""
    window = widget.window()
    return window.grab((box or widget.rect()).translated(widget.mapTo(window, QPoint()))).toImage()


def sounds_of(scene):
    heard = []
    scene.sound_requested.connect(heard.append)
    return heard


@every_table
def test_votes_come_first_then_decoys_then_the_secret_then_the_points(app, players, options):
    timeline, result = start(app, players, **options)
    turn, prompt = result.turn, app.page.scene.header.prompt
    secret, verdict = result.captions[result.secret_number - 1], app.page.controller.presenter().prompt
    before = {player: turn.scores_before[player] for player in result.chips}
    began = {}
    for now in frames(timeline, result):
        masked = [caption for caption in result.captions if caption.unveiled is Unveiled.NOTHING]
        for stage, is_reached in {
            "votes": not any(caption.absent for caption in result.captions),
            "decoy": len(masked) < len(result.captions),
            "last two": len(masked) <= 2,
            "secret": secret not in masked or any(card.highlighted for card in result.cards),
            "no masks": not masked,
            "verdict": prompt.text() == verdict,
            "reasons": any(caption.unveiled is Unveiled.POINTS for caption in result.captions),
            "totals": totals(result) != before,
        }.items():
            if is_reached:
                began.setdefault(stage, now)
    order = ["votes", "decoy", "last two", "secret", "verdict", "reasons", "totals"]
    times = [began[stage] for stage in order]
    assert times == sorted(set(times)), began
    assert began["no masks"] < began["verdict"]
    assert totals(result) == {player: view(app).scores[player] for player in result.chips}


def test_five_players_wait_eight_seconds_at_most_and_press_nothing(app):
    timeline, _ = start(app)
    assert timeline.duration() <= 8000
    timeline.setCurrentTime(timeline.duration())
    assert gold(app).accessibleName() == "Next turn"


@pytest.mark.parametrize(("players", "options"), [TABLES[1], TABLES[-1]], ids=str)
def test_nothing_ever_covers_a_picture(app, players, options):
    timeline, result = start(app, players, **options)

    def pictures():
        # Without the number and the frame, which turn gold.
        top, side = em(result, 2.3), em(result)
        return [picture_of(card, card.rect().adjusted(side, top, -side, -top)) for card in result.cards]

    untouched = pictures()
    for now in frames(timeline, result, step=80):
        assert pictures() == untouched, now


def test_a_sprite_passes_behind_a_card(app):
    _, result = start(app)
    card, overlay = result.cards[0], result.findChild(SpriteOverlay)
    middle = QRect(card.rect().center(), card.rect().center())
    before = picture_of(card, middle), picture_of(result.captions[0])
    overlay.set_sprites([(overlay.box_of(result), lambda painter, box: painter.fillRect(box, "magenta"))])
    assert picture_of(card, middle) == before[0]
    assert picture_of(result.captions[0]) != before[1]


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["short", "long"])
def test_masked_captions_all_look_alike(app, names):
    _, result = start(app, names=names)
    first, *others = (caption.grab().toImage() for caption in result.captions)
    assert others == [first] * 4


def test_the_spotlight_visits_both_of_the_last_cards_from_the_left(app, monkeypatch):
    timeline, result = start(app)
    swings = []
    monkeypatch.setattr(result.spread, "move_spotlight", lambda start, end, _: swings.append((start, end)))
    list(frames(timeline, result))
    (left, right), back, *_ = (swing for swing, _ in groupby(swings))
    assert left < right
    assert back == (right, left)
    assert result.secret_number in back


def test_each_stage_has_its_sound(app):
    timeline, result = start(app)
    heard = sounds_of(app.page.scene)
    list(frames(timeline, result))
    mood = Cue.CHEER if result.turn.tally.finders else Cue.SULK
    assert heard[-7:] == [*[Cue.FLIP] * 3, Cue.SUSPENSE, Cue.REVEAL, mood, Cue.POINTS]


@pytest.mark.parametrize("skipped_at", [0, 600, 2700, 3500, 4400])
def test_skipping_is_silent_and_leaves_what_reduced_motion_shows(app, skipped_at):
    start_game(app.context, before_the_reveal(NAMES[:5], seed=4, turn=2))
    app.press(gold(app))
    at_rest = picture_of(app.page.scene.result.spread), totals(app.page.scene.result)
    timeline, result = start(app)
    timeline.setCurrentTime(skipped_at)
    heard = sounds_of(app.page.scene)
    app.press("Skip")
    assert (picture_of(result.spread), totals(result)) == at_rest
    assert not heard
    assert gold(app).accessibleName() == "Next turn"


@every_table
def test_a_screen_reader_is_told_every_vote_and_every_total(app, players, options):
    timeline, result = start(app, players, **options)
    said = []
    app.window.announced.connect(lambda words, _: said.extend(words.splitlines()))
    timeline.skip()
    app.settle()
    people, scores = app.page.controller.people, view(app).scores
    for voter, vote in result.turn.ballots.votes.items():
        for number in vote:
            assert any(line.startswith(f"Card {number}:") and people[voter].name in line for line in said)
    for player in result.chips:
        total = app.context.language.points(scores[player])
        assert any(line.startswith(people[player].name) and line.endswith(total) for line in said)


def test_five_cards_take_nearly_half_of_a_television(launch):
    app = launch(size=(1920, 1080))
    timeline, result = start(app)
    timeline.skip()
    assert result.cards[0].pose.width * ASPECT >= 0.45 * 1080


@every_table
def test_long_names_fit_the_smallest_window_and_leave_the_gold_button_in_sight(app, players, options):
    timeline, _ = start(app, players, LONG_NAMES, **options)
    timeline.skip()
    button = gold(app)
    assert not list(layout_faults(app.window, app.page))
    assert button.visibleRegion().boundingRect() == button.rect()


def test_twelve_totals_fit_a_television_without_scrolling(launch):
    app = launch(size=(1920, 1080))
    app.context.settings.change(large_screen=True)
    timeline, result = start(app, 12, rules="odyssey")
    timeline.skip()
    app.settle()
    for widget in (*result.chips.values(), *result.captions):
        assert widget.visibleRegion().boundingRect() == widget.rect()


def test_the_reason_under_several_finders_needs_no_agreement(launch):
    app = launch(language="fr")
    timeline = start_the_reveal(app, before_the_reveal(NAMES[:6], turn=3))
    timeline.skip()
    result = app.page.scene.result
    facts = result.captions[result.secret_number - 1].facts
    assert (len(facts.voters), facts.for_each_voter.reason) == (2, "bien vu\u00a0!")
