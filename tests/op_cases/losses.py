import numpy as np
from scipy.spatial import distance

from op_cases.common import CUBE, EMPTY, LABELS, SCALAR, F, P, X, Y, by_torch, case, torch
from refgrad_helpers import positive, values


def bce(x, target, weight=None, pos_weight=None, **options):
    return F.binary_cross_entropy_with_logits(x, target, weight, pos_weight=pos_weight, **options)


def regression_and_cross_entropies():
    for reduction in ("none", "sum", "mean"):
        options = {"reduction": reduction}
        yield case("mse_loss", by_torch(F.mse_loss), X, Y, **options)
        yield case("l1_loss", by_torch(F.l1_loss), X, Y, **options)
        yield case("smooth_l1_loss", by_torch(F.smooth_l1_loss), X, Y, beta=1.5, **options)
        yield case("huber_loss", by_torch(F.huber_loss), X, Y, delta=1.5, **options)
        probabilities = P / 2, positive(2, 3, seed=1) / 2, positive(3)
        expected = by_torch(F.binary_cross_entropy)
        yield case("binary_cross_entropy", expected, *probabilities, **options)
        weights = positive(2, 1), positive(3)
        yield case("binary_cross_entropy_with_logits", by_torch(bce), X, P / 2, *weights, **options)
        arrays = values(4, 3), LABELS, positive(3)
        options["ignore_index"] = 1
        yield case("nll_loss", by_torch(F.nll_loss), *arrays, **options)
        options["label_smoothing"] = 0.2
        yield case("cross_entropy", by_torch(F.cross_entropy), *arrays, **options)
    yield case("smooth_l1_loss", by_torch(F.smooth_l1_loss), X, Y, beta=0.0)
    yield case("kl_div", by_torch(F.kl_div), X, P, reduction="batchmean")
    yield case("kl_div", by_torch(F.kl_div), X, Y, reduction="none", log_target=True)
    yield case("kl_div", lambda x, target: np.mean(target * (np.log(target) - x)), X, P)
    yield case("mse_loss", by_torch(F.mse_loss), EMPTY, EMPTY, reduction="sum")
    yield case("l1_loss", by_torch(F.l1_loss), SCALAR, values(seed=1))
    yield case("binary_cross_entropy_with_logits", by_torch(bce), SCALAR, positive() / 2)
    for name in ("nll_loss", "cross_entropy"):
        expected = by_torch(getattr(F, name))
        yield case(name, expected, CUBE, np.array([LABELS, [-100, 1, 1, 0]]))
        yield case(name, expected, values(3), np.array(2), positive(3))
        yield case(name, expected, EMPTY, np.zeros(0, int), reduction="sum")


def linear_cross_entropy(x, linear_weight, target, bias=None, weight=None, **options):
    options = {k: v for k, v in options.items() if k not in ("batch_chunk_size", "acc_policy")}
    logits = torch.einsum(
        "...i,ci->...c" if linear_weight.ndim == 2 else "ni,cdi->ncd", x, linear_weight
    )
    return F.cross_entropy(logits if bias is None else logits + bias, target, weight, **options)


def ctc_loss(x, *arrays, norm_by_times=False, **options):
    return F.ctc_loss(x.log_softmax(-1), *arrays, **options)


def fused_losses():
    expected, x = by_torch(linear_cross_entropy), values(4, 2)
    arrays = x, values(3, 2), LABELS, values(3), positive(3)
    yield case("linear_cross_entropy", expected, *arrays, ignore_index=1, label_smoothing=0.2)
    options = {"reduction": "none", "batch_chunk_size": 3, "acc_policy": "compact"}
    yield case("linear_cross_entropy", expected, *arrays[:3], **options)
    yield case("linear_cross_entropy", expected, values(2), values(3, 2), np.array(1))
    arrays = values(2, 2), values(3, 2, 2), LABELS.reshape(2, 2), values(3, 2)
    yield case("linear_cross_entropy", expected, *arrays, reduction="none")

    def ctc(x, *integers, **options):
        arrays = (np.array(own, int) for own in integers)
        return case("ctc_loss", by_torch(ctc_loss), x, *arrays, **options)

    logits = values(4, 2, 3)
    yield ctc(logits, [[1, 1], [2, 1]], [4, 3], [2, 2])
    yield ctc(logits, [[1, 0], [0, 0]], [4, 2], [2, 0], blank=2)
    yield ctc(logits, [2, 1, 2], [3, 4], [1, 2], reduction="sum")
    yield ctc(logits, [[1, 1], [2, 1]], [2, 2], [2, 2], reduction="none", zero_infinity=True)
    yield ctc(logits, [[], []], [4, 0], [0, 0], reduction="none")
    yield ctc(values(3, 3), [2, 1], 3, 2, reduction="none")
    # With one frame, the option leaves the derivative as it is.
    yield ctc(logits, [[1], [2]], [1, 1], [1, 1], norm_by_times=True)


