"""Losses."""

from gradspec.codegen.templates import Code, Template, for_each

_LOSS = "ignore_index={ignore_index}, reduction={reduction}"


def _linear_cross_entropy(
    x: Code,
    linear_weight: Code,
    target: Code,
    linear_bias: Code | None,
    weight: Code | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
    batch_chunk_size: int | None,
    acc_policy: str,
) -> str:
    chunks = f"allow_retain_graph=True, {batch_chunk_size=}, chunking_method=None, {acc_policy=}"
    options = f"torch.nn.LinearCrossEntropyOptions({chunks})" if batch_chunk_size else None
    return (
        f"F.linear_cross_entropy({x}, {linear_weight}, {target}, linear_bias={linear_bias}, "
        f"weight={weight}, {reduction=}, {ignore_index=}, {label_smoothing=}, options={options})"
    )


TEMPLATES: dict[str, Template] = {
    **for_each("mse_loss l1_loss", "F.{op}({x}, {target}, reduction={reduction})"),
    "smooth_l1_loss": "F.smooth_l1_loss({x}, {target}, reduction={reduction}, beta={beta})",
    "huber_loss": "F.huber_loss({x}, {target}, reduction={reduction}, delta={delta})",
    "kl_div": "F.kl_div({x}, {target}, reduction={reduction}, log_target={log_target})",
    "binary_cross_entropy": (
        "F.binary_cross_entropy({x}, {target}, {weight}, reduction={reduction})"
    ),
    "nll_loss": f"F.nll_loss({{x}}, {{target}}, {{weight}}, {_LOSS})",
    "cross_entropy": (
        f"F.cross_entropy({{x}}, {{target}}, {{weight}}, {_LOSS}, "
        "label_smoothing={label_smoothing})"
    ),
    "binary_cross_entropy_with_logits": (
        "F.binary_cross_entropy_with_logits("
        "{x}, {target}, {weight}, reduction={reduction}, pos_weight={pos_weight})"
    ),
    "linear_cross_entropy": _linear_cross_entropy,
    "ctc_loss": (
        "F.ctc_loss(F.log_softmax({x}, -1), {targets}, {input_lengths}, {target_lengths}, "
        "{blank}, {reduction}, {zero_infinity})"
    ),
    "pairwise_distance": "F.pairwise_distance({x1}, {x2}, {p}, {eps}, {keepdims})",
    "pdist": "F.pdist({x}, {p})",
    "triplet_margin_loss": (
        "F.triplet_margin_loss("
        "{anchor}, {positive}, {negative}, {margin}, {p}, {eps}, {swap}, reduction={reduction})"
    ),
    **for_each(
        "cosine_embedding_loss margin_ranking_loss",
        "F.{op}({x1}, {x2}, {target}, {margin}, reduction={reduction})",
    ),
    "gaussian_nll_loss": "F.gaussian_nll_loss({x}, {target}, {var}, {full}, {eps}, {reduction})",
    "poisson_nll_loss": (
        "F.poisson_nll_loss({x}, {target}, {log_input}, {full}, eps={eps}, reduction={reduction})"
    ),
    "hinge_embedding_loss": (
        "F.hinge_embedding_loss({x}, {target}, {margin}, reduction={reduction})"
    ),
    "soft_margin_loss": "F.soft_margin_loss({x}, {target}.to({x}.dtype), reduction={reduction})",
    "multilabel_margin_loss": "F.multilabel_margin_loss({x}, {target}, reduction={reduction})",
    "multilabel_soft_margin_loss": (
        "F.multilabel_soft_margin_loss({x}, {target}, {weight}, reduction={reduction})"
    ),
    "multi_margin_loss": (
        "F.multi_margin_loss({x}, {target}, {p}, {margin}, {weight}, reduction={reduction})"
    ),
}
