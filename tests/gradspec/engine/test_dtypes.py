"""Mixed dtypes, autocast and subsets: how they are drawn and saved, and what PyTorch does."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Refused
from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.request import Source
from gradspec.generate.extras.subsets import FROZEN, UNASKED, subset_extras
from gradspec.generate.values import RECIPES, fill
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Case, Structure
from gradspec.program.constructs import Autocast
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.saved import dump_case, load_case
from gradspec.program.saved.codecs import BadCase
from gradspec.program.signature import signature
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.catalogue import op_spec


def binary(op, domain=None, options=None, **usage):
    inputs = (
        Input("x", (2, 2), differentiated=True),
        Input("y", (2, 2), domain=domain or Domain()),
    )
    node = Node(op, ("x", "y"), {**signature(op).options, **(options or {})}, ("out",))
    program = Program(inputs, (node,), ("out",))
    return Structure(program, "float32", ("out",), Plan(((0, 1),)), Usage(**usage))


def ordinary(structure):
    return fill(structure, "ordinary", [0])


def test_every_subset_of_the_inputs_is_drawn_in_both_ways():
    source, found = Source(op_spec("layer_norm"), 0, {}, {}), set()
    for extra, number in subset_extras(source):
        structure = draw_extra(source, extra, number, "float32").structure
        assert len(structure.inputs) == 3
        found.add((extra.name, tuple(structure.differentiated), len(structure.eager.leaves)))
    subsets = [x for size in (1, 2) for x in combinations(("x", "weight", "bias"), size)]
    assert found == {(FROZEN, x, len(x)) for x in subsets} | {(UNASKED, x, 3) for x in subsets}


@pytest.mark.parametrize("dtype", ["int32", "bool"])
def test_an_integer_operand_has_whole_values_of_its_domain(dtype):
    structure = binary("multiply", Domain(-0.5, 3, high_open=True), dtypes={"y": dtype})
    seen = {v for recipe in RECIPES for v in fill(structure, recipe, [len(recipe)])["y"].flat}
    assert seen == ({0, 1} if dtype == "bool" else {0, 1, 2})


def test_the_band_is_that_of_the_coarsest_dtype():
    assert binary("multiply", dtypes={"y": "float64"}).format.name == "float32"
    assert binary("multiply", dtypes={"y": "float16"}).format.name == "float16"
    assert binary("matmul", constructs=(Autocast(("out",)),)).format.name == "bfloat16"


def test_a_case_is_saved_and_a_bad_one_is_refused():
    block = Autocast(("out",), dtype="float16", is_outside_the_compiler=True)
    structure = binary("multiply", dtypes={"x": "float16", "y": "int32"}, constructs=(block,))
    text = json.dumps(dump_case(Case(structure, Mode(), ordinary(structure))))
    assert load_case(json.loads(text)).runnable == structure
    fraction = json.loads(text)
    fraction["values"]["y"][0] = 0.5
    for data, message in [
        (fraction, "cannot hold these values"),
        (json.loads(text.replace('"int32"', '"int32); quit("')), "unknown dtype"),
        (json.loads(text.replace('"x": "float16"', '"x": "int64"')), "has no gradient"),
    ]:
        with pytest.raises(BadCase, match=message):
            load_case(data)


@pytest.fixture(scope="module")
def torch_session():
    with closing(Session(open_backend("torch"), 60)) as session:
        yield session


def trial_of(session, structure, mode="eager"):
    batch = CaseBatch(structure)
    batch.add([ordinary(structure)])
    (trial,) = batch.run(session, Mode.parse(mode))
    return trial


@pytest.fixture(autouse=True)
def adapters_on_the_path(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ADAPTERS))


def on_planted(backend, *structures):
    with closing(Session(open_backend(f"planted_dtypes:{backend}"), 60)) as session:
        return [trial_of(session, structure) for structure in structures]


@pytest.mark.slow
class TestThePlainForwardCall:
    def test_what_it_does_not_do_is_refused(self):
        mixed, integer, autocast = on_planted(
            "WithoutPromotion",
            binary("multiply", dtypes={"y": "float16"}),
            binary("divide", Domain(1), dtypes={"y": "int64"}),
            binary("matmul", constructs=(Autocast(("out",)),)),
        )
        assert "must have the same dtype" in mixed.outcome.reason
        assert "computes something else" in integer.outcome.reason
        assert autocast.outcome.reason == "reference has no autocast"

    def test_an_error_after_it_is_one_fault_for_any_dtypes(self):
        structures = (binary("multiply", dtypes={"y": x}) for x in ("float16", "float64"))
        first, second = (x.outcome for x in on_planted("BackwardDoesNotPromote", *structures))
        assert (first.kind, first.site) == ("raised", second.site)
        assert "float16" in first.message


@pytest.mark.slow
def test_an_autocast_that_does_nothing_proves_nothing():
    (trial,) = on_planted("IdleAutocast", binary("matmul", constructs=(Autocast(("out",)),)))
    assert trial.unproven.feature == "autocast"


@pytest.mark.framework
@pytest.mark.slow
class TestPyTorch:
    def test_an_integer_target_works_in_reverse_mode_only(self, torch_session):
        structure = binary("mse_loss", dtypes={"y": "int64"})
        assert isinstance(trial_of(torch_session, structure).outcome, Agreement)
        forward = structure.used_as(replace(structure.usage, derivative=Derivative.FORWARD))
        assert "can't be cast" in trial_of(torch_session, forward).outcome.message

    def test_a_product_of_two_dtypes_is_refused(self, torch_session):
        outcome = trial_of(torch_session, binary("matmul", dtypes={"y": "float64"})).outcome
        assert isinstance(outcome, Refused)

    def test_an_assignment_to_integers_is_refused_even_if_it_loses_nothing(self, torch_session):
        structure = binary("setitem", options={"key": ()}, dtypes={"y": "int64"})
        (node,) = structure.program.nodes
        nodes = (replace(node, arguments=("y", "x")),)
        batch = CaseBatch(replace(structure, program=replace(structure.program, nodes=nodes)))
        batch.add([dict.fromkeys(["x", "y", "g_out"], np.ones((2, 2)))])
        (trial,) = batch.run(torch_session, Mode())
        assert "computes something else" in trial.outcome.reason

    def test_autocast_acts_and_lets_a_half_input_meet_a_float32_one(self, torch_session):
        block = Autocast(("out",), holds_checkpoints=True)
        structure = binary("matmul", dtypes={"x": "bfloat16"}, constructs=(block,))
        trial = trial_of(torch_session, structure, "recompute")
        assert (type(trial.outcome), trial.unproven) == (Agreement, None)

    def test_an_unasked_input_requires_a_gradient(self, torch_session):
        structure = binary("multiply", unasked=("y",))
        assert (structure.eager.leaves, structure.checked) == (["x", "y"], ["x"])
        assert isinstance(trial_of(torch_session, structure).outcome, Agreement)
