"""One fault does not mask another at the same point, and one fault stays one finding."""

from contextlib import closing

import numpy as np
import pytest

from backend_helpers import bundled, structure
from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.engine.known.active import ActiveKnownFailures
from gradspec.engine.search.investigation import investigate
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.findings.finding import Finding, merge
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative, Usage
from oracle_helpers import Subject

pytestmark = [pytest.mark.no_covering, pytest.mark.slow]


def command(backend, op):
    options = "--mode eager --extras none --dtype fp32"
    return f"--backend planted_together:{backend} {options} --select ops/{op}"


def found(run):
    assert all(finding["confirmed"] for finding in run.findings)
    return sorted((finding["kind"], sorted(finding["traits"])) for finding in run.findings)


@pytest.mark.parametrize(
    ("backend", "op", "expected"),
    [
        ("FirstOrderAtZero", "exp", [("gradient", ["zero"])]),
        ("Doubled", "sin", [("value", [])]),
        ("ShiftedAndNanAtZero", "sin", [("nan", ["second fault", "zero"]), ("value", [])]),
        ("TangentsToo", "sin", [("gradient", []), ("gradient", ["forward mode"])]),
    ],
)
def test_each_fault_is_one_finding(monkeypatch, backend, op, expected):
    monkeypatch.setenv("PYTHONPATH", str(ADAPTERS))
    monkeypatch.syspath_prepend(ADAPTERS)
    target = open_backend(f"planted_together:{backend}")
    settings = Settings("quick", 0, 60, (Mode(),), ("float32",))
    (task,) = plan_tasks([bundled(f"ops/{op}")], [target], settings, True)
    plain, cell, failed = structure(f"{op}(x)", x=[2]), task.cell(Mode(), "float32"), []
    with closing(Session(target, 60)) as session:
        for derivative in (Derivative.REVERSE, Derivative.FORWARD, Derivative.REVERSE_TWICE):
            batch = CaseBatch(plain.used_as(Usage(derivative)))
            ones = {x.name: np.ones(2) for x in batch.runnable.cotangents}
            batch.add([ones | {"x": np.array(x)} for x in ([0.75, 1.0], [0.0, 1.0])])
            failed += [(cell, trial) for trial in batch.run(session, Mode())]
        findings, _ = investigate(task, session, failed, ActiveKnownFailures(task.spec.id, ()))
    assert sorted((f.failure.kind, sorted(f.traits)) for f in findings) == expected


def test_a_known_first_derivative_does_not_hide_the_second(gradspec, tmp_path):
    line = f"--jobs 1 {command('BothOrdersAtZero', 'exp')}"
    first = gradspec(f"run {line}")
    second_order = ("gradient", ["second fault", "second order", "zero"])
    assert found(first) == [second_order, ("gradient", ["zero"])]
    gradspec("draft --known known.yaml")
    assert gradspec(f"run {line} --known known.yaml").verdicts() == {"known"}
    head, *entries = (tmp_path / "known.yaml").read_text().split("  - id:")
    kept = [entry for entry in entries if "second fault" not in entry]
    (tmp_path / "known.yaml").write_text("  - id:".join([head, *kept]))
    assert found(gradspec(f"run {line} --known known.yaml")) == [second_order]


def test_the_gradient_of_another_input_is_another_fault_if_it_needs_more(tmp_path):
    def finding(at, **wrong):
        subject = Subject(tmp_path, "hypot(x, y)", x=at, y=2.0)
        case = Case(subject.structure, Mode(), subject.values)
        return Finding("ops/hypot", "backend", case, subject.judge(**wrong), (Mode(),))

    everywhere = finding(1.0, x=np.array(5.0))
    assert len(merge([everywhere, finding(0.0, y=5.0)])) == 2
    assert len(merge([everywhere, finding(1.0, y=5.0)])) == 1
