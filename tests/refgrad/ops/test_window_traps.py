"""Power pools, unpooling, general windows and grids, at special points and on bad input."""

import mpmath
import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, hessian, leaf, values

ROW, IMAGE = np.array([1.0, 2.0, 7.0]), np.ones((1, 2, 4, 4))
PLACES = np.zeros(IMAGE.shape, int)


@pytest.mark.parametrize(
    ("power", "point"),
    [(2, [0, -3]), (4, [0, -3]), (3, [-1, 2]), (1.5, [1, 2]), (0.5, [1, 2]), (-2, [1, 2])],
)
def test_a_power_pool_to_third_order(power, point):
    direction, padding = [1.0, 0.25], (0, int(power > 0))

    def exact(t):
        powers = ((x + t * step) ** power for x, step in zip(point, direction, strict=True))
        return sum(powers) ** (1 / mpmath.mpf(power))

    t = leaf(0.0)
    x = t * np.array([[direction]]) + np.array([[point]], float)
    kernel = (1, 2 + 2 * padding[1])
    result = rg.sum(rg.lp_pool2d(x, norm_type=power, kernel_size=kernel, padding=padding))
    with mpmath.workdps(50):
        for order in range(4):
            assert_close(result, float(mpmath.diff(exact, 0, order)), rtol=1e-10)
            (result,) = rg.grad(result, [t], create_graph=True)


@pytest.mark.parametrize("scale", [1e-200, 1e200])
@pytest.mark.parametrize("power", [2, -2])
def test_the_powers_of_a_pool_do_not_leave_the_range(scale, power):
    pooled = rg.lp_pool2d([[[scale, -scale]]], norm_type=power, kernel_size=(1, 2))
    assert_close(pooled / scale, [[[2 ** (1 / power)]]])


def test_a_window_of_zeros_does_not_spoil_its_neighbour():
    def pool(x):
        return rg.lp_pool2d(x, norm_type=2, kernel_size=(1, 2), stride=1)

    x = [[[0.0, 0.0, -3.0]]]
    assert_close(pool(x), [[[0, 3]]])
    assert_close(gradient(pool, x), [[[0, 0, -1]]])
    assert_close(hessian(pool, x), np.diag([0, 1 / 3, 0]))


def test_a_power_pool_of_order_one_is_smooth_where_its_sum_is_zero():
    def pool(x):
        return rg.lp_pool2d(x, norm_type=1, kernel_size=(1, 2))

    assert_close(gradient(pool, [[[2.0, -2.0, 0.0, 0.0]]]), np.ones((1, 1, 4)))


def test_unpooling_two_elements_to_one_place_is_undefined():
    out = rg.max_unpool1d([[3.0, 4.0, 5.0]], np.array([[1, 1, 0]]), kernel_size=1)
    np.testing.assert_array_equal(out.numpy(), [[5, np.nan, 0]])


def test_the_initial_value_counts_once_in_each_window_and_not_as_padding():
    def sums(start):
        return rg.reduce_window(ROW, start, window_dimensions=3, padding=((2, 0),))

    assert_close(sums(10.0), [11, 13, 20])
    assert_close(gradient(sums, 10.0), 3)


def test_the_initial_value_ties_like_any_element():
    def maxima(start):
        return rg.reduce_window(ROW, start, reduce="max", window_dimensions=2, padding=((2, 0),))

    assert_close(maxima(2.0), [2, 2, 2, 7])
    assert_close(gradient(maxima, 2.0), 2.5)


def test_degenerate_windows():
    assert rg.reduce_window(ROW, reduce="max", window_dimensions=4).shape == (0,)
    assert rg.reduce_window(np.zeros((0, 3)), window_dimensions=(1, 2)).shape == (0, 2)
    assert_close(rg.reduce_window(3.0, 1.0, reduce="min", window_dimensions=()), 1)
    assert_close(rg.reduce_window(ROW, window_dimensions=2, padding=((-1, 1),)), [9, 7])


