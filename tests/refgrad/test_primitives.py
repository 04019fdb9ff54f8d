"""Every primitive against its contract: value, derivatives, types, batching and sharding."""

import itertools
import math

import mpmath as mp
import numpy as np
import pytest
import scipy.linalg
import scipy.special
from numpy.linalg import matrix_power

import refgrad as rg
from refgrad.core import PRIMITIVES, evaluate
from refgrad.sharding.array import Sharded
from refgrad.tensors import apply
from refgrad_helpers import (
    assert_close,
    assert_matches_finite_differences,
    complex_values,
    invertible,
    positive,
    values,
)

# Sizes 2 and 4 leave a rank of three empty; sizes 3 and 5 are uneven on two.
X, Y, P = values(2, 3), values(2, 3, seed=1), positive(2, 3)
CUBE = values(2, 3, 4)
SCALAR = np.array(0.7)
INDEX, ROWS = np.array([2, -1, 0, 0, 1]), np.array([[1, 1, -3], [0, 2, 1]])
TIED = np.array([[1.0, 3.0, 3.0], [2.0, 0.0, -1.0]])
SQUARES, TURNED = values(2, 3, 3), np.array([[41.0, 14.0], [10.0, 34.0]])
DEFINITE = SQUARES / 4 + 3 * np.eye(3)
Z, W = complex_values(2, 3), complex_values(2, 3, seed=1)
TRIANGLE = np.array([[1, 3j], [0, 5]])
UNSCALED = {"times": 0, "power": 0}
SIDES = {"sides": ("right", "left"), "cusp": False}


def case(name, expected, *operands, **params):
    return pytest.param(PRIMITIVES[name], expected, operands, params, id=name)


def each(function):
    return np.vectorize(function, otypes=[float])


def added_into(index, x, size):
    totals = np.zeros((len(x), size))
    np.add.at(totals, (np.arange(len(x))[:, None], index), x)
    return totals


def qr_by_cholesky(a):
    r = np.linalg.cholesky(a.mT @ a).mT
    return np.concatenate([a @ np.linalg.inv(r), r], -2)


def on_complex(name, function, *operands, **params):
    return case(f"complex_{name}", np.vectorize(function, otypes=[complex]), *operands, **params)


def triangle_vectors(a):
    second = np.array([0.6j, 0.8])
    side = second @ np.exp(-np.sqrt([1, 2]))
    return np.stack([[1, 0], second * abs(side) / side], -1)


