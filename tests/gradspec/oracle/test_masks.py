"""An input of -inf is judged by its limit, where that does not depend on how the masks fall."""

from dataclasses import replace

import numpy as np
import pytest

import refgrad as rg
from backend_helpers import structure
from gradspec.generate.masks import MASK_RECIPES, fill_masked
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.program.domain import Domain
from gradspec.program.masks import maskable_inputs
from gradspec.program.signature import signature
from oracle_helpers import Subject
from refgrad.ops.facts import FACTS

INF = np.inf


@pytest.mark.parametrize(
    "chain",
    [
        lambda x: rg.logaddexp(rg.logaddexp(x[0], x[1]), x[2]),
        lambda x: rg.logaddexp(rg.logsumexp(x[:2]), x[2]),
        lambda x: rg.logcumsumexp(x)[2],
    ],
)
def test_the_reference_passes_through_an_infinite_intermediate(chain):
    x = rg.tensor([-INF, -INF, 0.5], requires_grad=True)
    assert chain(x).numpy() == 0.5
    assert rg.grad(chain(x), x)[0].numpy().tolist() == [0, 0, 1]


def test_a_masked_class_does_not_spoil_the_gradient_of_the_class_weights():
    weight = rg.tensor([1.0, 2.0, 3.0], requires_grad=True)
    loss = rg.cross_entropy(rg.tensor([[-INF, 0, 0]]), np.array([1]), weight, reduction="sum")
    np.testing.assert_allclose(rg.grad(loss, weight)[0].numpy(), [0, np.log(2), 0])


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_an_infinite_intermediate_is_judged(tmp_path, dtype):
    subject = Subject(tmp_path, "logaddexp(logaddexp(x, y), z)", dtype, x=-INF, y=-INF, z=0.5)
    assert subject.passes(out=0.5, x=0.0, y=0.0, z=1.0)
    assert subject.judge(x=np.nan).kind == "nan"
    assert subject.judge(x=0.5).kind == "gradient"


@pytest.mark.parametrize("forward", ["logsumexp(x, axis=-1)", "max(x, axis=-1)"])
def test_a_gradient_that_depends_on_the_rates_is_not_judged(tmp_path, forward):
    subject = Subject(tmp_path, forward, x=[[-INF, -INF, -INF], [-INF, 1, -INF]])
    assert subject.passes(out=[-INF, 1], x=[[np.nan] * 3, [0, 1, 0]])
    assert not subject.passes(out=[-INF, 1], x=[[np.nan] * 3, [np.nan, 1, 0]])


@pytest.mark.parametrize(
    ("forward", "x", "reason"),
    [
        ("softmax(x)", [-INF, -INF], "undefined"),
        ("softmax(x)[1]", [[-INF, -INF], [0, 1]], "undefined"),
        ("exp(x * x[1])", [-INF, 2], "takes no mask"),
    ],
)
def test_a_case_in_which_right_code_gives_nan_is_dropped(tmp_path, forward, x, reason):
    assert reason in Subject(tmp_path, forward, x=x).expectation.reason


def test_masks_go_only_where_every_op_on_the_way_takes_them(tmp_path):
    given = {name: np.ones((2, 3)) for name in ("q", "mask", "v")}
    structure = Subject(tmp_path, "softmax(q * 2.0 + mask) * v", **given).structure
    assert [x.name for x in maskable_inputs(structure)] == ["mask"]
    for recipe in MASK_RECIPES:
        values = fill_masked(structure, recipe, (0,))
        assert values["mask"].min() <= -1e4 < min(values["q"].min(), values["v"].min())


def test_the_facts_name_real_inputs():
    assert all(set(facts.masks) <= set(signature(op).inputs) for op, facts in FACTS.items())


@pytest.mark.slow
@pytest.mark.no_covering
def test_a_nan_between_masks_is_found_shrunk_and_reproduced(gradspec, write):
    inputs = "".join(f"  {name}: {{shape: [6]}}\n" for name in "xyz")
    write("s.yaml", f"inputs:\n{inputs}forward: exp(logaddexp(logaddexp(x, y), z))")
    backend = "planted_together:NanBetweenMasks"
    run = gradspec(f"run s.yaml --backend {backend} --mode eager --extras none --dtype fp32")
    (finding,) = (finding for finding in run.findings if finding["kind"] == "nan")
    assert "infinite" in finding["traits"]
    assert finding["confirmed"] is True
    assert run.reproduce(finding, FIXED="1").returncode == 0


@pytest.mark.parametrize(("placement", "is_judged"), [(0, True), ("partial", False)])
def test_an_infinity_is_no_partial_sum(placement, is_judged):
    """Its terms would be inf and -inf, and so a right backend would see NaN."""
    plain = structure("nan_to_num(x, posinf=2.0)", placement=placement, x=[2])
    inputs = (replace(plain.program.inputs[0], domain=Domain(also=(np.inf,))),)
    runnable = replace(plain, program=replace(plain.program, inputs=inputs))
    (found,) = Oracle(runnable).expect([{"x": np.array([np.inf, 1]), "g_out": np.ones(2)}])
    assert isinstance(found, Expectation) == is_judged
