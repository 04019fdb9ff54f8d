"""Working precision and promotion."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

import refgrad as rg
from refgrad_helpers import assert_close, gradient, leaf

narrow = pytest.mark.parametrize("dtype", [np.float16, bfloat16, np.float32])


@narrow
def test_python_scalars_and_integers_do_not_widen(dtype):
    x = leaf([1, 2], dtype)
    for y in (x * 0.1, 2 - x, x * np.array([1, 2]), rg.where(x > 1, x, 0.0), x * (x > 1)):
        assert y.dtype == dtype
        assert rg.grad(y, x)[0].dtype == dtype


@pytest.mark.parametrize(
    ("left", "right", "result"),
    [
        (np.float16, bfloat16, np.float32),
        (bfloat16, np.float32, np.float32),
        (np.float16, np.float64, np.float64),
    ],
)
def test_mixed_dtypes_widen_and_each_gradient_keeps_its_own(left, right, result):
    x, y = leaf(2, left), leaf(3, right)
    assert (x * y).dtype == result
    assert [g.dtype for g in rg.grad(x * y, [x, y])] == [left, right]


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_a_long_sum_does_not_stall(dtype):
    ones = rg.tensor(np.ones(4096), dtype)
    assert_close(rg.sum(ones), 4096)
    assert_close(gradient(lambda x: x * ones, 1, dtype), 4096)


def test_an_intermediate_may_leave_the_range_of_float16():
    assert_close(rg.vector_norm(rg.tensor([3000, 4000], np.float16)), 5000)
    assert_close(rg.mean(rg.tensor([60000, 60000], np.float16)), 60000)


def test_a_result_beyond_the_range_is_infinite_without_a_warning():
    assert_close(rg.exp(rg.tensor(12, np.float16)), np.inf)


@pytest.mark.parametrize(
    ("dtype", "cotangent"), [(np.float64, np.float32), (np.float64, int), (np.float32, np.float64)]
)
def test_a_gradient_has_the_dtype_of_its_input_whatever_the_cotangent(dtype, cotangent):
    x = leaf([1, 2], dtype)
    for y in (x, x + 1, rg.flip(x)):
        assert rg.grad(y, x, [np.ones(2, cotangent)])[0].dtype == dtype


def test_an_integer_tensor_cannot_require_a_gradient():
    with pytest.raises(TypeError, match="int64"):
        rg.tensor([1, 2], requires_grad=True)


@pytest.mark.parametrize(
    "transform", [lambda function: function, rg.static], ids=["eager", "static"]
)
@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda n: n + n, np.array([2, 8], np.int32)),
        (lambda n: n / n, np.array([1.0, 1.0])),
        (rg.sqrt, np.array([1.0, 2.0])),
        (rg.sum, np.array(5, np.int64)),
        (lambda n: rg.sum(n > 0), np.array(2, np.int64)),
        (lambda n: rg.exp(n > 1), np.array([1, np.e])),
        (lambda n: rg.det(rg.outer(n, n) * np.eye(2, dtype=int)), np.array(16.0)),
    ],
)
def test_the_traced_dtype_of_an_integer_computation_is_the_real_one(transform, function, expected):
    def checked(n):
        result = function(n)
        assert result.dtype == expected.dtype
        return result

    result = transform(checked)(rg.tensor([1, 4], np.int32))
    assert result.dtype == expected.dtype
    assert_close(result, expected)


def test_a_list_of_numbers_is_an_array():
    assert_close(rg.add(leaf([1, 2]), [[1], [2]]), [[2, 3], [3, 4]])
    assert_close(rg.take(leaf([1, 2]), [1, 1]), [2, 2])
