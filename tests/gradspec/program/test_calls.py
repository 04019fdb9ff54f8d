"""Several calls of one function: their script, their source and their saved form."""

import json

import numpy as np
import pytest

from gradspec.backends.torch.target import TorchTarget
from gradspec.errors import Unsupported
from gradspec.generate.values import fill
from gradspec.program.calls import as_one, each_call
from gradspec.program.case import Case, Structure
from gradspec.program.interpreter.scripts import interpret_script_on_values
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.saved import BadCase, dump_case, load_case
from gradspec.program.usage import OtherCall, Usage

STATIC = Mode.parse("static")
CLIP = Node("clip", ("x", None, 0.5), {}, ("out",))
OTHER = OtherCall(shapes={"x": (2, 5)}, numbers={"out": {"max": -0.25}})


def called(node, *calls):
    program = Program((Input("x", (3, 4), differentiated=True),), (node,), ("out",))
    return Structure(program, "float64", ("out",), Plan(), Usage(calls=calls))


def torch_source(structure):
    return TorchTarget({"version": ""}).body(structure.script(STATIC), STATIC)


def test_each_call_is_judged_with_its_own_sizes_and_numbers():
    structure = called(CLIP, OTHER, OtherCall(differentiated=()))
    values = fill(structure, "ordinary", [0])
    found = interpret_script_on_values(structure.eager, values)
    x = values["x_call2"]
    assert x.shape == (2, 5)
    assert np.array_equal(found["out"], np.minimum(values["x"], 0.5))
    assert np.array_equal(found["out in call 2"], np.minimum(x, -0.25))
    assert np.array_equal(found["gradient of x in call 2"], values["g_out_call2"] * (x < -0.25))
    assert "gradient of x in call 3" not in found
    assert as_one(each_call(structure)) == structure


def test_a_number_that_differs_is_passed_as_a_python_number():
    source = torch_source(called(CLIP, OTHER))
    assert "torch.clamp(x, None, max)" in source
    assert "program(x_call2, -0.25)" in source
    assert "dynamic=" not in source


def test_a_size_in_the_source_is_read_from_the_tensor():
    options = {"normalized_shape": None, "eps": 0.1}
    norm = Node("rms_norm", ("x", None), options, ("out",))
    assert "(x.shape[1],)" in torch_source(called(norm, OtherCall(shapes={"x": (2, 5)})))


def test_calls_that_need_different_source_are_unsupported():
    total = Node("prod", ("x",), {"axis": (0,), "keepdims": False}, ("out",))
    assert "axis[0]" in torch_source(called(total, OtherCall(numbers={"out": {"axis": (1,)}})))
    repeat = Node("repeat", ("x",), {"repeats": (2,), "axis": 0}, ("out",))
    with pytest.raises(Unsupported, match="spells repeat differently"):
        torch_source(called(repeat, OtherCall(numbers={"out": {"repeats": (5,)}})))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"numbers": {"out": {"max": "x"}}}, r"calls\[0\].numbers.out.max: expected a number"),
        ({"numbers": {"out": {"max": [1, 2]}}}, r"calls\[0\].numbers.out: expected a float"),
        ({"shapes": {"x": [10**6, 10**6]}}, r"calls\[0\].shapes.x"),
        ({"shapes": {"x": [3]}}, "changes the rank"),
    ],
)
def test_a_saved_call_is_read_back_and_checked(call, message):
    structure = called(CLIP, OTHER)
    saved = json.loads(json.dumps(dump_case(Case(structure, STATIC, fill(structure, "ties", [0])))))
    assert load_case(saved).runnable == structure
    saved["program"]["calls"] = [call]
    with pytest.raises(BadCase, match=message):
        load_case(saved)
