"""Recognising a failed case that a run has put down to an entry before."""

import hashlib
import json
import math

import numpy as np

from gradspec.findings.known.extent import factors_like
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.traits import traits
from gradspec.program.saved import dump_runnable


def fingerprint(spec: str, wrong: WrongElements) -> str:
    """Equal for the value sets of one structure that have the same traits, and fail alike."""
    case, failure = wrong.case, wrong.failure
    found = sorted(traits(case, failure))
    how = [failure.symptom, sorted(wrong.masks), _size(wrong) if wrong.has_sizes else []]
    what = [spec, dump_runnable(case.runnable), str(case.mode), found, how]
    return hashlib.sha256(json.dumps(what, sort_keys=True).encode()).hexdigest()[:8]


def _size(wrong: WrongElements) -> list[object]:
    """The order of the errors, and whether all wrong numbers are zero or have the wrong sign."""
    errors = wrong.largest_error(wrong.masks), wrong.gradient_error
    orders = [math.floor(math.log10(max(error, 1e-6))) for error in errors]
    scalings = (
        all(
            np.all(wrong.is_scaled(key, *factors_like(factor))[mask])
            for key, mask in wrong.masks.items()
        )
        for factor in (0, -1)
    )
    return [*orders, *scalings]
