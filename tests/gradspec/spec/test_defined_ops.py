"""Specs with `op`: their errors, their meaning, and their saved form."""

import json
import pickle

import numpy as np
import pytest

import refgrad
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.cli import cli
from gradspec.engine.validate.specs import validate_spec
from gradspec.generate.chooser import draw
from gradspec.generate.instances import draw_instance
from gradspec.generate.scaling import ScalableSpec
from gradspec.generate.values import fill
from gradspec.oracle.expectation import Oracle
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.saved import BadCase, dump_case
from gradspec.program.signature import signature
from gradspec.spec.catalogue import load_specs, op_spec
from gradspec.spec.defined.saved import load_case
from gradspec.spec.place import BadSpecs
from refgrad.ops.facts import FACTS

X = "inputs: {x: {shape: [3]}}\n"
GLU = """
op: glu2
dims: {H: {min: 2, max: 5000}}
inputs: {x: {shape: [..., 2 * H]}, bias: {shape: [H], optional: true}}
params: {limit: {choices: [inf, 2.0], default: inf}}
forward: |
  y = minimum(x[..., :H], limit) * x[..., H:]
  out = y if bias is None else y + bias
"""


@pytest.fixture
def load(write, tmp_path):
    def load(**texts):
        paths = [write(f"{name}.yaml", text) for name, text in texts.items()]
        specs, errors = load_specs(paths, BACKEND_SPELLINGS)
        if errors:
            raise BadSpecs(errors)
        return specs

    return load


def case_of(spec, dtype="float32"):
    structure = draw(lambda choose: draw_instance(spec, choose, {}), 1).structure(dtype)
    return Case(structure, Mode(), fill(structure, "ordinary", (0, 0)))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"op: f\n{X}forward: dropout(x, p=0.5)", "a.yaml:3:10: an op cannot call dropout"),
        (f"op: f\n{X}forward: astype(x, dtype='fp16')", "a.yaml:3:10: an op cannot call astype"),
        (f"op: f\n{X}forward: f(x)", "a.yaml:3:10: the op 'f' calls itself: f -> f"),
        (f"op: My-Op\n{X}forward: -x", "a.yaml:1:5: op: expected a name of lower-case"),
        (f"op: f\n{X}forward: -x\nkernels: {{troch: a:b}}", "did you mean 'torch'?"),
        (f"op: f\n{X}forward: -x\nkernels: {{torch: a.b}}", "4:18: kernels.torch: expected module"),
        (f"{X}forward: -x\nkernels: {{torch: a:b}}", "a.yaml:3:1: `kernels` needs `op`"),
        (f"{X}forward: x * k\nparams: {{k: {{choices: [1], default: 1}}}}", "`default` needs `op`"),
        (f"op: f\n{X}forward: -x\nstatic: [forward]", "1:1: a behaviour cannot define an op"),
        (f"op: f\n{X}function: a:b\nframework: jax", "`op` does not go with `function`"),
    ],
)
def test_an_error_has_its_place(load, text, said):
    with pytest.raises(BadSpecs) as caught:
        load(a=text)
    assert said in str(caught.value)


def test_errors_between_specs(load):
    with pytest.raises(BadSpecs, match=r"b.yaml:1:5: .*'f' is defined differently at .*a.yaml:1:5"):
        load(a=f"op: f\n{X}forward: -x", b=f"op: f\n{X}forward: 2 * x")
    with pytest.raises(BadSpecs, match="calls itself: g -> f -> g"):
        load(a=f"op: f\n{X}forward: g(x)", b=f"op: g\n{X}forward: f(x)")
    with pytest.raises(BadSpecs, match="unknown op 'mykernl'; did you mean 'mykernel'"):
        load(a=f"{X}forward: mykernl(x)", b=f"op: mykernel\n{X}forward: -x")


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("dims: {K: {max: 4}}\nforward: x * K", "do not show K; make it a param"),
        ("forward: (x, -x)", "an output repeats an input"),
        ("forward: x * x\nbackward: {x: g * x}", "backward.x contradicts the reference"),
        ("forward: x * x\nband: {forward: x * 2}", "band.forward contradicts the reference"),
    ],
)
def test_validation(load, rest, said):
    (spec,) = load(a=f"op: f\n{X}{rest}")
    assert said in str(validate_spec(spec, 2)[0])


