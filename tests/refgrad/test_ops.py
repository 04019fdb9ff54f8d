"""Every op against an independent value, finite differences, and its own eager result."""

import inspect
import math

import ml_dtypes
import numpy as np
import pytest
import torch
from scipy import special

import refgrad as rg
from refgrad.autodiff import as_tuple
from refgrad_helpers import (
    assert_all_close,
    assert_close,
    assert_matches_finite_differences,
    derivatives,
    invertible,
    leaves,
    positive,
    values,
)

F = torch.nn.functional
X, Y, P = values(2, 3), values(2, 3, seed=1), positive(2, 3)
CUBE, IMAGE = values(2, 3, 4), values(2, 4, 5, 6)
SCALAR, ONE, EMPTY = values(), values(1), values(0, 3)
LABELS = np.array([2, 0, 1, 2])


def case(name, expected, *arrays, **options):
    """`expected` is called as the op is, on arrays."""
    label = f"{name}{[array.shape for array in arrays]}{options or ''}".replace(" ", "")
    return pytest.param(name, expected, arrays, options, id=label)


def by_torch(function):
    def expected(*arrays, **options):
        return function(*map(torch.tensor, arrays), **options).numpy()

    return expected


def call(name, options):
    def function(*inputs):
        rg.seed(0)
        return rg.OPS[name](*([inputs] if name in ("concat", "stack") else inputs), **options)

    return function


UNARY = {
    "abs": np.abs,
    "cos": np.cos,
    "elu": by_torch(F.elu),
    "erf": special.erf,
    "erfc": special.erfc,
    "exp": np.exp,
    "expm1": np.expm1,
    "floor": np.floor,
    "gelu": by_torch(F.gelu),
    "leaky_relu": by_torch(F.leaky_relu),
    "negative": np.negative,
    "reciprocal": np.reciprocal,
    "relu": by_torch(F.relu),
    "sigmoid": by_torch(torch.sigmoid),
    "sign": np.sign,
    "silu": by_torch(F.silu),
    "sin": np.sin,
    "softplus": by_torch(F.softplus),
    "square": np.square,
    "stop_gradient": np.copy,
    "tanh": np.tanh,
}
UNARY_POSITIVE = {"log": np.log, "log1p": np.log1p, "rsqrt": lambda x: x**-0.5, "sqrt": np.sqrt}
COMPARISONS = ["equal", "greater", "greater_equal", "less", "less_equal", "not_equal"]
BINARY = ["add", "atan2", "divide", "logaddexp", "maximum", "minimum", "multiply", "subtract"]
REDUCTIONS = {
    "logsumexp": special.logsumexp,
    "max": np.max,
    "mean": np.mean,
    "min": np.min,
    "prod": np.prod,
    "std": np.std,
    "sum": np.sum,
    "var": np.var,
    "vector_norm": np.linalg.vector_norm,
}
ALONG_AN_AXIS = {
    "cumprod": np.cumprod,
    "cumsum": np.cumsum,
    "flip": np.flip,
    "log_softmax": by_torch(lambda x, axis: F.log_softmax(x, axis)),
    "softmax": by_torch(lambda x, axis: F.softmax(x, axis)),
    "sort": np.sort,
}


def layer_norm(x, weight=None, bias=None, normalized_shape=None, eps=1e-5):
    return F.layer_norm(x, normalized_shape or x.shape[-1:], weight, bias, eps)


def bce(x, target, weight=None, pos_weight=None, **options):
    return F.binary_cross_entropy_with_logits(x, target, weight, pos_weight=pos_weight, **options)


def scatter_add(x, indices, source, axis=-1):
    return torch.scatter_add(x, axis, indices % x.shape[axis], source)


def split(x, sizes, axis=0):
    return tuple(np.split(x, np.cumsum(sizes)[:-1], axis))


def dropout(x, p=0.5, training=True):
    kept = np.random.default_rng([0, 0]).random(x.shape) >= p
    return x * kept / (1 - p or 1) if training else x


