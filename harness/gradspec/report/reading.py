"""Read and validate results.json, which may come from an untrusted source."""

import json
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gradspec.errors import CannotRun
from gradspec.report.migration import migrate
from gradspec.report.model import FORMAT, Run

_MAX_CELLS = 5_000_000
_PROBLEMS_SHOWN = 5


def folder_of(place: Path) -> Path:
    """Return the report folder, given either the folder or a file in it."""
    return place.parent if place.is_file() else place


def read_run(place: Path) -> Run:
    """Read a run from a report folder, or from the JSON file itself."""
    try:
        path = place if place.is_file() else place / "results.json"
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise CannotRun(f"{place}: no report folder; results.json: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise CannotRun(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"{path}: not JSON: {error}") from None
    return parse_run(document, str(path))


def parse_run(document: Any, name: str = "results.json") -> Run:
    if not isinstance(document, dict) or "format" not in document:
        raise CannotRun(f"{name}: these are not the results of `gradspec run`: there is no format")
    if isinstance(number := document["format"], int) and number > FORMAT:
        raise CannotRun(
            f"{name}: format {number} is newer than this gradspec, which reads {FORMAT}"
        )
    try:
        run = Run.model_validate(document)
    except ValidationError as error:
        problems = [f"{_place(document, e['loc'])}: {e['msg']}" for e in error.errors()]
        raise _bad_file(name, problems) from None
    check_consistent(run, name)
    migrate(run)
    return run


def check_consistent(run: Run, name: str = "results.json") -> None:
    """Raise `CannotRun` if the parts of a run contradict each other."""
    if problems := list(_contradictions(run)):
        raise _bad_file(name, problems)


def _bad_file(name: str, problems: list[str]) -> CannotRun:
    lines = problems[:_PROBLEMS_SHOWN]
    if len(problems) > _PROBLEMS_SHOWN:
        lines.append(f"and {len(problems) - _PROBLEMS_SHOWN} more")
    return CannotRun("\n".join(f"{name}: {line}" for line in lines))


def _place(document: Any, steps: Iterable[int | str]) -> str:
    """Format an error's location, as in `results[3].verdict`, without pydantic's union members."""
    place = ""
    for step in steps:
        if isinstance(step, str) and not isinstance(document, dict):
            break
        place += f"[{step}]" if isinstance(step, int) else f".{step}"
        document = document[step] if isinstance(step, int) else document.get(step)
    return place.removeprefix(".")


def _contradictions(run: Run) -> Iterator[str]:
    listed = sum(len(run.specs) * len(b.modes) * len(b.dtypes) for b in run.backends)
    asked = sum(len(g.specs) * len(g.cells) for b in run.backends for g in b.selection)
    if max(listed, asked) > _MAX_CELLS:
        yield f"backends: more than {_MAX_CELLS:,} cells are selected"
    yield from _repeats("backends", "name", (backend.name for backend in run.backends))
    yield from _repeats("results", "cell", ((r.backend, r.key) for r in run.results))
    specs, backends = set(run.specs), {backend.name: backend for backend in run.backends}
    findings = {(finding.backend, finding.id) for finding in run.findings}
    for n, result in enumerate(run.results):
        backend = backends.get(result.backend)
        checks = [
            ("spec", result.spec, result.spec in specs),
            ("backend", result.backend, backend),
            ("mode", result.mode, not backend or result.mode in backend.modes),
            *(("findings", id, (result.backend, id) in findings) for id in result.findings),
        ]
        for key, value, holds in checks:
            if not holds:
                yield f"results[{n}].{key}: the run does not list {value!r}"
    for n, finding in enumerate(run.findings):
        if finding.backend not in backends:
            yield f"findings[{n}].backend: the run does not list {finding.backend!r}"
        if finding.cause and (finding.backend, finding.cause) not in findings:
            yield f"findings[{n}].cause: the run does not list {finding.cause!r}"
        nodes = finding.graph.nodes if finding.graph else []
        if finding.diverges_at is not None and finding.diverges_at >= len(nodes):
            yield f"findings[{n}].diverges_at: the graph has no node {finding.diverges_at}"
        for index, place in enumerate(finding.graph.differs if finding.graph else ()):
            if place.node >= len(nodes) or place.what not in nodes[place.node].tensors:
                yield f"findings[{n}].graph.differs[{index}]: the graph has no such tensor"
        for index, node in enumerate(nodes):
            if any(source >= index for source in node.reads):
                yield f"findings[{n}].graph.nodes[{index}].reads: a node reads only earlier ones"


def _repeats(key: str, what: str, values: Iterable[Hashable]) -> Iterator[str]:
    first: dict[Hashable, int] = {}
    for n, value in enumerate(values):
        if first.setdefault(value, n) != n:
            yield f"{key}[{n}]: it has the same {what} as {key}[{first[value]}]"
