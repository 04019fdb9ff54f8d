"""The short reproducers of adapters and of the reference fail with a fault, and pass without it."""

import statistics
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import behaviour, open_session, structure, trials
from conftest import ADAPTERS, environment
from gradspec.backends.opening import open_backend
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.oracle.expectation import Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.judge import run_error_failure
from gradspec.program.one_call import Plan
from gradspec.program.usage import BASIC_DERIVATIVES, Derivative, Usage
from gradspec.spec.catalogue import bundled_root
from reproducer_helpers import length, pretended, sources

MODES = ["eager", "static", "recompute", "sharded", "static+recompute+sharded"]
BEHAVIOURS = sorted(
    f"{path.parent.name}/{path.stem}" for path in (bundled_root() / "behaviours").glob("*/*.yaml")
)


@pytest.fixture(scope="module", autouse=True)
def among_the_adapters():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ADAPTERS)
        patch.setattr(sys, "path", [*sys.path])
        yield


@pytest.fixture(scope="module")
def reference():
    return open_backend("reference")


@pytest.fixture(scope="module")
def functional():
    return open_backend("planted_behaviours:Functional")


def passing(finding, target):
    """Run the reproducers of a fault that the backend does not have, and return them."""
    found = sources(finding, target) if finding else []
    for source in found:
        try:
            exec(source, {})
        except SystemExit as leaving:
            assert not leaving.code, source
        except Exception as error:
            raise AssertionError(source) from error
    return found


@pytest.mark.parametrize("derivative", BASIC_DERIVATIVES)
def test_every_tensor_in_every_mode(reference, derivative):
    program = structure("sum(sin(x) * y * 2, axis=0), exp(x)", x=[2], y=[2])
    program = replace(program, used=program.used[:1]).used_as(Usage(derivative))
    for mode in (x for x in MODES if not (derivative.is_forward and "recompute" in x)):
        for key in Oracle(program).keys:
            found = passing(pretended(program, mode, key=key), reference)
            assert found, (mode, key)
            assert ("actual, expected = " in found[0]) == (mode != "eager")
            assert max(map(length, found)) <= 30


def test_a_fault_of_one_op_takes_few_lines(functional):
    program = structure("tanh(x)", x=[2])
    first = {mode: passing(pretended(program, mode), functional)[0] for mode in MODES}
    assert statistics.median(length(first[mode]) for mode in MODES[:3]) <= 14
    assert length(first["eager"]) <= 10


def test_a_first_gradient_may_be_none_at_second_order(reference):
    program = structure("stop_gradient(x)", x=[2])
    assert passing(pretended(program, derivative=Derivative.REVERSE_TWICE), reference)


def test_forward_mode_is_compared_with_reverse_mode(reference):
    first, *_ = passing(pretended(structure("sin(x)", x=[]), derivative="forward"), reference)
    assert "backend.jvp(" in first and "backend.vjp(" in first


@pytest.mark.parametrize(
    ("changes", "mode", "text"),
    [
        ({"usage": Usage(strides={"x": "transposed"})}, "eager", "backend.strided("),
        ({"usage": Usage(strides={"g_out": "stepped"})}, "static", "backend.strided("),
        ({"usage": Usage(first_without_gradients=True)}, "static", "first call"),
        ({"plan": Plan(((0, 1), (1, 2)), {})}, "recompute", "region2"),
        ({"plan": Plan((), {"x": "partial"})}, "sharded", "backend.from_terms("),
        ({"dtype": "float16"}, "static", "'float16'"),
        ({"dtype": "bfloat16"}, "eager", "'bfloat16'"),
    ],
)
def test_circumstances(reference, changes, mode, text):
    program = replace(structure("sin(exp(x))", x=[2, 2]), **changes)
    assert text in passing(pretended(program, mode), reference)[0]


