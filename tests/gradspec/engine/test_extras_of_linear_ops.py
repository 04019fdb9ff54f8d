"""A checkpoint need not rerun a linear op, so its case is retried with a further factor."""

import pytest

from gradspec.engine.search.drawn import DrawnCases
from gradspec.generate.extras import all_extras, draw_extra
from gradspec.generate.extras.request import Source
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
    extra = next(x for x in all_extras() if x.name == name)
    drawn = draw_extra(Source(op_spec("add"), 0, {}, {}), extra, 0, "float32")
    batch = DrawnCases(drawn, turn=0).forcing_recompute
    assert bool(batch and batch.cases) == is_retried
