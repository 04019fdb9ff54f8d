"""Shrinking reaches a few ops in a long sharded program, and small tensors in a behaviour."""

from dataclasses import replace

import pytest

from backend_helpers import behaviour, open_session, structure, trials
from gradspec.engine.shrink.shrinker import Shrinker
from gradspec.oracle.failure import Failure

pytestmark = pytest.mark.slow
BACKENDS = """
import refgrad as rg
from gradspec.backends.reference import Reference

class Marked(Reference):
    '''Its `tanh` raises only on a tensor that `exp` has led to, so no op fails alone.'''

    name = "marked"

    def __init__(self):
        super().__init__()
        self.marked = []
        self.ops = {op: self.marking(op) for op in ("exp", "sin", "cos", "tanh", "add", "multiply")}

    def marking(self, op):
        def call(*inputs):
            is_marked = any(x is y for x in inputs for y in self.marked)
            if op == "tanh" and is_marked:
                raise RuntimeError("this layout has no kernel")
            out = rg.OPS[op](*inputs)
            self.marked += [out] if is_marked or op == "exp" else []
            return out

        return call

class Unreversed(Reference):
    name = "unreversed"

    def custom(self, forward, backward):
        return lambda *inputs: forward(*inputs)[0]
"""


def shrunk(name, runnable, mode):
    with open_session(name) as session:
        (trial,) = trials(session, runnable, mode, 1)
        assert isinstance(trial.outcome, Failure)
        shrinker = Shrinker(session, trial.case, trial.outcome)
        assert not shrinker.faulty_ops()
        shrinker.reduce_ops()
        return shrinker.finish()[0]


@pytest.fixture(autouse=True)
def backends(write, monkeypatch):
    monkeypatch.chdir(write("shrinking_backends.py", BACKENDS).parent)


def test_the_ops_between_two_that_fail_together_are_removed():
    forward = "sin(tanh(cos(sin(cos(exp(sin(x) * cos(w)) + w) * w)) + x) * w)"
    program = structure(forward, x=[2, 2], w=[2, 2])
    program = replace(program, plan=replace(program.plan, placements={"x": 0, "w": 1}))
    assert len(program.nodes) == 13
    assert shrunk("shrinking_backends:Marked", program, "sharded").runnable.ops == ["exp", "tanh"]


def test_the_tensors_of_a_behaviour_are_cut():
    script = behaviour("custom/gradient_reversal")
    assert max(script.inputs[0].shape) > 2
    case = shrunk("shrinking_backends:Unreversed", script, "eager")
    assert case.values["x"].shape == (2, 2)
