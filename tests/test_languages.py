import ast
import pickle
import re
import shutil
from xml.etree import ElementTree

import pytest

from dixitdesk.assets import CATALOGUES
from dixitdesk.engine.errors import BrokenLog, IllegalMove
from dixitdesk.engine.refusals import RefusalCode, translate
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.language import LANGUAGE_NAMES, first_spoken, language_of
from dixitdesk.refusals import explain
from generators.translations import CHECKOUT, update

SOURCES = [ast.parse(path.read_text("utf-8")) for path in (CHECKOUT / "dixitdesk").rglob("*.py")]
CALLS = [node for tree in SOURCES for node in ast.walk(tree) if isinstance(node, ast.Call)]


def name_of(call):
    return getattr(call.func, "id", "")


def messages(folder, code):
    tree = ElementTree.parse(folder / f"dixitdesk_{code}.ts")
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in tree.iter("context")
        for message in context.iter("message")
    }


def forms(translation):
    return [node.text or "" for node in translation.findall("numerusform") or [translation]]


def test_the_catalogues_hold_just_what_lupdate_finds(tmp_path):
    shutil.copytree(CATALOGUES, tmp_path / "fresh")
    update(tmp_path / "fresh")
    for code in LANGUAGE_NAMES:
        assert messages(CATALOGUES, code).keys() == messages(tmp_path / "fresh", code).keys()


def test_no_call_hides_from_lupdate():
    asked = {
        (call.args[0].value, call.args[1].value)
        for call in CALLS
        if getattr(call.func, "attr", name_of(call)) == "translate"
        and call.args
        and isinstance(getattr(call.args[0], "value", 0), str)
    }
    assert asked == messages(CATALOGUES, "fr").keys()


@pytest.mark.parametrize("code", LANGUAGE_NAMES)
def test_everything_is_translated_with_its_placeholders(code):
    for (_, source), translation in messages(CATALOGUES, code).items():
        assert translation.get("type") is None, source
        for form in forms(translation):
            assert form.strip(), source
            assert set(re.findall(r"{\w+}", form)) == set(re.findall(r"{\w+}", source)), source
            assert "(s)" not in form


def test_french_typography():
    for translation in messages(CATALOGUES, "fr").values():
        for form in forms(translation):
            assert not re.search(r"['\"]|[^\u00a0][!?;»]|[^\u00a0]: |«[^\u00a0]", form), form


def test_a_new_game_brings_its_own_refusals_without_registering_them():
    class ChessCode(RefusalCode):
        IN_CHECK = translate("Chess", "{player} is in check.")

    refusal = BrokenLog(3, IllegalMove(ChessCode.IN_CHECK, player="Ann"))
    assert refusal.values["reason"].code == "in-check"
    assert explain(refusal, language_of("en")) == "Move 3 breaks the rules. Ann is in check."


def test_a_refusal_keeps_its_code_and_its_plural_between_processes():
    refusal = pickle.loads(pickle.dumps(IllegalMove(DixitCode.CARD_COUNT, player="Ann", count=2)))
    assert refusal.code == "card-count"
    assert explain(refusal, language_of("en")) == "Ann must play exactly 2 cards."


def test_no_two_refusals_share_a_sentence():
    """Enum would make the second an alias, with the code of the first."""
    marked = [(call.args[0].value, call.args[1].value) for call in CALLS if name_of(call) == "translate"]
    assert len(set(marked)) == len(marked) > 100


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 points", "1 point", "2 points", "-1 point"]),
        ("fr", ["0 point", "1 point", "2 points", "-1 point"]),
        ("nl", ["0 punten", "1 punt", "2 punten", "-1 punt"]),
    ],
)
def test_plurals(code, expected):
    assert [language_of(code).points(count) for count in (0, 1, 2, -1)] == expected


@pytest.mark.parametrize(
    ("preferences", "code"),
    [(["nl-BE"], "nl"), (["fr_CA.UTF-8"], "fr"), (["de-DE", "fr"], "fr"), (["C"], "en"), ([], "en")],
)
def test_the_systems_language(preferences, code):
    assert first_spoken(preferences).code == code
