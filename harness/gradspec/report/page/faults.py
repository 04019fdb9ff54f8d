"""Describe a finding or a known failure for the page's script."""

import itertools
import math
import re
from typing import Any

from gradspec.compare.mismatch import number
from gradspec.findings.traits import derivative_with
from gradspec.report import model
from gradspec.report.gate import reaches
from gradspec.report.graph_records import Compared, Graph
from gradspec.report.model import EntryRecord, FindingRecord, Run
from gradspec.report.record import value_of
from gradspec.report.render import summary
from gradspec.report.score import DERIVATIVE_NAMES

_RIGHT_ELEMENTS = 3
_WRONG_ELEMENTS = 8
_WEB_ADDRESS = re.compile(r"https?://[!-~]+")


def known_data(entry: EntryRecord) -> dict[str, Any]:
    counts = f"{entry.excused} cases excused, {entry.skipped} not run"
    state = f"{entry.state}: {entry.message}" if entry.message else entry.state
    facts = [("State", state), ("Effect", counts), ("Listed at", entry.place)]
    return _common(entry) | {"known": entry.state, "message": entry.reason, "facts": facts}


def finding_data(run: Run, finding: FindingRecord) -> dict[str, Any]:
    docs, common = finding.documented, _common(finding)
    facts = [("Derivative", common["derivative"]), ("Dtype", finding.dtype)]
    return common | {
        **finding.model_dump(include={"severity", "dtype", "message"}),
        "subject": finding.subject,
        "why": finding.severity_reason,
        "isAllowed": not reaches(finding.severity, run.fail_on),
        "shared": finding.shared,
        "documented": {"text": docs, "href": docs if _WEB_ADDRESS.fullmatch(docs) else ""},
        "diagnosis": summary.diagnosis(run, finding),
        "facts": [*facts, ("Failed cases", str(finding.cases or ""))],
        "table": finding.table,
        "tensors": list(map(_tensor, finding.tensors)),
        "band": summary.band_meaning(finding) if finding.tensors else "",
        "graph": finding.graph and _graph(finding.graph, finding),
        "caveat": summary.reproducer_caveat(finding),
    }


def _common(fault: FindingRecord | EntryRecord) -> dict[str, Any]:
    keys = {"id", "backend", "spec", "kind", "ops", "modes", "traits", "program"}
    stack = fault.stack if isinstance(fault, FindingRecord) else derivative_with(fault.traits)
    derivative = DERIVATIVE_NAMES.get(stack, str(stack))
    return fault.model_dump(include=keys) | {"title": fault.title, "derivative": derivative}


def _tensor(tensor: model.Tensor) -> dict[str, Any]:
    elements = [[e.index, e.wrong, *summary.formatted(e)] for e in tensor.elements]
    return tensor.model_dump(exclude={"elements"}) | {"elements": elements}


def _graph(graph: Graph, finding: FindingRecord) -> dict[str, Any]:
    nodes = [
        [
            *(node.name, node.op, node.shape, node.reads, node.source),
            [[what, *_compared(tensor, node.shape)] for what, tensor in node.tensors.items()],
        ]
        for node in graph.nodes
    ]
    is_backward = "backward" in (finding.site, finding.phase)
    return {
        "nodes": nodes,
        "notes": graph.notes,
        "diverges": finding.diverges_at,
        "direction": graph.direction or ("backward" if is_backward else "forward"),
        "differs": [[place.node, place.what] for place in graph.differs],
        "reason": graph.reason,
    }


def _compared(tensor: Compared, shape: list[int]) -> list[Any]:
    """Return a tensor's verdict, the number of its wrong elements, and a few elements to show."""
    if tensor.agrees is False:
        rows = [
            _apart(x.index, value_of(x.observed), value_of(x.right)) for x in tensor.differences
        ]
        return ["wrong", tensor.wrong, rows or _furthest_apart(tensor, shape)]
    sides = (tensor.observed or [], tensor.right or [])
    pairs = itertools.zip_longest(
        *(side[: min(_RIGHT_ELEMENTS, math.prod(shape))] for side in sides)
    )
    rows = [
        [_index(flat, shape), *("" if x is None else number(value_of(x)) for x in pair)]
        for flat, pair in enumerate(pairs)
    ]
    return ["right" if tensor.agrees else "unknown", 0, rows]


def _furthest_apart(tensor: Compared, shape: list[int]) -> list[list[Any]]:
    """Pick elements by their relative error, since an older file does not say which are wrong."""
    sides = (map(value_of, side or ()) for side in (tensor.observed, tensor.right))
    pairs = list(zip(*sides, strict=False))[: math.prod(shape)]
    errors = [_relative_error(*pair) for pair in pairs]
    least = max(errors, default=0) / 100  # Much smaller errors are probably rounding.
    worst = sorted(range(len(pairs)), key=lambda flat: -errors[flat])[:_WRONG_ELEMENTS]
    return [_apart(_index(n, shape), *pairs[n]) for n in sorted(worst) if errors[n] > least]


def _relative_error(observed: complex, right: complex) -> float:
    if observed == right or math.isnan(abs(right)):
        return 0
    error = abs(observed - right) / max(abs(observed), abs(right), math.ulp(0))
    return error if math.isfinite(error) else 1


def _apart(index: list[int], observed: complex, right: complex) -> list[Any]:
    return [index, number(observed, right), number(right, observed)]


def _index(flat: int, shape: list[int]) -> list[int]:
    """Convert a row-major position to an index. NumPy would refuse a huge shape from a bad file."""
    index = []
    for length in reversed(shape):
        flat, position = divmod(flat, length)
        index.append(position)
    return index[::-1]
