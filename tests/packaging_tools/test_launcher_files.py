"""The launcher's messages, pins and scripts."""

import ast
import re
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher.download_wheels import SOMETIMES_NEEDED, pins_for
from launcher.language import LANGUAGES, system_language
from launcher.main import CHECKOUT
from launcher.messages import Message
from launcher.requirements import PINS, read_requirements
from launcher.wheels import PYTHONS

PACKAGING = CHECKOUT / "packaging"


@pytest.mark.parametrize("message", Message)
def test_a_message_is_translated_with_the_same_blanks(message: Message) -> None:
    assert len(set(message.value)) == len(LANGUAGES)
    assert len({frozenset(re.findall(r"{\w+}", template)) for template in message.value}) == 1


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_BE.UTF-8"}, "fr"),
        ({"LANG": "fr_BE.UTF-8", "LC_MESSAGES": "nl_BE", "LC_ALL": ""}, "nl"),
        ({"LANG": "fr_BE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_BE", "LANGUAGE": "de:nl_BE:fr"}, "nl"),
        ({"LANG": "de_BE"}, "en"),
    ],
)
def test_the_language_is_the_systems(
    monkeypatch: pytest.MonkeyPatch, variables: dict[str, str], language: str
) -> None:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize("python", PYTHONS)
def test_every_dependency_is_pinned_to_a_version_that_fits(python: str) -> None:
    pins = {name: Requirement(pin) for name, pin in pins_for(python, CHECKOUT).items()}
    requirements = read_requirements(CHECKOUT)
    waiting = [*requirements.essentials, *requirements.requirements_of(requirements.extras)]
    seen = set()
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        systems = ({"extra": ""}, {"extra": "", "os_name": "nt", "sys_platform": "win32"})
        if requirement in seen or (requirement.marker and not any(map(requirement.marker.evaluate, systems))):
            continue
        seen.add(requirement)
        assert name in pins, f"pin {name} in {PINS}"
        (pin,) = pins[name].specifier
        assert pin.operator == "=="
        assert pin.version in requirement.specifier
        # What a package depends on is known only if it is installed.
        waiting += [line for found in metadata.distributions(name=name) for line in found.requires or []]


def test_launch_py_has_no_syntax_that_an_old_python_would_trip_over() -> None:
    tree = ast.parse((PACKAGING / "launch.py").read_bytes())
    too_new = (ast.JoinedStr, ast.AnnAssign, ast.FunctionDef, ast.NamedExpr, ast.Match, ast.Starred)
    assert [node for node in ast.walk(tree) if isinstance(node, too_new)] == []


def test_the_scripts_have_the_line_ends_that_their_systems_need() -> None:
    batch = (PACKAGING / "DixitDesk.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in (PACKAGING / "DixitDesk.command").read_bytes()


def test_wheels_are_fetched_for_what_only_some_computers_need() -> None:
    systems = (("linux", "Linux", "posix"), ("win32", "Windows", "nt"), ("darwin", "Darwin", "posix"))
    computers = [
        {"sys_platform": platform, "platform_system": system, "os_name": family, "extra": ""}
        | {"python_version": python, "python_full_version": f"{python}.0"}
        for platform, system, family in systems
        for python in PYTHONS
    ]
    waiting, always, sometimes = list(read_requirements(CHECKOUT).essentials), set(), set()
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        needed = [not requirement.marker or requirement.marker.evaluate(each) for each in computers]
        if any(needed) and name not in always:
            (always if all(needed) else sometimes).add(name)
            waiting += [line for found in metadata.distributions(name=name) for line in found.requires or []]
    assert "jeepney" in sometimes
    assert sometimes - always <= set(SOMETIMES_NEEDED)
