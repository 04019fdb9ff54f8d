"""Losses."""

from gradspec.codegen.templates import Template, for_each

_LOSS = "ignore_index={ignore_index}, reduction={reduction}"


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
}
