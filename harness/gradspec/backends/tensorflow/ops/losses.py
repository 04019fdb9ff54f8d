"""Losses. Those of `tf.nn` reduce nothing, so their templates add the sum or the mean."""

from gradspec.backends.tensorflow.ops.casts import narrowed, widened
from gradspec.backends.tensorflow.ops.complex import as_real
from gradspec.backends.tensorflow.ops.shape import to_last
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template
from gradspec.errors import Unsupported

_IN_KERAS = {"none": None, "sum": "sum", "mean": "sum_over_batch_size"}


def _reduced(losses: str, reduction: str, x: Code) -> str:
    if reduction == "none":
        return losses
    wide = f"tf.cast({losses}, tf.float32)" if x.is_half else losses
    return narrowed(f"tf.reduce_{reduction}({wide})", x)


def _keras(name: str, x: Code, reduction: str, options: str = "") -> str:
    if x.is_complex:
        raise Unsupported("Keras's losses compute in a real dtype")
    if reduction == "mean" and 0 in x.shape:
        raise Unsupported("Keras defines no mean of no losses")
    return f"tf.keras.losses.{name}({options}reduction={_IN_KERAS[reduction]!r}, dtype={x.dtype!r})"


def _distance(name: str, x: Code, target: Code, reduction: str, options: str = "") -> str:
    """Keras averages over the last axis first, so each element gets an axis of its own."""
    return f"{_keras(name, x, reduction, options)}({target}[..., None], {x}[..., None])"


def _cross_entropy(x: Code, target: Code, ignore_index: int, reduction: str) -> str:
    options = f"from_logits=True, ignore_class={ignore_index}, "
    loss = _keras("SparseCategoricalCrossentropy", x, reduction, options)
    return f"{loss}({target}, {to_last(x, min(x.ndim - 1, 1))})"


def _with_logits(
    x: Code, target: Code, weight: Code | None, pos_weight: Code | None, reduction: str
) -> str:
    losses = f"tf.nn.sigmoid_cross_entropy_with_logits({target}, {x})"
    if pos_weight:
        losses = f"tf.nn.weighted_cross_entropy_with_logits({target}, {x}, {pos_weight})"
    return _reduced(f"{losses} * {weight}" if weight else losses, reduction, x)


def _poisson(x: Code, target: Code, full: bool, eps: float, reduction: str) -> str:
    """`eps` has no effect on the logarithm of a rate, which is all that TensorFlow takes."""
    losses = f"tf.nn.log_poisson_loss({target}, {x}, compute_full_loss={full})"
    return _reduced(losses, reduction, x)


def _ctc(
    x: Code, targets: Code, input_lengths: Code, target_lengths: Code, blank: int, reduction: str
) -> str:
    if x.ndim != 3 or targets.ndim != 2:
        raise Unsupported("tf.nn.ctc_loss takes a batch, with a row of labels for each sample")
    tensors = f"{targets}, {x}, {target_lengths}, {input_lengths}"
    losses = f"tf.nn.ctc_loss({tensors}, logits_time_major=True, blank_index={blank})"
    if reduction == "mean":
        losses = f"{losses} / tf.cast(tf.maximum({target_lengths}, 1), {x}.dtype)"
    return _reduced(losses, reduction, x)


def _assembled(losses: str, reduction: str, x: Code) -> str:
    return narrowed(losses if reduction == "none" else f"tf.reduce_{reduction}({losses})", x)


def _hinge_embedding(x: Code, target: Code, margin: float, reduction: str) -> str:
    losses = f"tf.where({target} == 1, {widened(x)}, tf.nn.relu({margin} - {widened(x)}))"
    return _assembled(losses, reduction, x)


def _margin_ranking(x1: Code, x2: Code, target: Code, margin: float, reduction: str) -> str:
    losses = f"tf.nn.relu({margin} - {widened(target)} * ({widened(x1)} - {widened(x2)}))"
    return _assembled(losses, reduction, x1)


def _soft_margin(x: Code, target: Code, reduction: str) -> str:
    losses = f"tf.math.softplus(tf.where({target} == 1, -{widened(x)}, {widened(x)}))"
    return _assembled(losses, reduction, x)


def _multilabel(x: Code, target: Code, weight: Code | None, reduction: str) -> str:
    each = f"tf.nn.sigmoid_cross_entropy_with_logits({widened(target)}, {widened(x)})"
    losses = f"tf.reduce_mean({each}{f' * {widened(weight)}' if weight else ''}, -1)"
    return _assembled(losses, reduction, x)


def _pairwise_distance(x1: Code, x2: Code, p: float, eps: float, keepdims: bool) -> str:
    if p <= 0:
        raise Unsupported("tf.norm takes a positive order")
    steps = f"{widened(x1)} - {widened(x2)} + {eps}"
    norm = f"tf.norm({steps}, {literal(p)}, axis=-1, keepdims={keepdims})"
    return narrowed(as_real(norm, x1), x1)


TEMPLATES: dict[str, Template] = {
    "mse_loss": lambda x, target, reduction: _distance("MeanSquaredError", x, target, reduction),
    "l1_loss": lambda x, target, reduction: _distance("MeanAbsoluteError", x, target, reduction),
    "huber_loss": lambda x, target, reduction, delta: _distance(
        "Huber", x, target, reduction, f"{delta=}, "
    ),
    "cross_entropy": _cross_entropy,
    "binary_cross_entropy_with_logits": _with_logits,
    "poisson_nll_loss": _poisson,
    "ctc_loss": _ctc,
    "hinge_embedding_loss": Assembled(_hinge_embedding),
    "margin_ranking_loss": Assembled(_margin_ranking),
    "soft_margin_loss": Assembled(_soft_margin),
    "multilabel_soft_margin_loss": Assembled(_multilabel),
    "pairwise_distance": Assembled(_pairwise_distance),
}
