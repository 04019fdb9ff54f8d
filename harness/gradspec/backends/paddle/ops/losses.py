"""Losses."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, for_each
from gradspec.errors import Unsupported


def _need_batch(name: str, x: Code) -> None:
    if x.ndim < 2:
        # Docs: the input is [N, C], or has further axes.
        raise Unsupported(f"Paddle's {name} needs a batch axis")


def _nll_loss(x: Code, target: Code, weight: Code | None, ignore_index: int, reduction: str) -> str:
    _need_batch("nll_loss", x)
    return f"F.nll_loss({x}, {target}, {weight}, {ignore_index}, {reduction!r})"


def _cross_entropy(
    x: Code,
    target: Code,
    weight: Code | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
) -> str:
    _need_batch("cross_entropy", x)
    # Paddle documents its labels for classes along the last axis.
    logits = f"paddle.moveaxis({x}, 1, -1)" if x.ndim > 2 else x
    if not label_smoothing:
        labels, unused = str(target), x.shape[1]
        if ignore_index < 0:
            # Docs: a negative ignore_index means that no label is ignored.
            ignored = f"({target} == {ignore_index}).astype('int64')"
            labels, ignore_index = f"{target} + {ignored} * {unused - ignore_index}", unused
        return f"F.cross_entropy({logits}, {labels}, {weight}, {ignore_index}, {reduction!r})"
    if weight is not None:
        # Docs: the weight applies to each sample's whole loss, not to each class's term.
        raise Unsupported("Paddle defines class weights for smoothed labels by another formula")
    options = f"reduction={reduction!r}, label_smoothing={literal(label_smoothing)}"
    if ignore_index >= 0:
        # Docs: ignore_index needs soft_label=False, and smoothing works with either value.
        return f"F.cross_entropy({logits}, {target}, {ignore_index=}, soft_label=False, {options})"
    # Docs: the losses of soft labels keep the class axis.
    last = ".squeeze(-1)" if reduction == "none" else ""
    return f"F.cross_entropy({logits}, {target}, soft_label=True, {options}){last}"


def _smooth_l1_loss(x: Code, target: Code, reduction: str, beta: float) -> str:
    if not beta:
        # Docs: the loss is divided by delta, and there is no formula for a delta of 0.
        raise Unsupported("Paddle's smooth_l1_loss needs a positive delta")
    return f"F.smooth_l1_loss({x}, {target}, {reduction!r}, {literal(beta)}, is_huber=False)"


TEMPLATES: dict[str, Template] = {
    **for_each("mse_loss l1_loss", "F.{op}({x}, {target}, reduction={reduction})"),
    "smooth_l1_loss": _smooth_l1_loss,
    "huber_loss": "F.smooth_l1_loss({x}, {target}, {reduction}, {delta}, is_huber=True)",
    "kl_div": "F.kl_div({x}, {target}, {reduction}, {log_target})",
    "binary_cross_entropy": "F.binary_cross_entropy({x}, {target}, {weight}, {reduction})",
    "nll_loss": _nll_loss,
    "cross_entropy": _cross_entropy,
    "binary_cross_entropy_with_logits": (
        "F.binary_cross_entropy_with_logits("
        "{x}, {target}, {weight}, reduction={reduction}, pos_weight={pos_weight})"
    ),
}
