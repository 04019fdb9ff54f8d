"""Write an op call without the arguments and wrappers that only the harness needs."""

import re
from collections.abc import Collection, Iterator

from gradspec.program.ir import Node
from gradspec.program.signature import signature

KEYWORDS = (
    *("align_mode=0", "approximate=False", "broadcast=True", "dropout_p=0.0"),
    *("exclusive=True", "is_huber=True", "mode='upscale_in_train'", "soft_label=False"),
    *("scale_grad_by_freq=False", "sorted=True", "unbiased=True"),
)
"""The keyword arguments that templates write, and that repeat Paddle's default."""

_OTHER_DEFAULTS: dict[str, Collection[str]] = {
    **dict.fromkeys(("cumsum", "cumprod", "logcumsumexp"), ("axis",)),
    **dict.fromkeys(("cross", "expand_dims", "take_along_axis"), ("axis",)),
    **dict.fromkeys(("cumulative_trapezoid", "trapezoid"), ("dx",)),
    # These call a helper of ours, which has no defaults.
    **{op: (*signature(op).inputs, *signature(op).options) for op in ("gru", "lstm", "rnn")},
    "batch_norm": ("running_mean", "running_var"),
    "diagonal": ("axis1", "axis2"),
    "grid_sample": ("align_corners",),
    "index_fill": ("axis",),
    "meshgrid": ("indexing",),
    "rot90": ("axes",),
    "rrelu": ("training",),
    "scatter_reduce": ("reduce",),
    "softplus": ("threshold",),
    "svd": ("full_matrices",),
    "var": ("correction",),
    "weight_norm": ("axis",),
}
"""For each op, the inputs and options whose default in the reference is not Paddle's."""


def omitted(node: Node) -> set[str]:
    """Return the inputs and options that a call need not pass if they are at their defaults."""
    return {*signature(node.op).inputs, *node.options}.difference(_OTHER_DEFAULTS.get(node.op, ()))


def spelled_out(line: str) -> Iterator[str]:
    """Split an assignment whose template had to be one expression into plain statements."""
    if found := re.fullmatch(r"(.*) = \(lambda __both: .*?\)\)\((.*)\)", line):
        yield from (f"both = {found[2]}", f"{found[1]} = both[0], both[1]")
    elif found := re.fullmatch(r"(.*) = \(__pooled := (.*\))\)(\[:, :, .*)", line):
        yield f"pooled = {found[2]}"
        yield f"{found[1]} = pooled{found[3].replace('__pooled', 'pooled')}"
    else:
        yield line
