"""Convert a graph capture to its record in results.json, and render that as Graphviz files."""

import json
import math
from collections.abc import Iterator, Mapping

from gradspec.findings.capture import Capture, Flow
from gradspec.program.dtypes import Array
from gradspec.report.folder.names import file_name
from gradspec.report.model import Compared, Graph, NodeRecord, Number
from gradspec.text import printable

_MAX_ELEMENTS = 4096


def graph_record(capture: Capture) -> Graph:
    nodes = [
        NodeRecord(
            name=vertex.type.name,
            op=vertex.op,
            shape=list(vertex.type.shape),
            reads=list(vertex.reads),
            function=vertex.site[0],
            source=vertex.origin,
            gradient=_gradient(capture.flows[index]) if index in capture.flows else None,
        )
        for index, vertex in enumerate(capture.vertices)
    ]
    return Graph(nodes=nodes, notes=list(capture.notes))


def json_number(value: float) -> Number:
    """Spell NaN and the infinities as text, since JSON has no such numbers."""
    if math.isfinite(value):
        return value
    return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"


def _gradient(flow: Flow) -> Compared:
    observed, right = _flat_values(flow.observed), _flat_values(flow.right)
    return Compared(observed=observed, right=right, checksum=flow.checksum, agrees=flow.agrees)


def _flat_values(array: Array | None) -> list[Number] | None:
    if array is None or array.size > _MAX_ELEMENTS:
        return None
    return list(map(json_number, array.ravel().tolist()))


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


def _forward(graph: Graph) -> Iterator[str]:
    for index, node in enumerate(graph.nodes):
        yield f"n{index} [{_label(_title(node), node.source)}]"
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
        if node.gradient and node.gradient.agrees is False:
            yield f"n{index} [{_label(*lines, 'WRONG')}, penwidth=3]"
        else:
            yield f"n{index} [{_label(*lines)}]"
        yield from (f"n{index} -> n{source}" for source in node.reads if source in with_gradient)