_LIKE_MPMATH = "exp expm1 log log1p sqrt sin cos sinh cosh tanh asin acos atan asinh acosh atanh"
CASES = [
    *(on_complex(name, getattr(mp, name), Z) for name in (*_LIKE_MPMATH.split(), "sigmoid")),
    on_complex("power", mp.power, Z, W),
    on_complex("sinc", lambda z: mp.diff(mp.sincpi, z), Z, order=1),
    on_complex("tanh_slope", lambda z: mp.sech(z) ** 2, Z),
    on_complex("tanhshrink", lambda z: z - mp.tanh(z), Z),
    on_complex("one_plus_square", lambda z: 1 + z * z, Z),
    *(
        on_complex(f"root_for_{name}", lambda z, name=name: 1 / mp.diff(getattr(mp, name), z), Z)
        for name in ("asin", "asinh", "acosh")
    ),
    case("join", lambda x, y: x + 1j * y, X, Y),
    case("real", np.real, Z),
    case("imaginary", np.imag, Z),
    case("conjugate", np.conj, Z),
    case("undefined_slope", lambda mask, x: x, P < 0, X),
    case("fourier", lambda z: z @ scipy.linalg.dft(3), Z, sign=-1),
    case("fourier", lambda z: z @ scipy.linalg.dft(3).conj(), Z, sign=1),
    case("complex_log_det", lambda a: np.log(np.linalg.det(a)), complex_values(2, 3, 3)),
    case("general_eigenvalues", np.diagonal, TRIANGLE),
    case("general_eigenvectors", triangle_vectors, TRIANGLE),
    case("add", np.add, X, Y),
    case("add", np.add, X, SCALAR),
    case("subtract", np.subtract, X, Y),
    case("multiply", np.multiply, X, Y),
    case("multiply", np.multiply, SCALAR, Y),
    case("divide", np.divide, X, Y),
    case("power", each(math.pow), P, Y),
    case("exp", each(math.exp), X),
    case("decrement", lambda x: x - 1, X),
    case("expm1", each(math.expm1), X),
    case("log", each(math.log), P),
    case("log1p", each(math.log1p), P),
    case("sqrt", each(math.sqrt), P),
    case("sin", each(math.sin), X),
    case("cos", each(math.cos), X),
    case("sigmoid", lambda x: 1 / (1 + np.exp(-x)), X),
    case("sigmoid_slope", lambda x: np.exp(x) / (1 + np.exp(x)) ** 2, X),
    case("tanh", each(math.tanh), X),
    case("erf", each(math.erf), X),
    case("erfc", each(math.erfc), X),
    case("logaddexp", lambda x, y: np.log(np.exp(x) + np.exp(y)), X, Y),
    case("hypot", each(math.hypot), X, Y),
    case("atan2", each(math.atan2), X, Y),
    case("one_minus_square", lambda x: 1 - x * x, X),
    case("asin", each(math.asin), X / 2),
    case("acos", each(math.acos), X / 2),
    case("atanh", each(math.atanh), X / 2),
    case("acosh", each(math.acosh), 1 + P),
    case("asinh", each(math.asinh), X),
    case("sinh", each(math.sinh), X),
    case("cosh", each(math.cosh), X),
    case("tanhshrink", lambda x: x - np.tanh(x), X),
    case("erfinv", each(mp.erfinv), X / 2),
    case("lgamma", each(math.lgamma), P),
    case("polygamma", each(lambda x: mp.psi(1, x)), P, order=1),
    case("bessel_i", each(lambda x: mp.besseli(2, x).real), X, order=2),
    case("sinc", each(lambda x: mp.diff(mp.sincpi, x)), X, order=1),
    case("xlogy", lambda x, y: x * np.log(y), X, P),
    case("xlog1py", lambda x, y: x * np.log1p(y), X, P - 1),
    case("cbrt", lambda x: np.sign(x) * np.abs(x) ** (1 / 3), X),
    case("ndtri", each(lambda x: mp.sqrt(2) * mp.erfinv(2 * x - 1)), P / 2),
    case("erfcx", lambda x: 2 * x * scipy.special.erfcx(x) - 2 / math.sqrt(math.pi), X, times=1),
    case("scaled_bessel_i", lambda x: scipy.special.ive(1, x), P, order=1, times=0),
    case("lgamma_rise", each(lambda x, step: mp.log(mp.rf(x, step))), 30 + X, Y, times=0),
    case("gamma_density", each(lambda a, x: x**a / mp.exp(x) / mp.gamma(a)), P, P + 1, **UNSCALED),
    case("incomplete_gamma", scipy.special.gammaincc, P, P[::-1], upper=True, times=0),
    case("fmod", each(math.fmod), 3 * X, Y),
    case("nearest", each(round), X),
    case("trunc", each(math.trunc), X),
    case("where", np.where, P > 1, X, Y),
    case("stop_gradient", lambda x: x, X),
    case("roundoff", np.zeros_like, X, promoted=False),
    case("floor", each(math.floor), X),
    case("greater", np.greater, TIED, TIED[::-1, ::-1]),
    case("greater_equal", np.greater_equal, TIED, np.array(2.0)),
    case("equal", np.equal, TIED, np.array(3.0)),
    case(
        "convert",
        lambda x: x.astype(np.float32),
        X,
        source=np.dtype(np.float64),
        dtype=np.dtype(np.float32),
    ),
    case("branch", lambda margin, x, y: np.where(margin > 0, x, y), P - 1, X, Y, **SIDES),
    case("side", lambda x: [[0, 1, 1], [0.5, 0, 0]], TIED - 2, **SIDES),
    case("share", lambda x: [[0, 0.5, 0.5], [1, 0, 0]], TIED),
    case(
        "ranking",
        lambda x: [[[1, 0, 0], [0, 0.5, 0.5], [0, 0.5, 0.5]], np.eye(3)[::-1]],
        TIED,
    ),
    case("largest", lambda x: [max(row) for row in x], X),
    case("positions", lambda x: [[0, 1, 2], [2, 1, 0]], TIED, running=False),
    case("positions", lambda x: [[0, 1, 2], [0, 0, 0]], TIED, running=True),
    case("ordered", lambda x: [sorted(row) for row in x], X),
    case("expand", lambda x: np.stack([x] * 4, 1), X, axes=(-2,), sizes=(4,)),
    case("expand", lambda x: np.full((2, 3), x), SCALAR, axes=(-1, -2), sizes=(3, 2)),
    case("sum", lambda x: np.einsum("ijk->j", x), CUBE, axes=(-3, -1), sizes=(2, 4)),
    case("sum", np.sum, X, axes=(-2, -1), sizes=(2, 3)),
    case("permute", lambda x: np.einsum("ijk->kij", x), CUBE, order=(-1, -3, -2)),
    case("regroup", lambda x: x.reshape(6, 4), CUBE, old=(2, 3), new=(6,), after=1),
    case("regroup", lambda x: x.reshape(2, 3, 2, 2), CUBE, old=(4,), new=(2, 2), after=0),
    case("cumsum", lambda x: x @ np.tri(3).T, X, reverse=False),
    case("cumsum", lambda x: x @ np.tri(3), X, reverse=True),
    case("gather", lambda index, x: x[:, index], INDEX, X, size=3),
    case("gather", lambda index, x: x[[[0], [1]], index], ROWS, X, size=3),
    case("scatter", lambda index, x: added_into(index, x, 4), INDEX, values(2, 5), size=4),
    case("scatter", lambda index, x: added_into(index, x, 4), ROWS, X, size=4),
    case("matmul", lambda x, y: np.einsum("bik,bkj->bij", x, y), CUBE, values(2, 4, 5)),
    case("solve", lambda a, b: np.linalg.inv(a) @ b, invertible(2, 3, 3), CUBE),
    case("det", lambda a: np.linalg.eigvals(a).prod(-1).real, values(2, 3, 3)),
    case("log_det", lambda a: np.log(np.abs(np.linalg.det(a))), SQUARES),
    case("det_sign", lambda a: np.sign(np.linalg.det(a)), SQUARES),
    case("cholesky", lambda a: np.linalg.cholesky((a + a.mT) / 2), DEFINITE),
    case("qr", qr_by_cholesky, CUBE.mT),
    case("eigenvalues", lambda a: np.sort(np.linalg.eigvals(a + a.mT).real / 2), SQUARES),
    case("eigenvectors", lambda a: [[0.6, 0.8], [-0.8, 0.6]], TURNED),
    case("singular_values", lambda a: np.linalg.eigvalsh(a @ a.mT)[:, ::-1] ** 0.5, CUBE),
    case("singular_vectors", lambda a: [[0.6], [0.8], [-1]], np.array([[-3.0], [-4.0]])),
    case("polar", lambda a: [scipy.linalg.polar(one)[0] for one in a], CUBE),
    case("nuclear", lambda a: np.linalg.matrix_norm(a, ord="nuc"), CUBE),
    case("pseudo_inverse", lambda a: a.mT @ np.linalg.inv(a @ a.mT), CUBE, rtol=None),
    case(
        "exponential",
        lambda a: sum(matrix_power(a, n) / math.factorial(n) for n in range(20)),
        SQUARES / 4,
    ),
    case("lu", lambda a: [scipy.linalg.lu_factor(one)[0] for one in a], DEFINITE),
    case("pivots", lambda a: [scipy.linalg.lu_factor(one)[1] + 1 for one in a], CUBE, pivot=True),
    case("pivot_leads", lambda a: [31, 34 - 140 / 41], TURNED, pivot=True),
    case("row_order", lambda pivots: [[2, 0, 1], [1, 0, 2]], np.array([[3, 3], [1, 1]]), rows=3),
    case("free_sign", np.ones_like, X),
    case("regular", lambda gap, jump, x: x, P, Y, X),
    case(
        "uniform",
        lambda origin: np.random.default_rng([7, 5]).random((2, 3)),
        np.array([7, 3], np.uint64),
        offset=2,
        shape=(2, 3),
    ),
]
FIELDS = ("primitive", "expected", "operands", "params")
every_case = pytest.mark.parametrize(FIELDS, CASES)


