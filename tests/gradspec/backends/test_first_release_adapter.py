"""An adapter with only the members of release 0.1.0 is called only as that release promised."""

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Derivative, Usage

ADAPTER = """\
import gradspec
import refgrad
from gradspec.backends.reference import Reference


class Mine(gradspec.Backend):
    dtypes = ("float64",)
    ops = {"sin": refgrad.sin}
    array, numpy, vjp = Reference.array, Reference.numpy, Reference.vjp
    jvp, static = Reference.jvp, Reference.static
    dynamic = False

    def custom_vjp(self, fn): ...
    def jacobian(self, fn): ...
"""


@pytest.fixture
def target(write, monkeypatch):
    monkeypatch.chdir(write("mine.py", ADAPTER).parent)
    return open_backend("mine:Mine")


def test_its_own_names_are_no_faults_and_jvp_gets_no_compiled_function(target):
    assert target.lacks(Mode.parse("static:dynamic"))

    def declines(mode, derivative, compiled_at):
        x = Input("x", (2,), differentiated=True)
        program = Program((x,), (Node("sin", ("x",), {}, ("out",)),), ("out",))
        usage = Usage(derivative, compiled_at=compiled_at)
        structure = Structure(program, "float64", ("out",), Plan(), usage)
        return Session(target, 60).declines(structure, Mode.parse(mode))

    assert declines("static", Derivative.FORWARD, None) is None
    assert declines("eager", Derivative.FORWARD, 0) is None
    assert "no pullback" in declines("static", Derivative.FORWARD, 0)
    assert "no pullback" in declines("static", Derivative.FORWARD_TWICE, 1)
