import numpy as np

from op_cases.common import CUBE, ONE, F, X, by_torch, case
from refgrad_helpers import invertible, values


def cases():
    for left, right in [
        ((2, 1, 2, 3), (3, 3, 2)),
        ((3,), (2, 3, 4)),
        ((2, 2, 3), (3,)),
        ((3,), (3,)),
        ((2, 0), (0, 3)),
        ((0, 2), (2, 1)),
    ]:
        yield case("matmul", np.matmul, values(*left), values(*right, seed=1))
    yield case("matmul", np.matmul, X, np.arange(3))
    yield case("matrix_transpose", np.matrix_transpose, CUBE)
    yield case("outer", np.outer, values(2), values(3))
    yield case("outer", np.outer, values(0), ONE)
    yield case("linear", by_torch(F.linear), CUBE, values(2, 4), values(2))
    yield case("linear", by_torch(F.linear), values(3), X)
    for shape in [(2, 3, 3), (1, 1), (0, 0), (0, 2, 2)]:
        yield case("det", np.linalg.det, values(*shape))
        yield case("inv", np.linalg.inv, invertible(*shape))
    yield case("solve", np.linalg.solve, invertible(2, 3, 3), values(3))
    yield case("solve", np.linalg.solve, invertible(3, 3), CUBE)
