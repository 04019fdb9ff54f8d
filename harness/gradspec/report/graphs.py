"""Convert a graph capture to its record in results.json, and render that as Graphviz files."""

import json
import math
from collections.abc import Iterator, Mapping

import numpy as np

from gradspec.findings.capture.record import Capture, Divergence, Flow
from gradspec.program.capture.dataflow import GRADIENT, VALUE
from gradspec.program.dtypes import Array, widened
from gradspec.program.numbers import complex_text
from gradspec.report.folder.names import file_name
from gradspec.report.graph_records import Compared, Difference, Graph, NodeRecord, TensorPlace
from gradspec.report.record import Number
from gradspec.text import printable

_MAX_GRADIENT = 4096
_MAX_OTHER = 256
"""The largest gradient, and the largest other tensor, whose values are all listed."""
_DIFFERENCES = 8


def graph_record(capture: Capture) -> Graph:
    tensors: list[dict[str, Compared]] = [{} for _ in capture.vertices]
    for place, flow in capture.tensors.items():
        limit = _MAX_GRADIENT if place.what == GRADIENT else _MAX_OTHER
        tensors[place.vertex][place.what] = _compared(flow, limit)
    nodes = [
        NodeRecord(
            name=vertex.type.name,
            op=vertex.op,
            shape=list(vertex.type.shape),
            reads=list(vertex.reads),
            function=vertex.site[0],
            source=vertex.origin,
            value=own.pop(VALUE, None),
            gradient=own.pop(GRADIENT, None),
            others=own,
        )
        for vertex, own in zip(capture.vertices, tensors, strict=True)
    ]
    divergence = capture.divergence or Divergence("")
    return Graph(
        nodes=nodes,
        notes=list(capture.notes),
        direction=divergence.direction,
        differs=[TensorPlace(node=x.vertex, what=x.what) for x in divergence.differs],
        reason=divergence.reason,
    )


def json_number(value: complex) -> Number:
    """Spell NaN, the infinities and complex numbers as text, since JSON has no such numbers."""
    if isinstance(value, complex):
        return complex_text(repr(value.real), repr(value.imag))
    if math.isfinite(value):
        return value
    return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"


def _compared(flow: Flow, limit: int) -> Compared:
    return Compared(
        observed=_flat_values(flow.observed, limit),
        right=_flat_values(flow.right, limit),
        checksum=flow.checksum,
        agrees=flow.agrees,
        wrong=0 if flow.wrong is None else int(flow.wrong.sum()),
        differences=list(_differences(flow)),
    )


def _differences(flow: Flow) -> Iterator[Difference]:
    """Yield the wrong elements with the largest errors."""
    if flow.wrong is None or flow.observed is None:
        return
    observed, right = (np.asarray(x)[flow.wrong] for x in (flow.observed, flow.right))
    with np.errstate(all="ignore"):
        errors = np.nan_to_num(np.abs(observed - right), nan=np.inf, posinf=np.inf)
    indices = np.argwhere(flow.wrong)
    for n in np.argsort(-errors, kind="stable")[:_DIFFERENCES]:
        own, true = json_number(widened(observed)[n].item()), json_number(widened(right)[n].item())
        yield Difference(index=indices[n].tolist(), observed=own, right=true)


def _flat_values(array: Array | None, limit: int) -> list[Number] | None:
    if array is None or array.size > limit:
        return None
    return list(map(json_number, widened(array).ravel().tolist()))


def graph_files(graph: Graph, dumps: Mapping[str, str]) -> dict[str, str]:
    return {
        "forward.dot": _dot("forward", _forward(graph)),
        "backward.dot": _dot("backward", _backward(graph)),
        "gradients.json": json.dumps(graph.model_dump(), indent=1, allow_nan=False) + "\n",
        **{f"framework/{file_name(name)}": text for name, text in dumps.items()},
    }


def _dot(name: str, lines: Iterator[str]) -> str:
    body = "".join(f"  {line};\n" for line in ("node [shape=box]", *lines))
    return f"digraph {name} {{\n{body}}}\n"


def _label(*lines: str) -> str:
    # Graphviz reads backslash sequences and HTML entities even inside quotes.
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    text = "\\n".join(printable(line).translate(escapes) for line in lines if line)
    return f'label="{text}"'


def _title(node: NodeRecord) -> str:
    return f"{node.name}: {node.op} {node.shape}"


def _box(index: int, tensor: Compared | None, *lines: str) -> str:
    if tensor and tensor.agrees is False:
        return f"n{index} [{_label(*lines, 'WRONG')}, penwidth=3]"
    return f"n{index} [{_label(*lines)}]"


def _forward(graph: Graph) -> Iterator[str]:
    for index, node in enumerate(graph.nodes):
        yield _box(index, node.value, _title(node), node.source)
        yield from (f"n{source} -> n{index}" for source in node.reads)


def _backward(graph: Graph) -> Iterator[str]:
    with_gradient: set[int] = set()
    for index, node in enumerate(graph.nodes):
        if not node.gradient and with_gradient.isdisjoint(node.reads):
            continue
        with_gradient.add(index)
        lines = [f"gradient of {_title(node)}", node.source]
        if node.gradient and node.gradient.checksum:
            lines.append(f"sha256 {node.gradient.checksum[:12]}")
        yield _box(index, node.gradient, *lines)
        yield from (f"n{index} -> n{source}" for source in node.reads if source in with_gradient)
