"""Build the JSON for the page's script. Repeated values are stored once, to keep it small."""

import itertools
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from gradspec.program.dtypes import DTYPES
from gradspec.report.model import BackendRecord, ResultRecord, Run
from gradspec.report.page.absence import Place, Reasons
from gradspec.report.page.faults import finding_data, known_data
from gradspec.report.page.files import Files
from gradspec.report.score import DERIVATIVE_NAMES, absent_state, derivative_verdicts, mode_order
from gradspec.spec import catalogue
from gradspec.text import first_few, printable

_Key = TypeVar("_Key", bound=Hashable)


class _Indexer(dict[_Key, int]):
    """Gives each new key the next free index."""

    def __missing__(self, key: _Key) -> int:
        self[key] = len(self)
        return self[key]


class _Detail(NamedTuple):
    """The part of a cell that many cells have in common."""

    verdict: str
    reason: str
    is_partial: bool = False
    remarks: tuple[str, ...] = ()
    kinds: tuple[tuple[str, str], ...] = ()
    """The verdict on each kind of derivative that was judged."""
    faults: tuple[int, ...] = ()
    files: tuple[tuple[str, str], ...] = ()


class PageData:
    def __init__(self, run: Run, files: Files) -> None:
        self.run, self.files, self.details = run, files, _Indexer[_Detail]()
        self.entries = [entry for backend in run.backends for entry in run.entries_of(backend)]
        keys = [(False, finding.backend, finding.id) for finding in run.findings]
        keys += [(True, entry.backend, entry.id) for entry in self.entries]
        self.numbers = {key: n for n, key in reversed(list(enumerate(keys)))}
        cells = [result.key for result in run.results]
        cells += (key for backend in run.backends for key in backend.asked)
        dtypes = dict.fromkeys(dtype for *_, dtype in cells)
        modes = {mode for _, mode, _ in cells}.union(*(b.modes for b in run.backends))
        self.specs = _numbered(sorted({*run.specs, *(spec for spec, *_ in cells)}))
        self.modes = _numbered(sorted(modes, key=mode_order))
        self.dtypes = _numbered([*(dtype for dtype in DTYPES if dtype in dtypes), *dtypes])

    def as_json(self) -> dict[str, Any]:
        run, lines = self.run, _Indexer[str]()
        findings = [
            finding_data(run, finding)
            | {"source": [lines[line] for line in finding.source.split("\n")]}
            | {"files": self.files.links_of(finding)}
            for finding in run.findings
        ]
        positions = {id(finding): n for n, finding in enumerate(run.findings)}
        shown = {
            "specs": list(self.specs),
            "ownSpecs": sorted(self.specs.keys() - _bundled_specs()),
            "modes": list(self.modes),
            "dtypes": list(self.dtypes),
            "derivatives": list(DERIVATIVE_NAMES.values()),
            "options": ["--profile", run.profile] * (run.profile not in ("quick", "unknown"))
            + ["--seed", str(run.seed)] * (run.seed != 0),
            "backends": list(map(self._backend, run.backends)),
            **self._packed_details(),
            "faults": [*findings, *map(known_data, self.entries)],
            "causes": [[positions[id(x)] for x in cause.members] for cause in run.causes()],
            "conventions": _conventions(run),
        }
        # The lines of reproducers keep their exact characters, because users copy them.
        return {**_printable(shown), "lines": list(lines)}

    def _packed_details(self) -> dict[str, Any]:
        shared, packed = _Indexer[Hashable](), []
        for detail in self.details:
            verdict, reason, is_partial, remarks, kinds, faults, files = detail
            texts = [shared[text] for text in (reason, *remarks)]
            packed.append([verdict, is_partial, shared[kinds], texts, faults, files])
        return {"details": packed, "shared": list(shared)}

    def _backend(self, backend: BackendRecord) -> dict[str, Any]:
        cells: dict[tuple[str, str, str], list[Any]] = {
            result.key: [self._detail(result), result.cases, result.detectable or 0]
            for result in self.run.results_of(backend)
        }
        reasons = Reasons(self.run, backend)
        for key in (key for key in backend.asked if key not in cells):
            detail = _Detail(absent_state(backend, key), reasons.of_selected(key))
            cells[key] = [self.details[detail]]
        places: dict[str, set[Place]] = {spec: set() for spec in self.specs}
        for spec, mode, dtype in cells:
            places[spec].add((mode, dtype))
        alike: dict[frozenset[Place], list[int]] = {}
        for spec, own in places.items():
            alike.setdefault(frozenset(own), []).append(self.specs[spec])
        return {
            "name": backend.name,
            "title": backend.title,
            **_options(backend),
            "cells": [
                [self.specs[spec], self.modes[mode], self.dtypes[dtype], *rest]
                for (spec, mode, dtype), rest in cells.items()
            ],
            "unselected": [[specs, self._unselected(reasons, own)] for own, specs in alike.items()],
        }

    def _unselected(self, reasons: Reasons, own: frozenset[Place]) -> list[list[int]]:
        def cell(mode: str, dtype: str) -> list[int]:
            reason = reasons.of_unselected(mode, dtype, own)
            return [self.modes[mode], self.dtypes[dtype], self.details[_Detail("absent", reason)]]

        return [cell(*x) for x in itertools.product(self.modes, self.dtypes) if x not in own]

    def _detail(self, result: ResultRecord) -> int:
        keys = [(False, result.backend, id) for id in result.findings]
        keys += [(True, result.backend, id) for id in result.known]
        kinds = derivative_verdicts(result).items()
        detail = _Detail(
            result.verdict,
            result.reason,
            result.is_partial,
            _remarks(result),
            tuple((name, "pass" if is_right else result.verdict) for name, is_right in kinds),
            tuple(self.numbers[key] for key in keys if key in self.numbers),
            self.files.links(result.capture) if result.capture else (),
        )
        return self.details[detail]


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: n for n, name in enumerate(dict.fromkeys(names))}


