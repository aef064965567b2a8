"""`platforms wine`: the tests and the build of the Windows app, under Wine."""

import argparse
import time
from pathlib import Path

from platformdirs import user_cache_path

from tests.platforms.programs import CheckError, exit_code_of, require
from tests.platforms.wine_prefix import Prefix

_PACKAGES = {
    **dict.fromkeys(("wine", "wineserver"), "wine wine64"),
    **dict.fromkeys(("as", "ld", "objcopy", "objdump"), "binutils"),
    "Xvfb": "xvfb",
    "git": "git",
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="launch.py platforms wine",
        description="Runs the tests and builds the Windows app under Wine. Other arguments go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument("--only", choices=("test", "package"), help="do only one of the two")
    parser.add_argument(
        "--prefix",
        type=Path,
        default=user_cache_path("dixitdesk-wine"),
        help="the folder of the Wine prefix, which later runs reuse (default: %(default)s)",
    )
    parser.add_argument(
        "--minutes",
        type=float,
        default=60,
        help="the time allowed for each of the two (default: %(default)s)",
    )
    options, for_pytest = parser.parse_known_args(arguments)
    if options.only == "package" and for_pytest:
        parser.error(f"the build takes no arguments: {' '.join(for_pytest)}")
    verbs = {"test": for_pytest, "package": []}
    chosen = {verb: rest for verb, rest in verbs.items() if options.only in (None, verb)}
    return exit_code_of(lambda: _check(options.prefix.resolve(), chosen, options.minutes))


def _check(folder, verbs, minutes):
    """The build runs even after a test has failed."""
    require(_PACKAGES)
    failures = []
    with Prefix.open(folder) as prefix:
        for verb, arguments in verbs.items():
            print(f"Running “{verb}” in {prefix.checkout}…", flush=True)
            start = time.monotonic()
            try:
                prefix.launch(verb, *arguments, minutes=minutes)
            except CheckError as error:
                failures.append(str(error))
            else:
                print(f"“{verb}” passed in {time.monotonic() - start:.0f} seconds.", flush=True)
    if failures:
        raise CheckError("\n".join(failures))
