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
        weights = positive(2, 1), positive(3)
        yield case("binary_cross_entropy_with_logits", by_torch(bce), X, P / 2, *weights, **options)
        arrays = values(4, 3), LABELS, positive(3)
        options["ignore_index"] = 1
        yield case("nll_loss", by_torch(F.nll_loss), *arrays, **options)
        options["label_smoothing"] = 0.2
        yield case("cross_entropy", by_torch(F.cross_entropy), *arrays, **options)
    yield case("mse_loss", by_torch(F.mse_loss), EMPTY, EMPTY, reduction="sum")
    yield case("l1_loss", by_torch(F.l1_loss), SCALAR, values(seed=1))
    yield case("binary_cross_entropy_with_logits", by_torch(bce), SCALAR, positive() / 2)
    for name in ("nll_loss", "cross_entropy"):
        expected = by_torch(getattr(F, name))
        yield case(name, expected, CUBE, np.array([LABELS, [-100, 1, 1, 0]]))
        yield case(name, expected, values(3), np.array(2), positive(3))
        yield case(name, expected, EMPTY, np.zeros(0, int), reduction="sum")
