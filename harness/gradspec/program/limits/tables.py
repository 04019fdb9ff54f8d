"""The size of the index tables that some ops of the reference build, even on symbolic tensors.

These are the ops whose tables can be far larger than their inputs. Each estimate is rough, and
must cope with arguments that the op itself is about to refuse.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import Any

from gradspec.program.dtypes import Shape

_WIDEST_FILTER = 7
_STEP = 5_000
"""For an op that loops, what one round costs in elements."""


def table_size(op: str, shapes: Sequence[Shape], options: Mapping[str, Any]) -> float:
    x, *others = (tuple(max(size, 1) for size in shape) for shape in shapes)
    last = x[-1] if x else 1
    if spatial := re.fullmatch(r"(conv|conv_transpose|(?:adaptive_)?(?:avg|max)_pool)([123])d", op):
        rank = int(spatial[2])
        kernel = others[0][-rank:] if others else _each(options.get("kernel_size"), rank)
        return prod(_windows(spatial[1], x[-rank:], kernel, options))
    match op:
        case "broadcast_to":
            return _product(options["shape"])
        case "tile":
            return prod(x) * _product(options["repetitions"])
        case "repeat":
            repeats = _each(options["repeats"], 1)
            return prod(x) * sum(map(abs, repeats)) / max(len(repeats), 1)
        case "pad":
            widths = zip(x[::-1], options["pad"][::2], options["pad"][1::2], strict=False)
            return _product([size + before + after for size, before, after in widths])
        case "unfold":
            size, step = options["size"], max(options["step"], 1)
            return int(size * ((_along(x, options) - size) // step + 1))
        case "diag_embed":
            return int((last + abs(options["offset"])) ** 2)
        case "interpolate":
            return _resampling(x[2:], options)
        case "grid_sample":
            return 4 * max(x[2:], default=1) ** 2
        case "embedding_bag":
            return prod(x) * (x[0] if len(x) == 2 else 1)
        case "logcumsumexp" | "cummax" | "cummin":
            return _along(x, options) ** 2
        case "pinv":
            return max(x[-2:], default=1) ** 2
        case "det":
            return last**4
        case "diff":
            return int(options["n"] * _STEP)
        case "unstack":
            return _along(x, options) * _STEP
    return 0


def _each(value: Any, rank: int) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, tuple | list) else (value,) * rank


def _product(sizes: Sequence[int]) -> int:
    return prod(max(size, 1) for size in sizes)


def _along(x: Shape, options: Mapping[str, Any]) -> int:
    axis: int = options["axis"]
    return x[axis] if -len(x) <= axis < len(x) else 1


def _windows(kind: str, extent: Shape, kernel: Shape, options: Mapping[str, Any]) -> Iterator[int]:
    """For each axis, the number of windows times the taps of one."""
    rank = len(extent)
    if kind.startswith("adaptive"):
        counts = zip(extent, _each(options["output_size"], rank), strict=False)
        yield from (size + 2 * abs(count or size) for size, count in counts)
        return
    steps = options["stride"] or kernel
    along = (
        _each(value, rank) for value in (steps, options["padding"], options.get("dilation", 1))
    )
    for size, taps, step, padding, gap in zip(extent, kernel, *along, strict=False):
        if kind == "conv_transpose" or padding == "same":
            count = size
        else:
            margin = 0 if isinstance(padding, str) else 2 * padding
            count = (size + margin - gap * (taps - 1) - 1) // max(step, 1) + 1
        yield max(count, 1) * max(taps, 1)


def _resampling(extent: Shape, options: Mapping[str, Any]) -> float:
    sizes, factors = (_each(options[name], len(extent)) for name in ("size", "scale_factor"))
    axes = zip(extent, sizes, factors, strict=False)
    pairs = [(old, abs(size or old * (factor or 1))) for old, size, factor in axes]
    if options["mode"] == "area":
        return float(prod(old + 2 * new for old, new in pairs))
    return float(_WIDEST_FILTER * max(map(max, pairs), default=0))
