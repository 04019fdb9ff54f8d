"""Losses. Those of MLX take operands of one shape, so the others are broadcast first."""

from functools import partial

import numpy as np

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_class_loss(loss, x, target, ignored, reduction, **options):
    counted = target != ignored
    each = loss(x, mx.where(counted, target, 0), axis=min(x.ndim - 1, 1), **options)
    each = mx.where(counted, each, 0)
    if reduction == "none":
        return each
    return (each / counted.sum() if reduction == "mean" else each).sum()""",
)


def alike(*tensors: Code) -> list[str]:
    shape = np.broadcast_shapes(*(x.shape for x in tensors))
    return [x if x.shape == shape else f"mx.broadcast_to({x}, {shape})" for x in tensors]


def _loss(name: str, *tensors: Code, **options: object) -> str:
    keywords = (f"{option}={literal(value)}" for option, value in options.items())
    return f"nn.losses.{name}({', '.join([*alike(*tensors), *keywords])})"


def _binary(with_logits: bool, x: Code, target: Code, weight: Code | None, reduction: str) -> str:
    tensors = filter(None, (x, target, weight))
    return _loss("binary_cross_entropy", *tensors, with_logits=with_logits, reduction=reduction)


def _of_classes(
    name: str,
    x: Code,
    target: Code,
    ignore_index: int,
    reduction: str,
    label_smoothing: float | None = None,
) -> str:
    """MLX ignores no index, and its users mask the losses as `call_class_loss` does."""
    if label_smoothing == 1:
        raise Unsupported("MLX's cross_entropy takes a label_smoothing below 1")
    options = "" if label_smoothing is None else f", {label_smoothing=}"
    arguments = f"nn.losses.{name}, {x}, {target}, {ignore_index}, {reduction!r}{options}"
    return f"call_class_loss({arguments})"


def _kl_div(x: Code, target: Code, reduction: str, log_target: bool) -> str:
    if not log_target:
        # Docs: `targets` holds "log probabilities".
        raise Unsupported("MLX's kl_div_loss takes the logarithm of the target")
    # It sums over one axis, so it gets one of size 1.
    own = "sum" if reduction == "batchmean" else reduction
    call = f"nn.losses.kl_div_loss({x}[..., None], {target}[..., None], reduction={own!r})"
    return f"{call} / {x.shape[0]}" if reduction == "batchmean" and x.ndim else call


def _gaussian(x: Code, target: Code, var: Code, full: bool, eps: float, reduction: str) -> str:
    if var.ndim < x.ndim:
        raise Unsupported("MLX's gaussian_nll_loss takes a variance for each element")
    return _loss("gaussian_nll_loss", x, target, var, full=full, eps=eps, reduction=reduction)


def _triplet(
    anchor: Code,
    positive: Code,
    negative: Code,
    margin: float,
    p: float,
    eps: float,
    reduction: str,
) -> str:
    if eps or p % 1 != 0:
        # Docs: `p` is an int, and `eps` is "added to the p-norm sum", not to the differences.
        raise Unsupported("MLX's triplet_loss is ours only for a whole p and an eps of 0")
    options = {"p": int(p), "margin": margin, "eps": eps, "reduction": reduction}
    return _loss("triplet_loss", anchor, positive, negative, **options)


TEMPLATES: dict[str, Template] = {
    "mse_loss": lambda x, target, reduction: _loss("mse_loss", x, target, reduction=reduction),
    "l1_loss": lambda x, target, reduction: _loss("l1_loss", x, target, reduction=reduction),
    "smooth_l1_loss": lambda x, target, beta, reduction: _loss(
        "smooth_l1_loss", x, target, beta=beta, reduction=reduction
    ),
    "huber_loss": lambda x, target, delta, reduction: _loss(
        "huber_loss", x, target, delta=delta, reduction=reduction
    ),
    "margin_ranking_loss": lambda x1, x2, target, margin, reduction: _loss(
        "margin_ranking_loss", x1, x2, target, margin=margin, reduction=reduction
    ),
    "binary_cross_entropy": partial(_binary, False),
    "binary_cross_entropy_with_logits": partial(_binary, True),
    "cross_entropy": partial(_of_classes, "cross_entropy"),
    "nll_loss": partial(_of_classes, "nll_loss"),
    "kl_div": _kl_div,
    "gaussian_nll_loss": _gaussian,
    "triplet_margin_loss": _triplet,
    "pairwise_distance": Assembled(
        "mx.linalg.norm({x1} - {x2} + {eps}, {p}, -1, keepdims={keepdims})"
    ),
}
