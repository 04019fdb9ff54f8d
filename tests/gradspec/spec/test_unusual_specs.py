"""Specs at the edge of the language: each is accepted and means what it says, or gets its cause."""

from dataclasses import replace

import numpy as np
import pytest

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.validate.specs import validate_spec
from gradspec.generate.structures import draw_instances
from gradspec.generate.values import BATCH, fill
from gradspec.oracle import graphs
from gradspec.oracle.evidence import NOT_COMPILED, missing_evidence
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from gradspec.program.saved import dump_case, load_case
from gradspec.program.usage import BASIC_DERIVATIVES, Usage
from gradspec.spec.catalogue import op_spec
from gradspec.spec.language.formula import parse_formula
from gradspec.spec.loader import load_spec
from gradspec.spec.place import InvalidDraw, Place

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
X = "inputs: {x: {shape: [3]}}\n"


def with_y(described, forward):
    return f"inputs: {{x: {{shape: [3]}}, y: {{shape: [3], {described}}}}}\nforward: {forward}\n"


@pytest.fixture
def accepted(write):
    """A structure of a spec that has no errors."""

    def structure(text, dtype="float32"):
        spec = load_spec(write("s.yaml", text), frameworks=BACKEND_SPELLINGS)
        assert validate_spec(spec, 2) == []
        return draw_instances(spec, 1)[0].instance.structure(dtype)

    return structure


@pytest.mark.parametrize("dtype", ["float16", "float64"])
@pytest.mark.parametrize(
    "domain", ["min: -1e308, max: 1e308", "min: 0, max: 1e308", "min: -1.7e308"]
)
def test_an_end_beyond_the_dtype_leaves_ordinary_values(accepted, domain, dtype):
    structure = accepted(with_y(f"domain: {{{domain}}}", "x * y"), dtype)
    sets = [fill(structure, recipe, (0,)) for recipe in BATCH]
    assert None not in sets
    assert 0 < np.abs(sets[0]["y"]).max() < 10


def test_values_that_overflow_are_dropped_in_silence(accepted):
    structure = accepted(with_y("domain: {min: 1.7e308}", "x * y"))
    assert [fill(structure, recipe, (0,)) for recipe in BATCH] == [None] * len(BATCH)


def test_a_matrix_with_a_nan_is_not_invertible(accepted):
    matrix = "{shape: [2, 2], matrix: invertible, domain: {also: [nan]}}"
    (x,) = accepted(f"inputs: {{x: {matrix}}}\nforward: inv(x)").program.inputs
    assert not x.domain.admits(np.array([[1, np.nan], [0, 1]]))


