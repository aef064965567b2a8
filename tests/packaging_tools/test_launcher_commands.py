"""The real `launch.py` in a real, empty environment, whose programs only report how they were started."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import Any

import pytest

from launcher.environment import Environment
from launcher.installer import BASE_PYTHON
from launcher.main import CHECKOUT
from launcher.requirements import read_requirements

REPORTER = """
import json, os, sys
print(json.dumps({"name": %r, "arguments": sys.argv[1:], "folder": os.getcwd(), "prefix": sys.prefix,
                  "qt": os.environ.get("QT_QPA_PLATFORM")}))
sys.exit(int(os.environ.get("EXIT_%s", 0)))
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory: pytest.TempPathFactory) -> Path:
    checkout = tmp_path_factory.mktemp("launcher").resolve() / "jeux de Zoé"
    shutil.copytree(CHECKOUT / "packaging" / "launcher", checkout / "packaging" / "launcher")
    shutil.copy(CHECKOUT / "pyproject.toml", checkout)
    for name in ("launch.py", "constraints.txt", "DixitDesk.command"):
        shutil.copy(CHECKOUT / "packaging" / name, checkout / "packaging")
    environment = Environment(checkout / ".venv")
    environment.claim()
    venv.create(environment.folder, symlinks=sys.platform != "win32")
    packages = environment.package_folder()
    programs = {
        "game": checkout / "dixitdesk" / "__main__.py",
        "cli": checkout / "dixitdesk" / "cli" / "__main__.py",
        "paint": checkout / "packaging" / "generators" / "cards" / "__main__.py",
        "rabbits": checkout / "packaging" / "generators" / "rabbits" / "__main__.py",
        "sounds": checkout / "packaging" / "generators" / "sounds" / "__main__.py",
        "translations": checkout / "packaging" / "generators" / "translations.py",
        "platforms": checkout / "tests" / "platforms" / "__main__.py",
        "pytest": packages / "pytest.py",
        "ruff": packages / "ruff.py",
        "mypy": packages / "mypy.py",
        "imports": packages / "importlinter" / "cli.py",
    }
    for name, path in programs.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(REPORTER % (name, name.upper()))
    (packages / "_dixitdesk.pth").touch()
    environment.link_to(checkout)
    environment.record(read_requirements(checkout), frozenset({"test", "check", "paint"}), BASE_PYTHON)
    return checkout


def run(command: list[str | Path], folder: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    defaults = {"LANGUAGE": "en", "PIP_NO_INDEX": "1", "PYTHONUTF8": "1", "QT_QPA_PLATFORM": "wayland"}
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | defaults | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


def launch(
    checkout: Path, folder: Path, *arguments: str, **variables: str
) -> subprocess.CompletedProcess[str]:
    return run([sys.executable, checkout / "packaging" / "launch.py", *arguments], folder, **variables)


def reports(result: subprocess.CompletedProcess[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("verb", "program", "in_checkout", "qt"),
    [
        ([], "game", False, "wayland"),
        (["cli"], "cli", False, "wayland"),
        (["paint"], "paint", False, "wayland"),
        (["paint", "rabbits"], "rabbits", False, "wayland"),
        (["sounds"], "sounds", False, "wayland"),
        (["translations"], "translations", True, "wayland"),
        (["test"], "pytest", True, "offscreen"),
        (["platforms"], "platforms", True, "wayland"),
    ],
)
def test_a_verb_passes_on_its_arguments_and_exit_code(
    checkout: Path, tmp_path: Path, verb: list[str], program: str, in_checkout: bool, qt: str
) -> None:
    (tmp_path / "json.py").write_text("raise SystemExit('hid the real module')")
    variables = {f"EXIT_{program.upper()}": "5", "PYTHONSAFEPATH": ""}
    result = launch(checkout, tmp_path, *verb, "deux mots", "--help", **variables)
    assert (result.returncode, result.stderr) == (5, "")
    assert reports(result) == [
        {
            "name": program,
            "arguments": ["deux mots", "--help"],
            "folder": str(checkout if in_checkout else tmp_path.resolve()),
            "prefix": str(checkout / ".venv"),
            "qt": qt,
        }
    ]


def test_check_runs_every_tool_and_fails_if_one_does(checkout: Path, tmp_path: Path) -> None:
    assert launch(checkout, tmp_path, "check").returncode == 0
    result = launch(checkout, tmp_path, "check", EXIT_MYPY="3")
    assert result.returncode == 3
    assert [(report["name"], report["arguments"]) for report in reports(result)] == [
        ("ruff", ["check", "."]),
        ("ruff", ["format", "--check", "."]),
        ("mypy", []),
        ("imports", []),
    ]


def test_check_refuses_arguments(checkout: Path, tmp_path: Path) -> None:
    result = launch(checkout, tmp_path, "check", "--fix")
    assert (result.returncode, result.stdout) == (1, "")
    assert "takes no arguments" in result.stderr


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_help_lists_the_verbs_even_on_an_ascii_terminal(checkout: Path, language: str) -> None:
    result = launch(checkout, checkout, "--help", LANGUAGE=language, PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    verbs = ("cli", "test", "platforms", "check", "pins", "paint", "sounds", "translations")
    assert all(f"\n  {verb} " in result.stdout for verb in verbs)


@pytest.mark.parametrize(("language", "words"), [("de", "needs"), ("fr_BE", "a besoin"), ("nl", "nodig")])
def test_an_old_python_is_told_what_to_install(checkout: Path, language: str, words: str) -> None:
    as_old_python = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('packaging/launch.py')"
    result = run([sys.executable, "-c", as_old_python], checkout, LANGUAGE=language)
    assert result.returncode == 1
    assert words in result.stderr
    assert "Python 3.11" in result.stderr


@posix_only
def test_the_mac_launcher_finds_python_and_stays_open_on_an_error(checkout: Path, tmp_path: Path) -> None:
    script = checkout / "packaging" / "DixitDesk.command"
    variables = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "LC_ALL": "C"}
    result = run([script, "a b"], tmp_path, **variables)
    assert (result.returncode, result.stderr) == (0, "")
    assert reports(result)[0]["arguments"] == ["a b"]
    result = run([script], tmp_path, EXIT_GAME="4", **variables)
    assert (result.returncode, result.stderr) == (4, "Press Enter to close.\n")
