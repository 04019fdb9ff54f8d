"""The schema for editors agrees with the loader."""

import json

import pytest
from jsonschema import Draft7Validator

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.spec import model
from gradspec.spec.catalogue import bundled_root, load_specs
from gradspec.spec.descriptions import DESCRIPTIONS
from gradspec.spec.document import read_document
from gradspec.spec.schema import spec_schema
from spec_samples import SPECS, SPELLINGS

VALIDATOR = Draft7Validator(spec_schema(BACKEND_SPELLINGS))


def complaints(path):
    return [error.message for error in VALIDATOR.iter_errors(read_document(path).data)]


def test_the_command_prints_a_valid_schema(gradspec):
    run = gradspec("schema")
    assert (run.status, json.loads(run.stdout)) == (0, spec_schema(BACKEND_SPELLINGS))
    Draft7Validator.check_schema(json.loads(run.stdout))


def test_it_describes_every_key_that_the_loader_takes():
    parts = {
        "spec": model.SpecFile,
        "range": model.Range,
        "input": model.InputSpec,
        "domain": model.DomainSpec,
        "param": model.ParamSpec,
        "rare": model.RareSpec,
        "band": model.BandSpec,
        "function": model.FunctionSpec,
        "graph": model.GraphSpec,
    }
    printed = json.dumps(spec_schema(BACKEND_SPELLINGS))
    for name, part in parts.items():
        assert DESCRIPTIONS[name].keys() == part.model_fields.keys()
        for key, text in DESCRIPTIONS[name].items():
            assert f'"{key}": {{"description": {json.dumps(text)}' in printed


def test_it_accepts_the_bundled_specs_and_the_usual_spellings(write):
    for path in bundled_root().rglob("*.yaml"):
        assert complaints(path) == [], path
    for text in (*SPECS.values(), *(SPECS[kind].replace(a, b) for kind, a, b in SPELLINGS)):
        assert complaints(write("s.yaml", text)) == [], text


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("op", "summary", "sumary"),
        ("op", "forward: vector", "# vector"),
        ("op", "{min: 2, max: 4}", "[2, 4]"),
        ("op", "{min: 2, max: 4}", "{min: 2}"),
        ("op", "shape: [N, 2], ", ""),
        ("op", "[N, 2]", "[-1]"),
        ("op", "[N, 2]", "[2.5]"),
        ("op", "[N, 2]", "3"),
        ("op", "domain: positive", "domian: positive"),
        ("op", "positive", "postive"),
        ("op", "positive", "{min: 0, above: 0}"),
        ("op", "grad: false", "grad: maybe"),
        ("op", "[null, 0]", "[]"),
        ("op", "[null, 0]", "{min: 0}"),
        ("op", "[null, 0]", "{axis_of: no, value: 1}"),
        ("op", "  keep:", "  keep dims:"),
        ("op", "summary:", "framework: jax\nsummary:"),
        ("program", "dtype: float32", "dtype: float8"),
        ("program", "invertible", "singular"),
        ("behaviour", "    takes: [a, b]\n", ""),
        ("behaviour", "static:", "mesh: [3]\nstatic:"),
        ("graph", "size: 2", "size: 100"),
        ("graph", "graph:", "forward: x\ngraph:"),
        ("function", "mylib:fused", "mylib.fused"),
        ("function", "framework: torch", "framework: keras"),
        ("function", "framework: torch", "forward: x"),
        ("function", "[float32, bfloat16]", "fp32, int8"),
        ("function", "framework: torch", "framework: torch\nranks: 2"),
        ("step", "batch: train:make_batch", ""),
        ("step", "ranks: 2", "ranks: 17"),
        ("step", "timeout: 60", "timeout: 0"),
        ("step", "timeout: 60", "inputs: {x: {shape: [2]}}"),
        ("step", "c.kernel", "3"),
    ],
)
def test_it_rejects_a_mistake_as_the_loader_does(write, kind, right, wrong):
    path = write("s.yaml", SPECS[kind].replace(right, wrong))
    assert complaints(path)
    assert load_specs([path], BACKEND_SPELLINGS)[1]
