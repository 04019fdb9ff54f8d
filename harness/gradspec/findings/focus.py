"""Keep a failure of large tensors small, by judging only a few of their elements."""

from dataclasses import replace

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.findings.finding import Finding
from gradspec.program.dtypes import Array
from gradspec.program.patterns import LARGE_SIZE, is_large

_KEPT = 16


def focused(finding: Finding) -> Finding:
    """Keep the elements that the message and the severity rest on. The others become unjudged."""
    if not is_large(finding.case.values):
        return finding
    failure = finding.failure
    bounds, observed = dict(failure.bounds), dict(failure.observed)
    for key, array in failure.observed.items():
        worst = failure.miss.index if failure.miss and failure.miss.key == key else None
        if not failure.refutation:
            bounds[key], observed[key] = _few(bounds[key], array, worst)
    gradients = {key: _few(*pair, None) for key, pair in failure.gradients.items()}
    failure = replace(failure, bounds=bounds, observed=observed, gradients=gradients)
    return replace(finding, failure=failure)


def _few(bound: Bound, observed: Array, worst: tuple[int, ...] | None) -> tuple[Bound, Array]:
    if observed.size <= LARGE_SIZE:
        return bound, observed
    with np.errstate(all="ignore"):
        errors = np.nan_to_num(np.abs(observed - bound.truth), nan=np.inf)
    wrong = np.flatnonzero(bound.misses(observed))
    kept = np.zeros(observed.shape, bool)
    kept.flat[wrong[np.argsort(-errors.ravel()[wrong], kind="stable")[:_KEPT]]] = True
    # An error is called gross in relation to the largest true value.
    kept.flat[np.where(np.isfinite(bound.truth), np.abs(bound.truth), -1).argmax()] = True
    if worst is not None:
        kept[worst] = True
    few = Bound(np.where(kept, bound.truth, np.nan), np.where(kept, bound.band, 0))
    return few, np.where(kept, observed, 0)
