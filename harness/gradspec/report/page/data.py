"""Build the JSON for the page's script. Repeated values are stored once, to keep it small."""

from collections.abc import Hashable
from typing import Any

from gradspec.compare.mismatch import number
from gradspec.report import model
from gradspec.report.model import BackendRecord, EntryRecord, FindingRecord, ResultRecord, Run
from gradspec.report.render import summary
from gradspec.report.score import STATES, absent_state, mode_order
from gradspec.text import first_few, printable

_VALUES_SHOWN = 6
_WHY_ABSENT = {
    "missing": "the cell has no result",
    "unsupported": "the backend lacks this mode or dtype",
}


class _Indexer(dict[Hashable, int]):
    """Gives each new key the next free index."""

    def __missing__(self, key: Hashable) -> int:
        self[key] = len(self)
        return self[key]


def page_data(run: Run) -> dict[str, Any]:
    details, lines = _Indexer(), _Indexer()
    faults: list[FindingRecord | EntryRecord] = [*run.findings]
    faults += (entry for backend in run.backends for entry in run.entries_of(backend))
    numbers: dict[tuple[bool, str, str], int] = {}
    for n, fault in enumerate(faults):
        numbers.setdefault((isinstance(fault, EntryRecord), fault.backend, fault.id), n)
    specs = sorted({*run.specs, *(s for b in run.backends for g in b.selection for s in g.specs)})

    def detail(result: ResultRecord) -> int:
        own = [(False, result.backend, id) for id in result.findings]
        own += [(True, result.backend, id) for id in result.known]
        return details[_remarks(result), tuple(numbers[key] for key in own if key in numbers)]

    def cells(backend: BackendRecord) -> dict[str, Any]:
        rows: dict[tuple[str, str, str], list[Any]] = {
            r.key: [STATES.index(r.verdict), r.cases, r.detectable or 0, detail(r)]
            for r in run.results_of(backend)
        }
        for key in (key for key in backend.asked if key not in rows):
            state = absent_state(backend, key)
            rows[key] = [STATES.index(state), 0, 0, details[(_WHY_ABSENT[state],), ()]]
        modes = sorted({mode for _, mode, _ in rows}, key=mode_order)
        dtypes = list(dict.fromkeys([*backend.dtypes, *(dtype for *_, dtype in rows)]))
        spec, mode, dtype = ({x: n for n, x in enumerate(xs)} for xs in (specs, modes, dtypes))
        packed = [[spec[s], mode[m], dtype[d], *row] for (s, m, d), row in rows.items()]
        return {"title": backend.title, "modes": modes, "dtypes": dtypes, "cells": packed}

    shown = {
        "specs": specs,
        "backends": [cells(backend) for backend in run.backends],
        "faults": [_fault(run, fault, lines) for fault in faults],
        "details": list(details),
    }
    # The lines of reproducers keep their exact characters, because users copy them.
    return {**_printable(shown), "states": STATES, "lines": list(lines)}


def _printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _printable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(each) for each in value]
    return printable(value) if isinstance(value, str) else value


def _remarks(result: ResultRecord) -> tuple[str, ...]:
    lines = [
        result.reason,
        result.variant not in ("", result.mode) and f"ran as {result.variant}",
        result.derivatives and f"judged: {', '.join(result.derivatives)}",
        result.conventions and f"conventions: {', '.join(result.conventions)}",
        *(f"declined: {why}" for why in result.declined),
        *result.notes,
    ]
    return tuple(line for line in lines if line and isinstance(line, str))


def _fault(run: Run, fault: FindingRecord | EntryRecord, lines: _Indexer) -> dict[str, Any]:
    common = fault.model_dump(include={"id", "backend", "kind", "modes", "traits", "program"})
    common |= {"title": fault.title, "symptom": fault.symptom, "ops": fault.ops}
    if isinstance(fault, EntryRecord):
        counts = f"{fault.excused} cases excused, {fault.skipped} not run"
        state = f"{fault.state}: {fault.message}" if fault.message else fault.state
        facts = {"State": state, "Effect": counts, "Listed at": fault.place}
        return common | {"known": fault.state, "message": fault.reason, "facts": facts}
    facts = {"Spec": fault.spec, "Dtype": fault.dtype, "Derivative": fault.derivative}
    facts["Failed cases"] = str(fault.cases or "")
    return common | {
        "message": fault.message,
        "diagnosis": summary.diagnosis(run, fault),
        "facts": facts,
        "tensors": list(map(_tensor, fault.tensors)),
        "band": summary.band_meaning(fault),
        "graph": fault.graph and _graph(fault.graph, fault),
        "source": [lines[line] for line in fault.source.split("\n")] if fault.source else [],
        "caveat": summary.reproducer_caveat(fault),
    }


def _tensor(tensor: model.Tensor) -> dict[str, Any]:
    elements = [[e.index, e.wrong, *summary.formatted(e)] for e in tensor.elements]
    return tensor.model_dump(exclude={"elements"}) | {"elements": elements}


def _graph(graph: model.Graph, finding: FindingRecord) -> dict[str, Any]:
    nodes = []
    for node in graph.nodes:
        tip = [node.source] if node.source else []
        if gradient := node.gradient:
            sides = {"observed": gradient.observed, "right": gradient.right}
            tip += [f"{side} gradient: {_values(v)}" for side, v in sides.items() if v is not None]
        state = gradient and {True: "right", False: "wrong", None: "unknown"}[gradient.agrees]
        nodes.append([node.name, node.op, node.shape, node.reads, state, tip])
    direction = "backward" if "backward" in (finding.site, finding.phase) else "forward"
    return {"nodes": nodes, "notes": graph.notes, direction: finding.diverges_at}


def _values(values: list[model.Number]) -> str:
    return first_few([number(float(value)) for value in values], _VALUES_SHOWN)


def conventions(run: Run) -> dict[str, list[list[str]]]:
    """List each backend's convention for each spec that allows several, disagreements first."""
    chosen: dict[str, dict[str, dict[str, dict[str, None]]]] = {}
    for result in run.results:
        for convention in result.conventions:
            own = chosen.setdefault(result.spec, {}).setdefault(result.backend, {})
            own.setdefault(convention, {})[result.mode] = None

    def words(modes: dict[str, dict[str, None]]) -> list[str]:
        if len({frozenset(own) for own in modes.values()}) == 1:
            return sorted(modes)
        return [f"{name} ({first_few(list(modes[name]))})" for name in sorted(modes)]

    def is_unanimous(spec: str) -> bool:
        return len({frozenset(own) for own in chosen[spec].values()}) == 1

    return {
        spec: [words(chosen[spec].get(backend.name, {})) for backend in run.backends]
        for spec in sorted(chosen, key=lambda spec: (is_unanimous(spec), spec))
    }
