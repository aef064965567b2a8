"""What each verb needs installed, and what it runs."""

from pathlib import Path
from typing import NamedTuple

from launcher import wheels
from launcher.errors import LaunchError
from launcher.messages import Message

# `lint-imports` has no `-m` form, and its script stops working when the checkout moves.
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"


class Job(NamedTuple):
    """The commands that a verb runs, and the extras that they need."""

    commands: list[list[str]]
    """Each is a list of arguments for the environment's Python."""
    extras: frozenset[str] = frozenset()
    folder: Path | None = None
    """Where to run; None is the caller's folder."""
    variables: tuple[tuple[str, str], ...] = ()


def job_for(arguments: list[str], checkout: Path) -> Job:
    find_tools = (("PYTHONPATH", str(checkout / "packaging")),)
    # -P keeps a stray `random.py` in the caller's folder from hiding the real module.
    match arguments:
        case ["test", *rest]:
            offscreen = (("QT_QPA_PLATFORM", "offscreen"),)
            return Job([["-m", "pytest", *rest]], frozenset({"test"}), checkout, offscreen)
        case ["platforms", *rest]:
            return Job([["-m", "tests.platforms", *rest]], frozenset({"test"}), checkout)
        case ["check"]:
            checks = [
                ["-m", "ruff", "check", "."],
                ["-m", "ruff", "format", "--check", "."],
                ["-m", "mypy"],
                ["-c", _LINT_IMPORTS],
            ]
            # mypy reads the cards' generator, and so the libraries that it paints with.
            return Job(checks, frozenset({"check", "paint"}), checkout)
        case ["check" | "package" as verb, _, *_]:
            raise LaunchError(Message.NO_ARGUMENTS, verb=verb)
        case ["paint", "board" | "dice" | "palace" | "rabbits" | "world" as art, *rest]:
            return Job([["-P", "-m", f"generators.{art}", *rest]], frozenset({"paint"}), variables=find_tools)
        case ["sounds", *rest]:
            return Job([["-P", "-m", "generators.sounds", *rest]], variables=find_tools)
        case ["paint", *rest]:
            return Job([["-P", "-m", "generators.cards", *rest]], frozenset({"paint"}), variables=find_tools)
        case ["package"]:
            return Job([["-P", "-m", "bundler"]], frozenset({"package"}), checkout, find_tools)
        case ["wheels", *rest]:
            wheels.target_from(rest)  # A typing error is refused before anything is installed.
            return Job([["-P", "-m", "launcher.download_wheels", *rest]], variables=find_tools)
        case ["pins", *rest]:
            wheels.targets_to_check(rest)
            return Job([["-P", "-m", "launcher.pins", *rest]], variables=find_tools)
        case ["benchmark", *rest]:
            return Job([["-P", "-m", "tests.benchmarks", *rest]], variables=(("PYTHONPATH", str(checkout)),))
        case ["translations", *rest]:
            return Job(
                [[str(checkout / "packaging" / "generators" / "translations.py"), *rest]], folder=checkout
            )
        case ["cli", *rest]:
            return Job([["-P", "-m", "dixitdesk.cli", *rest]])
        case _:
            return Job([["-P", "-m", "dixitdesk", *arguments]])