def elementwise_cases():
    for name, expected in UNARY.items():
        yield from (case(name, expected, x) for x in (X, SCALAR, EMPTY))
    for name, expected in UNARY_POSITIVE.items():
        yield from (case(name, expected, x) for x in (P, positive(), EMPTY))
    for name in BINARY + COMPARISONS:
        for x, y in [(values(2, 1, 3), values(4, 1)), (SCALAR, Y), (EMPTY, ONE)]:
            yield case(name, getattr(np, name), x, y)
    yield case("pow", np.power, P, values(3))
    yield case("pow", np.power, positive(), SCALAR)
    yield case("pow", np.power, X, np.array([2, 3, -1]))
    yield case("multiply", np.multiply, X, Y > 0)
    yield case("where", np.where, X > 0, values(3), values(2, 1))
    yield case("where", np.where, np.array(True), X, SCALAR)
    yield case("where", np.where, X > 0, X, np.arange(3))
    yield case("clip", np.clip, CUBE, -positive(4), positive(3, 1))
    yield case("clip", np.clip, X, np.array(1.0), np.array(-1.0))
    yield case("clip", np.maximum, X, SCALAR)
    yield case("elu", by_torch(F.elu), X, alpha=0.3)
    yield case("gelu", by_torch(F.gelu), X, approximate="tanh")
    yield case("leaky_relu", by_torch(F.leaky_relu), X, negative_slope=-2.0)
    yield case("softplus", by_torch(F.softplus), CUBE, beta=2.0, threshold=1.0)


def reduction_cases():
    for name, expected in REDUCTIONS.items():
        yield case(name, expected, X)
        yield case(name, expected, CUBE, axis=(2, 0), keepdims=True)
        yield case(name, expected, CUBE, axis=-2)
        yield case(name, expected, EMPTY, axis=1)
        if name not in ("std", "var"):
            yield case(name, expected, SCALAR)
            yield case(name, expected, values(2, 1), axis=1)
    for name in ("sum", "prod", "vector_norm"):
        yield case(name, REDUCTIONS[name], EMPTY, axis=0, keepdims=True)
    for name, expected in ALONG_AN_AXIS.items():
        yield case(name, expected, values(5, 2, 2), axis=0)
        yield case(name, expected, ONE, axis=0)
        if not name.endswith("softmax"):  # Those refuse an empty axis.
            yield case(name, expected, EMPTY, axis=0)
        yield case(name, expected, EMPTY, axis=-1)
    for order in (1, 1.5, 3, math.inf, -math.inf):
        yield case("vector_norm", np.linalg.vector_norm, X, axis=1, ord=order)
    yield case("std", np.std, X, axis=1, correction=1)
    yield case("var", np.var, X, correction=1.5)
    yield case("var", np.var, SCALAR)
    yield case("sum", np.sum, X, axis=())
    yield case("sum", np.sum, X, axis=np.int64(1))
    yield case("sum", np.sum, X > 0, axis=0)
    yield case("cumsum", np.cumsum, X > 0, axis=0)
    yield case(
        "logsumexp", lambda x, w, axis: special.logsumexp(x, axis, w), X, positive(3), axis=1
    )
    yield case("sort", lambda x, descending: np.sort(x)[:, ::-1], X, descending=True)


