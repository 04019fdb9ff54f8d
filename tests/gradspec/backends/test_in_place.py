"""The frameworks' own in-place forms and views, against the truth."""

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.search.drawn import DrawnCases
from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.request import Source
from gradspec.generate.extras.views import EXTRAS
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec

pytestmark = [pytest.mark.framework, pytest.mark.slow]
BY_NAME = {extra.name: extra for extra in EXTRAS}


def drawn(op, extra="in-place form"):
    return draw_extra(Source(op_spec(op), 0, {}, {}), BY_NAME[extra], 0, "float64")


def outcomes(session, own):
    trials = DrawnCases(own, (), 0).batch.run(session, Mode())
    return {type(trial.outcome).__name__ for trial in trials}


@pytest.fixture(scope="module")
def torch():
    session = Session(open_backend("torch"), 60)
    yield session
    session.close()


@pytest.mark.parametrize(
    ("op", "spelling"),
    [
        ("sin", ".sin_("),
        ("elu", "inplace=True"),
        ("cumsum", ".cumsum_("),
        ("squeeze", ".squeeze_("),
    ],
)
def test_pytorch_runs_an_op_in_its_own_form(torch, op, spelling):
    own = drawn(op)
    assert spelling in torch.target.body(own.structure.eager, Mode())
    assert outcomes(torch, own) == {"Agreement"}


def test_an_op_without_such_a_form_is_not_run_as_a_copy(torch):
    assert torch.declines(drawn("gelu").structure, Mode()) == "torch has no in-place form of gelu"


@pytest.mark.parametrize(
    ("op", "extra", "outcome"),
    [
        ("sin", "update through a view", "Agreement"),
        ("sin", "view read after an update", "Agreement"),
        ("sin", "input changed before backward", "Refused"),
        ("sin", "output changed before backward", "Agreement"),
        ("exp", "output changed before backward", "Refused"),
    ],
)
def test_pytorch_is_right_or_refuses(torch, op, extra, outcome):
    assert outcomes(torch, drawn(op, extra)) == {outcome}
