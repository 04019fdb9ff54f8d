"""The records of a finding's graph in results.json."""

from typing import Literal

from pydantic import Field

from gradspec.compare.divergence import Trace, TraceEntry
from gradspec.report.record import Count, Number, Record


class Difference(Record):
    index: list[Count]
    observed: Number
    right: Number


class Compared(Record):
    """A tensor as the backend gave it, and as it should be. A large one has no lists of values."""

    omitted_if_empty = ("wrong", "differences")
    observed: list[Number] | None = None
    right: list[Number] | None = None
    checksum: str | None = None
    agrees: bool | None = None
    wrong: Count = 0
    """The number of wrong elements."""
    differences: list[Difference] = Field(default_factory=list)
    """The worst few of them, the worst first."""


class NodeRecord(Record):
    omitted_if_empty = ("value", "others")
    name: str
    op: str
    shape: list[Count]
    reads: list[Count]
    function: str = ""
    source: str = ""
    value: Compared | None = None
    gradient: Compared | None = None
    others: dict[str, Compared] = Field(default_factory=dict)
    """Further tensors of the node's shape, by what they are, such as "tangent"."""

    @property
    def tensors(self) -> dict[str, Compared]:
        own = {"value": self.value, "gradient": self.gradient}
        return {what: tensor for what, tensor in own.items() if tensor} | self.others


class TensorPlace(Record):
    node: Count
    what: str
    """A key of that node's `tensors`."""


class Graph(Record):
    omitted_if_empty = ("direction", "differs", "reason")
    nodes: list[NodeRecord]
    notes: list[str] = Field(default_factory=list)
    direction: Literal["", "forward", "backward"] = ""
    """The pass in which the finding's `diverges_at` goes wrong."""
    differs: list[TensorPlace] = Field(default_factory=list)
    """The wrong tensors that show it. If no node is marked, they are those of the failure."""
    reason: str = ""
    """A sentence on why that node is marked, or why none is."""

    @property
    def trace(self) -> Trace:
        return [
            TraceEntry(node.op, node.reads, node.gradient.agrees if node.gradient else None)
            for node in self.nodes
        ]
