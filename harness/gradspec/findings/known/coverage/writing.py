"""Write the `judged` section, with checks that differ in only one respect in one group."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from gradspec.codegen.target import CPU
from gradspec.findings.known.coverage.record import OF_TENSORS, BackendDevice, Check
from gradspec.findings.known.words import word, words
from gradspec.program.dtypes import DTYPES
from gradspec.program.modes import Mode
from gradspec.program.usage import BASIC_DERIVATIVES

K = TypeVar("K", bound=Hashable)
_WIDTH = 88
_DERIVATIVES = list(map(str, BASIC_DERIVATIVES))


def item_lines(key: BackendDevice, checks: frozenset[Check]) -> list[str]:
    lines = [f"backend: {word(key.backend)}"]
    if key.device != CPU:
        lines.append(f"device: {word(key.device)}")
    return [*lines, "checks:" if checks else "checks: []", *_cells(checks), *_features(checks)]


def _grouped(pairs: Iterable[tuple[K, str]]) -> Iterator[tuple[K, frozenset[str]]]:
    groups: defaultdict[K, set[str]] = defaultdict(set)
    for key, value in pairs:
        groups[key].add(value)
    return ((key, frozenset(values)) for key, values in groups.items())


def _modes(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: Mode.parse(name).complexity)


def _in_order(order: Iterable[str], names: frozenset[str]) -> list[str]:
    return [name for name in order if name in names]


def _cells(checks: frozenset[Check]) -> Iterator[str]:
    cells = _grouped((check.cell, check.derivative) for check in checks if check.dtype)
    by_mode = _grouped(((c.spec, c.mode, kinds), c.dtype) for c, kinds in cells)
    by_spec = _grouped(((spec, kinds, dtypes), mode) for (spec, mode, kinds), dtypes in by_mode)
    by_all = _grouped(((modes, dtypes, kinds), spec) for (spec, kinds, dtypes), modes in by_spec)
    groups = [
        (_modes(modes), _in_order(DTYPES, dtypes), _in_order(_DERIVATIVES, kinds), sorted(specs))
        for (modes, dtypes, kinds), specs in by_all
    ]
    groups.sort(key=lambda group: (Mode.parse(group[0][0]).complexity, *group))
    for modes, own_dtypes, derivatives, specs in groups:
        yield f"  - modes: {words(modes)}"
        yield f"    dtypes: {words(own_dtypes)}"
        if derivatives:
            yield f"    derivatives: {words(derivatives)}"
        yield from _wrapped("    specs: [", specs)


def _wrapped(opening: str, names: Sequence[str]) -> Iterator[str]:
    line = opening + word(names[0])
    for name in map(word, names[1:]):
        if len(line) + len(name) > _WIDTH:
            yield f"{line},"
            line = " " * len(opening) + name
        else:
            line += f", {name}"
    yield f"{line}]"


def _features(checks: frozenset[Check]) -> Iterator[str]:
    by_mode = _grouped(((c.spec, c.mode), c.feature) for c in checks if c.feature)
    by_spec = _grouped(((spec, names), mode) for (spec, mode), names in by_mode)
    groups = [(spec, _modes(modes), names) for (spec, names), modes in by_spec]
    for spec, modes, names in sorted(groups, key=lambda g: (g[0], Mode.parse(g[1][0]).complexity)):
        listed = [*sorted(names.difference(OF_TENSORS)), *_in_order(OF_TENSORS, names)]
        yield f"  - {{specs: {words([spec])}, modes: {words(modes)}, with: {words(listed)}}}"
