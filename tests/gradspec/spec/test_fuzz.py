"""Any file is read, or gets errors with a place. benchmarks/fuzz.py goes further."""

import pytest

from fuzzing import TARGETS, assert_clean, explore


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS)
def test_only_clean_errors_come_out(tmp_path, name):
    strategy, errors_of = TARGETS[name]
    outcomes = set()

    def attempt(content):
        outcomes.add(bool(assert_clean(errors_of, tmp_path / "f.yaml", content)))

    explore(strategy, attempt, examples=40, seed=0)
    assert outcomes == ({True} if name == "bytes" else {True, False})
