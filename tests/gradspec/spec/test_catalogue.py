import pytest

from gradspec.backends.torch.ops import TEMPLATES
from gradspec.generate.structures import draw_structures
from gradspec.oracle.graphs import call_textbook, trace
from gradspec.program.signature import signature
from gradspec.spec.catalogue import bundled_root, load_specs

SPECS, ERRORS = load_specs([])
OPS = [spec for spec in SPECS if spec.id.startswith("ops/")]


def test_every_bundled_spec_agrees_with_the_reference(gradspec):
    run = gradspec("validate")
    assert (run.status, run.stderr, ERRORS) == (0, "", [])
    assert run.stdout == f"{len(SPECS)} specs are valid.\n"
    assert len(OPS) >= 50


@pytest.mark.parametrize("spec", OPS, ids=lambda spec: spec.id)
def test_an_op_spec_is_the_signature_of_its_op(spec):
    expected = signature(spec.op)
    assert spec.document.file == str(bundled_root() / f"{spec.id}.yaml")
    assert list(spec.body.inputs) == list(expected.inputs)
    assert set(spec.body.params) == set(expected.options)
    names = {*expected.inputs, *expected.options}
    assert set(spec.passed_on()) == {(name, spec.op, name) for name in names}
    assert any({"out", "grad"} <= example.keys() for example in spec.body.examples)
    assert spec.op in TEMPLATES


@pytest.mark.parametrize("spec", [s for s in OPS if s.body.let], ids=lambda spec: spec.id)
def test_long_textbook_formulas_apply_to_every_structure(spec):
    """Empty axes above all: a formula may refuse what its op accepts."""
    for drawn in draw_structures(spec, "float32", 1, 100):
        graph = trace(drawn.structure, call_textbook)
        assert [x.shape for x in graph.outputs] == [x.shape for x in trace(drawn.structure).outputs]
