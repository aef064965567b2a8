from PySide6.QtWidgets import QApplication, QLineEdit

from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.album.screen import AlbumScreen
from dixitdesk.ui.family.player_screen import PlayerScreen
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.buttons import TileButton
from dixitdesk.ui.screens.saved_games import SavedGamesScreen
from dixitdesk.ui.shell.open_game import resume_game
from tests.album.evenings import keep
from tests.family.games import game_of, played
from tests.support.drivers import KeyboardDriver


def test_rename_merge_and_forget_from_the_album(launch):
    app = launch(people=(Person("Zoe", Rabbit.STAR, "nl"),))
    data, first = app.context.data, game_of("Zoe", "Daan", "Bo")
    keep(data, first, *(turn.number for turn in first.match.view(None).history))
    data.game_store.add(game_of("Zozo", "Daan", "Bo", seed=1))
    app.press("Album")
    app.press("People")
    app.press("Zoe")
    if not isinstance(app.page, PlayerScreen):
        app.press("Games, wins and favourite cards")
    app.press("Rename")
    app.fill(app.all(QLineEdit)[0], "daan")
    app.press("OK")
    assert "Someone is already called Daan" in app.heard()
    app.fill(app.all(QLineEdit)[0], "Zoé")
    app.press("OK")
    assert data.settings.people == (Person("Zoé", Rabbit.STAR, "nl"),)
    app.press("Merge")
    app.press("Zozo")
    app.press("Yes, merge them")
    assert (app.page.accessibleName(), played(data)["Zozo"]) == ("Zozo", 2)
    app.press("Forget")
    app.press("Forget for good")
    assert isinstance(app.page, AlbumScreen)
    assert "Zo" not in app.heard() + str(data.hearts.kept_turns())
    assert (played(data), data.settings.people) == ({"Daan": 2, "Bo": 2}, ())


def test_many_games_are_counted_on_another_thread_and_show_more_keeps_its_rows(launch):
    app = launch(KeyboardDriver)
    saved = game_of("Zoé", "Daan", "Bo")
    for _ in range(21):
        app.context.data.game_store.add(saved)
    app.context.stack.push(page := PlayerScreen(app.context, "Zoé"))
    assert not page.findChildren(TileButton)
    for task in QApplication.instance().findChildren(BackgroundTask):
        task.wait()
    assert "21 games" in app.heard()
    app.context.stack.push(SavedGamesScreen(app.context))
    before = app.all(TileButton)
    app.press("Show more")
    *kept, new = app.all(TileButton)
    assert (kept, len(kept), new.hasFocus()) == (before, 20, True)
    assert "Show more" not in app.heard_in(app.page)


def test_the_medals_are_announced_with_the_podium(app):
    resume_game(app.context, app.context.data.game_store.add(game_of("Zoé", "Daan", "Bo")))
    app.settle()
    medal = app.page.session.medals(app.context.language)[0]
    [line] = [line for line in app.page.scene.spoken.splitlines() if line.startswith(medal.title)]
    assert app.page.session.people[medal.holders[0]].name in line
    assert medal.reason in line
    assert medal.reason in app.heard()
