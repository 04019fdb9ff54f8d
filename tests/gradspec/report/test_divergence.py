"""Finding the op at which a backward pass first goes wrong."""

import pytest

from gradspec.compare.divergence import TraceEntry, first_divergence


def chain(*agreements):
    """Build the trace of sin(exp(sin(x))), with one agreement for each tensor from x onwards."""
    steps = zip(("input", "sin", "exp", "sin"), ([], [0], [1], [2]), agreements, strict=True)
    return [TraceEntry(*step) for step in steps]


@pytest.mark.parametrize(
    ("trace", "name", "expected"),
    [
        (chain(True, True, True, True), None, None),
        (chain(False, False, True, True), None, 2),
        (chain(False, None, True, True), None, 1),
        (chain(False, True, False, True), None, 3),
        (chain(False, True, True, True), "sin", 1),
        (chain(None, None, None, None), "sin", 3),
        (chain(False, True, True, True), "tanh", None),
    ],
)
def test_the_first_op_in_backward_order_that_passes_on_a_wrong_gradient(trace, name, expected):
    assert first_divergence(trace, name) == expected


def test_a_tensor_that_two_ops_read_is_blamed_on_the_later_one():
    trace = [TraceEntry("input", [], False), *(TraceEntry(op, [0], True) for op in ("sin", "exp"))]
    assert first_divergence(trace) == 2
