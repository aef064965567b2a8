"""What others may rely on. A later release may add to these tables, and may take nothing from them."""

import argparse
import ast
import json
import sys
from pathlib import Path

import pytest

import dixitdesk
from dixitdesk import __main__ as window_program
from dixitdesk import cli as command_line
from tests.phones.test_photos import ask, receive  # noqa: F401
from tests.storage.test_samples import SAMPLES

# A star marks what must be given.
COMMANDS = {
    "": "--version",
    "score": "",
    "simulate": "game* --players* --rules=classic --games=1 --seed --bots --save",
    "replay": "file*",
    "records": "files=()",
    "odds": "--at-least* --rolls* --cubes=0 --dice",
    "guess": "",
    "deck": "",
    "deck list": "",
    "deck show": "name*",
    "deck import": "source* --name*",
    "deck scan": "photos* --name*",
    "schedule": "roster* --table-size --tables --rounds* --seed=0",
    "tournament": "",
    "tournament standings": "file*",
    "tournament seat": "file* --seed=0",
    "tournament season": "files* --best --by=place",
    "vision": "",
    "vision install": "folder",
    "vision remove": "",
}
DIXIT_TURN = {
    "game": "dixit",
    "players": ["A", "B", "C", "D"],
    "storyteller": "A",
    "table": ["C", "A", "D", "B"],
    "votes": {"B": [2], "C": [4], "D": [1]},
}
PASHA_ROUND = {
    "game": "pasha",
    "turns": [{"player": player, "card": 4, "dice": [3, 3, 3, 1, 2]} for player in "AB"],
}
# A command, its input, and the keys of its answer with their types.
ANSWERS = [
    ("score", DIXIT_TURN, {"points": dict}),
    ("score", PASHA_ROUND, {"ranking": list, "cards": dict, "tiles": dict}),
    ("score", {}, {"error": str, "message": str}),
    ("simulate pasha --players 2", None, {"games": int, "moves": int, "seconds": float, "wins": list}),
    ("replay {samples}/disputed.json", None, {"game": str, "finished": bool, "scores": list}),
    ("records {samples}/classic.json", None, {"name": str, "game": str, "played": int, "wins": int}),
    ("odds --at-least pair --rolls 1", None, {"probability": float}),
    ("guess", {"clue": "sea", "lang": "en", "cards": ["whale-town"]}, {"ranking": list}),
    ("deck list", None, {"name": str, "cards": int}),
    (
        "deck show reveries",
        None,
        {"id": str, "image": str, "title": dict, "description": dict, "hidden": bool},
    ),
    ("schedule {roster} --tables 1 --rounds 1", None, {"players": list, "rounds": list, "repeats": int}),
    (
        "tournament standings {samples}/spring-cup.dixittournament",
        None,
        {"place": int, "name": str, "points": float},
    ),
    (
        "tournament season {samples}/spring-cup.dixittournament",
        None,
        {"place": int, "name": str, "points": float, "events": int},
    ),
]


def commands_of(parser, name=""):
    found, words = {}, []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command, inner in action.choices.items():
                found |= commands_of(inner, f"{name} {command}".strip())
        elif action.dest != "help":
            default = "" if action.default in (None, argparse.SUPPRESS) else f"={action.default}"
            words.append("|".join(action.option_strings or [action.dest]) + "*" * action.required + default)
    return {name: " ".join(words), **found}


def test_the_version_is_the_only_public_python_name():
    root, public = Path(dixitdesk.__file__).parent, {}
    for folder in {path.parent for path in root.rglob("*.py")}:
        lines = (folder / "__init__.py").read_text("utf-8").splitlines()
        [names] = [line.partition("=")[2].strip() for line in lines if line.startswith("__all__")]
        public[folder] = ast.literal_eval(names)
    assert {folder: names for folder, names in public.items() if names} == {root: ["__version__"]}
    assert all(part.isdigit() for part in dixitdesk.__version__.split("."))


def test_the_commands_and_flags():
    assert commands_of(command_line._parser()) == COMMANDS


def test_the_windows_own_command_line(monkeypatch):
    def stop(parser, *_):
        raise SystemExit(commands_of(parser))

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", stop)
    with pytest.raises(SystemExit) as stopped:
        window_program.main()
    assert stopped.value.code == {"": "file --version"}


@pytest.mark.parametrize("program", [window_program, command_line])
def test_both_programs_print_the_version(program, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["program", "--version"])
    with pytest.raises(SystemExit) as stopped:
        program.main()
    assert (stopped.value.code, capsys.readouterr().out) == (0, f"{dixitdesk.__version__}\n")


@pytest.mark.parametrize(("command", "line", "keys"), ANSWERS)
def test_the_keys_of_each_answer(cli, tmp_path, command, line, keys):
    (roster := tmp_path / "roster.txt").write_text("Ann\nBo\nCy\n")
    arguments = [word.format(samples=SAMPLES, roster=roster) for word in command.split()]
    [answer] = cli(*arguments, stdin=json.dumps(line).encode())
    answer = answer[0] if command.startswith(("deck", "records", "tournament")) else answer
    assert {key: type(value) for key, value in answer.items()} == keys


def test_the_keys_of_an_imports_answer(cli, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("no picture")
    [answer] = cli("deck", "import", notes, "--name", "Notes")
    assert (list(answer), list(answer["skipped"][0])) == (["imported", "skipped"], ["file", "reason"])


def test_the_routes_by_which_a_phone_sends_photos(receive):  # noqa: F811
    receiver = receive()
    assert ask(receiver, "/", None, "GET")[0] == 200
    assert list(ask(receiver, "/words", None, "GET")[1]) == ["fr", "nl", "en"]
    assert ask(receiver, "/code", None) == (200, {"bytes": 40_000_000, "photos": 100})
    assert ask(receiver, "/photos") == (200, {"bytes": 40_000_000, "photos": 99})
    assert ask(receiver, "/photos", X_Code="wrong") == (403, {"error": "wrong-code"})


def test_bad_input_is_one_line_and_status_2(capsys):
    assert command_line.main(["replay"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