def test_the_cases_cover_every_primitive():
    assert {one.id for one in CASES} == set(PRIMITIVES)


@every_case
def test_value(primitive, expected, operands, params):
    assert_close(evaluate(primitive, operands, params), expected(*operands))


@every_case
def test_type_rules_agree_with_the_result(primitive, expected, operands, params):
    result = evaluate(primitive, operands, params)
    assert primitive.result_type(operands, params) == (result.shape, result.dtype)


@pytest.mark.parametrize(
    FIELDS, [one for one in CASES if any(one.values[0].rules) and one.id != "convert"]
)
def test_derivatives(primitive, expected, operands, params):
    # A scalar beside an array is a constant: only `stretch` sums a gradient back.
    rank = max(operand.ndim for operand in operands)
    moving = [i for i, x in enumerate(operands) if primitive.rules[i] and x.ndim == rank]

    def function(*inputs):
        given = dict(zip(moving, inputs, strict=True))
        return apply(primitive, *(given.get(i, x) for i, x in enumerate(operands)), **params)

    assert_matches_finite_differences(function, [operands[i] for i in moving])


def test_convert_passes_derivatives_through_in_the_source_dtype():
    x = rg.tensor(X, np.float32, requires_grad=True)
    y = apply(PRIMITIVES["convert"], x, source=x.dtype, dtype=np.dtype(np.float64))
    (first,) = rg.grad(y * y, x, create_graph=True)
    (second,) = rg.grad(first, x)
    assert first.dtype == second.dtype == np.float32
    np.testing.assert_array_equal(first.numpy(), 2 * x.numpy())
    np.testing.assert_array_equal(second.numpy(), np.full((2, 3), 2))


