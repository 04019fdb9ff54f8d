"""Find the cells that a run was asked to judge and did not. Any such gap fails the run.

Each backend must judge something in every combination of the specs, modes and dtypes that the user
named. So naming one more thing never turns such a failure into a pass.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from gradspec.engine.request import Request, SpecGroup
from gradspec.findings.cells import JUDGED, CellResult
from gradspec.report.model import Unjudged

_NO_CASE = (
    "it does not apply to the selected specs, modes and dtypes,"
    " or none of its cases could have shown a mistake"
)


def unjudged(
    request: Request, backends: Sequence[str], results: Sequence[CellResult]
) -> list[Unjudged]:
    """Return only the widest gaps, so that an unjudged mode is not repeated for each spec."""
    gaps: list[Unjudged] = []
    for gap in _gaps(request, backends, results):
        if not any(_includes(wider, gap) for wider in gaps):
            gaps.append(gap)
    return gaps


def _gaps(
    request: Request, backends: Sequence[str], results: Sequence[CellResult]
) -> Iterator[Unjudged]:
    by_backend = {name: [r for r in results if r.cell.backend == name] for name in backends}
    for name, own in by_backend.items():
        if not own:
            yield Unjudged(backend=name, reason="the backend has no cell to run")
        yield from _in_combinations(request, own, name, None)
        yield from _undecided_modes(own, name)
        yield from _unjudged_extras(request, own, name)
    for group in sorted(request.groups, key=lambda group: (-len(group.specs), group.name)):
        ids = set(group.specs)
        for backend in _required_on(group, backends):
            own = [r for r in (by_backend[backend] if backend else results) if r.cell.spec in ids]
            yield from _in_combinations(request, own, backend, group.name)


def _required_on(group: SpecGroup, backends: Sequence[str]) -> Sequence[str | None]:
    """List the backends that must each judge the group. `[None]` means that any one is enough."""
    able = [name for name in backends if name in group.frameworks or not group.frameworks]
    return able if able and (group.on_each_backend or len(backends) == 1) else [None]


def _in_combinations(
    request: Request, results: Sequence[CellResult], backend: str | None, specs: str | None
) -> Iterator[Unjudged]:
    """Yield each unjudged combination of a named mode and dtype.

    A combination with no results at all is skipped: it was deselected, as by pytest's -k.
    """
    pairs = itertools.product((None, *request.modes), (None, *request.dtypes))
    for mode, dtype in sorted(pairs, key=lambda pair: -pair.count(None)):
        own = [r for r in results if mode in (None, r.cell.mode) and dtype in (None, r.cell.dtype)]
        if own and not any(result.verdict in JUDGED for result in own):
            reason = _reason(own)
            yield Unjudged(backend=backend, specs=specs, mode=mode, dtype=dtype, reason=reason)


def _undecided_modes(results: Sequence[CellResult], backend: str) -> Iterator[Unjudged]:
    """Yield the modes that the backend claims to support, but in which no cell was judged."""
    judged = {result.cell.mode for result in results if result.verdict in JUDGED}
    undecided = [r for r in results if r.verdict == "undecided" and r.cell.mode not in judged]
    for mode in dict.fromkeys(result.cell.mode for result in undecided):
        own = [result for result in undecided if result.cell.mode == mode]
        yield Unjudged(backend=backend, mode=mode, reason=_reason(own))


def _unjudged_extras(
    request: Request, results: Sequence[CellResult], backend: str
) -> Iterator[Unjudged]:
    for extra in (x for x in request.extras if not any(x in result.extras for result in results)):
        refusals = (why for r in results for name, why in r.unsupported_extras if name == extra)
        reason = next(refusals, _NO_CASE)
        yield Unjudged(backend=backend, extra=extra, reason=reason)


def _reason(results: Sequence[CellResult]) -> str:
    reasons = Counter(f"{result.verdict}: {result.reason}" for result in results)
    return reasons.most_common(1)[0][0]


def _includes(wider: Unjudged, gap: Unjudged) -> bool:
    keys = ("backend", "specs", "mode", "dtype", "extra")
    return all(getattr(wider, key) in (None, getattr(gap, key)) for key in keys)
