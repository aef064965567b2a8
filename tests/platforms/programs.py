"""The outside programs that the checks start: finding them, timing them, and ending them."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

_SECONDS_TO_START, _SECONDS_TO_END = 60, 20


class CheckError(Exception):
    """A failure whose message says all that there is to say."""


def exit_code_of(check):
    # Being terminated ends what the check started, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        check()
    except (CheckError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def require(packages):
    """`packages` maps each program to the Debian packages that bring it."""
    if missing := [program for program in packages if not shutil.which(program)]:
        wanted = " ".join(dict.fromkeys(packages[program] for program in missing))
        raise CheckError(
            f"These programs are missing: {', '.join(missing)}.\nOn Debian, run: sudo apt install {wanted}"
        )


@contextmanager
def running(command, stop=signal.SIGTERM, stdin=subprocess.DEVNULL, **options):
    """A program that lasts as long as the block, in a process group of its own."""
    process = subprocess.Popen(command, stdin=stdin, process_group=0, **options)
    try:
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, stop)
            try:
                process.wait(_SECONDS_TO_END)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()


def run(*command, minutes=10, **options):
    """Runs a step that must succeed in time."""
    words = " ".join(map(str, command))
    with running(command, stop=signal.SIGINT, **options) as process:
        try:
            code = process.wait(minutes * 60)
        except subprocess.TimeoutExpired:
            raise CheckError(f"This was stopped after {minutes:g} minutes: {words}") from None
    if code:
        raise CheckError(f"This failed with exit code {code}: {words}")


def wait_for(program, is_ready):
    deadline = time.monotonic() + _SECONDS_TO_START
    while not is_ready():
        if program.poll() is not None or time.monotonic() > deadline:
            raise CheckError(f"{program.args[0]} did not start.")
        time.sleep(0.1)


@contextmanager
def virtual_display(size="1920x1080"):
    """Starts Xvfb, and gives the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        if not (number := server.stdout.readline().strip()):
            raise CheckError("Xvfb did not start.")
        yield f":{number}"
