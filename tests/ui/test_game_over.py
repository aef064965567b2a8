"""The medals and the story where they do not fit beside the podium."""

from dixitdesk.storage.saved_game import read_game
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.pieces.game_over_stage import GameOverStage
from dixitdesk.ui.shell.open_game import start_game
from tests.album.evenings import SAMPLES, played
from tests.support.drivers import LONG_NAMES


def texts(app):
    return [each.text() for each in app.all(Text)]


def look_through_the_medals(app):
    [stage] = app.all(GameOverStage)
    for place, medal in enumerate(app.page.session.medals(app.context.language)):
        app.press("Next" if place else "Medals")
        assert medal.reason in texts(app) and not stage.bar.maximum()
    app.press("Next")


def test_large_text_shows_each_medal_whole_and_then_the_sums(app):
    start_game(app.context, read_game(SAMPLES / "version-1" / "pasha.json"))
    assert {"Best throw", "Total"} <= set(texts(app)) and "Medals" not in [
        b.accessibleName() for b in app.all()
    ]
    app.context.settings.change(text_percent=200)
    look_through_the_medals(app)
    assert "Total" in texts(app)
    app.press("Next")
    assert app.find("Medals") and "Total" not in texts(app)


def test_medals_that_would_scroll_on_a_television_come_one_at_a_time(launch):
    app = launch(size=(1280, 720), large_screen=True)
    start_game(app.context, played(["A clue"] * 99, LONG_NAMES[:8], seed=3))
    assert not app.all(GameOverStage)[0].bar.maximum()
    look_through_the_medals(app)
