"""A worker's crash or hang fails only its own case, and the reproducer fails in the same way."""

import contextlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from conftest import ADAPTERS
from gradspec.backends.hangs import Hangs
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.errors import CannotRun
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.full import full_reproducer
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from misbehaving import FATAL

NODES = (Node("tanh", ("x",), {}, ("out",)),)
PROGRAM = Program((Input("x", (2,), differentiated=True),), NODES, ("out",))
SETUP = Structure(PROGRAM, "float64", ("out",), Plan(((0, 1),), {"x": 0}))


@pytest.fixture(autouse=True)
def surroundings(monkeypatch):
    monkeypatch.chdir(ADAPTERS)
    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "150")


@contextlib.contextmanager
def session_of(name, timeout=60):
    with contextlib.closing(Session(open_backend(f"misbehaving:{name}"), timeout)) as session:
        yield session


def trials(session, mode="eager"):
    batch = CaseBatch(SETUP)
    batch.add([{"x": np.array([x, 1.0]), "g_out": np.ones(2)} for x in (0.5, FATAL, 0.25)])
    return list(batch.run(session, Mode.parse(mode)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mode", "kind", "words"),
    [
        ("Segfaults", "eager", "crash", "signal 11"),
        ("Aborts", "eager", "crash", "signal 6"),
        ("Exits", "eager", "crash", "exited with status 3"),
        ("AbortsBesideAFork", "eager", "crash", "signal 6"),
        ("TakesAllMemory", "eager", "crash", "more than 150 MB of memory"),
        ("FloodsWithoutEnd", "eager", "timeout", "no answer within 2 s"),
        ("LosesARank", "sharded", "crash", "signal 6"),
        ("AbortsAtTheSecondCall", "eager", "crash", "signal 6"),
    ],
)
def test_a_fault_costs_its_own_case(name, mode, kind, words):
    with session_of(name, 2 if kind == "timeout" else 60) as session:
        before, struck, after = trials(session, mode)
    assert isinstance(before.outcome, Agreement) and isinstance(after.outcome, Agreement)
    failure = struck.outcome
    assert (failure.kind, words in failure.message, struck.unrepeated) == (kind, True, ())
    finding = Finding("ops/tanh", "tiny", struck.case, failure, (struck.case.mode,))
    reproducer = full_reproducer(finding, session.target, 1)
    assert first_confirmed([reproducer], 1) == (reproducer.source, True)
    if name == "TakesAllMemory":
        assert "RLIMIT_DATA" in reproducer.source
        fixed = replace(reproducer, examiner="import os; os.environ['FIXED'] = ''\n")
        assert first_confirmed([fixed], 1) == (reproducer.source, False)


def test_a_flood_of_output_changes_nothing_and_is_not_kept(monkeypatch):
    monkeypatch.delenv("GRADSPEC_MEMORY_MB")
    with session_of("Floods") as session:
        assert [(type(t.outcome), t.notes) for t in trials(session)] == [(Agreement, ())] * 3
        (workers,) = session.workers.values()
        assert 0 < len(workers.processes[0].log.data) < 1000
        assert sum(path.stat().st_size for path in Path(workers.folder).iterdir()) < 10_000


def test_a_session_writes_a_source_once_and_counts_its_waiting(monkeypatch):
    with session_of("Floods") as session:
        written, body = [], session.target.body
        monkeypatch.setattr(session.target, "body", lambda *a: written.append(a) or body(*a))
        assert (session.declines(SETUP, Mode()), session.waited) == (None, 0)
        values = {"x": np.ones(2), "g_out": np.ones(2)}
        session.observe(SETUP, Mode(), [values])
        first = session.waited
        session.observe(SETUP, Mode(), [values])
        assert (len(written), 0 < first < session.waited) == (1, True)


def test_hangs_in_one_mode_skip_only_the_modes_that_include_it():
    hangs, modes = Hangs(), ("eager", "recompute", "static", "static+sharded")
    hangs.modes += [Mode.parse("static")] * 2
    assert not any(hangs.should_skip(Mode.parse(mode)) for mode in modes)
    hangs.modes.append(Mode.parse("static+recompute"))
    assert [mode for mode in modes if hangs.should_skip(Mode.parse(mode))] == [
        "static",
        "static+sharded",
    ]


def test_a_bad_memory_limit_is_refused(monkeypatch):
    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "2GB")
    with pytest.raises(CannotRun, match="GRADSPEC_MEMORY_MB must be a whole number"):
        open_backend("reference")


@pytest.mark.parametrize("phase", ["forward", "backward"])
def test_an_exception_names_the_pass_that_raised_it(phase):
    with session_of(f"RaisesIn{phase.title()}") as session:
        failure = next(t.outcome for t in trials(session) if not isinstance(t.outcome, Agreement))
    assert (failure.phase, failure.site) == (phase, "ValueError: there is no kernel for this")
    assert failure.message == f"{phase} raised ValueError: there is no kernel for this"
