"""Recognise a failed case that an earlier run attributed to an entry."""

import hashlib
import json
import math

from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.traits import finding_traits
from gradspec.program.saved import dump_runnable


def fingerprint(spec: str, wrong: WrongElements) -> str:
    """Hash a case's structure, its traits and how it fails, but not its values. Files store it."""
    case, failure = wrong.case, wrong.failure
    size: list[int] = []
    if wrong.has_sizes:
        errors = wrong.largest_error, wrong.gradient_error
        size = [math.floor(math.log10(max(error, 1e-6))) for error in errors]
        size += [wrong.all_scaled_by(0), wrong.all_scaled_by(-1)]
    traits = sorted(finding_traits(case, failure))
    how = [failure.symptom, sorted(wrong.masks), size]
    what = [spec, dump_runnable(case.runnable), str(case.mode), traits, how]
    return hashlib.sha256(json.dumps(what, sort_keys=True).encode()).hexdigest()[:8]
