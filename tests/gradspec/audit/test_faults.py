"""The mutants of the extras: each family is caught by its extras, and only by them."""

from dataclasses import replace

import pytest

from audit_helpers import find
from gradspec.audit.catalogue import all_mutants
from gradspec.audit.edits import _IN_VIEWS, edits
from gradspec.audit.extra_search import search_extras
from gradspec.audit.faults import FAMILIES, fault_of
from gradspec.audit.run import plan_with_extras
from gradspec.audit.sampling import sampled
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings
from gradspec.spec.catalogue import op_spec


def task_for(session, op):
    (task,) = plan_with_extras([op_spec(op)], session.target, Settings(dtypes=("float32",)))
    return replace(task, covering={})


def test_every_fault_has_mutants_and_every_edit_of_views_applies():
    planted = {fault_of(mutant) for mutant in all_mutants()}
    assert planted >= {fault for family in FAMILIES.values() for fault in family.each}
    sources = {edit.source for edit in edits().values()}
    assert sources >= {source for own in _IN_VIEWS.values() for _, source in own}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "text"),
    [
        ("sin", "third order in sin"),
        ("sin", "overwritten input in sin"),
        ("sin", "no version check in sin: backward reads x"),
        ("multiply", "backward takes the other branch"),
        ("multiply", "the key leaves out requires_grad"),
        ("negative", "tail in negative"),
        ("multiply", "in multiply: the gradient of x is times 1.001 if backward is not asked"),
    ],
)
def test_only_the_extras_catch_it(session, op, text):
    mutant, task = find(text), task_for(session, op)
    assert search_extras(session, task, [mutant]).effects[mutant].catch.kind == "gradient"
    session.plant(mutant)
    usual = Search(
        replace(task, extras={}, modes={"float32": [FAMILIES[mutant.family].mode]}), session
    )
    assert {result.verdict for result in usual.results()} == {"pass"}


@pytest.mark.slow
def test_a_fault_whose_condition_no_case_meets_is_never_reached(session):
    mutant, task = find("autocast in sin"), task_for(session, "sin")
    task = replace(task, modes={"float64": task.modes["float32"]})
    effect = search_extras(session, task, [mutant]).effects[mutant]
    assert (effect.catch, effect.reached) == (None, 0)


def test_the_sample_follows_the_seed_and_takes_only_ops_that_a_fault_fits():
    specs = {f"ops/{op}": op_spec(op) for op in ("sin", "cos", "erf", "add", "sum", "negative")}
    mutants = [mutant for mutant in all_mutants() if mutant.kind == "overwritten input"]
    assert set(sampled(mutants, specs, 0, 9)) == {"ops/sin", "ops/cos", "ops/erf"}
    ones = [tuple(sampled(mutants, specs, seed, 1)) for seed in range(6)]
    assert {len(one) for one in ones} == {1} and len(set(ones)) > 1
