"""Tell whether a wrong tangent and a wrong gradient come from the same wrong Jacobian."""

import numpy as np

from gradspec.findings.known.wrong_elements import only_node
from gradspec.findings.severity import is_gross
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.differentiation import cotangent_name
from gradspec.program.usage import Derivative

_AGREEMENT = 0.1


def are_two_faults(forward: tuple[Case, Failure], reverse: tuple[Case, Failure]) -> bool:
    """Whether the errors of one op at one point contradict each other.

    If both modes are off by the same matrix E, then g . (E t) equals t . (E.T g).
    """
    for (case, failure), kind in ((forward, Derivative.FORWARD), (reverse, Derivative.REVERSE)):
        is_plain = case.usage.derivative == kind and only_node(case)
        has_errors = failure.kind == "gradient" and failure.observed and not failure.at_kink
        if not (is_plain and has_errors and is_gross(case, failure)) or failure.draws:
            return False
    with np.errstate(all="ignore"):
        one, slack = _projected(*forward, reverse[0], cotangent_name(""))
        other, more = _projected(*reverse, forward[0], "tangent_")
        return abs(one - other) > _AGREEMENT * max(abs(one), abs(other)) + slack + more


def _projected(case: Case, failure: Failure, other: Case, prefix: str) -> tuple[float, float]:
    """Return the errors and the bands, each weighted by the other case's directions."""
    error = band = 0.0
    for step in (step for step in case.runnable.observe_steps if step.key in failure.observed):
        bound, weights = failure.bounds[step.key], other.values[prefix + step.of]
        error += float(np.vdot(failure.observed[step.key] - bound.truth, weights).real)
        band += float(np.sum(bound.band * np.abs(weights)))
    return error, band
