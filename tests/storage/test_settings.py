import pytest

from dixitdesk.people import Person, Rabbit, name_problems
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.settings import Settings, load_settings, save_settings
from dixitdesk.storage.user_data import UserData
from tests.storage.games import PEOPLE


@pytest.fixture
def path(folders):
    folders.config.mkdir()
    return folders.settings


def test_settings_and_players_come_back(path):
    settings = Settings(language="nl", animations=False).remembering("dixit", PEOPLE)
    save_settings(settings, path)
    assert load_settings(path) == settings
    assert load_settings(path).last_table("dixit") == PEOPLE


def test_someone_who_sits_out_is_still_remembered():
    newcomer = Person("ZOÉ", Rabbit.RING)
    settings = Settings().remembering("dixit", PEOPLE).remembering("dixit", [newcomer])
    assert settings.last_table("dixit") == settings.last_table("pasha") == (newcomer,)
    # The ring was only borrowed.
    assert settings.people == (Person("ZOÉ", Rabbit.STAR), *PEOPLE[1:])


def test_one_bad_value_resets_only_itself(path):
    people = '[{"name": null}, {"name": "Zoé", "rabbit": "star"}]'
    path.write_text(
        f'{{"language": "xx", "typed_votes": true, "animations": 3, "people": {people}}}', "utf-16"
    )
    assert load_settings(path) == Settings(typed_votes=True, people=PEOPLE[:1])


def test_a_bad_accessibility_setting_resets_only_itself_and_names_match_as_they_read(path):
    own = '{" ZOÉ": {"text_percent": 900, "theme": "light"}, "Daan": 3}'
    path.write_text(f'{{"text_percent": 150, "scanning": "x", "own_comforts": {own}}}', "utf-8")
    zoe = load_settings(path).for_player("Zoé")
    assert (zoe.text_percent, zoe.theme, zoe.scanning) == (150, "light", "off")


@pytest.mark.parametrize(
    ("content", "code"),
    [("{oops", "damaged-file"), ("[]", "damaged-file"), ('{"version": 99}', "newer-file")],
)
def test_unusable_settings_are_never_overwritten(folders, path, content, code):
    path.write_text(content)
    data = UserData(folders)
    data.store(Settings(language="fr"))
    data.game_store.close()
    assert [problem.code for problem in data.problems] == [code]
    assert (data.settings.language, path.read_text()) == ("fr", content)


def test_without_the_variable_files_are_in_the_users_own_folders(monkeypatch):
    monkeypatch.delenv("DIXITDESK_HOME")
    assert "DixitDesk" in Folders.of_user().games.parts


@pytest.mark.parametrize(
    ("second", "code"),
    [
        (" zoé", "twin-name"),
        ("ZOE\u0301", "twin-name"),
        ("Zo\u200bé\u00a0", "twin-name"),
        ("", "empty-name"),
        (" \t\u200d", "empty-name"),
        ("x" * 25, "name-too-long"),
        ("x" * 24, None),
        ("Zoe", None),
        ("<b>&{0}", None),
    ],
)
def test_names(second, code):
    first, problem = name_problems(["Zoé", second])
    assert (first, problem and problem.code) == (None, code)
