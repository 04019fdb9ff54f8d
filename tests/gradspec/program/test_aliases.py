"""An update is done in place only where no framework could give it another meaning."""

import pytest

from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Usage

INPUTS = (Input("x", (2,), differentiated=True), Input("s", (2,)))
EXP = Node("exp", ("x",), {}, ("t",))
VIEW = Node("getitem", ("t",), {"key": slice(None)}, ("v",))


def update(target, by=2.0):
    return Node("multiply", (target, by), {}, ("out",), in_place=True)


def script(nodes, outputs=("out",), regions=(), usage=None):
    structure = Structure(
        Program(INPUTS, nodes, outputs), "float32", outputs[:1], Plan(regions), usage or Usage()
    )
    return structure.script(Mode.parse("recompute"))


@pytest.mark.parametrize(
    ("nodes", "outputs", "is_done"),
    [
        ((EXP, update("t")), ("out",), True),
        ((EXP, update("t", "x")), ("out",), True),
        ((EXP, VIEW, update("v")), ("out",), True),
        ((update("x"),), ("out",), False),
        ((Node("flatten", ("x",), {}, ("v",)), update("v")), ("out",), False),
        ((EXP, update("t")), ("out", "t"), False),
        ((EXP, VIEW, update("v")), ("out", "t"), False),
        ((EXP, VIEW, update("t", "v")), ("out",), False),
        ((EXP, VIEW, update("t"), Node("sin", ("v",), {}, ("w",))), ("out", "w"), False),
        (
            (EXP, Node("broadcast_to", ("t",), {"shape": (3, 2)}, ("v",)), update("v")),
            ("out",),
            False,
        ),
    ],
)
def test_what_shares_memory_with_the_target_must_be_dead(nodes, outputs, is_done):
    assert script(nodes, outputs).changes_in_place is is_done


@pytest.mark.parametrize(
    ("regions", "is_done"), [(((0, 2),), True), (((0, 1),), False), (((1, 2),), False)]
)
def test_an_update_does_not_cross_the_edge_of_a_region(regions, is_done):
    assert script((EXP, update("t")), regions=regions).changes_in_place is is_done


def test_an_overwritten_input_is_not_expected_back_and_is_overwritten_only_once():
    nodes, outputs = (Node("multiply", ("x", "s"), {}, ("y",)), update("s")), ("y", "out")
    assert [x.name for x in script(nodes, outputs).untouched] == ["x", "g_y"]
    assert not script(nodes, outputs, regions=((0, 2),)).overwritten
    assert not script(nodes, outputs, usage=Usage(first_without_gradients=True)).overwritten
