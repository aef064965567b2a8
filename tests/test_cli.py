import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dixitdesk.cli import main
from dixitdesk.decks.deck import built_in_deck

TURN = {
    "game": "dixit",
    "rules": "classic",
    "players": ["A", "B", "C", "D"],
    "storyteller": "A",
    "table": ["C", "A", "D", "B"],
    "votes": {"B": [2], "C": [4], "D": [1]},
}
POINTS = {"points": {"A": 3, "B": 4, "C": 1, "D": 0}}


def line(**changes):
    return json.dumps(TURN | changes, ensure_ascii=False)


def test_score_answers_every_line_and_reads_on(cli):
    lines = {
        line(votes={"B": [4], "C": [4], "D": [1]}): "own-card",
        line(votes={"B": [2], "C": [4]}): "missing-vote",
        line(votes={"A": [1], "B": [2], "C": [4], "D": [1]}): "storyteller-votes",
        line(votes={"B": [9], "C": [4], "D": [1]}): "no-such-number",
        line(votes={"B": [1, 2], "C": [4], "D": [1]}): "vote-count",
        line(votes={"B": [True], "C": [4], "D": [1]}): "malformed",
        line(table=["C", "A", "D", "D"]): "card-count",
        line(storyteller="Z"): "unknown-player",
        line(players=["A", "B", "C", "C"]): "same-player-twice",
        line(players=["A", "B"]): "player-count",
        line(rules="chess"): "unknown-rules",
        line(game="chess"): "unknown-game",
        line().replace('"C": [4]', '"B": [1], "C": [4]'): "repeated-key",
        "hello": "malformed",
        "": "empty-line",
        "[" * 90_000: "malformed",
        "9" * 9_000: "malformed",
        "x" * 300_000: "line-too-long",
    }
    *errors, last = cli("score", stdin="\n".join([*lines, line()]).encode())
    assert [error["error"] for error in errors] == list(lines.values())
    assert all(error["message"] for error in errors)
    assert last == POINTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_score_reads_what_windows_pipes_into_it(cli, encoding):
    text = (
        line().replace('"A"', '"Zoé"').replace('"rules": "classic", ', "").replace("[2]", "[2.0]") + "\r\n"
    ) * 2
    assert cli("score", stdin=text.encode(encoding)) == [{"points": {"Zoé": 3, "B": 4, "C": 1, "D": 0}}] * 2


@pytest.mark.parametrize("players", range(3, 9))
def test_the_same_seed_gives_the_same_games(cli, players):
    runs = [cli("simulate", "dixit", "--players", players, "--games", 5, "--seed", 7)[0] for _ in range(2)]
    assert runs[0] | {"seconds": 0} == runs[1] | {"seconds": 0}
    assert (len(runs[0]["wins"]), sum(runs[0]["wins"])) == (players, pytest.approx(5))


def test_score_under_party_and_team_rules(cli):
    six = {"players": list("ABCDEF"), "storyteller": "A"}
    party = six | {
        "rules": "party",
        "table": list("FEDCBA"),
        "trap": 2,
        "votes": dict(zip("ABCDEF", [[6], [6], [6], [2], [2], [1]], strict=True)),
    }
    team = six | {
        "rules": "team",
        "teams": [["A", "D"], ["B", "E"], ["C", "F"]],
        "table": list("ABCD"),
        "votes": {"E": [1], "F": [4]},
    }
    lines = [
        line(**party),
        line(**team),
        line(**party | {"trap": None}),
        line(**team | {"votes": {"E": [2], "F": [4]}}),
        line(**team | {"votes": {"B": [1], "F": [4]}}),
        line(**team | {"table": list("ABED")}),
        line(**team | {"teams": [["A", "D"], ["B", "E"], ["C", "C"]]}),
        line(trap=1),
    ]
    answers = cli("score", stdin="\n".join(lines).encode())
    assert [list(answer["points"].values()) for answer in answers[:2]] == [
        [3, 3, 3, 0, 0, 0],
        [4, 3, 0, 4, 3, 0],
    ]
    assert [answer["error"] for answer in answers[2:]] == [
        "missing-trap",
        "own-card",
        "no-vote",
        "card-count",
        "bad-teams",
        "no-trap",
    ]


