"""The horizontal axis of a plot: rows of labels that show the modules which hold the tensors."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

_PART = re.compile(r"[^./]+(?:[./]\d+(?![^./]))*")
"""A part of a name. An index stays with its list, as in `blocks.0`."""
_MOST_ROWS = 5
_LEAST_CHARACTERS = 10
"""A longer label can still be read if it is cut to this."""
_LEAST_LABELLED = 1 / 3


@dataclass(frozen=True)
class Cell:
    label: str
    path: str
    size: int
    """The number of tensors above it."""
    is_merged: bool = False
    """Whether it stands for several modules, of which the label names the first."""


def module_rows(names: Sequence[str], characters: int) -> list[list[Cell]]:
    """Return a row for each level of nesting that can be read in a line of this length."""
    parts = [list(_PART.finditer(name)) for name in names]
    rows: list[list[Cell]] = []
    for depth in range(max(map(len, parts))):
        cells = _cells(parts, depth)
        if len(cells) == 1 and len(names) > 1:
            continue
        labelled = (x.size for x in cells if _can_be_read(x, characters * x.size / len(names)))
        if sum(labelled) >= _LEAST_LABELLED * len(names):
            rows.append(cells)
            continue
        if not rows or 2 * max(cell.size for cell in rows[-1]) > len(names):
            rows.append(_thinned(cells, characters // (_LEAST_CHARACTERS + 3)))
        break
    return [row for row in rows if any(cell.label for cell in row)][:_MOST_ROWS]


def _can_be_read(cell: Cell, characters: float) -> bool:
    return 0 < min(len(cell.label), _LEAST_CHARACTERS) <= characters - 0.5


def _cells(parts: Sequence[Sequence[re.Match[str]]], depth: int) -> list[Cell]:
    def label_and_path(own: Sequence[re.Match[str]]) -> tuple[str, str]:
        return (own[depth][0], own[depth].string[: own[depth].end()]) if own[depth:] else ("", "")

    runs = itertools.groupby(parts, label_and_path)
    return [Cell(label, path, len(list(run))) for (label, path), run in runs]


def _thinned(cells: Sequence[Cell], count: int) -> list[Cell]:
    """Merge neighbours into `count` cells of about one size, each labelled as its first."""
    total = sum(cell.size for cell in cells)
    starts = itertools.accumulate((cell.size for cell in cells), initial=0)
    merged = []
    placed = zip(starts, cells, strict=False)
    for _, run in itertools.groupby(placed, lambda pair: pair[0] * count // total):
        first, *rest = (cell for _, cell in run)
        if rest:
            size = first.size + sum(cell.size for cell in rest)
            path = f"{first.path} to {rest[-1].path}"
            first = Cell(first.label and f"{first.label}\u2026", path, size, is_merged=True)
        merged.append(first)
    return merged
