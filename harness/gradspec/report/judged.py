"""Update the `judged` section of a known-failure file from the results of runs."""

from collections.abc import Iterator, Sequence

from gradspec.findings.cells import JUDGED
from gradspec.findings.known.coverage.record import (
    BackendDevice,
    Check,
    Record,
    checks_of,
    is_refused,
)
from gradspec.report.model import BackendRecord, Run


def updated(record: Record, runs: Sequence[Run]) -> dict[BackendDevice, frozenset[Check]]:
    """Add what the runs judged, and remove only what they were asked for and could not judge."""
    sides = [(BackendDevice.of(b.name, b.device), run, b) for run in runs for b in run.backends]
    new = {}
    for key in dict.fromkeys(key for key, _, _ in sides):
        own = [(run, backend) for other, run, backend in sides if other == key]
        checks = checks_of(record, key)
        checks = checks.difference(*(set(_unjudged(checks, *side)) for side in own))
        new[key] = checks.union(*(set(_judged(*side)) for side in own))
    return new


def _judged(run: Run, backend: BackendRecord) -> Iterator[Check]:
    results = [result for result in run.results_of(backend) if result.verdict in JUDGED]
    for result in results:
        yield from (Check(*result.key, kind) for kind in ("", *result.derivatives))
    judged = {(result.spec, result.mode) for result in results}
    for row in run.features:
        if row.backend == backend.name and (row.spec, row.mode) in judged:
            yield from (Check(row.spec, row.mode, feature=name) for name in row.judged)


def _unjudged(checks: frozenset[Check], run: Run, backend: BackendRecord) -> Iterator[Check]:
    # A task that ended in an error says nothing about what the backend can do.
    broken = {error.spec for error in run.errors if error.backend == backend.name}
    results = {r.key: r for r in run.results_of(backend) if r.spec not in broken}
    refused = {(x.spec, x.mode): x.refused for x in run.features if x.backend == backend.name}
    lost = {loss.check for loss in run.lost if loss.backend == backend.name}
    specs = {spec for spec, _, _ in results}
    asked_modes, asked_dtypes = ({key[n] for key in backend.asked} for n in (1, 2))

    def is_gone(cell: Check) -> bool:
        if result := results.get((cell.spec, cell.mode, cell.dtype)):
            return result.verdict not in JUDGED
        is_asked = cell.spec in specs and cell.mode in asked_modes and cell.dtype in asked_dtypes
        return is_asked and (cell.mode not in backend.modes or cell.dtype not in backend.dtypes)

    cells = {check.cell for check in checks if check.dtype}
    gone = {cell for cell in cells if cell in lost or is_gone(cell)}
    kept_modes = {(cell.spec, cell.mode) for cell in cells - gone}
    for check in checks:
        own = refused.get((check.spec, check.mode), ())
        if check in lost or check.cell in gone:
            yield check
        elif check.feature:
            if (check.spec, check.mode) not in kept_modes or is_refused(check.feature, own):
                yield check
        elif check.derivative in own:
            result = results.get((check.spec, check.mode, check.dtype))
            if result and result.declined:
                yield check
