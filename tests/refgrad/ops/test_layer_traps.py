"""Windows, resampling and norms, where a plain formula or a released framework goes wrong."""

import itertools

import numpy as np
import pytest

import refgrad as rg
from op_cases.common import F, by_torch
from refgrad_helpers import assert_close, gradient, hessian, values

ROW = np.array([[[[1.0, 2.0, 7.0]]]])
IMAGE = np.ones((1, 2, 4, 4))


@pytest.mark.framework
@pytest.mark.parametrize("mode", ["bilinear", "bicubic", "nearest"])
@pytest.mark.parametrize("padding_mode", ["zeros", "border", "reflection"])
def test_grid_sample_agrees_with_pytorch_far_beyond_the_image(mode, padding_mode):
    grid = np.random.default_rng(0).normal(0, 2.5, (1, 10, 20, 2))
    for align_corners, extent in itertools.product([False, True], [(1, 2), (3, 8)]):
        x = values(1, 1, *extent)
        options = {"mode": mode, "padding_mode": padding_mode, "align_corners": align_corners}
        expected = by_torch(F.grid_sample)(x, grid, **options)
        assert_close(rg.grid_sample(x, grid, **options), expected)


@pytest.mark.parametrize(
    ("padding_mode", "right"), [("zeros", 0), ("border", 7), ("reflection", 2)]
)
@pytest.mark.parametrize("mode", ["bilinear", "bicubic", "nearest"])
def test_grid_sample_at_a_huge_coordinate(mode, padding_mode, right):
    found = rg.grid_sample(ROW, [[[[1e200, 0]]]], mode=mode, padding_mode=padding_mode)
    assert_close(found, [[[[right]]]])


def test_a_huge_pixel_does_not_reach_beyond_its_cell():
    x = np.array([[[[1e30, 2, 4, 1e30]]]])
    assert_close(rg.grid_sample(x, [[[[0.1, 0]]]]), [[[[3.4]]]])


def test_grid_sample_on_a_pixel_splits_the_two_slopes():
    found = gradient(lambda grid: rg.grid_sample(ROW, grid, align_corners=True), [[[[0, 0]]]])
    assert_close(found.ravel(), [3, 0])


def test_nearest_sends_each_cotangent_to_the_pixel_that_it_read():
    found = gradient(lambda x: rg.interpolate(x, scale_factor=1.2), np.ones((1, 1, 4)))
    assert_close(found.ravel(), [2, 1, 1, 0])


def test_nearest_is_exact_on_the_edge_of_a_pixel():
    # In float32, 41 * (2 / 82) is below 1.
    assert_close(rg.interpolate([[[3.0, 5.0]]], size=82)[0, 0, 40:42], [3, 5])


@pytest.mark.parametrize("p", [1, 2, 3, np.inf])
def test_normalize_is_linear_around_the_origin(p):
    def function(x):
        return rg.normalize(x, p=p, axis=0, eps=0.25)

    assert_close(gradient(function, [0, 0]), [4, 4])
    assert_close(hessian(function, [0, 0]), np.zeros((2, 2)))


def test_a_norm_below_eps_has_no_part_in_the_gradient_of_a_cosine():
    found = gradient(lambda x: rg.cosine_similarity(x, [2.0], axis=0, eps=1), [0.7])
    assert_close(found, [1])


@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_a_cosine_whose_squares_leave_the_range(size):
    assert_close(rg.cosine_similarity([3 * size, 4 * size], [size, 0], axis=0, eps=0), 0.6)


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("conv2d", "stride of 1", (IMAGE, IMAGE), {"padding": "same", "stride": 2}),
        ("conv2d", "'same' or 'valid'", (IMAGE, IMAGE), {"padding": "full"}),
        ("conv_transpose2d", "do not fit 1 groups", (IMAGE, IMAGE), {}),
        ("conv_transpose2d", "less than the stride", (ROW, ROW), {"output_padding": 1}),
        ("conv_transpose2d", "empty image", (ROW, ROW), {"padding": 1}),
        ("avg_pool2d", "not be zero", (IMAGE,), {"kernel_size": 1, "divisor_override": 0}),
        ("max_pool1d", "but padding", ([[1.0]],), {"kernel_size": 2, "padding": 1, "dilation": 2}),
        ("adaptive_avg_pool2d", "2 sizes", (IMAGE,), {"output_size": (1,)}),
        ("adaptive_max_pool2d", "nothing to pool", (ROW[..., :0],), {"output_size": 1}),
        ("interpolate", "either size or scale_factor", (IMAGE,), {}),
        ("interpolate", "leaves nothing", (IMAGE,), {"scale_factor": 0.1}),
        ("interpolate", "does not apply to shape", (IMAGE,), {"size": 2, "mode": "linear"}),
        ("interpolate", "align_corners", (IMAGE,), {"size": 2, "align_corners": True}),
        ("interpolate", "antialias=False", (IMAGE,), {"size": 2, "mode": "lanczos"}),
        ("grid_sample", "does not fit", (IMAGE, IMAGE), {}),
        ("pixel_shuffle", "squares of side 2", (IMAGE,), {"upscale_factor": 2}),
        ("rms_norm", "weight must have", (IMAGE, ROW), {}),
        ("group_norm", "3 groups", (IMAGE,), {"num_groups": 3}),
        ("instance_norm", "at least 2 elements", (ROW[..., :1],), {}),
    ],
)
def test_bad_input(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
