"""The right values for sizes of 0, scalars with an axis, and options at their limits."""

import mpmath
import numpy as np
import pytest

import refgrad as rg
from refgrad.autodiff import as_tuple
from refgrad.ops.facts import FACTS
from refgrad_helpers import assert_close, gradient, leaf, values

WITH_SCALAR_AXIS = [name for name, facts in FACTS.items() if facts.scalar_has_an_axis]


def along(function, point, direction, order):
    """The derivative of this order of `t -> function(point + t * direction)` at 0."""
    t = leaf(0.0)
    result = rg.sum(function(t * np.array(direction) + np.array(point)))
    for _ in range(order):
        (result,) = rg.grad(result, [t], create_graph=True)
    return result


def assert_agrees_with_mpmath(function, exact, point, direction):
    def on_the_line(t):
        return exact([x + t * step for x, step in zip(point, direction, strict=True)])

    with mpmath.workdps(50):
        for order in range(4):
            right = float(mpmath.diff(on_the_line, 0, order))
            assert_close(along(function, point, direction, order), right, rtol=1e-10)


@pytest.mark.parametrize("name", WITH_SCALAR_AXIS)
@pytest.mark.parametrize("axis", [0, -1])
def test_a_scalar_is_a_vector_of_one_element_along_its_axis(name, axis):
    options = {"axis": axis, **({"k": 1} if name in ("topk", "kthvalue") else {})}
    value, slope = {
        **dict.fromkeys(("var", "std", "log_softmax"), (0, 0)),
        **dict.fromkeys(("softmax", "softmin", "gumbel_softmax"), (1, 0)),
        "vector_norm": (1.5, -1),
        "aminmax": (-1.5, 2),
    }.get(name, (-1.5, 1))
    results = as_tuple(rg.OPS[name](-1.5, **options))
    assert {y.shape for y in results} == {()}
    assert_close(results[-1], value)
    assert_close(gradient(lambda x: rg.OPS[name](x, **options), -1.5), slope)


@pytest.mark.parametrize("order", [0.5, -1, -2])
def test_a_norm_of_order_below_one(order):
    assert_agrees_with_mpmath(
        lambda x: rg.vector_norm(x, ord=order),
        lambda xs: sum(abs(x) ** order for x in xs) ** (1 / mpmath.mpf(order)),
        [0.5, -2.0, 3.0],
        [1.0, 0.25, -2.0],
    )
    for scale in (1e-200, 1e200):
        assert_close(rg.vector_norm([scale, -scale], ord=order) / scale, 2 ** (1 / order))


def test_the_norm_of_order_zero_counts_and_a_zero_decides_one_of_negative_order():
    assert_close(rg.vector_norm([0.0, -2.0, 1e-300], ord=0), 2)
    assert_close(gradient(lambda x: rg.vector_norm(x, ord=0), [0.0, -2.0]), [0, 0])
    assert_close(rg.vector_norm([0.0, -2.0], ord=-1), 0)


@pytest.mark.parametrize("exponent", [2, 3, -1, -2])
def test_a_whole_power_of_a_negative_base(exponent):
    assert_agrees_with_mpmath(
        lambda x: rg.pow(x, float(exponent)), lambda xs: xs[0] ** exponent, [-1.5], [1.0]
    )


def test_layer_norm_without_eps():
    def first_element(xs):
        mean = sum(xs) / 3
        return (xs[0] - mean) / mpmath.sqrt(sum((x - mean) ** 2 for x in xs) / 3)

    assert_agrees_with_mpmath(
        lambda x: rg.layer_norm(x, eps=0.0)[0], first_element, [0.5, -2.0, 3.0], [1.0, 0.25, -2.0]
    )


@pytest.mark.parametrize(
    ("name", "shape", "options"),
    [
        ("batch_norm", (0, 2), {"training": True}),
        ("instance_norm", (3, 2, 0), {}),
        ("group_norm", (3, 2, 0), {"num_groups": 2}),
    ],
)
def test_the_weight_of_a_norm_over_no_elements_has_a_gradient_of_zero(name, shape, options):
    def function(weight):
        return rg.OPS[name](np.zeros(shape), weight=weight, **options)

    assert_close(gradient(function, [2.0, 3.0]), [0, 0])


def test_a_sum_of_no_terms_is_zero():
    image, filters = np.zeros((1, 0, 3)), np.zeros((2, 0, 2))
    assert_close(rg.conv1d(image, filters, [5.0, 7.0]), [[[5, 5], [7, 7]]])
    no_keys = np.zeros((0, 2))
    assert_close(rg.scaled_dot_product_attention(values(1, 2), no_keys, no_keys), [[0, 0]])
    for order in ("fro", "nuc", 1, 2, np.inf):
        assert_close(rg.matrix_norm(np.zeros((0, 3)), ord=order), 0)
    assert rg.softmax(np.zeros((2, 0))).shape == (2, 0)


def test_options_that_leave_the_input_as_it_is():
    x = [-0.25, 0.0, 2.0]
    for function in (lambda x: rg.diff(x, [9.0], n=0), lambda x: rg.hardshrink(x, lambd=-0.5)):
        assert_close(function(x), x)
        assert_close(gradient(function, x), [1, 1, 1])


@pytest.mark.parametrize(("of_x", "of_indices"), [((2, 3), (1, 4)), ((1, 3), (2, 4))])
def test_take_along_axis_broadcasts_the_other_axes(of_x, of_indices):
    x, indices = values(*of_x), np.arange(np.prod(of_indices)).reshape(of_indices) % 3
    assert_close(rg.take_along_axis(x, indices), np.take_along_axis(x, indices, -1))
    assert gradient(lambda x: rg.take_along_axis(x, indices), x).sum() == 8
