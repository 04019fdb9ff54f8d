"""Updates through views have the meaning that NumPy gives them, or are refused."""

import json

import numpy as np
import pytest

from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.request import Source
from gradspec.generate.extras.views import EXTRAS
from gradspec.program.case import Case, Structure
from gradspec.program.interpreter.scripts import interpret_script_on_values
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.saved import BadCase, dump_case, load_case
from gradspec.program.steps import Call
from gradspec.program.usage import Change, Usage
from gradspec.spec.catalogue import op_spec

X = np.array([[1.0, 2.0], [3.0, 4.0]])


def node(out, op, *arguments, **options):
    return Node(op, arguments, options, (out,))


BASE = node("base", "multiply", "x", 1.0)
ROW = node("row", "getitem", "base", key=0)
TURNED = node("turned", "matrix_transpose", "base")
DOUBLED = node("new", "multiply", "base", 2.0)


def structure(nodes, out, regions=(), **usage):
    program = Program((Input("x", (2, 2), differentiated=True),), tuple(nodes), (out,))
    return Structure(program, "float64", (out,), Plan(regions), Usage(**usage))


def values_of(own):
    (out,) = own.used
    return {"x": X, f"g_{out}": np.ones(own.types[out].shape)}


def truth(own):
    found = interpret_script_on_values(own.eager, values_of(own))
    return found[own.used[0]].tolist(), found["gradient of x"].tolist()


def test_an_update_of_one_view_reaches_another():
    nodes = [BASE, TURNED, ROW, node("new", "square", "row")]
    assert truth(structure(nodes, "turned", updates=("new",))) == (
        [[1, 3], [4, 4]],
        [[2, 4], [1, 1]],
    )
    assert truth(structure(nodes, "turned")) == ([[1, 3], [2, 4]], [[1, 1], [1, 1]])


def test_a_view_sees_its_base_change():
    own = structure([BASE, ROW, DOUBLED], "row", updates=("new",))
    assert truth(own) == ([2, 4], [[2, 2], [0, 0]])


def test_a_view_op_in_place_moves_a_tensor_but_not_its_views():
    column = node("column", "getitem", "turned", key=0)
    nodes = [BASE, ROW, TURNED, column, node("new", "multiply", "column", 5.0)]
    assert truth(structure(nodes, "row", updates=("turned", "new"))) == ([5, 2], [[5, 1], [0, 0]])


@pytest.mark.parametrize("name", ["x", "out"])
@pytest.mark.parametrize("through_view", [False, True])
def test_the_truth_is_that_of_the_values_at_the_call(name, through_view):
    own = structure([node("out", "square", "x")], "out", changed=Change(name, through_view))
    assert own.eager.may_raise
    assert truth(own) == ((X**2).tolist(), (2 * X).tolist())


def test_the_caller_passes_one_tensor_twice_to_the_compiled_function():
    alias = node("alias", "getitem", "base", key=...)
    nodes = [BASE, alias, node("new", "multiply", "alias", 2.0), node("out", "square", "base")]
    own = structure(nodes, "out", updates=("new",), caller_ops=("base", "alias"))
    functions = own.script(Mode.parse("static")).functions
    assert functions["program"].steps[-1] == Call("callee", ("base", "base"), ("out",))
    assert [name for name, x in functions.items() if "static" in x.marks] == ["callee"]
    assert truth(own) == ((4 * X**2).tolist(), (8 * X).tolist())


@pytest.mark.parametrize(
    ("nodes", "out", "updates", "cause"),
    [
        ([BASE, node("y", "flip", "base", axis=0), DOUBLED], "y", "new", "frameworks differ"),
        (
            [BASE, TURNED, node("y", "reshape", "turned", shape=(4,)), DOUBLED],
            *("y", "new", "frameworks differ"),
        ),
        ([BASE, TURNED, node("new", "add", "base", "turned")], "new", "new", "may overlap"),
        ([BASE, TURNED], "base", "turned", "changed its shape"),
        (
            [node("base", "getitem", "x", key=0), DOUBLED],
            *("new", "new", "memory of an input"),
        ),
        ([BASE, node("y", "sum", "base", axis=0, keepdims=False)], "y", "y", "does not fit"),
    ],
)
def test_a_program_without_one_meaning_is_refused(nodes, out, updates, cause):
    pure = structure(nodes, out)
    saved = dump_case(Case(pure, Mode(), values_of(pure)))
    saved["program"]["updates"] = [updates]
    with pytest.raises(BadCase, match=cause):
        load_case(saved)


def test_no_recomputed_region_holds_only_part_of_the_life_of_updated_memory():
    nodes = [BASE, ROW, DOUBLED, node("out", "sin", "row")]
    own = structure(nodes, "out", updates=("new",))
    assert own.memory.regions([(1, 2), (3, 4)]) == [(0, 3), (3, 4)]
    called = structure(nodes, "out", updates=("new",), caller_ops=("base", "row"))
    assert called.memory.regions([(0, 4)]) == [(3, 4)]


@pytest.mark.parametrize("extra", EXTRAS, ids=lambda extra: extra.name)
def test_each_extra_is_saved_and_read_back(extra):
    for repetition in range(2):
        own = draw_extra(Source(op_spec("add"), 0, {}, {}), extra, repetition, "float64").structure
        assert own.eager.has_updates
        case = Case(own, Mode(), {x.name: np.ones(x.shape) for x in own.slots})
        assert load_case(json.loads(json.dumps(dump_case(case)))).runnable == own


@pytest.mark.parametrize("seed", range(3))
def test_the_first_changed_input_is_a_matrix_without_a_gradient(seed):
    (extra,) = (x for x in EXTRAS if x.name == "input changed before backward")
    own = draw_extra(Source(op_spec("matmul"), seed, {}, {}), extra, 0, "float32").structure
    assert [len(x.shape) for x in own.inputs] == [2, 2]
    assert {"x", "y"} - set(own.differentiated) == {own.usage.changed.name}
