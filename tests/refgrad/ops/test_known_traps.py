"""Cases that released frameworks get wrong, with cotangents of one."""

import math

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, hessian, leaf, values


def split_in_two(data):
    return rg.distribute(leaf(data), rg.Mesh(2), [rg.Shard(0)])


def test_prod_with_an_exact_zero():
    assert_close(gradient(rg.prod, [2, 0, 3]), [0, 6, 0])


def test_max_over_two_axes_of_five():
    found = gradient(lambda x: rg.max(x, axis=(0, 1)), np.arange(8).reshape(2, 2, 2, 1, 1))
    assert_close(found.ravel(), [0, 0, 0, 0, 0, 0, 1, 1])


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


def test_recomputed_custom_backward_sees_that_its_input_needs_a_gradient():
    def backward(inputs, outputs, cotangents):
        return [2 * inputs[0] * cotangents[0] if inputs[0].requires_grad else None]

    square = rg.custom_vjp(lambda x: x * x, backward)
    assert_close(gradient(rg.recompute(square), [1, 3]), [2, 6])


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


def test_forward_over_forward_hessian_of_cumprod_with_a_zero():
    def along(function, direction):
        return lambda x: rg.jvp(function, [x], [direction])[1][0]

    x = rg.tensor([0.0, 2.0, 5.0])
    found = [
        [along(along(lambda x: rg.cumprod(x)[-1], u), v)(x).numpy() for u in np.eye(3)]
        for v in np.eye(3)
    ]
    assert_close(found, [[0, 5, 2], [5, 0, 0], [2, 0, 0]])


def test_overlapping_windows_add_their_gradients():
    assert_close(gradient(lambda x: rg.unfold(x, axis=0, size=2, step=1), [1, 2, 3]), [1, 2, 1])


def test_each_slice_of_a_chain_clamps_its_own_start():
    def chain(x):
        outer = rg.dynamic_slice(x, np.array([1]), slice_sizes=(3,))
        return rg.square(rg.dynamic_slice(outer, np.array([5]), slice_sizes=(1,)))

    assert_close(gradient(rg.static(chain), np.arange(1, 9)), 8 * np.eye(8)[3])


def test_ldexp_at_zero():
    assert_close(gradient(lambda x: rg.ldexp(x, np.array(3)), 0), 8)


def test_lerp_differentiates_its_weight():
    assert_close(gradient(lambda weight: rg.lerp(2, 7, weight), [0.25, 0.75]), [5, 5])


def test_second_derivative_of_logaddexp_far_from_a_tie_in_float32():
    second = hessian(lambda x: rg.logaddexp(x[0], x[1]), [-100, 0], np.float32)
    assert_close(second, np.float32(math.exp(-100)) * np.array([[1, -1], [-1, 1]]), atol=0)


def test_silu_far_in_the_left_tail_in_float32():
    tail = math.exp(-89)
    assert_close(rg.silu(leaf(-89, np.float32)), np.float32(-89 * tail), atol=0)
    assert_close(gradient(rg.silu, -89, np.float32), np.float32(-88 * tail), atol=0)
    assert_close(hessian(rg.silu, -89, np.float32), [[np.float32(-87 * tail)]], atol=0)


@pytest.mark.parametrize("x", [120, 750])
def test_elu_where_exp_overflows_in_float32(x):
    assert_close(rg.elu(leaf(x, np.float32)), x)
    assert_close(gradient(rg.elu, x, np.float32), 1)
    assert_close(hessian(rg.elu, x, np.float32), [[0]])


def test_qr_with_only_r_used():
    assert_close(gradient(lambda x: rg.abs(rg.qr(x)[1]), [[3], [4]]), [[0.6], [0.8]])


def test_det_of_a_singular_two_by_two():
    singular = [[1, 2], [3, 6]]
    assert_close(gradient(rg.det, singular), [[6, -3], [-2, 1]])
    assert_close(hessian(rg.det, singular), np.fliplr(np.diag([1, -1, -1, 1])))


def test_static_clamped_slice_of_a_split_tensor():
    x = split_in_two([1, 2, 3, 4])
    last = rg.static(lambda x, start: 3 * rg.dynamic_slice(x, start, slice_sizes=(1,)))
    (found,) = rg.grad(last(x, rg.tensor([6])), x)
    assert_close(rg.local_arrays(found), [[0, 0], [0, 3]])


def test_recomputed_exp_doubled_in_place():
    def doubled(x):
        y = rg.exp(x)
        y.assign(y * 2)
        return y

    assert_close(gradient(rg.recompute(doubled), 0), 2)


def test_static_scale_changed_in_place_inside_the_function():
    def scaled(x, scale):
        y = x * (scale + 1)
        scale.assign(scale * 10)
        return y

    x, scale = leaf([1, 1]), rg.tensor([2.0, 3.0])
    assert_close(rg.grad(rg.static(scaled)(x, scale), x)[0], [3, 4])
    assert_close(scale, [20, 30])
