"""Convert a finding to the convention of its backend, in which a reproducer has to be written."""

from dataclasses import replace

from gradspec.codegen.target import Target
from gradspec.findings.finding import Finding
from gradspec.program.conventions import conjugated, conjugated_keys


def as_the_backend_sees(finding: Finding, target: Target) -> Finding:
    case, failure = finding.case, finding.failure
    if finding.source or not (keys := conjugated_keys(case.runnable, target.convention)):
        return finding
    earlier = tuple(conjugated(values, keys) for values in case.earlier)
    case = replace(case, values=conjugated(case.values, keys), earlier=earlier)
    truths = conjugated({key: bound.truth for key, bound in failure.bounds.items()}, keys)
    bounds = {key: replace(bound, truth=truths[key]) for key, bound in failure.bounds.items()}
    failure = replace(failure, bounds=bounds, observed=conjugated(failure.observed, keys))
    if refutation := failure.refutation:
        weights = conjugated(refutation.weights, keys)
        failure = replace(failure, refutation=replace(refutation, weights=weights))
    return replace(finding, case=case, failure=failure)