def _bundled_specs() -> set[str]:
    root = catalogue.bundled_root()
    return {x.relative_to(root).with_suffix("").as_posix() for x in catalogue.bundled_files([])}


def _options(backend: BackendRecord) -> dict[str, list[str]]:
    """Return the options that select a backend, and their blanks, which no result can fill."""
    options, blanks = ["--backend", backend.name], []
    if backend.by_name is False:
        options[1] = "MODULE:ATTR"
        blanks.append(f"MODULE:ATTR with the adapter of {backend.name}")
    if backend.other_python:
        options += ["--python", "INTERPRETER"]
        blanks.append(f"INTERPRETER with the Python that has {backend.name}")
    if backend.device != "cpu":
        options += ["--device", backend.device]
    return {"options": options, "blanks": blanks}


def _printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _printable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(each) for each in value]
    return printable(value) if isinstance(value, str) else value


def _remarks(result: ResultRecord) -> tuple[str, ...]:
    lines = [
        result.variant not in ("", result.mode) and f"ran as {result.variant}",
        result.conventions and f"conventions: {', '.join(result.conventions)}",
        *(f"declined: {why}" for why in result.declined),
        result.extras and f"extras judged: {', '.join(result.extras)}",
        *(f"unsupported: {name}: {why}" for name, why in result.unsupported_extras.items()),
        result.summary,
        *(f"gap: {gap}" for gap in result.gaps),
        *result.notes,
    ]
    return tuple(line for line in lines if line and isinstance(line, str))


def _conventions(run: Run) -> list[tuple[str, list[tuple[str, str]]]]:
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

    def choices(spec: str) -> list[tuple[str, str]]:
        names = (backend.name for backend in run.backends if backend.name in chosen[spec])
        return [(name, "; ".join(words(chosen[spec][name]))) for name in names]

    order = sorted(chosen, key=lambda spec: (is_unanimous(spec), spec))
    return [(spec, choices(spec)) for spec in order]
