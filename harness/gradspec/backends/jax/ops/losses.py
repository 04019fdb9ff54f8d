"""Losses. JAX has none, so all are assembled."""

from gradspec.codegen.templates import Assembled, Template

HELPERS = (
    """\
def assembled_reduction(losses, reduction, dtype):
    reduce = {"none": lambda each: each, "sum": jnp.sum, "mean": jnp.mean}[reduction]
    return reduce(losses).astype(dtype)""",
    """\
@jax.jit(static_argnames=("penalty", "reduction"))
def assembled_distance_loss(x, target, penalty, reduction):
    return assembled_reduction(penalty(assembled_wide(x) - target), reduction, x.dtype)""",
    """\
@jax.jit(static_argnames=("width", "scale", "reduction"))
def assembled_huber_loss(x, target, width, scale, reduction):
    size = jnp.abs(assembled_wide(x) - target)
    if width:
        size = jnp.where(size <= width, jnp.square(size) / (2 * width), size - width / 2)
    return assembled_reduction(scale * size, reduction, x.dtype)""",
    """\
@jax.jit(static_argnames=("reduction", "log_target"))
def assembled_kl_div(x, target, reduction, log_target):
    target = assembled_wide(target)
    divisor = {"mean": x.size, "batchmean": x.shape[0] if x.ndim else 1}.get(reduction, 1)
    if log_target:
        # A term can overflow where its share of the mean does not.
        root = jnp.exp(target / 2)
        losses = root * ((target - x) / divisor) * root
    else:
        losses = (jax.scipy.special.xlogy(target, target) - target * x) / divisor
    return (losses if reduction == "none" else jnp.sum(losses)).astype(x.dtype)""",
    """\
@jax.jit(static_argnames="reduction")
def assembled_probability_loss(x, target, weight, reduction):
    p, target = assembled_wide(x), assembled_wide(target)
    if_true, if_false = jnp.maximum(jnp.log(p), -100), jnp.maximum(jnp.log(1 - p), -100)
    losses = (target - 1) * if_false - target * if_true
    losses = losses if weight is None else losses * weight
    return assembled_reduction(losses, reduction, x.dtype)""",
    """\
@jax.jit(static_argnames="reduction")
def assembled_binary_cross_entropy(x, target, weight, pos_weight, reduction):
    logits, target = assembled_wide(x), assembled_wide(target)
    positive = target if pos_weight is None else target * pos_weight
    losses = -positive * jax.nn.log_sigmoid(logits) - (1 - target) * jax.nn.log_sigmoid(-logits)
    losses = losses if weight is None else losses * weight
    return assembled_reduction(losses, reduction, x.dtype)""",
    """\
@jax.jit(static_argnames=("reduction", "smoothing", "from_logits"))
def assembled_class_loss(x, target, weight, ignored, reduction, smoothing, from_logits):
    rows = jnp.moveaxis(assembled_wide(x), min(x.ndim - 1, 1), -1)
    rows = jax.nn.log_softmax(rows, -1) if from_logits else rows
    weight = jnp.ones(rows.shape[-1], rows.dtype) if weight is None else assembled_wide(weight)
    counted = target != ignored
    label = jnp.where(counted, target, 0)
    own = jnp.where(counted, weight[label], 0)
    # The gradient of a quotient squares the divisor, so the total weight is first scaled to 1.
    scale = lax.stop_gradient(jnp.sum(own)) if reduction == "mean" else 1
    losses = -jnp.take_along_axis(rows, label[..., None], -1)[..., 0] * (own / scale)
    if smoothing:
        spread = jnp.where(counted, -jnp.mean(rows * weight, -1), 0) / scale
        losses = (1 - smoothing) * losses + smoothing * spread
    losses = losses if reduction == "none" else jnp.sum(losses)
    return (losses / jnp.sum(own / scale) if reduction == "mean" else losses).astype(x.dtype)""",
    """\
@jax.jit(static_argnames=("margin", "reduction"))
def assembled_hinge_embedding_loss(x, target, margin, reduction):
    wide = assembled_wide(x)
    losses = jnp.where(target == 1, wide, jax.nn.relu(margin - wide))
    return assembled_reduction(losses, reduction, x.dtype)""",
    """\
@jax.jit(static_argnames=("margin", "reduction"))
def assembled_margin_ranking_loss(x1, x2, target, margin, reduction):
    losses = jax.nn.relu(margin - target * (assembled_wide(x1) - x2))
    return assembled_reduction(losses, reduction, x1.dtype)""",
    """\
@jax.jit(static_argnames="reduction")
def assembled_soft_margin_loss(x, target, reduction):
    return assembled_reduction(jax.nn.softplus(-target * assembled_wide(x)), reduction, x.dtype)""",
    """\
@jax.jit(static_argnames="reduction")
def assembled_multilabel_soft_margin_loss(x, target, weight, reduction):
    losses = assembled_binary_cross_entropy(assembled_wide(x), target, weight, None, "none")
    return assembled_reduction(losses.mean(-1), reduction, x.dtype)""",
)

_CLASS_LOSS = "assembled_class_loss({x}, {target}, {weight}, {ignore_index}, {reduction}"

TEMPLATES: dict[str, Template] = {
    "mse_loss": Assembled("assembled_distance_loss({x}, {target}, jnp.square, {reduction})"),
    "l1_loss": Assembled("assembled_distance_loss({x}, {target}, jnp.abs, {reduction})"),
    "smooth_l1_loss": Assembled("assembled_huber_loss({x}, {target}, {beta}, 1.0, {reduction})"),
    "huber_loss": Assembled("assembled_huber_loss({x}, {target}, {delta}, {delta}, {reduction})"),
    "kl_div": Assembled("assembled_kl_div({x}, {target}, {reduction}, {log_target})"),
    "binary_cross_entropy": Assembled(
        "assembled_probability_loss({x}, {target}, {weight}, {reduction})"
    ),
    "nll_loss": Assembled(_CLASS_LOSS + ", 0.0, from_logits=False)"),
    "cross_entropy": Assembled(_CLASS_LOSS + ", {label_smoothing}, from_logits=True)"),
    "binary_cross_entropy_with_logits": Assembled(
        "assembled_binary_cross_entropy({x}, {target}, {weight}, {pos_weight}, {reduction})"
    ),
    "hinge_embedding_loss": Assembled(
        "assembled_hinge_embedding_loss({x}, {target}, {margin}, {reduction})"
    ),
    "margin_ranking_loss": Assembled(
        "assembled_margin_ranking_loss({x1}, {x2}, {target}, {margin}, {reduction})"
    ),
    "soft_margin_loss": Assembled("assembled_soft_margin_loss({x}, {target}, {reduction})"),
    "multilabel_soft_margin_loss": Assembled(
        "assembled_multilabel_soft_margin_loss({x}, {target}, {weight}, {reduction})"
    ),
}
