from collections import Counter
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

import refgrad
from audit_helpers import find
from gradspec.audit import search as mutant_search
from gradspec.audit.catalogue import all_mutants
from gradspec.audit.edits import edits
from gradspec.audit.faults import FAMILIES
from gradspec.audit.mutant import Family, Kind
from gradspec.audit.session import coverage_of, is_same
from gradspec.audit.units import primitives, units
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.generate.structures import draw_structures
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import bundled_root, op_spec

SHARDED = Mode.parse("sharded")


def task_for(session, op, *modes):
    settings = Settings(modes=modes or (Mode(),), dtypes=("float64",), extras=())
    return plan_tasks([op_spec(op)], [session.target], settings)[0]


def test_every_kind_op_and_rule_has_its_mutants():
    mutants = all_mutants()
    assert len(set(map(str, mutants))) == len(mutants)
    assert {m.kind for m in mutants} >= set(get_args(Kind))
    assert {m.family for m in mutants} == set(get_args(Family))
    assert {m.own_spec for m in mutants} - {None} == {
        f"ops/{path.stem}" for path in (bundled_root() / "ops").glob("*.yaml")
    }
    scaled = {edit.unit.function for m, edit in edits().items() if m.kind == "scale"}
    assert scaled >= {rule for primitive in primitives() for rule in primitive.vjp if rule}


def test_where_is_replaced_by_each_branch_except_a_constant():
    changes = {mutant.change for mutant in edits()}
    assert "`a` for `where(diagonal, 0, a)`" in changes
    assert "`0` for `where(diagonal, 0, a)`" not in changes


def test_two_rules_on_one_line_are_told_apart():
    trees = Counter(unit.tree for unit in units())
    assert max(trees.values()) == 1


@pytest.mark.slow
def test_a_mutant_leaves_nothing_behind(session):
    """After each mutant, the same cases must give the unmutated results again."""
    batches = [
        DrawnCases(drawn).batch
        for op in ("solve", "take")
        for drawn in draw_structures(op_spec(op), "float64", 0, 6)
    ]

    def observe(mutant):
        session.plant(mutant)
        return [
            session.observe(b.runnable, SHARDED, [b.cases[0][0]])[0] for b in batches if b.cases
        ]

    baseline = observe(None)
    worker = session.workers[()]
    for text in (
        "scale in b of solve",
        "overwrite in take",
        "sign in the VJP of solve for a",
        "wrong axis in solve: an axis that has to stay whole",
        "`1` for `len(current) + 1`",  # It raises, and its function is behind a cache.
        "scale in Mesh.all_gather",
    ):
        assert not is_same(baseline, observe(find(text))), text
        assert is_same(baseline, observe(find("scale in x of tanh"))), text
    again = observe(None)
    assert is_same(baseline, again)
    assert [*map(coverage_of, baseline)] == [*map(coverage_of, again)]
    assert session.workers[()] is worker


@pytest.mark.slow
def test_the_runner_stays_unmutated_and_a_new_worker_gets_the_mutant(session):
    session.close()
    session.plant(find("scale in the VJP of sin for x"))
    search = Search(task_for(session, "sin"), session)
    assert [result.verdict for result in search.results()] == ["fail"]
    x = refgrad.tensor(0.5, requires_grad=True)
    assert refgrad.grad(refgrad.sin(x), x)[0].numpy() == np.cos(0.5)


@pytest.mark.slow
def test_caught_means_that_the_plain_search_fails(session):
    task = task_for(session, "multiply", Mode(), SHARDED)
    chosen = [m for m in all_mutants() if "multiply" in m.place or "own_slice" in m.place]
    chosen = [m for m in chosen if m.family not in FAMILIES]
    chosen = [*chosen[::4], find("`0` for `dimension`")]
    effects = mutant_search.search_mutants(session, task, chosen).effects
    assert {bool(effect.catch) for effect in effects.values()} == {True, False}
    for mutant, effect in effects.items():
        session.plant(mutant)
        search = Search(task, session)
        any(search.failed for _ in search.results())
        first = [(cell, trial.outcome.message) for cell, trial in search.failed[:1]]
        assert first == ([(effect.catch.cell, effect.catch.message)] if effect.catch else [])


@pytest.mark.slow
def test_the_wrapper_around_an_input_is_not_what_is_caught(session):
    """The gradient of `floor` is zero, so scaling it must go unnoticed in every mode."""
    task = task_for(session, "floor", *session.target.modes())
    leak = find("extra term in x of floor")
    harmless = replace(leak, kind="scale")
    effects = mutant_search.search_mutants(session, task, [leak, harmless]).effects
    assert effects[leak].catch.kind == "gradient"
    assert effects[harmless].reached and not effects[harmless].changed
