import numpy as np

from op_cases.common import X, case


def cases():
    yield case("conj", np.conj, X)