def shape_cases():
    for x, shape in [(CUBE, (4, -1)), (CUBE, (2, 1, 12)), (SCALAR, (1, 1)), (ONE, ())]:
        yield case("reshape", np.reshape, x, shape=shape)
    yield case("reshape", np.reshape, EMPTY, shape=(0, 5))
    yield case("reshape", np.reshape, EMPTY, shape=(3, 0))
    yield case("permute_dims", np.permute_dims, CUBE, axes=(1, -1, 0))
    yield case("permute_dims", np.permute_dims, SCALAR, axes=())
    yield case("expand_dims", np.expand_dims, X, axis=-2)
    yield case("expand_dims", np.expand_dims, SCALAR, axis=0)
    yield case("broadcast_to", np.broadcast_to, values(3, 1), shape=(2, 3, 4))
    yield case("broadcast_to", np.broadcast_to, ONE, shape=(1, 0))
    yield case("concat", lambda *xs, axis: np.concat(xs, axis), X, values(2, 1), Y, axis=-1)
    yield case("concat", lambda *xs: np.concat(xs), EMPTY, X)
    yield case("concat", lambda *xs: np.concat(xs), X, np.arange(3)[None])
    yield case("stack", lambda *xs, axis: np.stack(xs, axis), X, Y, axis=-2)
    yield case("stack", lambda *xs: np.stack(xs), SCALAR)
    yield case("split", split, CUBE, sizes=(1, 0, 3), axis=-1)
    yield case("unstack", np.unstack, CUBE, axis=1)
    yield case("unstack", np.unstack, ONE)
    yield case("flip", np.flip, CUBE)
    yield case("flip", np.flip, SCALAR)
    yield case("tril", np.tril, CUBE, k=-1)
    yield case("tril", np.tril, EMPTY)
    for key in [-1, (1, 2, 0), np.s_[..., None, ::-2], np.s_[:, [0, 0, -1]], np.s_[:, 2:2]]:
        yield case("getitem", lambda x, key: x[key], CUBE, key=key)
    yield case("getitem", lambda x, key: x[key], SCALAR, key=None)
    for indices in ([[2, -1], [0, 0]], 1, np.zeros(0, int)):
        yield case("take", np.take, CUBE, np.array(indices), axis=1)
    yield case("take", np.take, values(200), np.array([1, -100], np.int8), axis=0)
    yield case("take", np.take, values(3), np.array([2, 2], np.uint64), axis=0)
    indices = np.array([[1, -1, 0], [1, 0, 0], [-2, 1, 0]])
    yield case("take_along_axis", np.take_along_axis, X, indices, axis=0)
    yield case("take_along_axis", np.take_along_axis, EMPTY, np.zeros((0, 2), int), axis=1)
    yield case("scatter_add", by_torch(scatter_add), X, indices, values(3, 3), axis=0)
    yield case("scatter_add", by_torch(scatter_add), X, np.zeros((2, 0), int), values(2, 0))


def linalg_cases():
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


def loss_cases():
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


