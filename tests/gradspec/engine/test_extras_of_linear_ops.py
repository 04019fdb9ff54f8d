"""Extras of ops whose derivative is constant or zero, which could easily check nothing."""

from functools import partial

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.generate.extras import all_extras, draw_extra
from gradspec.generate.extras.request import Source
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec


@pytest.mark.parametrize(
    ("name", "is_retried"),
    [
        ("calls with other sizes", False),
        ("output changed before backward", False),
        ("input changed before backward", True),
    ],
)
def test_an_extra_is_retried_only_if_the_factor_fits_it(name, is_retried):
    """A checkpoint need not rerun a linear op, so its case is retried with a further factor."""
    extra = next(x for x in all_extras() if x.name == name)
    drawn = draw_extra(Source(op_spec("add"), 0, {}, {}), extra, 0, "float32")
    batch = DrawnCases(drawn, turn=0).forcing_recompute
    assert bool(batch and batch.cases) == is_retried


def test_a_custom_rule_after_an_op_without_a_derivative_is_still_checked():
    extra = next(x for x in all_extras() if x.name == "custom JVP")
    drawn = draw_extra(Source(op_spec("round"), 0, {}, {}), extra, 0, "float32")
    assert DrawnCases(drawn, turn=0).batch.has_a_derivative


def test_an_extra_that_would_check_nothing_is_drawn_again():
    """A trace along a diagonal that lies outside the matrix is always 0."""
    settings = Settings(modes=(Mode(),), dtypes=("float64",))
    (task,) = plan_tasks([op_spec("trace")], [open_backend("reference")], settings)
    search = Search(task, Session(task.target, 60))
    extra = next(x for x in all_extras() if x.name == "third order")
    sources = (Source(task.spec, seed, {}, {}) for seed in range(60))
    draws = (partial(draw_extra, source, extra, 0, "float64") for source in sources)
    idle = next(draw for draw in draws if not DrawnCases(draw(0), turn=0).batch.has_a_derivative)
    assert search.with_a_derivative(idle, [Mode()]).batch.has_a_derivative


def test_a_product_of_sums_is_judged_in_forward_mode():
    extra = next(x for x in all_extras() if x.name == "reverse over forward")
    drawn = draw_extra(Source(op_spec("avg_pool2d"), 0, {}, {}), extra, 0, "float64")
    batch = DrawnCases(drawn, turn=0).batch
    assert (batch.has_a_derivative, batch.dropped) == (True, [])