@pytest.mark.parametrize("rules", ["odyssey", "party", "team"])
def test_twelve_play_every_large_rule_set(cli, tmp_path, rules):
    [result] = cli(
        "simulate", "dixit", "--players", 12, "--rules", rules, "--seed", 1, "--save", tmp_path / "out"
    )
    [replayed] = cli("replay", *(tmp_path / "out").iterdir())
    assert (sum(result["wins"]), len(replayed["scores"])) == (pytest.approx(1), 12)


def test_saved_simulations_replay_and_overwrite_nothing(cli, tmp_path):
    for _ in range(2):
        [result] = cli("simulate", "dixit", "--players", 4, "--seed", 3, "--save", tmp_path / "out")
    first, second = (tmp_path / "out").iterdir()
    [replayed] = cli("replay", first)
    assert first.read_bytes() == second.read_bytes()
    assert (replayed["game"], replayed["finished"]) == ("dixit", True)
    assert [score == max(replayed["scores"]) for score in replayed["scores"]] == [
        bool(win) for win in result["wins"]
    ]


def test_decks(cli):
    assert cli("deck", "list") == [[{"name": "reveries", "cards": len(built_in_deck().cards)}]]
    [cards] = cli("deck", "show", "reveries")
    assert "whale-town" in [card["id"] for card in cards]
    assert all(
        Path(card["image"]).is_file() and card["description"].keys() == {"en", "fr", "nl"} for card in cards
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "COMMAND"),
        ("simulate dixit", "--players"),
        ("simulate dixit --players many", "many"),
        ("simulate dixit --players 99999999999", "3 to 8 players"),
        ("simulate dixit --players 4 --games 0", "--games"),
        ("simulate dixit --players 4 --rules chess", "chess"),
        ("simulate dixit --players 3 --bots random", "3 seats"),
        ("simulate dixit --players 3 --bots random,random,genius", "genius"),
        ("simulate chess --players 4", "chess"),
        ("simulate pasha --players 6", "2 to 5 players"),
        ("odds --at-least straight --rolls 3", "no square"),
        ("odds --at-least pair:7 --rolls 3", "no square"),
        ("odds --at-least pair --rolls 0", "--rolls"),
        ("odds --at-least pair --rolls 1 --cubes -1", "--cubes"),
        ("odds --at-least pair --rolls 1 --dice 1,2,3", "5 numbers"),
        ("replay gone.json", "gone.json does not exist"),
        ("deck show ../fonts", "no deck"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, words):
    assert main(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert words in error


def test_messages_follow_the_terminals_language(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nl_BE:fr")
    main(["replay", "weg.json"])
    assert "weg.json bestaat niet" in capsys.readouterr().err


def test_the_command_line_imports_no_qt(pytestconfig):
    code = "import sys, dixitdesk.cli; print([name for name in sys.modules if 'PySide' in name])"
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=pytestconfig.rootpath, text=True) == "[]\n"
    )


@pytest.mark.parametrize(
    ("arguments", "stream", "status"),
    [("deck list", "stdout", 0), ("--help", "stdout", 0), ("replay gone.json", "stderr", 2)],
)
def test_a_closed_pipe_ends_the_command_quietly(pytestconfig, monkeypatch, arguments, stream, status):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: closed}
        command = [sys.executable, "-m", "dixitdesk.cli", *arguments.split()]
        result = subprocess.run(command, cwd=pytestconfig.rootpath, **streams)
    assert (result.returncode, result.stdout or result.stderr) in ((status, None), (status, b""))


@pytest.mark.parametrize(
    ("number", "status", "words"),
    [(errno.EINVAL, 0, ""), (errno.ENOSPC, 2, "dixitdesk-cli: The disk is full")],
    ids=["windows-closed-pipe", "full-disk"],
)
def test_output_that_cannot_be_written(capsys, monkeypatch, tmp_path, number, status, words):
    class Failing(io.FileIO):
        def write(self, _):
            raise OSError(number, os.strerror(number))

    with io.TextIOWrapper(Failing(tmp_path / "out", "w")) as output, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", output)
        assert main(["deck", "list"]) == status
    assert capsys.readouterr().err.partition(",")[0] == words
