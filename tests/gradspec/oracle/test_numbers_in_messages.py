import pytest

from gradspec.compare.mismatch import number


@pytest.mark.parametrize(
    ("seen", "right"), [(7.03124999995, 7.031250000000004), (1.0, 1 + 2.0**-52), (0.5, 0.25)]
)
def test_two_numbers_that_differ_never_read_alike(seen, right):
    assert number(seen, right) != number(right, seen)


def test_numbers_that_are_far_apart_get_six_digits():
    assert number(1 / 3, 0.5) == "0.333333"
