import numpy as np
import pytest

from gradspec.compare.patterns import pattern

X = np.array([0.0, 1.5, -95.0, 0.0, 2.5, -120.0])
TRUTH = np.array([1.0, 2.0, 3.0, 5.0, 7.0, 11.0])
LONG = np.linspace(1, 2, 35)


@pytest.mark.parametrize(
    ("observed", "truth", "ranks", "expected"),
    [
        (2 * TRUTH, TRUTH, 2, "scaled by 2, the number of ranks"),
        (TRUTH / 2, TRUTH, 2, "divided by 2, the number of ranks"),
        (2 * TRUTH, TRUTH, 1, "scaled by 2"),
        (TRUTH * 1.37, TRUTH, 1, "scaled by 1.37"),
        (TRUTH * (1 + 1.5e-8), TRUTH, 1, "scaled by 1 + 1.5e-08"),
        (-TRUTH, TRUTH, 1, "of the wrong sign"),
        (0 * TRUTH, TRUTH, 1, "zero"),
        (TRUTH + 0.25, TRUTH, 1, "off by 0.25"),
        (TRUTH[::-1], TRUTH, 1, "the right numbers in the wrong places"),
        (np.where(X == 0, np.nan, TRUTH), TRUTH, 1, "NaN where x is 0"),
        (np.where(X < -88, np.inf, TRUTH), TRUTH, 1, "infinite where x is -95 or less"),
        (
            LONG * (np.arange(35) < 32),
            LONG,
            1,
            "zero only past the last multiple of 32 along axis 0",
        ),
        (LONG + (np.arange(35) == 34) * 0.123, LONG, 1, "wrong only at the last index of axis 0"),
        (TRUTH**1.3 + 1, TRUTH, 1, None),
        (np.array([1.37]), np.array([1.0]), 1, None),
    ],
)
def test_a_pattern_is_named_only_where_there_is_one(observed, truth, ranks, expected):
    assert pattern(observed, truth, observed != truth, {"x": X}, ranks) == expected
