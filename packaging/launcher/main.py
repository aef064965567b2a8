"""The launcher's entry point: reads the verb, prepares the environment and runs the job."""

import sys
from collections.abc import Callable
from pathlib import Path

from launcher import processes, verbs
from launcher.environment import Environment
from launcher.errors import LaunchError, explain
from launcher.location import candidates
from launcher.messages import Message, say, text
from launcher.requirements import Requirements, read_requirements

CHECKOUT = Path(__file__).resolve().parents[2]
EXIT_INTERRUPTED = 130


def main(arguments: list[str], checkout: Path = CHECKOUT) -> int:
    if arguments[:1] in (["--help"], ["-h"]):
        encoding = sys.stdout.encoding  # Unlike stderr, stdout fails on a character that it cannot write.
        print(text(Message.HELP).encode(encoding, "replace").decode(encoding))
        return 0

    def run() -> int:
        job = verbs.job_for(arguments, checkout)
        return processes.run_job(job, _environment_for(read_requirements(checkout), job.extras))

    return exit_code_of(run)


def exit_code_of(work: Callable[[], int | None]) -> int:
    """Runs `work` and gives its exit code, explaining any failure."""
    try:
        return work() or 0
    except KeyboardInterrupt:
        say(Message.INTERRUPTED)
        return EXIT_INTERRUPTED
    except (LaunchError, OSError) as error:
        explain(error)
        return 1


def _environment_for(requirements: Requirements, extras: frozenset[str]) -> Environment:
    for environment in candidates(requirements.checkout):
        if environment.is_ready(requirements, extras):
            return environment
    # Imported lazily, so that an ordinary launch does not pay for it.
    from launcher.update import prepare

    return prepare(requirements, extras)
