"""The entries under `rarely`: how often they are drawn, their errors, and the faults they show."""

from itertools import islice

import numpy as np
import pytest

from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.torch.target import TorchTarget
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.validate.specs import validate_spec
from gradspec.generate.covering import Covering
from gradspec.generate.rare import draw_rare, rare_instances
from gradspec.generate.structures import Drawn, draw_instances
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import load_spec
from gradspec.spec.place import BadSpecs

USUAL = """\
id: mine/scaled
dims: {N: {min: 1, max: 5}}
inputs: {x: {shape: [N]}}
params: {a: [1.5, 2.5]}
forward: x * a
"""
RARE = USUAL + "rarely: [{dims: {N: 0}}, {params: {a: 0.0}}, {inputs: {x: {shape: []}}}]\n"


def calls(drawn):
    return [(x.instance.inputs["x"].shape, x.instance.settings["a"]) for x in drawn]


def oddities(call):
    return call[0] == (0,), call[1] == 0, call[0] == ()


def test_a_few_draws_take_one_entry_and_the_others_stay_as_they_were(write):
    usual, mixed = (
        calls(draw_instances(load_spec(write("s.yaml", x)), 200)) for x in (USUAL, RARE)
    )
    changed = [oddities(new) for old, new in zip(usual, mixed, strict=True) if old != new]
    assert 8 <= len(changed) <= 35
    assert set(changed) == {(True, False, False), (False, True, False), (False, False, True)}


def test_the_covering_structures_take_every_entry_but_change_no_pinned_param(write):
    spec = load_spec(write("s.yaml", RARE))
    for pinned, met in (({}, [True, True, True]), ({"a": 1.5}, [True, False, True])):
        covered = calls(islice(Covering(spec, 0, pinned).structures("float32"), 16))
        assert np.any([*map(oddities, covered)], axis=0).tolist() == met


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{dims: {M: 0}}", "unknown dim 'M'"),
        ("{dims: {N: K}}", "'K'"),
        ("{dim: {N: 0}}", "unknown key 'dim'"),
        ("{}", "needs `dims`"),
        ("{inputs: {x: {shape: [N], dtype: bool}}}", "same kind of input"),
        ("{params: {a: {subscript_of: x, steps: [0]}}}", "other than 0"),
        ("{params: {a: {value: 1, steps: [1]}}}", "applies to `subscript_of`"),
    ],
)
def test_a_bad_entry_is_an_error_at_its_line(write, entry, cause):
    with pytest.raises(BadSpecs, match=f"s.yaml:6:.*{cause}"):
        load_spec(write("s.yaml", f"{USUAL}rarely: [{entry}]\n"))


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("rarely: [{dims: {N: {min: 2, max: 3 - 2}}}]", "no draw fits this entry"),
        ("rarely: [{params: {a: -1.0}}]\nbackward: {x: g * abs(a)}", "contradicts the reference"),
    ],
)
def test_validation_draws_every_entry(write, rest, cause):
    errors = validate_spec(load_spec(write("s.yaml", USUAL + rest)), 2)
    assert errors
    assert all(cause in error.cause for error in errors)


def test_a_range_of_floats_meets_its_ends_and_zero_and_one(write):
    spec = load_spec(write("s.yaml", USUAL.replace("[1.5, 2.5]", "{min: -0.7, max: 2.6}")))
    assert {-0.7, 0, 1, 2.6} <= {a for _, a in calls(draw_instances(spec, 100))}


def test_the_gradient_of_a_power_of_a_negative_base_is_judged():
    instance = draw_rare(op_spec("pow"), 1, {}, 0)
    batch = DrawnCases(Drawn(instance, instance.structure("float32"), 0)).batch
    judged = 0
    for values, expectation in batch.cases:
        # A failure is checked again against the bounds of nearby inputs.
        both = expectation.bounds, batch.oracle.bounds_of_neighbours(values) or expectation.bounds
        bounds = [each[batch.oracle.gradient_keys[0]] for each in both]
        wrong = np.where(values["x"] < 0, -bounds[0].truth, bounds[0].truth)
        judged += all(bound.misses(wrong).any() for bound in bounds)
    assert judged >= 3


def test_only_some_backends_give_a_scalar_an_axis():
    (instance,) = rare_instances(op_spec("sum"), {}, 0)
    node, types = instance.program.nodes[0], instance.structure("float32").types
    assert JaxTarget({"version": "1"}).lacks_axis(node, types)
    assert not TorchTarget({"version": "1"}).lacks_axis(node, types)