@pytest.mark.parametrize("name", ["np", "f", "df", "backend", "static", "actual", "Reference"])
def test_an_input_may_have_a_name_that_the_script_uses(reference, name):
    program = structure(f"sin({name} * x) + 2", x=[2], **{name: [2]})
    for derivative in BASIC_DERIVATIVES:
        assert passing(pretended(program, "static+sharded", derivative), reference)


@pytest.mark.parametrize("mode", ["eager", "static+recompute+sharded"])
def test_behaviours(reference, functional, mode):
    scripts = (x for x in map(behaviour, BEHAVIOURS) if not x.eager.draws)
    findings = [x for script in scripts if (x := pretended(script, mode))]
    assert sum(bool(passing(x, reference)) for x in findings) >= 0.9 * len(findings)
    assert sum(bool(passing(x, functional)) for x in findings) >= 10


def found_in(backend, program, mode="eager"):
    with open_session(backend) as session:
        trial = next(x for x in trials(session, program, mode) if isinstance(x.outcome, Failure))
    case = trial.case
    return Finding("subject", "backend", case, trial.outcome, (case.mode,)), session.target


def shown(finding, target, folder):
    """Return the first reproducer, having seen it fail, and pass once the adapter is fixed."""
    first = next(short_reproducers(finding, target, 60))
    assert first_confirmed([first], 60) == (first.source, True), first.source
    (script := folder / "repro.py").write_text(first.source, "utf-8")
    fixed = subprocess.run([sys.executable, script], cwd="/", env=environment(FIXED="1"))
    assert fixed.returncode == 0
    return first.source


@pytest.mark.parametrize(
    ("backend", "forward", "mode", "text"),
    [
        ("planted:WrongInEveryMode", "tanh(x)", "eager", "backend = WrongInEveryMode()"),
        ("planted:MissingAllReduce", "sum(x)", "sharded", "compared with whole tensors"),
        ("planted:RedrawsRandomness", "dropout(x, p=0.5)", "recompute", "backend.seed("),
        ("planted:Widens", "sin(x)", "eager", "x = backend.array(np.ones("),
    ],
)
def test_a_planted_mistake(tmp_path, backend, forward, mode, text):
    assert text in shown(*found_in(backend, structure(forward, x=[9]), mode), tmp_path)


USERS = """
    import os
    import one_page

    class float(one_page.Tiny):
        def vjp(self, fn, inputs, cotangents):
            outputs, gradients = super().vjp(fn, inputs, cotangents)
            return outputs, gradients if "FIXED" in os.environ else [None] * len(inputs)

    np = float()
"""


@pytest.mark.parametrize("attribute", ["float", "np"])
def test_a_missing_gradient_of_an_adapter_with_an_awkward_name(write, monkeypatch, attribute):
    folder = write("it's «a»\nfolder/sys_.py", USERS).parent
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])
    finding, target = found_in(f"sys_:{attribute}", structure("tanh(x)", x=[2]))
    target.name = "coding: rot13\nraise SystemExit"
    assert "is None" in shown(finding, target, folder)


@pytest.mark.parametrize("backend", ["LosesARank", "RaisesInBackward"])
def test_a_script_starts_its_ranks_and_ends_the_one_that_waits(tmp_path, backend):
    finding = pretended(structure("tanh(x)", x=[2]), "sharded")
    case = replace(finding.case, values={**finding.case.values, "x": np.full(2, 0.75)})
    with open_session(f"misbehaving:{backend}") as session:
        (observation,) = session.observe(case.runnable, case.mode, [case.values])
    finding = replace(finding, case=case, failure=run_error_failure(observation.run_error))
    first = next(short_reproducers(finding, session.target, 60))
    assert first_confirmed([first], 5) == (first.source, True)
    assert length(first.source) <= 25
    for source in sources(pretended(case.runnable, "sharded"), session.target):
        (script := tmp_path / "repro.py").write_text(source)
        assert subprocess.run([sys.executable, script]).returncode == 0
