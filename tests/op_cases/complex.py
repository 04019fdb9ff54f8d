import numpy as np

from op_cases.common import P, X, Y, case
from refgrad_helpers import complex_values, values

Z = complex_values(2, 3)


def cases():
    for name in ("conj", "real", "imag", "angle"):
        yield from (case(name, getattr(np, name), x) for x in (Z, X[0]))
    yield case("complex", lambda x, y: x + 1j * y, X, Y[0])
    yield case("polar", lambda radius, phase: radius * np.exp(1j * phase), P[0], Y)
    yield case("view_as_real", lambda z: z[..., None].view(float), Z)
    yield case("view_as_complex", lambda x: x.view(complex)[..., 0], values(3, 2))
