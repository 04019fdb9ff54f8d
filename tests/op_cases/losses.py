import numpy as np

from op_cases.common import CUBE, EMPTY, LABELS, SCALAR, F, P, X, Y, by_torch, case
from refgrad_helpers import positive, values


def bce(x, target, weight=None, pos_weight=None, **options):
    return F.binary_cross_entropy_with_logits(x, target, weight, pos_weight=pos_weight, **options)


def cases():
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
