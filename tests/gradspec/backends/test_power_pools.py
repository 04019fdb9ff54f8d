"""The results of `lp_pool2d` that a framework's docs leave open, and near ones that they fix."""

import numpy as np
import pytest

from backend_helpers import structure
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.torch.target import TorchTarget


@pytest.mark.parametrize(
    ("target", "norm_type", "window", "is_open"),
    [
        (TorchTarget, "1", [2, -2], True),
        (TorchTarget, "1", [0, 0], True),
        (TorchTarget, "1", [2, -1.999], False),
        (TorchTarget, "2", [0, 0], False),
        (TorchTarget, "inf", [1, -2], False),
        (PaddleTarget, "inf", [1, -2], True),
        (PaddleTarget, "-inf", [1, 2], True),
        (PaddleTarget, "inf", [0, 2], False),
        (PaddleTarget, "1", [2, -2], False),
    ],
)
def test_only_the_documented_gap_is_left_open(target, norm_type, window, is_open):
    forward = f"lp_pool2d(x, norm_type={norm_type}, kernel_size=(1, 2))"
    (node,) = structure(forward, x=[1, 1, 2]).program.nodes
    assert bool(target.leaves_open(node, [np.array([[window]], float)])) == is_open
