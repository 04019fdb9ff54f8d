import pytest

from gradspec.backends.torch.ops import TEMPLATES
from gradspec.engine.validate.specs import validate_spec
from gradspec.generate.structures import draw_structures
from gradspec.oracle.graphs import call_textbook, trace
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import resolve, symbolic_inputs
from gradspec.program.ir import Input, Node, Program
from gradspec.program.one_call import Plan
from gradspec.program.signature import signature
from gradspec.spec.catalogue import bundled_root, load_specs
from gradspec.spec.complex_input import undefined_in
from gradspec.spec.language.evaluate import evaluate
from gradspec.spec.language.gradients import GradientScope
from refgrad.autodiff import as_tuple
from refgrad.compilation import Tracer

SPECS, ERRORS = load_specs([])
OPS = [spec for spec in SPECS if spec.id.startswith("ops/")]
ON_SYMMETRIC_MATRICES = ("cholesky", "eigh", "eigvalsh")
ON_TRIANGLES = ("cholesky_solve", "cholesky_inverse")


def test_every_bundled_spec_loads():
    assert ERRORS == []
    assert len(OPS) >= 343


@pytest.mark.slow
@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_a_bundled_spec_agrees_with_the_reference(spec):
    """`gradspec validate` draws 32 structures of each, which takes three minutes."""
    assert validate_spec(spec, structures=6) == []


def test_a_bundled_id_is_its_path():
    assert [spec.document.file for spec in SPECS] == [
        str(bundled_root() / f"{spec.id}.yaml") for spec in SPECS
    ]


@pytest.mark.parametrize("spec", OPS, ids=lambda spec: spec.id)
def test_an_op_spec_is_the_signature_of_its_op(spec):
    expected = signature(spec.op)
    assert list(spec.body.inputs) == list(expected.inputs)
    assert set(spec.body.params) == set(expected.options)
    names = {*expected.inputs, *expected.options}
    names -= {"x"} if spec.op in ON_SYMMETRIC_MATRICES else set()
    names -= {"factor"} if spec.op in ON_TRIANGLES else set()
    passed = {entry for entry in spec.passed_on() if entry[1] == spec.op}
    assert passed == {(name, spec.op, name) for name in names}
    assert any({"out", "grad"} <= example.keys() for example in spec.body.examples)
    assert spec.op in TEMPLATES


def test_the_textbook_layer_norm_accepts_an_empty_normalized_shape():
    node = Node("layer_norm", ("x", None, None), {"normalized_shape": (0, 3), "eps": 0.1}, ("out",))
    program = Program((Input("x", (0, 3), differentiated=True),), (node,), ("out",))
    graph = trace(Structure(program, "float32", ("out",), Plan()), call_textbook)
    assert [output.shape for output in graph.outputs] == [(0, 3), (0, 3)]


def test_every_textbook_formula_holds_for_complex_input():
    """One that gives another dtype is left out, and the band is then too narrow."""
    wrong = set()
    for spec in (x for x in OPS if x.body.band.forward and not undefined_in(x, "complex128")):
        for drawn in draw_structures(spec, "complex128", 0, 2):
            structure = drawn.instance.structure("complex128")
            for node in (x for x in structure.nodes if x.op == spec.op):
                with Tracer().active() as tracer:
                    known = symbolic_inputs(tracer, [structure.types[x] for x in set(node.reads)])
                    given = [resolve(x, known) for x in node.arguments]
                    names = dict(zip(signature(node.op).inputs, given, strict=True)) | node.options
                    found = evaluate(
                        spec.body.band.forward, GradientScope(spec.body, names).__getitem__
                    )
                kinds = [y.dtype.kind == "c" for y in as_tuple(found)]
                wrong |= (
                    {spec.op}
                    if kinds != [structure.types[y].is_complex for y in node.results]
                    else set()
                )
    assert not wrong
