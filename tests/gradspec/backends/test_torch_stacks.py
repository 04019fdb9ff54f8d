"""Stacks of transformations and control flow on PyTorch: what it passes, lacks and gets wrong."""

import pytest

from backend_helpers import open_session
from gradspec.engine.batch import CaseBatch
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Structure
from gradspec.program.constructs import Branches, CustomRule, Loop
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Batch, Derivative, Usage

pytestmark = [pytest.mark.framework, pytest.mark.slow]
SCAN = Loop(("t", "out"), "", {"out": "x"}, False, 2)
WHILE = Loop(("t", "out"), "steps", {"out": "x"}, False, 2)
COND = Branches(("t", "out"), "predicate", {"out": "t"})
IF = Branches(("t", "out"), "predicate", {"out": "t"}, in_python=True)
BATCH = (Batch(2, {"x": 0}),)


@pytest.fixture(scope="module")
def session():
    with open_session("torch") as session:
        yield session


def structure(derivative="reverse", *constructs, ops=("sin", "tanh"), **usage):
    options = {"permute_dims": {"axes": (1, 0)}}
    first, second = ((op, options.get(op, {})) for op in ops)
    nodes = (Node(first[0], ("x",), first[1], ("t",)), Node(second[0], ("t",), second[1], ("out",)))
    program = Program((Input("x", (2, 2), differentiated=True),), nodes, ("out",))
    usage = Usage(Derivative(derivative), constructs=constructs, **usage)
    return Structure(program, "float64", ("out",), Plan(((0, 2),)), usage)


def trial(session, structure, mode):
    batch = CaseBatch(structure)
    batch.add([fill(structure, "ordinary", (0,))])
    (found,) = batch.run(session, Mode.parse(mode))
    return found


@pytest.mark.parametrize(
    ("mode", "case"),
    [
        ("eager", structure("reverse over reverse over reverse", interface="tape")),
        ("eager", structure("forward", interface="tape")),
        ("eager", structure("forward", CustomRule(("out",)))),
        ("eager", structure("reverse", COND)),
        ("eager", structure("reverse", SCAN, strides={"x": "stepped"})),
        ("static", structure("vmap over reverse", batches=BATCH, interface="loss")),
        ("static", structure("reverse over vmap", batches=BATCH, interface="tape", compiled_at=1)),
        ("static", structure("reverse", COND, ops=("permute_dims", "tanh"))),
        ("static", structure("reverse", IF)),
    ],
)
def test_it_passes_with_evidence(session, mode, case):
    found = trial(session, case, mode)
    assert isinstance(found.outcome, Agreement), found.outcome
    assert found.unproven is None


@pytest.mark.parametrize(
    ("mode", "case", "reason"),
    [
        ("eager", structure("forward", SCAN), "cannot differentiate cond, scan"),
        ("recompute", structure("forward over reverse"), "does not support checkpoints"),
        ("static", structure("forward", compiled_at=0), "cannot transform a compiled function"),
        (
            "eager",
            structure("reverse over vmap", WHILE, batches=BATCH, interface="tape"),
            "no batching rule",
        ),
        *(
            ("eager", structure(stack, batches=(Batch(2, seeds=0),), interface="tape"), "batched")
            for stack in ("vmap over reverse over reverse", "vmap over reverse over forward")
        ),
    ],
)
def test_what_it_lacks_is_declined_before_it_runs(session, mode, case, reason):
    assert reason in session.declines(case, Mode.parse(mode))


@pytest.mark.parametrize(("op", "copies"), [("tanh", False), ("permute_dims", True)])
def test_the_body_of_a_loop_copies_only_a_view_of_its_argument(session, op, copies):
    case = structure("reverse", SCAN, ops=(op, op))
    assert ("out.clone()" in session.target.body(case.eager, Mode())) == copies


def test_an_error_in_compiled_forward_mode_does_not_spoil_the_next_case(session):
    strided = structure("jacfwd over jacfwd", strides={"x": "stepped"})
    assert trial(session, strided, "static").outcome.kind == "raised"
    assert not session.workers[()].are_running


def test_a_refused_checkpoint_in_a_compiled_vjp_does_not_spoil_later_checkpoints(session):
    refused = trial(session, structure("reverse", interface="functions"), "static+recompute")
    assert "saved tensor hooks" in refused.outcome.reason
    assert isinstance(trial(session, structure("reverse"), "recompute").outcome, Agreement)
