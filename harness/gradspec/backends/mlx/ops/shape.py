"""Ops that rearrange elements."""

from itertools import accumulate

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.shape.broadcasts import broadcast_axes

_BORDERS = {"reflect": "reflect", "replicate": "edge"}


def _pad(x: Code, padding_value: Code | None, pad: tuple[int, ...], mode: str, value: float) -> str:
    if min(pad, default=0) < 0 or mode == "circular":
        raise Unsupported("mx.pad neither crops nor wraps around")
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    widths = [(0, 0)] * (x.ndim - len(pairs)) + pairs[::-1]
    if mode in _BORDERS:
        return f"mx.pad({x}, {widths}, {_BORDERS[mode]!r})"
    fill = padding_value or f"mx.array({literal(value)}, {x}.dtype)"
    return f"mx.pad({x}, {widths}, constant_values={fill})"


def _repeat(x: Code, repeats: int | tuple[int, ...], axis: int | None) -> str:
    if not isinstance(repeats, int):
        raise Unsupported("mx.repeat takes one count for all elements")
    return f"mx.repeat({x}, {repeats}, {axis})"


def _moveaxis(x: Code, source: int | Shape, destination: int | Shape) -> str:
    if not (isinstance(source, int) and isinstance(destination, int)):
        raise Unsupported("mx.moveaxis moves a single axis")
    return f"mx.moveaxis({x}, {source}, {destination})"


def _array_split(x: Code, indices_or_sections: int | Shape, axis: int) -> str:
    if isinstance(indices_or_sections, int) and x.shape[axis] % indices_or_sections:
        # Docs: the sections are "of equal size".
        raise Unsupported("mx.split makes sections of equal size")
    return f"mx.split({x}, {indices_or_sections}, {axis})"


TEMPLATES: dict[str, Template] = {
    **for_each("reshape broadcast_to", "mx.{op}({x}, {shape})"),
    "permute_dims": "mx.transpose({x}, {axes})",
    "matrix_transpose": "mx.matrix_transpose({x})",
    **for_each("expand_dims flip squeeze", "mx.{op}({x}, {axis})"),
    "concat": "mx.concatenate({arrays}, {axis})",
    "stack": "mx.stack({arrays}, {axis})",
    "split": lambda x, sizes, axis: f"mx.split({x}, {list(accumulate(sizes[:-1]))}, {axis})",
    "array_split": _array_split,
    "unstack": "mx.unstack({x}, axis={axis})",
    **for_each("tril triu", "mx.{op}({x}, {k})"),
    "flatten": "mx.flatten({x}, {start_axis}, {end_axis})",
    "unflatten": "mx.unflatten({x}, {axis}, {sizes})",
    "roll": "mx.roll({x}, {shift}, {axis})",
    "tile": "mx.tile({x}, {repetitions})",
    "repeat": _repeat,
    "pad": _pad,
    "diagonal": "mx.diagonal({x}, {offset}, {axis1}, {axis2})",
    "diag": "mx.diag({x}, {offset})",
    "swapaxes": "mx.swapaxes({x}, {axis1}, {axis2})",
    "moveaxis": _moveaxis,
    "broadcast_arrays": "mx.broadcast_arrays(*{arrays})",
    "meshgrid": "mx.meshgrid(*{arrays}, sparse={sparse}, indexing={indexing})",
    "as_strided": "mx.as_strided({x}, {size}, {stride}, {storage_offset})",
    "sum_to_size": Assembled(
        lambda x, size: f"mx.sum({x}, {broadcast_axes(x.shape, size)}).reshape({size})"
    ),
}
