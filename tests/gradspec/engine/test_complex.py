"""Complex dtypes: conventions, branch cuts, findings, and the specs that have no complex form."""

import json

import numpy as np
import pytest

from backend_helpers import bundled, open_session, passes, structure, values
from conftest import ADAPTERS
from gradspec.engine.batch import CaseBatch
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case, load_case
from gradspec.program.usage import Batch, Derivative, Usage
from gradspec.spec.complex_input import undefined_in

pytestmark = pytest.mark.no_covering
STACKS = [
    Usage(),
    Usage(Derivative.REVERSE_TWICE),
    Usage(Derivative("forward over reverse")),
    Usage(Derivative("reverse over forward")),
    Usage(Derivative("reverse over reverse over reverse")),
    Usage(Derivative("vmap over reverse"), batches=(Batch(2, {"x": 0}, 0),)),
]


@pytest.fixture
def beside_the_adapters(monkeypatch):
    monkeypatch.chdir(ADAPTERS)


def run(gradspec, backend, op, dtypes="complex64", more=""):
    narrow = f"--select ops/{op} --mode eager --dtype {dtypes} {more}"
    return gradspec(f"run --backend planted_complex:{backend} {narrow}")


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["ConjugateForgotten", "LikeJaxButWrong"])
def test_a_missing_conjugate_is_one_finding_with_a_reproducer(gradspec, backend):
    done = run(gradspec, backend, "sin", "float32,complex64")
    assert {x["dtype"]: x["verdict"] for x in done.results} == {
        "float32": "pass",
        "complex64": "fail",
    }
    (finding,) = done.findings
    assert (finding["subject"], finding["traits"]) == ("sin", ["complex"])
    assert finding["pattern"] == "the conjugate of the right number where g_out is real"
    assert finding["confirmed"] is True
    assert done.reproduce(finding, FIXED="1").returncode == 0


@pytest.mark.slow
def test_a_fault_that_real_input_shows_too_is_reported_once_in_real_numbers(gradspec):
    done = run(gradspec, "AlwaysDoubled", "sin", "float32,complex64")
    assert [(x["dtype"], x["traits"]) for x in done.findings] == [("float32", [])]
    assert done.verdicts() == {"fail"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "backend", ["planted_complex:LikeJax", pytest.param("jax", marks=pytest.mark.framework)]
)
@pytest.mark.usefixtures("beside_the_adapters")
def test_the_other_convention_passes_in_every_stack_if_it_is_declared(backend):
    program = structure("abs(x * y) * sin(x)", "complex128", x=[2], y=[2])
    mode = "static" if backend == "jax" else "eager"
    with open_session(backend) as session:
        assert [passes(session, program.used_as(x), mode) for x in STACKS] == [True] * len(STACKS)


@pytest.mark.slow
@pytest.mark.usefixtures("beside_the_adapters")
def test_the_other_convention_fails_if_it_is_not_declared():
    with open_session("planted_complex:Undeclared") as session:
        assert not passes(session, structure("sin(x)", "complex128", x=[2]))


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "fails"), [("BelowTheCut", False), ("OffTheCut", True)])
@pytest.mark.usefixtures("beside_the_adapters")
def test_on_a_branch_cut_either_side_passes_and_nothing_else(backend, fails):
    batch = CaseBatch(structure("sqrt(x)", "complex64", x=[2]))
    batch.add([{"x": np.array([-4, 1 + 1j]), "g_out": np.array([1j, 1])}])
    with open_session(f"planted_complex:{backend}") as session:
        (trial,) = batch.run(session, Mode())
    assert isinstance(trial.outcome, Failure) == fails


def test_a_saved_case_keeps_both_parts():
    runnable = structure("x * y", "complex64", x=[2, 3], y=[3])
    case = Case(runnable, Mode(), values(runnable, 1)[0])
    loaded = load_case(json.loads(json.dumps(dump_case(case))))
    assert loaded.runnable == runnable
    for name, array in case.values.items():
        assert array.imag.all()
        np.testing.assert_array_equal(loaded.values[name], array)


def test_a_spec_has_cells_only_where_it_has_a_meaning():
    assert undefined_in(bundled("ops/log"), "complex64") is None
    assert (
        undefined_in(bundled("ops/relu"), "complex64") == "relu is not defined on complex numbers"
    )
    assert undefined_in(bundled("ops/irfft"), "float32") == "it takes complex input"
    assert undefined_in(bundled("ops/rfft"), "float32") is None
    assert undefined_in(bundled("ops/rfft"), "float16")


@pytest.mark.slow
def test_a_run_with_no_meaning_in_its_dtype_is_no_pass(gradspec):
    done = gradspec("run --select ops/relu --mode eager --dtype complex64")
    assert done.verdicts() == {"unsupported"}
    assert done.status != 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "kinds"),
    [("reference", set()), pytest.param("torch", {"gradient"}, marks=pytest.mark.framework)],
)
def test_a_real_view_is_transposed_and_updated_in_place(gradspec, backend, kinds):
    """PyTorch redoes the view from its base, and forgets the transposition."""
    narrow = "--select ops/view_as_real --mode eager --dtype complex64 --extras in-place-form"
    done = gradspec(f"run --backend {backend} {narrow}")
    assert {x["kind"] for x in done.findings if "in-place view op" in x["traits"]} == kinds
    assert "in-place form" in done.results[0]["extras"]


def test_the_result_of_a_view_as_another_dtype_is_updated_only_if_nothing_reads_its_base():
    private = structure("view_as_real(x * 3) * 2", "complex64", x=[2])
    assert private.used_as(Usage(updates=("out",))).eager.has_updates
    with pytest.raises(ValueError, match="may lie in the memory of an input"):
        _ = (
            structure("view_as_real(x) * 2", "complex64", x=[2])
            .used_as(Usage(updates=("out",)))
            .eager
        )