def test_same_padding_ignores_base_dilation():
    out = rg.reduce_window(ROW, window_dimensions=2, padding="same", base_dilation=2)
    assert_close(out, [1, 2, 2, 7, 7])


def test_col2im_is_the_transpose_of_im2col():
    options = {"kernel_size": (3, 2), "dilation": (1, 2), "padding": 2, "stride": (2, 3)}
    x = values(2, 4, 5)
    columns = rg.im2col(x, **options)
    g = values(*columns.shape)
    assert_close(
        rg.sum(rg.col2im(g, output_size=(4, 5), **options) * x), rg.sum(columns * g).numpy()
    )


@pytest.mark.parametrize("align_corners", [False, True])
def test_the_grid_of_the_identity_samples_the_image_itself(align_corners):
    x = values(1, 2, 1, 3, 4)
    grid = rg.affine_grid(np.eye(3, 4)[None], size=x.shape, align_corners=align_corners)
    assert_close(grid[..., 2], np.zeros((1, 1, 3, 4)))
    assert_close(rg.grid_sample(x, grid, align_corners=align_corners), x)


ONE = {"window_dimensions": 1}


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("im2col", "does not fit", (IMAGE,), {"kernel_size": 5}),
        ("col2im", "2 or 3 axes", (IMAGE,), {"output_size": 3, "kernel_size": 2}),
        ("col2im", "9 windows of 4 taps", (IMAGE[0],), {"output_size": 4, "kernel_size": 2}),
        ("lp_pool2d", "positive or negative", (IMAGE,), {"norm_type": 0, "kernel_size": 2}),
        ("lp_pool2d", "no negative", (IMAGE,), {"norm_type": -1, "kernel_size": 2, "padding": 1}),
        ("max_unpool2d", "but indices", (IMAGE, PLACES[0]), {"kernel_size": 2}),
        ("max_unpool2d", "integers", (IMAGE, IMAGE), {"kernel_size": 2}),
        ("max_unpool2d", "out of bounds", (IMAGE, PLACES - 1), {"kernel_size": 2}),
        ("max_unpool2d", "out of bounds", (IMAGE, PLACES + 64), {"kernel_size": 2}),
        ("max_unpool2d", "empty image", (IMAGE, PLACES), {"kernel_size": 1, "padding": 2}),
        ("max_unpool2d", "a stride", (IMAGE, PLACES), {"kernel_size": 2, "output_size": (8, 10)}),
        ("reduce_window", "one of sum, max, min", (ROW,), {**ONE, "reduce": "mean"}),
        ("reduce_window", "must be a scalar", (ROW, ROW), ONE),
        ("reduce_window", "place of the identity", (ROW, 0.0), {**ONE, "identity_as_array": True}),
        ("reduce_window", "1 pairs", (ROW,), {**ONE, "padding": ((1, 1, 1),)}),
        ("reduce_window", "cropping", (ROW,), {**ONE, "padding": ((-2, -2),)}),
        ("reduce_window", "window_strides", (ROW,), {**ONE, "window_strides": 0}),
        ("reduce_window", "no element", (ROW[:0],), {**ONE, "padding": ((1, 0),)}),
        ("reduce_window", "has no max", (ROW,), {**ONE, "reduce": "max", "base_dilation": 2}),
        ("convolve", "as many axes", (ROW, IMAGE), {}),
        ("convolve", "must have elements", (ROW, ROW[:0]), {}),
        ("convolve", "fits into the other", (ROW[None], ROW[:, None]), {}),
        ("convolve", "one of full, same, valid", (ROW, ROW), {"mode": "wrap"}),
        ("pixel_unshuffle", "squares of side 3", (IMAGE,), {"downscale_factor": 3}),
        ("channel_shuffle", "3 groups", (IMAGE,), {"groups": 3}),
        ("affine_grid", "images or volumes", (IMAGE,), {"size": (4, 4)}),
        ("affine_grid", "theta must have shape", (IMAGE,), {"size": IMAGE.shape}),
    ],
)
def test_the_error_names_the_op(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
