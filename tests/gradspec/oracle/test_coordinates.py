"""A coordinate that rounds into the next cell passes, and a wrong cell fails."""

import numpy as np
import pytest

from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject

ROW = [[[[1.0, 2.0, 7.0]]]]


@pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16"])
def test_nearest_may_miss_only_the_edges_that_rounding_misses(tmp_path, dtype):
    subject = Subject(tmp_path, "interpolate(x, size=82)", dtype, x=[[[3.0, 5.0]]])
    assert subject.passes([[[3] * 42 + [5] * 40]], x=[[[42, 40]]])
    assert not subject.passes([[[3] * 40 + [5] * 42]])
    tripled = Subject(tmp_path, "interpolate(x, size=6)", dtype, x=[[[3.0, 5.0]]])
    assert not tripled.passes(x=[[[4, 2]]])


def test_a_weight_of_zero_may_be_one_rounding(tmp_path):
    subject = Subject(tmp_path, 'interpolate(x, size=1, mode="linear")', x=[[[1e6, 1.0, 0.0]]])
    assert subject.passes([[[1.1]]], x=[[[1e-7, 1, 0]]])
    assert not subject.passes(x=[[[1e-4, 1, 0]]])


@pytest.mark.parametrize("position", [0.0, 1e-8])
def test_a_sample_on_a_pixel_may_take_any_slope_between_its_two(tmp_path, position):
    forward = "grid_sample(x, grid, align_corners=True)"
    subject = Subject(tmp_path, forward, x=ROW, grid=[[[[position, 0.0]]]])
    verdicts = [subject.passes(grid=[[[[slope, 0]]]]) for slope in (0, 1, 2, 5, 6)]
    assert verdicts == [False, True, True, True, False]


def test_a_nearest_sample_half_way_may_read_either_pixel(tmp_path):
    forward = 'grid_sample(x, grid, mode="nearest", align_corners=True)'
    half_way = Subject(tmp_path, forward, x=ROW, grid=[[[[0.5, 0.0]]]])
    assert all(half_way.passes(x=np.eye(3)[i].reshape(1, 1, 1, 3)) for i in (1, 2))
    assert not half_way.passes(x=[[[[1, 0, 0]]]])
    assert not Subject(tmp_path, forward, x=ROW, grid=[[[[0.499, 0.0]]]]).passes([[[[7]]]])


def test_nan_at_the_origin_of_normalize_is_no_convention(tmp_path):
    subject = Subject(tmp_path, "normalize(x, eps=0.5)", x=[[0.0, 0.0]])
    assert subject.passes(x=[[2, 2]])
    assert not subject.passes(x=[[np.nan, np.nan]])


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_the_curvature_of_a_cubic_filter_rounds_like_its_terms(tmp_path, dtype):
    """Beyond the border all taps read one pixel, so their curvatures cancel."""
    forward = 'grid_sample(x, grid, mode="bicubic", padding_mode="border")'
    given = {"x": [[[[20.0]]]], "grid": [[[[19.9, 19.77]]]]}
    subject = Subject(tmp_path, forward, dtype, usage=Usage(Derivative.REVERSE_TWICE), **given)
    bound = subject.expectation.bounds["second-order gradient of grid"]
    rounding = np.finfo(dtype).eps
    assert not bound.misses(np.array(28 * rounding)).any()
    assert bound.misses(np.array(2000 * rounding)).all()
