"""The OpInfos of `torch.nn.functional`, by full name."""

import numpy as np

from against_opinfo.translation import Translation, named, require

_SAME_OPTIONS = """
    relu relu6 leaky_relu elu celu selu gelu silu mish softsign hardsigmoid hardswish hardtanh
    hardshrink softshrink tanhshrink normalize pixel_shuffle rrelu dropout
"""
_LOSSES = """
    mse_loss l1_loss smooth_l1_loss huber_loss nll_loss cross_entropy binary_cross_entropy
    binary_cross_entropy_with_logits kl_div
"""
_POOL = "kernel_size stride padding ceil_mode count_include_pad divisor_override"
_RESIZINGS = "nearest nearest-exact linear bilinear bicubic trilinear area"
_PADDINGS = "constant reflect replicate replicate_negative circular"


def _average_pool(op):
    def call(function, x, *args, **kwargs):
        # An empty list stands for the default, and a list of one for every axis.
        args = [(*x, None)[0] if isinstance(x, tuple) and len(x) < 2 else x for x in args]
        return named(op, _POOL).call(function, x, *args, **kwargs)

    return Translation(op, call)


def _convolution(function, x, weight, bias=None, **options):
    if x.ndim < weight.ndim:
        return function(x[None], weight, bias, **options)[0]
    return function(x, weight, bias, **options)


def _batch_norm(function, x, mean, variance, *affine, training=False, momentum=None, **options):
    """In training the running statistics are only written."""
    statistics = (None, None) if training else (mean, variance)
    return function(x, *statistics, *affine, training=training, **options)


def _attention(function, query, key, value, dropout_p=0, **options):
    require(not dropout_p, "attention with dropout")
    return function(query, key, value, **options)


def _instance_norm(function, x, use_input_stats=True, **options):
    require(use_input_stats, "`instance_norm` by running statistics")
    unread = "running_mean running_var momentum"
    return named("instance_norm", drop=unread).call(function, x, **options)


def _rms_norm(function, x, normalized_shape, weight=None, eps=None):
    eps = np.finfo(np.float64).eps if eps is None else eps
    return function(x, weight, normalized_shape=normalized_shape, eps=eps)


def _embedding(function, weight, indices, **options):
    """These OpInfos take the weight first."""
    return function(indices, weight, **options)


def _softplus(function, x, beta=1, threshold=20):
    return function(x, beta=beta, threshold=threshold)


_BY_SHORT_NAME = {
    **{op: named(op) for op in _SAME_OPTIONS.split()},
    **{op: named(op, "target") for op in _LOSSES.split()},
    "logsigmoid": named("log_sigmoid"),
    "softplus": Translation("softplus", _softplus),
    "prelu": named("prelu", "weight"),
    "glu": named("glu", "axis"),
    **{f"conv{n}d": Translation(f"conv{n}d", _convolution) for n in (1, 2, 3)},
    **{f"conv_transpose{n}d": Translation(f"conv_transpose{n}d", _convolution) for n in (1, 2)},
    **{f"avg_pool{n}d": _average_pool(f"avg_pool{n}d") for n in (1, 2, 3)},
    **{f"max_pool{n}d": named(f"max_pool{n}d", drop="return_indices") for n in (1, 2, 3)},
    **{
        op: named(op, "output_size return_indices", "return_indices")
        for op in ("adaptive_avg_pool2d", "adaptive_max_pool2d", "adaptive_max_pool3d")
    },
    **{f"interpolate.{mode}": named("interpolate", "size") for mode in _RESIZINGS.split()},
    **{f"pad.{mode}": named("pad", "pad mode value") for mode in _PADDINGS.split()},
    "grid_sample": named("grid_sample", "grid"),
    "linear": named("linear", "weight bias"),
    "layer_norm": named("layer_norm", "normalized_shape weight bias"),
    "rms_norm": Translation("rms_norm", _rms_norm),
    "group_norm": named("group_norm", "num_groups"),
    "batch_norm": Translation("batch_norm", _batch_norm),
    "instance_norm": Translation("instance_norm", _instance_norm),
    "cosine_similarity": named("cosine_similarity", "x2"),
    "scaled_dot_product_attention": Translation("scaled_dot_product_attention", _attention),
    **{op: Translation(op, _embedding) for op in ("embedding", "embedding_bag")},
}
TRANSLATIONS = {f"nn.functional.{name}": x for name, x in _BY_SHORT_NAME.items()}
