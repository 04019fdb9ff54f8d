"""Reading and writing by index."""

from typing import Any

from gradspec.backends.source import literal
from gradspec.backends.templates import Code, Template


def _getitem(x: Code, key: Any) -> str:
    def part(item: Any) -> str:
        if not isinstance(item, slice):
            return literal(item)
        ends = (item.start, item.stop, *([] if item.step is None else [item.step]))
        return ":".join("" if end is None else literal(end) for end in ends)

    return f"{x}[{', '.join(map(part, key if isinstance(key, tuple) else [key])) or '()'}]"


def along_axis(indices: Code, axis: int) -> str:
    """The subscript that reads or writes at `indices` along one axis, and in place on the rest."""

    def own_place(other: int) -> str:
        return f"np.arange({indices.shape[other]})" + (
            f"[:{', None' * later}]" if (later := indices.ndim - other - 1) else ""
        )

    axes = range(indices.ndim)
    return ", ".join(indices if a == axis % indices.ndim else own_place(a) for a in axes)


TEMPLATES: dict[str, Template] = {
    "getitem": _getitem,
    "take": "jnp.take({x}, {indices}, {axis}, mode='fill')",
    "take_along_axis": "jnp.take_along_axis({x}, {indices}, {axis}, mode='fill')",
    "scatter_add": lambda x, indices, source, axis: (
        f"{x}.at[{along_axis(indices, axis)}].add({source})"
    ),
}