INDEX = "dtype: int, domain: {min: 0, max: 2"
TOO_FAR = """
inputs: {x: {shape: [999]}, y: {shape: [1], dtype: int, domain: {min: 0, max: 999}}}
forward: take(x, y)
"""
WRONG = {
    "huge index": (with_y(INDEX + ", also: [1e300]}", "take(x, y)"), "whole numbers"),
    "half an index": (with_y(INDEX + ", also: [0.5]}", "take(x, y)"), "whole numbers"),
    "only infinity": (with_y("domain: {min: inf}", "x * y"), "is empty"),
    "int target": (with_y(INDEX + "}", "mse_loss(x, y)"), "cannot be an integer"),
    "one index too far": (TOO_FAR, "too wide"),
    "the same in a behaviour": (TOO_FAR + "mesh: [2]", "out of bounds"),
    "backward never compared": (
        "inputs: {x: {shape: [50]}}\nforward: log(x)\nbackward: {x: 7 * g}",
        "backward cannot be checked",
    ),
    "no argument": (
        "function: a:b\nframework: jax\ninputs: {x: {shape: [3], when: false}}",
        "left out",
    ),
    "empty example": (
        X + "forward: -x\nmesh: [2]\nexamples: [{x: [1, 2, 3], shows: {}}]",
        "nothing is checked",
    ),
    "dim against an array": (
        "dims: {N: {max: 4}}\ninputs: {x: {shape: [N]}}\nforward: x * N\n"
        "examples: [{x: [1], N: 2, out: [2]}]",
        "N is 1",
    ),
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_spec(write, name):
    text, cause = WRONG[name]
    (error,) = validate_spec(load_spec(write("s.yaml", text), frameworks=BACKEND_SPELLINGS), 2)
    assert cause in error.cause


@pytest.mark.parametrize(
    "text",
    [
        X + "forward: x * (None or 2) * (5 and 3)\nexamples: [{x: [1, 0, 0], out: [6, 0, 0]}]",
        X + "dims: {K: 2}\nforward: x * K\nexamples: [{x: [1, 0, 0], out: [2, 0, 0]}]",
        with_y("optional: true", "-x if y is None else x * y")
        + "examples: [{x: [1, 0, 0], y: None, out: [-1, 0, 0]}]",
    ],
    ids=["or gives its operand", "a fixed dim", "None for an input"],
)
def test_an_example_that_holds(accepted, text):
    assert accepted(text).ops


def test_a_mask_as_the_target_of_a_loss_counts_as_numbers(accepted):
    assert accepted(with_y("dtype: bool", "mse_loss(x, y)")).ops == ["where", "mse_loss"]


@pytest.mark.parametrize("derivative", BASIC_DERIVATIVES)
@pytest.mark.parametrize(
    ("shape", "forward"),
    [
        ([0, 0], "matrix_exp(x)"),
        ([2, 0, 0], "det(x)"),
        ([1, 4, 0, 2], "pixel_shuffle(x, upscale_factor=2)"),
    ],
)
def test_sizes_that_a_textbook_formula_does_not_take(accepted, shape, forward, derivative):
    structure = accepted(f"inputs: {{x: {{shape: {shape}}}}}\nforward: {forward}")
    structure = structure.used_as(Usage(derivative))
    (found,) = Oracle(structure).expect([fill(structure, "ordinary", (0,))])
    assert isinstance(found, Expectation)


def test_an_invalid_textbook_formula_falls_back_to_the_reference(accepted, monkeypatch):
    structure = accepted(X + "forward: x * x")
    broken = op_spec("multiply").body.model_copy(
        update={"backward": dict.fromkeys("xy", parse_formula("g[9]", (Place(""),)))}
    )
    monkeypatch.setattr(graphs, "op_spec", lambda op: replace(op_spec(op), body=broken))
    x, g = np.array([1.0, 2, 3]), np.ones(3)
    assert Oracle(structure).textbook.run([x, g])[1].tolist() == [2, 4, 6]
    with pytest.raises(InvalidDraw):
        graphs.trace(structure, lambda *call: graphs.call_textbook(*call, is_strict=True))


def test_a_large_fixed_shape_costs_no_more_with_more_structures(write, monkeypatch):
    judged = []

    class RecordingOracle(Oracle):
        def expect(self, sets):
            judged.extend(sets)
            return super().expect(sets)

    def errors_and_cost(backward, structures):
        judged.clear()
        text = f"inputs: {{x: {{shape: [200, 200]}}}}\nforward: tanh(x)\n{backward}"
        return validate_spec(load_spec(write("s.yaml", text)), structures), len(judged)

    monkeypatch.setattr("gradspec.engine.validate.specs.Oracle", RecordingOracle)
    assert errors_and_cost("", 8) == ([], 0)
    (error,), cost_of_one = errors_and_cost("backward: {x: g * (1 - out)}", 1)
    assert "contradicts the reference" in error.cause
    assert cost_of_one > 0
    assert errors_and_cost("backward: {x: g * (1 - out**2)}", 8) == ([], cost_of_one)


@pytest.mark.parametrize("more", ["", "mesh: [2]"], ids=["program", "behaviour"])
def test_a_name_with_a_vowel_sign_is_saved_and_read(accepted, more):
    runnable = accepted(f"inputs: {{मान: {{shape: [3]}}}}\nforward: -मान\n{more}")
    runnable = runnable if more else runnable.used_as(Usage(strides={"मान": "stepped"}))
    saved = dump_case(Case(runnable, Mode(), fill(runnable, "ordinary", (0,))))
    assert dump_case(load_case(saved)) == saved


def test_no_evidence_at_all_proves_no_mode(accepted):
    structure = accepted(X + "forward: -x")
    assert missing_evidence(structure, Mode.parse("static"), Observation()) == NOT_COMPILED