def pairwise_distance(x1, x2, p=2, eps=1e-6, keepdims=False):
    return np.linalg.vector_norm(x1 - x2 + eps, axis=-1, ord=p, keepdims=keepdims)


def cosine_embedding_loss(x1, x2, target, margin=0, reduction="mean"):
    """PyTorch's own adds 1e-12 to each squared norm."""
    cosine = np.vecdot(x1, x2) / np.linalg.norm(x1, axis=-1) / np.linalg.norm(x2, axis=-1)
    losses = np.where(target == 1, 1 - cosine, np.maximum(cosine - margin, 0))
    return losses.mean() if reduction == "mean" else losses


def distances():
    yield case("pairwise_distance", pairwise_distance, X, Y)
    yield case("pairwise_distance", pairwise_distance, X, values(3), p=3.0, eps=0.1, keepdims=True)
    yield case("pdist", distance.pdist, values(4, 2))
    yield case("pdist", lambda x, p: distance.pdist(x, "minkowski", p=p), values(4, 2), p=1.5)
    yield case("pdist", distance.pdist, values(1, 2))
    expected, arrays = by_torch(F.triplet_margin_loss), [values(4, 3, seed=n) for n in range(3)]
    yield case("triplet_margin_loss", expected, *arrays)
    options = {"margin": 0.5, "p": 3.0, "eps": 0.1, "swap": True, "reduction": "none"}
    yield case("triplet_margin_loss", expected, *arrays, **options)
    signs, options = np.array([1, -1, -1, -1]), {"margin": -0.3, "reduction": "none"}
    yield case("cosine_embedding_loss", cosine_embedding_loss, *arrays[:2], signs, **options)
    yield case("cosine_embedding_loss", cosine_embedding_loss, X[0], Y[0], np.array(1))


def multi_margin_loss(x, target, weight=None, **options):
    return F.multi_margin_loss(x, target, weight=weight, **options)


def margins_and_likelihoods():
    def same(name, *arrays, **options):
        return case(name, by_torch(getattr(F, name)), *arrays, **options)

    signs, listed = np.array([[1, -1, -1], [-1, 1, -1]]), np.array([[2, -1, 0], [1, 1, -1]])
    for reduction in ("none", "sum", "mean"):
        options = {"reduction": reduction}
        yield same("hinge_embedding_loss", X, signs, margin=0.7, **options)
        yield same("margin_ranking_loss", X, Y, signs * 1.0, margin=0.3, **options)
        yield same("soft_margin_loss", X, signs * 1.0, **options)
        yield same("multilabel_soft_margin_loss", X, P / 2, positive(3), **options)
        yield same("multilabel_margin_loss", X, listed, **options)
        yield same("gaussian_nll_loss", X, Y, P, **options)
        yield same("poisson_nll_loss", X, P, **options)
        arrays = values(4, 3), LABELS, positive(3)
        yield case("multi_margin_loss", by_torch(multi_margin_loss), *arrays, p=2, **options)
    yield same("multi_margin_loss", values(3), np.array(1), margin=2.0, reduction="none")
    yield same("multi_margin_loss", EMPTY, np.zeros(0, int), reduction="sum")
    yield same("multilabel_margin_loss", values(3), np.array([0, 2, -1]), reduction="none")
    yield same("gaussian_nll_loss", X, values(3), positive(2), full=True, eps=0.1)
    yield same("poisson_nll_loss", positive(2, 3, seed=1), P, log_input=False, full=True, eps=0.1)


def cases():
    yield from regression_and_cross_entropies()
    yield from fused_losses()
    yield from distances()
    yield from margins_and_likelihoods()
