"""Recognise a float64 result that is wrong because an option or a constant went through float32."""

from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.oracle.expectation import Oracle
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import FORMATS

_FLOAT32 = FORMATS["float32"]
_RECIPROCALS = 1 / np.arange(3, 65)
_SAME_ERROR = 1e-4


def has_float32_constant(case: Case, failure: Failure) -> bool:
    """Say whether such a rounding explains the error exactly. Its size alone would prove little."""
    is_candidate = case.runnable.dtypes == ["float64"] and failure.is_wrong_number
    if not (is_candidate and failure.observed and isinstance(case.runnable, Structure)):
        return False
    return _is_rounded_factor(failure) or _is_right_with_rounded_options(case, failure)


def _is_rounded_factor(failure: Failure) -> bool:
    """Test for a factor such as 1/6, or the result itself, that was rounded to float32."""
    miss = failure.miss
    if not (miss and miss.right and miss.observed and failure.is_slight):
        return False
    factors = np.append(_RECIPROCALS, miss.right)
    errors = _FLOAT32.round(factors) / factors - 1
    return bool(np.isclose(errors, miss.observed / miss.right - 1, _SAME_ERROR, 0).any())


def _is_right_with_rounded_options(case: Case, failure: Failure) -> bool:
    def rounded(value: Any) -> Any:
        return float(_FLOAT32.round(value)) if isinstance(value, float) else value

    program = case.structure.program
    nodes = tuple(
        replace(
            node,
            arguments=tuple(map(rounded, node.arguments)),
            options={name: rounded(value) for name, value in node.options.items()},
        )
        for node in program.nodes
    )
    if nodes == program.nodes or case.script.draws:
        return False
    structure = replace(case.structure, program=replace(program, nodes=nodes))
    bounds = Oracle(structure).bounds(case.values)
    return not any(bounds[key].misses(x).any() for key, x in failure.observed.items())
