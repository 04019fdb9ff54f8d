import numpy as np

from against_opinfo.translation import (
    Translation,
    functional,
    named,
    require,
)


def _batch_norm(function, x, mean, variance, *affine, training=False, momentum=None, **options):
    """Leave out the running statistics in training, where PyTorch only writes them."""
    statistics = (None, None) if training else (mean, variance)
    return function(x, *statistics, *affine, training=training, **options)


def _instance_norm(function, x, use_input_stats=True, **options):
    require(use_input_stats, "`instance_norm` by running statistics")
    unread = "running_mean running_var momentum"
    return named("instance_norm", drop=unread).call(function, x, **options)


def _rms_norm(function, x, normalized_shape, weight=None, eps=None):
    eps = np.finfo(np.float64).eps if eps is None else eps
    return function(x, weight, normalized_shape=normalized_shape, eps=eps)


_FUNCTIONAL = {
    "normalize": named("normalize"),
    "layer_norm": named("layer_norm", "normalized_shape weight bias"),
    "rms_norm": Translation("rms_norm", _rms_norm),
    "group_norm": named("group_norm", "num_groups"),
    "batch_norm": Translation("batch_norm", _batch_norm),
    "instance_norm": Translation("instance_norm", _instance_norm),
    "cosine_similarity": named("cosine_similarity", "x2"),
    "local_response_norm": named("local_response_norm", "size"),
}
TRANSLATIONS = {**functional(_FUNCTIONAL), "renorm": named("renorm", "p axis max_norm")}
