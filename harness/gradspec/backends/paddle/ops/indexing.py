"""Reading and writing by index."""

from typing import Any

from gradspec.backends.source import literal
from gradspec.backends.templates import Code, Template


def _take(x: Code, indices: Code, axis: int) -> str:
    # Indexing, unlike gather, takes negative indices and indices of any rank.
    return f"{x}[{':, ' * (axis % x.ndim)}{indices}]"


def _getitem(x: Code, key: Any) -> str:
    def part(item: Any) -> str:
        if not isinstance(item, slice):
            return literal(item)
        ends = (item.start, item.stop, *([] if item.step is None else [item.step]))
        return ":".join("" if end is None else literal(end) for end in ends)

    return f"{x}[{', '.join(map(part, key if isinstance(key, tuple) else [key])) or '...'}]"


TEMPLATES: dict[str, Template] = {
    "getitem": _getitem,
    "take": _take,
    "take_along_axis": "paddle.take_along_axis({x}, {indices}, {axis}, broadcast=True)",
    "scatter_add": "paddle.scatter_add({x}, {axis}, {indices}, {source})",
}
