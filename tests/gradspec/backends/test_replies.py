import numpy as np
import pytest

from gradspec.backends.replies import merged


@pytest.mark.parametrize(("dtype", "bits"), [("f8", 0x7FF0 << 48), ("f4", 0x7F80 << 16)])
def test_a_signalling_nan_arrives_as_a_quiet_one(dtype, bits):
    garbage = np.array([bits + 1, 0], dtype.replace("f", "u")).view(dtype)
    (found,) = merged([{"out": garbage}]).tensors["out"]
    assert found.dtype == garbage.dtype
    with np.errstate(invalid="raise"):
        np.testing.assert_array_equal(found - 1, [np.nan, -1])
