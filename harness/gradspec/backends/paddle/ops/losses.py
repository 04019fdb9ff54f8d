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


def _need_one_shape(name: str, *inputs: Code) -> None:
    if len({x.shape for x in inputs}) > 1:
        # Docs: each has the shape of the first.
        raise Unsupported(f"Paddle's {name} does not broadcast")


def _ctc_loss(
    x: Code,
    targets: Code,
    input_lengths: Code,
    target_lengths: Code,
    blank: int,
    reduction: str,
    zero_infinity: bool,
    norm_by_times: bool,
) -> str:
    if (x.ndim, targets.ndim) != (3, 2):
        # Docs: the logits have a batch axis, and the labels are padded.
        raise Unsupported("Paddle's ctc_loss needs a batch axis and padded labels")
    if reduction == "mean" and not targets.shape[-1]:
        # Docs: the mean divides by the lengths of the labels.
        raise Unsupported("Paddle defines no mean of ctc_loss for a target of length 0")
    return (
        f"F.ctc_loss({x}, {targets}.astype('int32'), {input_lengths}, {target_lengths}, {blank}, "
        f"{reduction!r}, {norm_by_times=}, {zero_infinity=})"
    )


def _triplet_margin_loss(
    anchor: Code,
    positive: Code,
    negative: Code,
    margin: float,
    p: float,
    eps: float,
    swap: bool,
    reduction: str,
) -> str:
    _need_one_shape("triplet_margin_loss", anchor, positive, negative)
    _need_batch("triplet_margin_loss", anchor)
    options = ", ".join(map(literal, (margin, p, eps, swap, reduction)))
    return f"F.triplet_margin_loss({anchor}, {positive}, {negative}, {options})"


def _cosine_embedding_loss(x1: Code, x2: Code, target: Code, margin: float, reduction: str) -> str:
    options = f"{literal(margin)}, {reduction!r}"
    if x1.ndim == 2:
        return f"F.cosine_embedding_loss({x1}, {x2}, {target}, {options})"
    # Docs: two vectors have a label of shape [1].
    return f"F.cosine_embedding_loss({x1}, {x2}, {target}.reshape([1]), {options}).reshape([])"


def _gaussian_nll_loss(
    x: Code, target: Code, var: Code, full: bool, eps: float, reduction: str
) -> str:
    if var.shape not in (x.shape, x.shape[:-1], (*x.shape[:-1], 1)):
        # Docs: a variance of another shape has a last axis of size 1, or lacks that axis.
        raise Unsupported("Paddle's gaussian_nll_loss shares a variance only along the last axis")
    return f"F.gaussian_nll_loss({x}, {target}, {var}, {full}, {literal(eps)}, {reduction!r})"


def _poisson_nll_loss(
    x: Code, target: Code, log_input: bool, full: bool, eps: float, reduction: str
) -> str:
    if eps <= 0:
        # Docs: "epsilon > 0".
        raise Unsupported("Paddle's poisson_nll_loss needs a positive epsilon")
    return f"F.poisson_nll_loss({x}, {target}, {log_input}, {full}, {literal(eps)}, {reduction!r})"


def _hinge_embedding_loss(x: Code, target: Code, margin: float, reduction: str) -> str:
    if not x.ndim:
        # Docs: the input is [N, *].
        raise Unsupported("Paddle's hinge_embedding_loss needs a batch axis")
    labels = f"{target}.astype({x}.dtype)"
    return f"F.hinge_embedding_loss({x}, {labels}, {literal(margin)}, {reduction!r})"


def _multi_margin_loss(
    x: Code, target: Code, weight: Code | None, p: int, margin: float, reduction: str
) -> str:
    _need_batch("multi_margin_loss", x)
    return f"F.multi_margin_loss({x}, {target}, {p}, {literal(margin)}, {weight}, {reduction!r})"


def _multilabel_margin_loss(x: Code, target: Code, reduction: str) -> str:
    _need_batch("multi_label_margin_loss", x)
    return f"F.multi_label_margin_loss({x}, {target}, {reduction!r})"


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
    "ctc_loss": _ctc_loss,
    "pairwise_distance": "F.pairwise_distance({x1}, {x2}, {p}, {eps}, {keepdims})",
    "pdist": "paddle.pdist({x}, {p})",
    "triplet_margin_loss": _triplet_margin_loss,
    "cosine_embedding_loss": _cosine_embedding_loss,
    "margin_ranking_loss": "F.margin_ranking_loss({x1}, {x2}, {target}, {margin}, {reduction})",
    "gaussian_nll_loss": _gaussian_nll_loss,
    "poisson_nll_loss": _poisson_nll_loss,
    "hinge_embedding_loss": _hinge_embedding_loss,
    "soft_margin_loss": "F.soft_margin_loss({x}, {target}, {reduction})",
    "multilabel_soft_margin_loss": (
        "F.multi_label_soft_margin_loss({x}, {target}, {weight}, {reduction})"
    ),
    "multi_margin_loss": _multi_margin_loss,
    "multilabel_margin_loss": _multilabel_margin_loss,
}