@pytest.mark.parametrize(FIELDS, [one for one in CASES if not any(one.values[0].rules)])
def test_a_primitive_without_rules_ends_the_tape(primitive, expected, operands, params):
    inputs = [rg.tensor(x, requires_grad=x.dtype.kind in "fc") for x in operands]
    assert not apply(primitive, *inputs, **params).requires_grad


@every_case
def test_leading_axes_are_a_batch(primitive, expected, operands, params):
    rank = max(operand.ndim for operand in operands)
    can_vary = [i for i, operand in enumerate(operands) if operand.ndim == rank]
    for varied in [can_vary, *([i] for i in can_vary)]:
        members = [
            [np.roll(x, shift) if i in varied else x for i, x in enumerate(operands)]
            for shift in range(4)
        ]
        batched = [
            np.reshape([member[i] for member in members], (2, 2, *x.shape)) if i in varied else x
            for i, x in enumerate(operands)
        ]
        singly = np.array([evaluate(primitive, member, params) for member in members])
        together = evaluate(primitive, batched, params)
        # Rolled elements may leave the domain, and then give NaN in the same places.
        assert_close(
            np.nan_to_num(together), np.nan_to_num(singly.reshape(2, 2, *singly.shape[1:]))
        )


def every_placement(array, mesh):
    """Terms of a sum are all non-zero and all different, or a wrong rule could pass."""
    options = [rg.Replicate(), rg.Partial(), *map(rg.Shard, range(array.ndim))]
    for placements in itertools.product(options, repeat=len(mesh.shape)):
        axes = [placement.axis for placement in placements if isinstance(placement, rg.Shard)]
        if len(set(axes)) < len(axes):
            continue
        sharded = Sharded.on(mesh, array).placed(placements)
        for dimension, placement in enumerate(placements):
            if placement == rg.Partial() and array.dtype.kind in "ifc":
                pieces = list(sharded.pieces)
                for first, *others in mesh.lines(dimension):
                    for amount, other in enumerate(others, 1):
                        pieces[first] = np.asarray(pieces[first] - amount)
                        pieces[other] = np.asarray(pieces[other] + amount)
                sharded = Sharded(mesh, placements, pieces, array.shape, array.dtype)
        yield sharded


@pytest.mark.parametrize("mesh_shape", [(2,), (3,), (2, 2)], ids=str)
@every_case
def test_sharding_rule(primitive, expected, operands, params, mesh_shape):
    mesh = rg.Mesh(*mesh_shape)
    whole = evaluate(primitive, operands, params)
    for placed in itertools.product(*(every_placement(operand, mesh) for operand in operands)):
        result = evaluate(primitive, placed, params)
        seen = np.array(result.on_each_rank())
        context = [operand.placements for operand in placed]
        assert (result.shape, result.dtype) == (whole.shape, whole.dtype), context
        assert (seen.shape[1:], seen.dtype) == (whole.shape, whole.dtype), context
        assert np.abs(seen.astype(complex) - whole).max() < 1e-12, context