def layer_cases():
    norm, attention = by_torch(layer_norm), by_torch(F.scaled_dot_product_attention)
    affine = values(3, 4), values(3, 4, seed=1)
    yield case("layer_norm", norm, CUBE, *affine, normalized_shape=(3, 4), eps=0.1)
    yield from (case("layer_norm", norm, x) for x in (X, values(2, 1), EMPTY, EMPTY.T))
    name, qkv = "scaled_dot_product_attention", (CUBE, values(2, 5, 4), values(2, 5, 2))
    yield case(name, attention, *qkv, is_causal=True, scale=0.7)
    yield case(name, attention, *qkv, values(3, 5))
    yield case(name, attention, *qkv, np.tri(3, 5, 1, dtype=bool))
    yield case(name, attention, values(1, 3, 0), values(1, 2, 0), values(1, 2, 2))
    for options in [{}, {"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}]:
        yield case("dropout", dropout, CUBE, **options)
    yield from (case("dropout", dropout, x) for x in (SCALAR, EMPTY))


def window_cases():
    conv = by_torch(F.conv2d)
    options = {"stride": (2, 1), "padding": (1, 2), "dilation": (1, 2), "groups": 2}
    yield case("conv2d", conv, IMAGE, values(6, 2, 2, 3), values(6), **options)
    yield case("conv2d", conv, values(1, 1, 1, 1), values(1, 1, 3, 3), padding=1)
    yield case("conv2d", conv, values(0, 2, 3, 3), values(1, 2, 2, 2))
    for name, extra in [
        ("avg_pool2d", {"count_include_pad": False}),
        ("max_pool2d", {"dilation": (1, 2)}),
    ]:
        pool = by_torch(getattr(F, name))
        options = {"kernel_size": (2, 3), "stride": 2, "padding": 1, "ceil_mode": True}
        yield case(name, pool, values(2, 5, 6), **options)
        yield case(name, pool, values(1, 2, 5, 6), **options, **extra)
        yield case(name, pool, values(1, 1, 5, 4), kernel_size=2)
        yield case(name, pool, values(0, 1, 1, 1), kernel_size=1)
        yield case(name, pool, values(1, 2, 4), kernel_size=3, ceil_mode=True)


CASES = [
    *elementwise_cases(),
    *reduction_cases(),
    *shape_cases(),
    *linalg_cases(),
    *loss_cases(),
    *layer_cases(),
    *window_cases(),
]
FIELDS = ("name", "expected", "arrays", "options")
FIRST_CASES = list({one.values[0]: one for one in reversed(CASES)}.values())
every_case = pytest.mark.parametrize(FIELDS, CASES)


def test_the_cases_cover_every_op_and_move_every_option():
    assert {one.values[0] for one in CASES} == set(rg.OPS)
    for name, function in rg.OPS.items():
        given = [one.values[3] for one in CASES if one.values[0] == name]
        for option in inspect.signature(function).parameters.values():
            if option.kind is option.KEYWORD_ONLY:
                drawn = [options.get(option.name, option.default) for options in given]
                assert any(value != option.default for value in drawn), (name, option.name)


@every_case
def test_value(name, expected, arrays, options):
    results = as_tuple(call(name, options)(*leaves(arrays)))
    truth = expected(*arrays, **options)
    assert_all_close([y.numpy() for y in results], truth if isinstance(truth, tuple) else [truth])


@pytest.mark.parametrize(FIELDS, [one for one in CASES if one.values[0] != "stop_gradient"])
def test_derivatives(name, expected, arrays, options):
    assert_matches_finite_differences(call(name, options), arrays)


def test_stop_gradient_makes_a_constant():
    (x,) = leaves([X])
    assert_close(rg.grad(x * rg.stop_gradient(x), x)[0], X)


@pytest.mark.parametrize("name", COMPARISONS)
def test_comparison_at_a_tie_and_with_nan(name):
    x = np.array([1, 2, 3, np.nan])
    np.testing.assert_array_equal(rg.OPS[name](x, 2).numpy(), getattr(np, name)(x, 2))


@every_case
def test_static_and_sharded_agree_with_eager(name, expected, arrays, options):
    function, mesh = call(name, options), rg.Mesh(3)
    eager = derivatives(function, leaves(arrays))
    spread = [
        rg.distribute(x, mesh, [rg.Shard(x.ndim - 1) if x.ndim else rg.Replicate()])
        for x in leaves(arrays)
    ]
    assert [y.dtype for y in as_tuple(function(*spread))] == [
        y.numpy().dtype for y in as_tuple(function(*leaves(arrays)))
    ]
    assert_all_close(derivatives(rg.static(function), spread), eager)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize(FIELDS, FIRST_CASES)
def test_a_narrow_dtype_is_the_float64_result_rounded_once(name, expected, arrays, options, dtype):
    def cast(array, to):
        return array if array.dtype.kind in "biu" else array.astype(to)

    def run(to):
        inputs = leaves([cast(cast(array, dtype), to) for array in arrays])
        outputs = as_tuple(call(name, options)(*inputs))
        cotangents = [values(*y.shape).astype(dtype).astype(to) for y in outputs]
        gradients = rg.grad(outputs, inputs, cotangents)
        return [t.numpy() for t in (*outputs, *gradients) if t is not None]

    for narrow, wide in zip(run(dtype), run(np.float64), strict=True):
        np.testing.assert_array_equal(narrow, cast(wide, dtype), strict=True)
