"""Losses."""

from gradspec.codegen.templates import Assembled, Code, Template

HELPERS = (
    # As in other libraries, half precision is computed in float32.
    """\
def assembled_distance_loss(x, target, penalty, reduction):
    wide = "float32" if x.dtype.itemsize < 4 else x.dtype
    losses = penalty(x.cast(wide) - target.cast(wide))
    return (losses if reduction == "none" else getattr(losses, reduction)()).cast(x.dtype)""",
    """\
def assembled_huber(width, scale):
    def penalty(step):
        inside = step.clip(-width, width)
        return scale * (inside * inside / (2 * width) + (step - inside).abs())

    return penalty if width else Tensor.abs""",
)


def _distance(penalty: str) -> Template:
    return Assembled(f"assembled_distance_loss({{x}}, {{target}}, {penalty}, {{reduction}})")


def _cross_entropy(
    x: Code, target: Code, ignore_index: int, reduction: str, label_smoothing: float
) -> str:
    """Call the sparse form, with classes last. `Tensor.cross_entropy` cannot ignore a label."""
    rows = f"{x}.permute({(0, *range(2, x.ndim), 1)})" if x.ndim > 2 else x
    options = f"{ignore_index=}, {label_smoothing=}, {reduction=}"
    return f"{rows}.sparse_categorical_crossentropy({target}, {options})"


TEMPLATES: dict[str, Template] = {
    "mse_loss": _distance("Tensor.square"),
    "l1_loss": _distance("Tensor.abs"),
    "smooth_l1_loss": _distance("assembled_huber({beta}, 1.0)"),
    "huber_loss": _distance("assembled_huber({delta}, {delta})"),
    "binary_cross_entropy": "{x}.binary_crossentropy({target}, {reduction})",
    "binary_cross_entropy_with_logits": (
        "{x}.binary_crossentropy_logits({target}, {reduction}, pos_weight={pos_weight})"
    ),
    "nll_loss": (
        "{x}.nll_loss({target}, {weight}, ignore_index={ignore_index}, reduction={reduction})"
    ),
    "cross_entropy": _cross_entropy,
}
