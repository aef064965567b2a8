"""Run a job with the environment's Python."""

import os
import sys

from launcher.environment import Environment
from launcher.verbs import Job


def private_variables() -> dict[str, str]:
    """The caller's variables, without those that would mix another Python's packages with ours."""
    return {name: value for name, value in os.environ.items() if name not in ("PYTHONHOME", "PYTHONPATH")}


def run_job(job: Job, environment: Environment) -> int:
    """Run every command, even after a failure, and return the first failure's exit code."""
    variables = private_variables() | dict(job.variables)
    variables["PATH"] = os.pathsep.join([str(environment.python.parent), *os.get_exec_path()])
    commands = [[str(environment.python), *arguments] for arguments in job.commands]
    # Becoming the program leaves signals and the exit code to it. Windows has no real exec.
    if len(commands) == 1 and sys.platform != "win32":
        if job.folder:
            os.chdir(job.folder)
        os.execve(environment.python, commands[0], variables)

    import subprocess  # Lazy: slow to import, and an ordinary launch never gets here.

    codes = [subprocess.call(command, cwd=job.folder, env=variables) for command in commands]
    return next((code for code in codes if code), 0)
