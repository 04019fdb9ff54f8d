"""A capture as JSON, and the files that are rendered from that."""

import json
import math
from collections.abc import Iterator, Mapping
from typing import Any

from gradspec.findings.capture import Capture
from gradspec.program.dtypes import Array
from gradspec.report.folder.names import file_name
from gradspec.text import printable

Graph = dict[str, Any]
_ELEMENTS_KEPT = 4096


def graph_document(capture: Capture) -> Graph:
    nodes = []
    for index, vertex in enumerate(capture.vertices):
        x, flow = vertex.type, capture.flows.get(index)
        node = {
            "name": x.name,
            "op": vertex.op,
            "shape": list(x.shape),
            "reads": list(vertex.reads),
        }
        node |= {"function": vertex.site[0], "source": vertex.origin}
        gradient = flow and {
            "observed": _values(flow.observed),
            "right": _values(flow.right),
            "checksum": flow.checksum,
            "agrees": flow.agrees,
        }
        nodes.append({**node, "gradient": gradient})
    return {"nodes": nodes, "notes": list(capture.notes)}


def as_json(value: float) -> float | str:
    """JSON has no NaN or infinity, so those are text."""
    return value if math.isfinite(value) else str(value)


def _values(array: Array | None) -> list[float | str] | None:
    """Row by row."""
    if array is None or array.size > _ELEMENTS_KEPT:
        return None
    return list(map(as_json, array.ravel().tolist()))


def graph_files(graph: Graph, dumps: Mapping[str, str]) -> dict[str, str]:
    return {
        "forward.dot": _dot("forward", _forward(graph)),
        "backward.dot": _dot("backward", _backward(graph)),
        "gradients.json": json.dumps(graph, indent=1, allow_nan=False) + "\n",
        **{f"framework/{file_name(name)}": text for name, text in dumps.items()},
    }


def _dot(name: str, lines: Iterator[str]) -> str:
    body = "".join(f"  {line};\n" for line in ("node [shape=box]", *lines))
    return f"digraph {name} {{\n{body}}}\n"


def _label(*lines: str) -> str:
    # Graphviz reads backslash sequences and HTML entities even inside quotes.
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return (
        'label="' + "\\n".join(printable(line).translate(escapes) for line in lines if line) + '"'
    )


def _title(node: Mapping[str, Any]) -> str:
    return f"{node['name']}: {node['op']} {node['shape']}"


def _forward(graph: Graph) -> Iterator[str]:
    for index, node in enumerate(graph["nodes"]):
        yield f"n{index} [{_label(_title(node), node['source'])}]"
        yield from (f"n{source} -> n{index}" for source in node["reads"])


def _backward(graph: Graph) -> Iterator[str]:
    nodes, flowing = graph["nodes"], set[int]()
    for index, node in enumerate(nodes):
        if not node["gradient"] and not flowing.intersection(node["reads"]):
            continue
        flowing.add(index)
        gradient = node["gradient"] or {}
        checksum = f"sha256 {gradient['checksum'][:12]}" if gradient.get("checksum") else ""
        is_wrong = gradient.get("agrees") is False
        label = _label(f"gradient of {_title(node)}", node["source"], checksum, "WRONG" * is_wrong)
        yield f"n{index} [{label}{', penwidth=3' * is_wrong}]"
        yield from (f"n{index} -> n{source}" for source in node["reads"] if source in flowing)
