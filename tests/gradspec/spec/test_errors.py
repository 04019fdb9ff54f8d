"""A bad spec gets its file, line, column and cause."""

import pytest

from gradspec.engine.validate.specs import validate_spec
from gradspec.spec.loader import load_spec
from gradspec.spec.place import BadSpecs

HEAD = "inputs:\n  x: {shape: [3]}\n"
TANH = HEAD + "forward: tanh(x)\n"


def errors_of(path):
    try:
        return validate_spec(load_spec(path), 8)
    except BadSpecs as bad:
        return bad.errors


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "empty"),
        ("- 1\n", 1, 1, "must be a mapping"),
        (HEAD, 1, 1, "`forward` is missing"),
        (HEAD + "summary:\nparams:\nforward:\n", 5, 9, "`forward` is missing"),
        (TANH + "backward:\n  x:\n", 5, 5, "is empty"),
        (TANH + "backwards: {}\n", 4, 1, "did you mean 'backward'"),
        ("inputs:\n  x: {shape: [3], domian: positive}\nforward: x\n", 2, 19, "'domain'"),
        ("inputs:\n  x: {shape: [3], domain: {mn: 0}}\nforward: -x\n", 2, 28, "'min'"),
        ("inputs:\n  x: {shape: [3], domain: postive}\nforward: -x\n", 2, 27, "'positive'"),
        ("inputs:\n  x: {shape: [3], dtype: quaternion}\nforward: -x\n", 2, 26, "float16"),
        ("inputs:\n  x: {shape: [-1]}\nforward: -x\n", 2, 14, "whole number"),
        ("inputs:\n  x: {shape: [N]}\nforward: -x\n", 2, 15, "unknown name 'N'"),
        ("inputs:\n  x: {shape: [9999, 9999]}\nforward: -x\n", 2, 14, "limit"),
        ("inputs:\n  x: {shape: [3], grad: false}\nforward: -x\n", 2, 3, "nothing is checked"),
        ("inputs:\n  x: {shape: [3], domain: {min: 2, max: 1}}\nforward: -x\n", 2, 27, "empty"),
        ("inputs:\n  x: {shape: y.shape}\n  y: {shape: x.shape}\nforward: x + y\n", 2, 6, "itself"),
        ("inputs:\n  lambda: {shape: [3]}\nforward: 1\n", 2, 3, "cannot be a name"),
        ("inputs:\n\tx: {shape: [3]}\n", 2, 1, "tab"),
        ("inputs: {x: {shape: [3]}\nforward: x\n", 2, 1, "not valid YAML"),
        (TANH + "forward: sin(x)\n", 4, 1, "repeated"),
        (TANH + "---\n" + TANH, 5, 1, "second"),
        ("dims: {N: {min: 5, max: 2}}\n" + TANH, 1, 11, "min <= max"),
        (HEAD + "forward: 1 + tanhh(x)\n", 3, 14, "did you mean 'tanh'"),
        (HEAD + "forward: 'tanh(y)'\n", 3, 16, "unknown name 'y'"),
        (HEAD + "forward: |\n  h = sin(x)\n  out = h + k\n", 5, 13, "unknown name 'k'"),
        (HEAD + "forward: |\n  h = sin(x)\n  y = h\n", 5, 3, "`out = ...`"),
        (HEAD + "forward: sum(x, dim=0)\n", 3, 17, "'dim'"),
        (HEAD + "forward: sum(x, 0)\n", 3, 10, "options go by keyword"),
        (HEAD + "forward: reshape(x)\n", 3, 10, "'shape' is missing"),
        (HEAD + "forward: sin(x\n", 3, 13, "not a valid expression"),
        (HEAD + "forward: x.sum()\n", 3, 10, "write sum(x)"),
        (HEAD + "forward: x.__class__\n", 3, 10, "unknown attribute"),
        (HEAD + "forward: __import__('os')\n", 3, 10, "unknown op"),
        (HEAD + "forward: '[y for y in x]'\n", 3, 11, "not part of"),
        (HEAD + "forward: import os\n", 3, 10, "each line"),
        (HEAD + "forward: x * 9 ** 9 ** 9\n", 3, 14, "range"),
        (HEAD + "forward: x if x else -x\n", 3, 10, "use where"),
        (HEAD + "forward: x > 0\n", 3, 10, "no float tensor"),
        (HEAD + "forward: 1 + sum(x, axis=2)\n", 3, 14, "axis 2 is out of range"),
        (HEAD + "  y: {shape: [4]}\nforward: x @ y\n", 4, 10, "do not fit"),
        (TANH + "backward:\n  y: g\n", 5, 3, "unknown differentiated input 'y'"),
        (TANH + "backward:\n  x: g * (1 - x ** 2)\n", 5, 6, "contradicts the reference"),
        (TANH + "backward:\n  x: g * (1 - out * out) * 1.000001\n", 5, 6, "contradicts"),
        (TANH + "backward:\n  x: 1 - out * out\n", 5, 6, "contradicts"),
        (TANH + "backward:\n  x: 0\n", 5, 6, "contradicts"),
        (TANH + "backward:\n  x: g * log(-1 - x * x)\n", 5, 6, "never finite"),
        (TANH + "backward:\n  x: g[:2]\n", 5, 6, "does not fit"),
        (TANH + "band: {backward: false}\n", 4, 7, "catalogue"),
        (TANH + "examples:\n  - {x: [0, 0, 1], out: [0, 0, 0.763]}\n", 5, 25, "0.761594"),
        (TANH + "examples:\n  - {x: [0, 0, 0], grad: {x: [1, 1, 2]}}\n", 5, 30, "at [2]"),
        (TANH + "examples:\n  - {x: [0, 0, 0], out: 0}\n", 5, 25, "shape"),
        (TANH + "examples:\n  - {x: [0, 0], out: [0, 0]}\n", 5, 9, "declared shape"),
        (TANH + "examples:\n  - {x: [0, 0, 0]}\n", 5, 5, "must state"),
        (TANH + "examples:\n  - {x: [0, a, 0], out: [0, 0, 0]}\n", 5, 9, "float values"),
        (TANH + "examples:\n  - {x: [0, 0, 0], g: [1], out: [0, 0, 0]}\n", 5, 5, "g has shape"),
        (
            "inputs:\n  x: {shape: [2]}\nforward: max(x)\n"
            "examples:\n  - {x: [1, 1], grad: {x: [1, 1]}}\n",
            5,
            27,
            "wrong example",
        ),
        ("a: " + "[" * 500 + "]" * 500, 1, 43, "nested"),
        ("a: &a [*a]\n", 1, 8, "aliases"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_the_place_and_the_cause(tmp_path, text, line, column, cause):
    path = tmp_path / "bad.yaml"
    path.write_text(text)
    (error,) = errors_of(path)
    assert str(error).startswith(f"{path}:{line}:{column}: ")
    assert cause in error.cause


def test_a_formula_that_is_wrong_for_one_option_only(write):
    path = write(
        "bad.yaml",
        """
        inputs:
          x: {shape: [3]}
        params:
          slope: [0.01, 0.2]
        forward: leaky_relu(x, negative_slope=slope)
        backward:
          x: where(x > 0, g, 0.01 * g)
        """,
    )
    (error,) = errors_of(path)
    assert "slope=0.2" in error.cause


@pytest.mark.parametrize("gradient", ["[1, 0]", "[0.5, 0.5]", "[0.25, 0.75]"])
def test_an_example_on_a_kink_may_follow_any_convention(write, gradient):
    text = "inputs:\n  x: {shape: [2]}\nforward: max(x)\nexamples:\n  - {x: [1, 1], grad: {x: %s}}"
    assert errors_of(write("tie.yaml", text % gradient)) == []
