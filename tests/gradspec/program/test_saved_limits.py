"""A short saved case cannot ask for a huge array or a very long computation."""

import pytest

from gradspec.program.saved import BadCase, load_case

ONES = {"repeat": [1]}
BATCH = {"size": 64, "inputs": {"x": 0}}
LOOP = {"loop": ["out"], "pairs": {"out": "x"}, "length": 16}


def case(size, earlier=0, **usage):
    program = {
        "dtype": "float32",
        "inputs": [{"name": "x", "shape": [size], "grad": True}],
        "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}],
    }
    values = {"x": ONES, "g_out": ONES}
    parts = {"program": program | usage, "values": values, "earlier": [values] * earlier}
    return {"format": 1, "mode": "eager", **parts}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (case(10**6, earlier=30), "over 50,000,000 elements"),
        (case(10**4, derivative="vmap over vmap over reverse", batches=[BATCH] * 2), "elements"),
        (case(2, constructs=[LOOP] * 6), "over 20,000 ops"),
        (case(1000, derivative="jacrev"), "a Jacobian is over the limit"),
    ],
)
def test_too_much_work_is_refused(data, cause):
    with pytest.raises(BadCase, match=cause):
        load_case(data)


def test_the_sizes_that_runs_draw_are_read():
    data = case(300_000, 2, derivative="vmap over reverse", batches=[BATCH | {"size": 3}])
    assert load_case(data).values["x"].shape == (3, 300_000)
    assert load_case(case(2, constructs=[LOOP] * 2)).usage.constructs
