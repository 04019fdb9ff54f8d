"""Ops that rearrange elements, and the changes of layout that other families put around a call."""

from collections.abc import Iterable, Sequence
from math import prod

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, every_axis, for_each
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.define import Axes
from refgrad.ops.shape.axes import unflattened_shape
from refgrad.ops.shape.broadcasts import broadcast_axes

NUMPY = "tf.experimental.numpy"
KERAS = "tf.keras.ops"


def transposed(source: str, order: Iterable[int]) -> str:
    axes = list(order)
    return source if axes == sorted(axes) else f"tf.transpose({source}, {axes})"


def _with_last(rank: int, axes: Sequence[int]) -> list[int]:
    last = [axis % rank for axis in axes]
    return [axis for axis in range(rank) if axis not in last] + last


def to_last(x: Code, *axes: int) -> str:
    """Move axes to the end, where many of TensorFlow's ops expect them."""
    return transposed(x, _with_last(x.ndim, axes))


def from_last(source: str, rank: int, *axes: int) -> str:
    """Undo `to_last`."""
    return transposed(source, map(_with_last(rank, axes).index, range(rank)))


def broadcast(x: Code, shape: Shape) -> str:
    return x if x.shape == shape else f"tf.broadcast_to({x}, {shape})"


def reshaped(x: Code, shape: Shape) -> str:
    return x if x.shape == shape else f"tf.reshape({x}, {shape})"


def flat(x: Code) -> str:
    return reshaped(x, (prod(x.shape),))


def strided_places(size: Shape, stride: Shape, offset: int) -> str:
    """Return source for the array of row-major positions that `as_strided` reads."""
    return f"{offset} + np.tensordot(np.array({stride}, int), np.indices({size}), 1)"


def _flatten(x: Code, start_axis: int, end_axis: int) -> str:
    start, end = (start_axis % x.ndim, end_axis % x.ndim + 1) if x.ndim else (0, 0)
    return f"tf.reshape({x}, {(*x.shape[:start], prod(x.shape[start:end]), *x.shape[end:])})"


def _squeeze(x: Code, axis: Axes) -> str:
    # To tf.squeeze, no axes mean all of them.
    return x if axis == () else f"tf.squeeze({x}, {axis})"


def _flip(x: Code, axis: Axes) -> str:
    return f"tf.reverse({x}, {[axis] if isinstance(axis, int) else every_axis(x, axis)})"


def _tile(x: Code, repetitions: Shape) -> str:
    if len(repetitions) == x.ndim:
        return f"tf.tile({x}, {list(repetitions)})"
    return f"{KERAS}.tile({x}, {list(repetitions)})"


def _pad(x: Code, padding_value: Code | None, pad: Shape, mode: str, value: float) -> str:
    if mode not in ("constant", "reflect"):
        raise Unsupported(f"tf.pad has no mode {mode!r}")
    if min(pad, default=0) < 0:
        raise Unsupported("tf.pad does not crop")
    pairs = [*zip(pad[::2], pad[1::2], strict=True)][::-1]
    widths = [(0, 0)] * (x.ndim - len(pairs)) + pairs or "np.zeros((0, 2), int)"
    if mode == "reflect":
        return f"tf.pad({x}, {widths}, 'REFLECT')"
    return f"tf.pad({x}, {widths}, 'CONSTANT', {padding_value or literal(value)})"


def _unfold(x: Code, axis: int, size: int, step: int) -> str:
    frames = f"tf.signal.frame({x}, {size}, {step}, pad_end=False, axis={axis})"
    return transposed(frames, _with_last(x.ndim + 1, [axis % x.ndim + 1]))


def _array_split(x: Code, indices_or_sections: int | Shape, axis: int) -> str:
    if isinstance(indices_or_sections, int):
        return f"{KERAS}.array_split({x}, {indices_or_sections}, {axis})"
    return f"{NUMPY}.split({x}, {list(indices_or_sections)}, {axis})"


def _diag(x: Code, offset: int, padding_value: float) -> str:
    if x.ndim == 2:
        return f"{NUMPY}.diag({x}, {offset})"
    return f"tf.linalg.diag({x}, k={offset}, padding_value={literal(padding_value)})"


def _block_diag(arrays: Code) -> str:
    blocks = f"[tf.linalg.LinearOperatorFullMatrix(__block) for __block in {arrays}]"
    return f"tf.linalg.LinearOperatorBlockDiag({blocks}).to_dense()"


TEMPLATES: dict[str, Template] = {
    **for_each("reshape broadcast_to", "tf.{op}({x}, {shape})"),
    # Docs: `perm` is a permutation of the dimensions, which count from the start.
    "permute_dims": lambda x, axes: f"tf.transpose({x}, {[axis % x.ndim for axis in axes]})",
    "matrix_transpose": "tf.linalg.matrix_transpose({x})",
    "expand_dims": "tf.expand_dims({x}, {axis})",
    "squeeze": _squeeze,
    "flip": _flip,
    **for_each("concat stack", "tf.{op}({arrays}, {axis})"),
    "split": lambda x, sizes, axis: f"tf.split({x}, {list(sizes)}, {axis})",
    "unstack": "tf.unstack({x}, axis={axis})",
    **for_each("tril triu", NUMPY + ".{op}({x}, {k})"),
    "flatten": Assembled(_flatten),
    "roll": NUMPY + ".roll({x}, {shift}, {axis})",
    "tile": _tile,
    "repeat": "tf.repeat({x}, {repeats}, {axis})",
    "pad": _pad,
    "diagonal": NUMPY + ".diagonal({x}, {offset}, {axis1}, {axis2})",
    "diag_embed": lambda x, offset, axis1, axis2: from_last(
        f"tf.linalg.diag({x}, k={offset})", x.ndim + 1, axis1, axis2
    ),
    "unfold": _unfold,
    "swapaxes": NUMPY + ".swapaxes({x}, {axis1}, {axis2})",
    "moveaxis": NUMPY + ".moveaxis({x}, {source}, {destination})",
    "array_split": _array_split,
    "unflatten": Assembled(
        lambda x, axis, sizes: f"tf.reshape({x}, {unflattened_shape(x.shape, axis, sizes)})"
    ),
    "diag": _diag,
    "broadcast_arrays": NUMPY + ".broadcast_arrays(*{arrays})",
    "meshgrid": "tf.meshgrid(*{arrays}, indexing={indexing})",
    "rot90": NUMPY + ".rot90({x}, {k}, {axes})",
    "block_diag": _block_diag,
    "as_strided": Assembled(
        lambda x, size, stride, storage_offset: (
            f"tf.gather({flat(x)}, {strided_places(size, stride, storage_offset)})"
        )
    ),
    "sum_to_size": Assembled(
        lambda x, size: f"tf.reshape(tf.reduce_sum({x}, {broadcast_axes(x.shape, size)}), {size})"
    ),
}