def test_a_namesake_leaves_the_catalogue_and_later_runs_alone(load):
    before = set(refgrad.OPS)
    own, other = load(
        a=f"op: elu\n{X}params: {{alpha: [1.0, 2.0], k: 3}}\nforward: k * elu(x, alpha=alpha)",
        b=f"{X}forward: elu(x)",
    )
    assert str(signature(own.op)) == "elu(x, *, alpha=1.0, k=3)"
    assert refgrad.OPS[own.op](refgrad.tensor([1.0, 2.0, 3.0])).numpy().tolist() == [3, 6, 9]
    assert case_of(other).runnable.ops == ["elu"] != case_of(own).runnable.ops
    assert (op_spec("elu").id, set(refgrad.OPS)) == ("ops/elu", before)
    (later,) = load(a=f"op: elu\n{X}forward: -x")
    assert str(signature(later.op)) == "elu(x)"


def test_only_the_declared_shapes_are_taken(load):
    (spec,) = load(a=GLU)
    glu, ones = refgrad.OPS[spec.op], lambda *shape: refgrad.tensor(np.ones(shape))
    assert glu(ones(3, 8), ones(4)).shape == (3, 4)
    for inputs in ([ones(7)], [ones(2)], [ones()], [ones(8), ones(1)], [ones(10_002)]):
        with pytest.raises(ValueError, match="glu2: "):
            glu(*inputs)
    scalable = ScalableSpec(spec, {}, 0, (1,))
    assert scalable.small.settings["H"] < 10
    assert scalable.at({"H": 5000}).program.inputs[0].shape == (1, 10_000)


@pytest.mark.parametrize(
    ("forward", "pointwise", "masks"),
    [
        ("silu(x) * y", True, ()),
        ("silu(x)", False, ()),
        ("x[::-1] * y", False, ()),
        ("softmax(x) * y", False, ("x",)),
        ("softmax(x) * x * y", False, ()),
    ],
)
def test_facts(load, forward, pointwise, masks):
    (spec,) = load(a=f"op: f\ninputs: {{x: {{shape: [3]}}, y: {{shape: [3]}}}}\nforward: {forward}")
    assert (FACTS[spec.op].pointwise, FACTS[spec.op].masks) == (pointwise, masks)


def test_the_band_covers_the_ops_of_forward_and_the_specs_own_backward(load):
    def band(rest):
        (spec,) = load(a=f"op: f\n{X}{rest}")
        values = {"x": np.full(3, 6.0), "g_out": np.ones(3)}
        return Oracle(case_of(spec).runnable).bounds(values)["gradient of x"].band[0]

    cancelling, careful = "2 * g * (1 - tanh(x) ** 2)", "2 * g / cosh(x) ** 2"
    unfused = band("forward: 2 * tanh(x)")
    assert band(f"forward: 2 * tanh(x)\nbackward: {{x: {careful}}}") >= unfused > 1e-7
    assert band(f"forward: 2 * tanh(x)\nbackward: {{x: {cancelling}}}") >= unfused


def test_a_case_carries_its_definitions_but_no_kernel(load):
    outer = "op: outer\nkernels: {torch: mine:f}\ninputs: {x: {shape: [4]}}\nforward: -glu2(x)"
    spec, _ = load(a=outer, b=GLU)
    case = case_of(spec)
    text = json.dumps(dump_case(case), allow_nan=False, sort_keys=True)
    assert "mine" not in text
    for again in (load_case(json.loads(text)), pickle.loads(pickle.dumps(case))):
        assert again.runnable == case.runnable
    for old, new in [("-glu2", "-nope"), ("own.outer", "own.x"), ('"forward"', '"kernels"')]:
        with pytest.raises(BadCase):
            load_case(json.loads(text.replace(old, new)))


def test_list_shows_the_type_and_values_of_each_option(capsys):
    cli(["list", "--select", "ops/var"], standalone_mode=False)
    assert "correction: float; 0, 1, 0.5 or 2" in capsys.readouterr().out
