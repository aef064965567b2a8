"""Every reader accepts spoilt input or refuses it in words. `FUZZ_CASES=3000` makes it a long run."""

import os
import shutil
import traceback
from collections import Counter
from random import Random

import pytest

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from tests.hardening.readers import READERS, check_wording

CASES = int(os.environ.get("FUZZ_CASES", "60"))


def fuzz(reader, folders, cases):
    """How often each thing happened, and for each kind of fault its first case."""
    outcomes, faults = Counter(), {}
    for case in range(cases):
        shutil.rmtree(folders.data, ignore_errors=True)
        try:
            try:
                reader(Random(case), folders)
                outcomes["accepted"] += 1
            except Refusal as refusal:
                check_wording(refusal)
                outcomes["refused"] += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            told = traceback.format_exception(error, limit=-3, chain=False)
            story = "".join(line[:300] for line in told).encode(errors="replace").decode()
            faults.setdefault((type(error), place.filename, place.lineno), f"case {case}: {story}")
    return outcomes, list(faults.values())


@pytest.mark.parametrize("name", READERS)
def test_spoilt_input_is_used_or_refused_in_words(name, folders):
    outcomes, faults = fuzz(READERS[name], folders, CASES)
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
    assert outcomes["accepted"] and outcomes["refused"], "the mutations are too mild or too wild"


@pytest.mark.parametrize("error", [KeyError("crash"), Refusal(Code.TWIN_NAME)])
def test_a_crash_or_a_refusal_without_words_is_a_fault(folders, error):
    def reader(*_):
        raise error

    assert len(fuzz(reader, folders, 2)[1]) == 1
