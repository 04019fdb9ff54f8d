"""Cases that released frameworks get wrong, with cotangents of one."""

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, leaf, values


def split_in_two(data):
    return rg.distribute(leaf(data), rg.Mesh(2), [rg.Shard(0)])


def clamped_slice(x, start, size):
    return rg.take(x, np.clip(start, 0, x.shape[0] - size) + np.arange(size))


def test_prod_with_an_exact_zero():
    assert_close(gradient(rg.prod, [2, 0, 3]), [0, 6, 0])


def test_overlapping_windows_add_their_gradients():
    windows = np.array([[0, 1], [1, 2]])
    assert_close(gradient(lambda x: rg.take(x, windows), [1, 2, 3]), [1, 2, 1])


def test_max_over_two_axes_of_five():
    found = gradient(lambda x: rg.max(x, axis=(0, 1)), np.arange(8).reshape(2, 2, 2, 1, 1))
    assert_close(found.ravel(), [0, 0, 0, 0, 0, 0, 1, 1])


def test_the_weight_of_an_interpolation_gets_a_gradient():
    a, b = leaf([1, 2]), leaf([4, 0])
    assert_close(gradient(lambda w: a + w * (b - a), [0.3, 0.6]), [3, -2])


def test_scaling_zero_by_a_power_of_two():
    assert_close(gradient(lambda x: x * 2 ** rg.tensor(3), 0), 8)


def test_static_keeps_a_python_scalar_in_float64():
    assert gradient(rg.static(lambda x: x * 0.1), 1) == 0.1


def test_static_after_a_first_call_under_no_grad():
    square = rg.static(lambda x: x * x)
    with rg.no_grad():
        assert not square(leaf([1, 2])).requires_grad
    assert_close(gradient(lambda x: square(x) + x, [1, 2]), [3, 5])


@pytest.mark.parametrize("inside", [True, False])
def test_static_gradient_of_a_gradient(inside):
    def cube(x):
        return x * x * x

    def function(x):
        return rg.grad((cube if inside else rg.static(cube))(x), x, create_graph=True)[0] + x

    assert_close(gradient(rg.static(function) if inside else function, [1, 2]), [7, 13])


def test_static_with_an_unused_square_root_of_zero():
    both = rg.static(lambda x: (2 * x, rg.sqrt(x)))
    assert_close(gradient(lambda x: both(x)[0], 0), 2)


def test_static_average_pool_whose_last_window_is_cut_short():
    pool = rg.static(lambda x: rg.avg_pool2d(x, kernel_size=(1, 3), stride=(1, 2), ceil_mode=True))
    found = gradient(pool, np.ones((1, 1, 1, 6)))
    assert_close(found.ravel(), [1 / 3, 1 / 3, 2 / 3, 1 / 3, 5 / 6, 1 / 2])


@pytest.mark.parametrize("shape", [(16, 3), (5, 19), (19, 5)], ids=str)
def test_static_min_of_atan2_in_float32(shape):
    a, b = (values(*shape, seed=seed).astype(np.float32).astype(float) for seed in (0, 1))
    smallest = rg.static(lambda a, b: rg.min(rg.atan2(a, b), axis=1))
    found = gradient(lambda a: smallest(a, rg.tensor(b, np.float32)), a, np.float32)
    angle = np.arctan2(a, b)
    expected = (angle == angle.min(1, keepdims=True)) * b / (a * a + b * b)
    assert_close(found, expected, rtol=2**-24)


def test_static_backward_sees_a_scale_as_it_was_in_forward():
    x, scale = leaf([1, 1]), rg.tensor([2.0, 3.0])
    y = rg.static(lambda x, s: x * (s + 1))(x, scale)
    scale.numpy()[:] *= 10
    assert_close(rg.grad(y, x)[0], [3, 4])


def test_static_square_of_two_clamped_slices():
    function = rg.static(lambda x: rg.square(clamped_slice(clamped_slice(x, 1, 3), 5, 1)))
    assert_close(gradient(function, np.arange(1, 9)), [0, 0, 0, 8, 0, 0, 0, 0])


def test_recomputed_custom_backward_sees_that_its_input_needs_a_gradient():
    def backward(inputs, outputs, cotangents):
        return [2 * inputs[0] * cotangents[0] if inputs[0].requires_grad else None]

    square = rg.custom_vjp(lambda x: x * x, backward)
    assert_close(gradient(rg.recompute(square), [1, 3]), [2, 6])


def test_recomputed_exp_doubled_by_augmented_assignment():
    def doubled(x):
        y = rg.exp(x)
        y *= 2
        return y

    assert_close(gradient(rg.recompute(doubled), 0), 2)


def test_logsumexp_over_the_split_axis():
    x = split_in_two([0, 0])
    assert_close(rg.grad(rg.logsumexp(x), x)[0], [0.5, 0.5])


def test_mean_of_uneven_shards():
    assert_close(rg.mean(split_in_two([1, 2, 6])), 3)


def test_weighted_nll_loss_with_the_batch_split():
    x = split_in_two(-np.arange(1, 9).reshape(4, 2))
    assert_close(rg.nll_loss(x, np.array([0, 0, 1, 1]), np.array([1.0, 5.0])), 37 / 6)


def test_cumprod_over_the_split_axis():
    x = split_in_two([2, 3, 4])
    assert_close(rg.grad(rg.cumprod(x), x)[0], [16, 10, 6])


def test_static_clamped_slice_of_a_split_tensor():
    x = split_in_two([1, 2, 3, 4])
    (found,) = rg.grad(rg.static(lambda x: 3 * clamped_slice(x, 6, 1))(x), x)
    assert_close(rg.local_arrays(found), [[0, 0], [0, 3]])


def test_forward_over_forward_hessian_of_cumprod_with_a_zero():
    def along(function, direction):
        return lambda x: rg.jvp(function, [x], [direction])[1][0]

    x = rg.tensor([0.0, 2.0, 5.0])
    found = [
        [along(along(lambda x: rg.cumprod(x)[-1], u), v)(x).numpy() for u in np.eye(3)]
        for v in np.eye(3)
    ]
    assert_close(found, [[0, 5, 2], [5, 0, 0], [2, 0, 0]])
