"""Find the place of the layer at fault among the tensors of a plot."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.check.step.judging.layers import is_inside
from gradspec.check.step.rows import TensorResult


@dataclass(frozen=True)
class Fault:
    label: str
    spans: Sequence[range]
    """The places of its tensors. An empty range lies between two tensors."""


def fault_among(rows: Sequence[TensorResult], layer: str) -> Fault | None:
    if spans := _spans(rows, layer):
        return Fault(layer, spans)
    # A layer without parameters, such as dropout, lies where the wrong gradients end.
    parent = layer.rpartition(".")[0]
    while parent and not _spans(rows, parent):
        parent = parent.rpartition(".")[0]
    around = _spans(rows, parent) if parent else [range(len(rows))]
    end = max((n + 1 for n, row in enumerate(rows) if row.verdict == "wrong"), default=0)
    is_edge = end > 0 and any(row.verdict == "right" for row in rows[end:])
    if is_edge and any(span.start <= end <= span.stop for span in around):
        return Fault(layer, [range(end, end)])
    if around == [range(len(rows))]:
        return None
    return Fault(f"{layer}, somewhere in {parent}", around)


def _spans(rows: Sequence[TensorResult], layer: str) -> list[range]:
    runs = itertools.groupby(range(len(rows)), lambda n: is_inside(rows[n].name, layer))
    places = (list(run) for inside, run in runs if inside)
    return [range(own[0], own[-1] + 1) for own in places]
