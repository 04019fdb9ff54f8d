"""An extra that checked nothing is not listed as judged, and the report says why."""

from types import SimpleNamespace

import pytest

from gradspec.engine.tally import Tally
from gradspec.oracle.evidence import NOT_COMPILED, NOT_SPLIT

pytestmark = pytest.mark.no_covering


def test_an_autocast_without_effect_is_named(gradspec):
    line = "--select ops/sin --mode eager --dtype fp32 --extras autocast"
    run = gradspec(f"run --backend planted_dtypes:IdleAutocast {line}")
    assert run.status == 2
    assert "kept its dtype" in run.results[0]["unsupported_extras"]["autocast"]
    assert "kept its dtype" in run.stderr


def test_a_failure_that_is_ignored_does_not_count_as_judged(gradspec, write):
    write(
        "mine.py",
        "from gradspec.backends.reference import Reference\n"
        "class Mine(Reference):\n"
        "    ops = Reference.ops | {'multiply': lambda x, y: 2 * x * y}\n",
    )
    line = "--select ops/sin --mode eager --dtype fp64 --extras custom-JVP"
    run = gradspec(f"run --backend mine:Mine {line}")
    assert (run.status, run.findings) == (2, [])
    assert "fail on their own" in run.results[0]["unsupported_extras"]["custom JVP"]


def test_the_reason_is_not_that_of_the_call_that_compiles():
    tally, agreed = Tally(), SimpleNamespace(depth=1e-9)
    for missing in (NOT_COMPILED, NOT_SPLIT):
        tally.count_extra("scan", agreed, missing)
    assert (tally.extras, tally.agreed) == ({"scan": str(NOT_SPLIT)}, 0)
    for missing in (None, NOT_SPLIT):
        tally.count_extra("scan", agreed, missing)
    assert (tally.extras, tally.agreed) == ({"scan": ""}, 1)
