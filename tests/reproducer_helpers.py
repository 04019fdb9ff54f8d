"""Helpers that write short reproducers for cases that a backend gets right."""

from dataclasses import replace

import numpy as np

from backend_helpers import values
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.oracle.comparison import Comparison
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative


def pretended(runnable, mode="eager", derivative=None, key=None):
    """Return the finding of a backend whose tensor `key`, by default the last, is far off.

    Its reproducers are those of a fault that has been fixed, so each must pass on a right backend.
    Return None if the reference cannot judge the case.
    """
    if derivative:
        runnable = runnable.used_as(replace(runnable.usage, derivative=Derivative(derivative)))
    (given,), oracle = values(runnable, 1), Oracle(runnable)
    (expectation,) = oracle.expect([given])
    if not isinstance(expectation, Expectation):
        return None
    observed = {name: bound.truth for name, bound in expectation.bounds.items()}
    key = key or oracle.keys[-1]
    observed[key] = np.asarray(3 * np.abs(observed[key]) + 10)
    failure = Comparison(oracle, given, 1).outcome(expectation, observed)
    if not isinstance(failure, Failure):  # The tensor has no elements.
        return None
    case = Case(runnable, Mode.parse(mode), given)
    return Finding("subject", "backend", case, failure, (case.mode,))


def sources(finding, target):
    return [each.source for each in short_reproducers(finding, target, 60)]


def length(source):
    assert max(map(len, source.splitlines())) <= 100, source
    return sum(bool(line.strip()) for line in source.splitlines())
