"""A default run of few specs covers their options and sizes on every seed."""

from contextlib import closing
from dataclasses import replace
from itertools import islice

import pytest

from conftest import ADAPTERS, TESTS
from default_profile import is_caught
from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.backends.torch.target import TorchTarget
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.generate.covering import Covering
from gradspec.program.modes import Mode
from gradspec.program.usage import BASIC_DERIVATIVES
from gradspec.spec.catalogue import load_selected, op_spec
from gradspec.spec.loader import load_spec

CATALOGUE = load_selected([], [])


@pytest.fixture(scope="module")
def planted():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(TESTS.parent / "benchmarks")
        with closing(Session(open_backend("default_profile:Planted"), 120)) as session:
            yield session


@pytest.mark.slow
@pytest.mark.parametrize("op", ["tanh", "sum"])
def test_a_fault_that_needs_a_size_or_two_options_is_caught_on_every_seed(planted, op):
    assert all(is_caught(planted, op, seed) for seed in range(10))


@pytest.mark.slow
@pytest.mark.parametrize("op", ["tanh", "sum"])
def test_an_adapter_catches_them_in_a_run_of_the_whole_catalogue_too(planted, op):
    assert is_caught(planted, op, 0, CATALOGUE)


def test_a_covering_structure_ends_where_its_ordinary_values_fail(planted):
    def count(drawn):
        return len(list(DrawnCases(drawn).batch.run(planted, Mode())))

    long = next(Covering(op_spec("tanh"), 0, {}).structures("float32"))
    assert count(long) == 1 < count(replace(long, is_covering=False))


def test_every_pair_of_choices_meets_and_each_input_is_differentiated_alone(write):
    text = """
    dims: {N: {min: 1, max: 40}}
    inputs: {x: {shape: [N]}, y: {shape: [N]}}
    params: {a: [1.5, 2.5, 3.5], b: [4.5, 5.5, 6.5], c: [7.5, 8.5]}
    forward: x * a + y * b + c
    """
    drawn = list(Covering(load_spec(write("s.yaml", text)), 0, {}).structures("float32"))
    settings = [each.instance.settings for each in drawn]
    pairs = [{(own[one], own[other]) for own in settings} for one, other in ("ab", "ac", "bc")]
    assert list(map(len, pairs)) == [9, 6, 6]
    assert 32 < max(own["N"] for own in settings) <= 40, "a user's `max` holds"
    assert {("x",), ("y",), ("x", "y")} <= {(*each.structure.differentiated,) for each in drawn}
    assert {each.structure.derivative for each in drawn} == set(BASIC_DERIVATIVES)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_structures_and_pinned_options_stay():
    def first(seed):
        covering = Covering(op_spec("sum"), seed, {"keepdims": False})
        return list(islice(covering.structures("float32"), 6))

    assert first(1) == first(1) != first(2)
    assert not any(each.instance.settings["keepdims"] for each in first(1))


def budgets(target, specs, **settings):
    return [t.covering for t in plan_tasks(specs, [target], Settings(**settings))]


def test_the_budget_follows_the_size_of_the_run_and_the_cost_of_the_mode():
    torch, jax = (target({"version": "1"}) for target in (TorchTarget, JaxTarget))
    ops, inductor = [spec for spec in CATALOGUE if spec.op], Mode.parse("static:inductor")
    assert [budgets(torch, ops[:n])[0][Mode()] for n in (1, 10, 40)] == [48, 48, 12]
    assert budgets(jax, ops[:1])[0][Mode()] == 16
    assert budgets(torch, ops[:1], modes=(inductor,))[0][inductor] == 2
    assert not any(any(budgets(target, CATALOGUE)) for target in (torch, jax))


def test_an_adapter_spends_nothing_on_the_ops_that_it_lacks(monkeypatch):
    monkeypatch.chdir(ADAPTERS)
    assert {own.get(Mode()) for own in budgets(open_backend("one_page:Tiny"), CATALOGUE)} == {
        48,
        None,
    }


@pytest.mark.parametrize("seed", range(4))
def test_a_reduction_is_covered_over_some_long_axes_of_five(seed):
    def is_general(instance):
        (x,), axis = instance.program.inputs, instance.settings["axis"]
        sizes = [x.shape[a] for a in axis] if isinstance(axis, tuple) else []
        return len(x.shape) == 5 > len(sizes) and sum(size > 1 for size in sizes) > 1

    assert any(map(is_general, Covering(op_spec("max"), seed, {}).instances()))
