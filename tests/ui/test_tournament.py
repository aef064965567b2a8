"""The organiser's screens, and the projector."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QLabel, QLineEdit
from shiboken6 import isValid

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game
from dixitdesk.storage.tournaments.tournament_file import export_tournament
from dixitdesk.tournament import changes
from dixitdesk.tournament.plan import Format
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.ui.displays import displays
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.kit.theme import DARK, HIGH_CONTRAST, LIGHT
from dixitdesk.ui.kit.themed_window import Appearance
from dixitdesk.ui.pieces.podium_steps import RisingPodium
from dixitdesk.ui.printing.missing_glyphs import unprintable_names
from dixitdesk.ui.printing.output import Printout
from dixitdesk.ui.tournament.projector.name_list import PagedNameList
from dixitdesk.ui.tournament.projector.page import ProjectorMode
from dixitdesk.ui.tournament.screen import TournamentScreen
from dixitdesk.ui.tournament.seating import SeatingDialog
from dixitdesk.ui.tournament.slip_screen import SlipScreen
from dixitdesk.ui.tournament.tabs import papers
from tests.decks.pictures import folder_of
from tests.support import tournament_steps as steps
from tests.support.audit import contrast_faults, layout_faults
from tests.support.drivers import LONG_NAMES, KeyboardDriver
from tests.support.tournament_steps import ENTER, hall, next_step, part, state, tab
from tests.tournament.days import MORNING, Day
from tests.tournament.system_clock import SystemClock

CONTROL, ESCAPE = Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Escape


def seated_day(players=8, tables=2, **plan):
    """Table 1 has the first players, in order."""
    day, size = Day(steps.names(players), tables=tables, **plan), players // tables
    day.make(changes.Seat(tuple(day.state.active[start : start + size] for start in range(0, players, size))))
    return day


def scores(app, table=1):
    return list((state(app).rounds[0].table(table).scores or {}).values())


def open_projector(app):
    app.press("Projector")
    app.press("Open the projector")
    window = hall(app).projector.window
    assert window.isActiveWindow()
    app.window.activateWindow()
    app.settle()
    return window


def board(window):
    return window.findChild(PagedNameList)


def test_namesakes_are_asked_about_flagged_and_told_apart(app):
    steps.found(app, "Cup")
    app.key(ENTER)
    assert "Type a name." in app.heard()
    for _ in range(2):
        app.type("Jan Peeters")
        app.key(ENTER)
    assert len(state(app).players) == 1
    app.press("This is someone else")
    assert steps.rows(app)[1] == ["Jan Peeters (2)", "namesake"]
    steps.press_cell(app, 1, 0)
    app.press("Name, club and table…")
    app.fill(app.find("Name", QLineEdit), "Jan Peeters jr.")
    app.fill(app.find("Club or family", QLineEdit), "Gent")
    app.press("Always at one accessible table")
    app.press("OK")
    assert steps.rows(app)[1] == ["Jan Peeters jr.", "Gent", "always table 1"]


def test_a_file_is_previewed_and_opening_it_again_adds_only_what_is_new(app, tmp_path):
    roster = tmp_path / "inscrits.csv"
    roster.write_bytes("Prénom;Nom;Club;Âge\r\nZoé;Maes;Gent;9\r\nNoé;Claes;;8\r\n".encode("cp1252"))
    steps.found(app, "Cup")
    app.window.take_files([roster])
    assert (steps.rows(app)[1], state(app).players) == (["2", "Zoé Maes", "", "Zoé", "Maes", "Gent", "9"], {})
    assert "Not used" in app.heard()
    app.press("Add 2 players")
    roster.write_bytes(roster.read_bytes() + b"Sem;Smet;\r\n")
    app.press("Open a file")
    steps.answer_dialog(app, roster)
    app.press("Add 1 player")
    assert list(state(app).first_names.values()) == ["Zoé", "Noé", "Sem"]


def test_several_lines_pasted_into_the_name_field_are_a_list(app):
    steps.found(app, "Cup")
    QGuiApplication.clipboard().setText("Zoé\nDaan\nSem\n")
    app.key(Qt.Key.Key_V, CONTROL)
    app.key(ENTER)
    assert list(state(app).names.values()) == ["Zoé", "Daan", "Sem"]


def test_set_up_says_what_would_work_and_follows_the_choices(app):
    steps.found(app, "Cup")
    steps.paste(app, "\n".join(steps.names(23)))
    app.key(ENTER)
    next_step(app)
    app.press("Pasha")
    steps.set_number(app, "Tables with a box", 3)
    assert "5 to 11 tables" in app.heard()
    assert not [each for each in app.all() if each.objectName() == "next-step"]
    steps.set_number(app, "Tables with a box", 5)
    app.press(part(app, "format"))
    app.press("Swiss")
    next_step(app, "Use this plan")
    plan = state(app).plan
    assert (plan.game, plan.tables, plan.format, plan.minutes) == ("pasha", 5, Format.SWISS, 35)


def test_an_unlikely_score_needs_a_second_look_and_a_blank_one_is_refused(launch):
    app = launch(KeyboardDriver)
    steps.open_day(app, seated_day())
    next_step(app, "Start the clock")
    next_step(app)
    steps.type_numbers(app, [7])
    assert "There is no table 7." in app.heard()
    steps.type_numbers(app, [1, 9, ""])
    assert "Type a score for Daan Dubois." in app.heard()
    steps.type_numbers(app, [77, 8, 7])
    assert ("Daan Dubois has 77" in app.heard(), scores(app)) == (True, [])
    steps.type_numbers(app, ["", "", ""])
    assert (app.window.focusWidget().accessibleName(), scores(app)) == ("The slip is right: save", [])
    app.key(ENTER)
    assert scores(app) == [9, 77, 8, 7]


def test_azerty_digits_a_negative_score_and_a_short_game(app):
    steps.open_day(app, seated_day(3, 1, game="pasha"))
    next_step(app)
    next_step(app)
    steps.type_numbers(app, ["&", "&-", "-é", "é*à"])
    assert (scores(app), state(app).rounds[0].table(1).short) == ([16, -2, 20], True)


def test_typed_scores_outlive_a_look_elsewhere_and_a_full_disk(app, monkeypatch):
    steps.open_day(app, seated_day(4, 1))
    next_step(app)
    next_step(app)
    steps.type_numbers(app, [1, 9, 8])
    app.key(ESCAPE)
    next_step(app)
    archive = hall(app).tournament_session.store
    with monkeypatch.context() as patch:
        patch.setattr(archive, "path", archive.path / "not-a-folder" / "x")
        steps.type_numbers(app, [1, "", "", 7, 6])
        assert ("That change was not made" in app.heard(), scores(app)) == (True, [])
    app.key(ENTER)
    app.press(part(app, "save"))
    assert scores(app) == [9, 8, 7, 6]


@pytest.mark.parametrize(
    ("what", "picks", "tables", "out"),
    [
        ("Someone is not at their table", ["Daan Dubois"], [[1, 3, 4], [5, 6, 7, 8]], {"e2"}),
        ("Someone drops out", ["Daan Dubois"], [[1, 2, 3, 4], [5, 6, 7, 8]], {"e2"}),
        ("Two players swap places", ["Daan Dubois", "Yanis Willems"], [[1, 8, 3, 4], [5, 6, 7, 2]], set()),
        ("Move someone to another table", ["Daan Dubois", "Table 2"], [[1, 3, 4], [5, 6, 7, 8, 2]], set()),
        ("Seated too early: take the round back", [], [], set()),
    ],
)
def test_each_mishap_is_one_action_that_can_be_undone(launch, what, picks, tables, out):
    app = launch(KeyboardDriver)
    steps.open_day(app, seated_day())
    before = state(app)
    steps.mishap(app, what)
    for name in picks:
        steps.pick(app, name)
    after = state(app)
    seats = [[int(each[1:]) for each in table.players] for played in after.rounds for table in played.tables]
    assert (seats, after.out) == (tables, out)
    app.key(Qt.Key.Key_Z, CONTROL)
    assert (state(app), "Undone: " in app.heard()) == (before, True)
    app.press("Redo")
    assert state(app) == after


def test_undo_and_redo_are_listed_keys_that_can_be_changed(launch):
    app = launch(keys={"undo": "F9"})
    steps.open_day(app, seated_day())
    for key, modifiers, rounds in [
        (Qt.Key.Key_Z, CONTROL, 1),
        (Qt.Key.Key_F9, Qt.KeyboardModifier.NoModifier, 0),
        (Qt.Key.Key_Y, CONTROL, 1),
    ]:
        app.key(key, modifiers)
        assert len(state(app).rounds) == rounds
    app.key(Qt.Key.Key_F1)
    assert "F9, Undo, in a tournament" in app.heard()


def test_the_last_slip_is_typed_like_the_others_and_a_bounce_seats_no_round(app):
    steps.open_day(app, seated_day())
    next_step(app)
    next_step(app)
    steps.type_numbers(app, [2, 9, 8, 7, 6, 1, 5, 10, 8])
    app.type("7")
    for when in (5000, 5100):
        app.send_key(ENTER, when=when)
    assert (scores(app), len(state(app).rounds), app.window.overlay) == ([5, 10, 8, 7], 1, None)
    app.send_key(ENTER, when=6000)
    steps.wait_for_seats(app)
    assert len(state(app).rounds) == 2


def test_a_table_left_too_small_is_offered_what_would_work_and_the_absent_one_comes_back(app):
    steps.open_day(app, seated_day(6, 2))
    steps.mishap(app, "Someone is not at their table", "Daan Dubois")
    assert "Table 1 has too few players" in app.heard()
    next_step(app, "Seat this round again")
    app.press("Use 1 table")
    steps.wait_for_seats(app)
    steps.mishap(app, "Someone is back", "Daan Dubois")
    app.press("Join table 1 now")
    assert ([len(table.players) for table in state(app).rounds[0].tables], state(app).out) == ([6], set())


def test_cancelling_the_search_changes_nothing(app):
    steps.open_day(app, Day(30, tables=5))
    part(app, "next-step").click()
    assert isinstance(app.window.overlay, SeatingDialog)
    app.window.overlay.dismiss()
    app.settle()
    assert (state(app).rounds, app.window.overlay) == ((), None)


@pytest.mark.parametrize("how", ["The whole game on this computer", "Real cards"])
def test_a_table_plays_in_the_app_and_its_scores_come_back(app, random, how, monkeypatch):
    steps.open_day(app, seated_day())
    steps.open_table(app, 2)
    app.press("Play in the app…")
    app.press(how)
    session = app.page.session
    assert [person.name for person in session.seated.values()] == steps.names(8)[4:]
    app.key(ESCAPE)
    app.press("Back to the tournament")
    assert [row[1] for row in steps.rows(app)] == ["still out", "in the app"]
    steps.open_table(app, 2)
    app.press("Take the scores from the game")
    assert app.find("Time was called").isChecked()
    app.key(ESCAPE)
    steps.open_table(app, 2)
    app.press("Go on with the game")
    session = app.page.session
    while (match := session.snapshot().match).outcome is None:
        session.play(any_legal_move(match.game, match.view(match.awaited[0]), random))
    app.page.controller.show_podium()
    app.press("Back to the tournament")
    app.press(part(app, "save"))
    assert (scores(app, 2), state(app).rounds[0].table(2).short) == (list(match.scores.values()), False)


@pytest.mark.parametrize("still_there", [True, False])
def test_a_game_resumed_from_home_leads_back_to_its_tournament(launch, folders, still_there):
    app, day = launch(), seated_day()
    steps.open_day(app, day)
    steps.open_table(app, 2)
    for caption in ("Play in the app…", "Real cards"):
        app.press(caption)
    if not still_there:
        folders.tournaments.write_bytes(b"not a database" * 100)
    app = launch()
    app.press("Continue")
    app.key(ESCAPE)
    assert ("Back to the tournament" in app.heard(), "Back to the game" in app.heard()) == (still_there, True)
    if still_there:
        app.press("Back to the tournament")
        assert (type(app.page), state(app)) == (TournamentScreen, day.state)


def test_a_table_plays_with_own_cards_and_too_few_are_refused(app, tmp_path):
    import_pictures(app.context.data.deck_store, [folder_of(tmp_path / "Ours", 2)], "Ours")
    own = set(app.context.data.deck_store.named("Ours").in_play)
    steps.open_day(app, seated_day())
    steps.open_table(app, 2)
    for caption in ("Play in the app…", "The whole game on this computer", "Ours"):
        app.press(caption)
    assert (type(app.page), "The game cannot start" in app.heard()) == (TournamentScreen, True)
    app.press("OK")
    steps.open_table(app, 2)
    for caption in ("Play in the app…", "The whole game on this computer", "All the decks"):
        app.press(caption)
    assert len(own & set(app.page.session.snapshot().match.options.cards)) == 2


def test_paper_rounds_as_the_screen_does_and_the_podium_explains_equal_scores(app, monkeypatch):
    """280.952 would print as 280.9 by way of 280.95."""
    printed, day = [], seated_day(4, 1, rounds=1, final=4)
    day.make(changes.Score(1, 1, {"e1": 9, "e2": 8, "e3": 7, "e4": 6}))
    day.draw()
    day.make(changes.Score(2, 1, {"e1": 9, "e2": 9, "e3": 7, "e4": 6}))
    steps.open_day(app, day)
    next_step(app, "To the podium")
    assert "Ahead of Daan Dubois on points: 100 to 66.7" in app.heard()
    app.press("To the certificates")
    monkeypatch.setattr(
        papers, "standings_printout", lambda standings, _: printed.append(standings) or Printout("", ())
    )
    monkeypatch.setattr(papers, "send_to_printer", lambda *_: None)
    app.press("Print · Final standings")
    assert [row.points for row in printed[0].rows] == [100, 66.7, 33.3, 0]


def test_a_long_name_does_not_lower_its_step_of_the_podium(app):
    day = Day(["Anne-Charlotte Van den Broeck-Lefèvre", "Tom", "Zoé"], tables=1, rounds=1)
    day.make(changes.Seat((day.state.active,)))
    day.make(changes.Score(1, 1, {"e1": 9, "e2": 8, "e3": 7}))
    steps.open_day(app, day)
    next_step(app, "To the podium")
    [podium] = app.all(RisingPodium)
    names = [each for each in app.all(Text) if each.text() in day.state.names.values()]
    tops = {each.mapTo(app.window, each.rect().topLeft()).y() for each in names}
    assert len(names) == 3
    assert len(tops) == 1
    assert tops.pop() >= podium.mapTo(app.window, podium.rect().bottomLeft()).y()


def test_a_game_from_another_laptop_finds_its_table(app, random, tmp_path):
    steps.open_day(app, seated_day(game="pasha"))
    steps.open_table(app, 2)
    app.press("Play in the app…")
    app.press("Save it for another laptop")
    steps.answer_dialog(app, tmp_path / "game.json")
    app.key(ENTER)
    fresh = read_game(tmp_path / "game.json")
    match = play_out(fresh.match, dict.fromkeys(fresh.people, any_legal_move), random)
    export_game(SavedGame(match, fresh.people), tmp_path / "game.json")
    app.window.take_files([tmp_path / "game.json"])
    assert isinstance(app.page, SlipScreen)
    app.key(ENTER)
    assert scores(app, 2) == list(match.scores.values())


def test_an_exported_tournament_dropped_on_the_window_opens(app, tmp_path):
    day = seated_day()
    export_tournament(day.journal, tmp_path / "cup.dixittournament")
    app.window.take_files([tmp_path / "cup.dixittournament"])
    assert (type(app.page), state(app)) == (TournamentScreen, day.state)
    app.key(Qt.Key.Key_S, CONTROL)
    steps.answer_dialog(app, tmp_path / "again.dixittournament")
    assert (tmp_path / "again.dixittournament").read_bytes() == (
        tmp_path / "cup.dixittournament"
    ).read_bytes()


def test_a_damaged_archive_is_named_and_can_be_set_aside(app, folders):
    folders.tournaments.write_bytes(b"not a database" * 100)
    app.press("Tournaments")
    assert str(folders.tournaments) in app.heard()
    app.press("Keep it aside and start afresh")
    assert (folders.data / "tournaments-set-aside.sqlite3").read_bytes() == b"not a database" * 100
    assert app.find("New tournament")


def test_every_paper_is_saved(app, tmp_path):
    day = seated_day(rounds=1)
    day.score(1)
    steps.open_day(app, day)
    tab(app, "papers")
    made = set()
    for _ in range(2):
        for name in {each.accessibleName() for each in app.all() if "PDF" in each.accessibleName()} - made:
            app.press(name)
            steps.answer_dialog(app, path := tmp_path / f"{len(made)}.pdf")
            app.key(ENTER)
            assert path.read_bytes().startswith(b"%PDF")
            made.add(name)
        hall(app).make(changes.Score(1, 2, {"e5": 1, "e6": 2, "e7": 3, "e8": 4}))
    assert len(made) == 9


# Unicode has not assigned this character, so no computer has a font for it.
NO_GLYPH = "\u0378"


def test_each_paper_first_names_those_whom_no_font_can_draw(app, tmp_path):
    day = seated_day(rounds=1)
    day.make(changes.Edit(changes.TournamentPlayer("e1", name := f"Li {NO_GLYPH}")))
    day.make(changes.Edit(changes.TournamentPlayer("e2", "Łukasz Nguyễn Zo\u200de\u0301")))
    day.score(1)
    steps.open_day(app, day)
    tab(app, "papers")
    warned = set()
    for _ in range(2):
        for caption in {each.accessibleName() for each in app.all() if "Print" in each.accessibleName()}:
            if not any(word in caption for word in ("blank", "track", "Number cards")):
                app.press(caption)
                assert f"characters of:\n{name}\n" in app.heard()
                app.press("Cancel")
                warned.add(caption)
        hall(app).make(changes.Score(1, 2, {"e5": 1, "e6": 2, "e7": 3, "e8": 4}))
    assert len(warned) == 6
    app.press("PDF · Certificates for everyone")
    app.press("Go on anyway")
    steps.answer_dialog(app, path := tmp_path / "certificates.pdf")
    assert path.read_bytes().startswith(b"%PDF")


def test_the_title_and_clubs_are_checked_too_and_a_long_list_is_cut_short(app):
    day = seated_day(16, 2, rounds=1)
    day.make(changes.Name(f"Cup {NO_GLYPH}"))
    for player in day.state.players.values():
        day.make(
            changes.Edit(changes.TournamentPlayer(player.id, player.name, group=f"{player.id} {NO_GLYPH}"))
        )
    day.score()
    steps.open_day(app, day)
    tab(app, "papers")
    app.press("PDF · Final standings")
    assert (f"of:\nCup {NO_GLYPH}\ne1 {NO_GLYPH}\n" in app.heard(), "and 11 more" in app.heard()) == (
        True,
        True,
    )


@pytest.mark.qt_log_ignore("OpenType support missing", extend=True)
def test_a_script_that_needs_shaping_is_flagged_unless_a_font_has_it(app):
    has_font = QFontDatabase.families(QFontDatabase.WritingSystem.Khmer)
    assert unprintable_names(Printout("Cup", (), names=("Zoé", "សុខា"))) == ([] if has_font else ["សុខា"])


def test_certificates_are_dated_by_the_last_result_even_if_the_time_went_back(app, monkeypatch):
    day, printed = seated_day(rounds=1), []
    day.wait(400 * 24 * 60)
    day.score(1)
    day.wait(-400 * 24 * 60)
    day.score(2)
    monkeypatch.setattr(
        papers, "certificates_printout", lambda made, _: printed.extend(made) or Printout("", ())
    )
    monkeypatch.setattr(papers, "send_to_printer", lambda *_: None)
    steps.open_day(app, day)
    tab(app, "papers")
    app.press("Print · Certificates for the winners")
    assert "March 2026" in printed[0].heading.subtitle


@pytest.mark.parametrize("minutes", [-60, 60])
def test_the_round_clock_ignores_a_change_of_the_systems_time(app, monkeypatch, qtbot, minutes):
    system = SystemClock(monkeypatch, MORNING)
    steps.open_day(app, seated_day())
    next_step(app, "Start the clock")
    system.wait(10)
    system.shift(minutes)
    qtbot.waitUntil(lambda: "20:00" in app.heard())
    qtbot.waitUntil(lambda: state(app).clock.running_since == system.now)
    system.wait(1)
    qtbot.waitUntil(lambda: "19:00" in app.heard())
    assert "Time!" not in app.heard()


def test_the_projector_pages_through_everyone_and_follows_score_entry(app):
    steps.open_day(app, seated_day(200, 25))
    projector, seen = open_projector(app), []
    for _ in range(board(projector).pages):
        seen += board(projector).shown
        hall(app).projector.pager.timeout.emit()
    assert (board(projector).pages > 1, board(projector).page) == (True, 0)
    assert {each.name: each.after for each in seen} == {
        name: f"Table {index // 8 + 1}" for index, name in enumerate(steps.names(200))
    }
    assert seen[0].name.startswith("Bram")
    next_step(app)
    next_step(app)
    steps.type_numbers(app, [2, 18, 17, 16, 25, 15, 14, 19, 20])
    assert isinstance(app.page, SlipScreen)
    leader = board(projector).shown[0]
    assert (leader.before, leader.name, leader.after) == ("1", steps.names(200)[11], "100")


def test_the_projector_shows_first_names_on_request_and_calls_time(app, monkeypatch, qtbot):
    system = SystemClock(monkeypatch, MORNING)
    steps.open_day(app, seated_day())
    projector = open_projector(app)
    app.press("Projector")
    app.press("First names only")
    app.press("OK")
    assert {each.name for each in board(projector).shown} == set(steps.FIRST[:8])
    next_step(app, "Start the clock")
    system.wait(31)
    qtbot.waitUntil(lambda: any("Time!" in each.text() for each in projector.findChildren(QLabel)))
    qtbot.waitUntil(lambda: "Time!" in app.heard())
    app.key(ESCAPE)
    app.press("Stay")
    app.press("Back")
    app.press("Leave")
    qtbot.waitUntil(lambda: not isValid(projector))


def test_a_second_screen_is_the_projector_and_first_names_outlive_a_restart(launch, monkeypatch, qapp):
    app, day = launch(), seated_day()
    steps.open_day(app, day)
    app.press("Projector")
    app.press("First names only")
    app = launch()
    steps.open_day(app, day)
    # The offscreen platform's one screen stands in for both.
    screens = dict.fromkeys(["laptop", "wall"], qapp.primaryScreen())
    monkeypatch.setattr(displays, "connected_screens", lambda: screens)
    monkeypatch.setattr(displays, "name_of_screen_under", lambda _: "laptop")
    app.press("Projector")
    app.press("Open the projector")
    wall = app.window.displays.second_screen
    assert {each.name for each in board(wall).shown} == set(steps.FIRST[:8])
    app.window.push(SlipScreen(hall(app), 1, 2))
    for field, score in zip(app.all(QLineEdit)[1:], (7, 12, 9, 8), strict=True):
        field.setText(str(score))
    app.press("Save the scores")
    assert (type(app.page), board(wall).shown[0].name) == (SlipScreen, steps.FIRST[5])


@pytest.mark.parametrize(
    ("language", "theme", "size", "scale"),
    [("fr", LIGHT, (1280, 720), 2), ("nl", DARK, (1280, 720), 1), ("en", HIGH_CONTRAST, (3840, 2160), 1)],
)
def test_the_projector_is_legible_at_large_screen_sizes(launch, language, theme, size, scale):
    app, day = launch(language=language), Day([*LONG_NAMES, *steps.names(12)], tables=3, rounds=1, final=4)
    day.make(changes.Seat(tuple(day.state.active[start::3] for start in range(3))))
    day.score()
    day.draw()
    steps.open_day(app, day)
    projector = hall(app).projector
    projector.open_window()
    projector.window.resize(*size)
    for showing in ProjectorMode:
        if showing is ProjectorMode.PODIUM:
            hall(app).make(changes.Score(2, 1, dict.fromkeys(day.tables[0], 7)))
            projector.reveal()
        projector.show(showing)
        projector.window.set_appearance(Appearance(theme, scale, large=True))
        app.settle()
        assert not list(layout_faults(projector.window, projector.window)), showing
        assert size[0] > 1280 or not list(contrast_faults(projector.window, projector.window)), showing


def test_printing_hands_the_paper_to_the_dialog_and_a_failure_is_said(app, monkeypatch):
    printed = []

    def jam(printout, parent):
        printed.append(len(printout.pages))
        raise Refusal(TournamentCode.CANNOT_PRINT)

    monkeypatch.setattr(papers, "send_to_printer", jam)
    steps.found(app, "Cup")
    tab(app, "papers")
    app.press("Print · A blank score slip · Pasha")
    assert (printed, "Nothing was printed" in app.heard()) == ([1], True)


def test_two_thousand_players_make_no_more_widgets_than_two_hundred(launch):
    counts = []
    for players in (200, 2000):
        app, day = launch(), seated_day(players, players // 8)
        day.make(changes.Score(1, 1, dict.fromkeys(day.tables[0], 5)))
        steps.open_day(app, day)
        counts.append([])
        for name in ("players", "tables", "standings"):
            tab(app, name)
            counts[-1].append(len(app.all()))
    assert counts[0] == counts[1]
    part(app, "search").setText(steps.names(2000)[1999])
    assert [row[1] for row in steps.rows(app)] == steps.names(2000)[1999:]
