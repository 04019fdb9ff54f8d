import numpy as np

import refgrad as rg
from against_opinfo.translation import Translation, functional, named, require

_LOSSES = """
    mse_loss l1_loss smooth_l1_loss huber_loss nll_loss cross_entropy binary_cross_entropy
    binary_cross_entropy_with_logits kl_div poisson_nll_loss soft_margin_loss
    multilabel_soft_margin_loss multi_margin_loss multilabel_margin_loss
"""


def _ctc_loss(function, x, targets, input_lengths, target_lengths, **options):
    """Pass the log probabilities as logits. PyTorch's gradient for them is that for the logits."""
    return function(x, targets, np.array(input_lengths), np.array(target_lengths), **options)


def _linear_cross_entropy(function, x, linear_weight, target, options=None, **others):
    require(not isinstance(target, rg.Tensor), "probabilities as the target of a cross entropy")
    return function(x, linear_weight, target, **others)


def _hinge_embedding_loss(function, x, target, **options):
    require((np.abs(target.numpy()) == 1).all(), "a hinge loss with a target other than 1 or -1")
    return function(x, target, **options)


_FUNCTIONAL = {
    **{op: named(op, "target") for op in _LOSSES.split()},
    **{op: named(op, "x2 target") for op in ("cosine_embedding_loss", "margin_ranking_loss")},
    **{
        f"linear_cross_entropy{variant}": Translation("linear_cross_entropy", _linear_cross_entropy)
        for variant in ("", ".chunked", ".chunked_none")
    },
    "ctc_loss": Translation("ctc_loss", _ctc_loss),
    "hinge_embedding_loss": Translation("hinge_embedding_loss", _hinge_embedding_loss),
    "gaussian_nll_loss": named("gaussian_nll_loss", "target var"),
    "pairwise_distance": named("pairwise_distance", "x2"),
    "pdist": named("pdist"),
    "triplet_margin_loss": named("triplet_margin_loss", "positive negative"),
}
TRANSLATIONS = functional(_FUNCTIONAL)
