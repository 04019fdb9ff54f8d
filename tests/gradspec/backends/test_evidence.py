"""A mode passes only with evidence that a no-op implementation of the mode could not give."""

from contextlib import closing
from dataclasses import replace

import pytest

from backend_helpers import open_session, structure, trials, values
from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.replay import replay
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, Task
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle import evidence
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import load_spec


def searched(session, spec, mode):
    task = Task(spec, session.target, {"float32": [Mode.parse(mode)]}, Settings())
    (result,) = Search(task, session).results()
    return result


@pytest.fixture
def result_of(monkeypatch):
    monkeypatch.chdir(ADAPTERS)

    def run(backend, mode, spec=None):
        with closing(Session(open_backend(backend), timeout=300)) as session:
            return searched(session, spec or op_spec("tanh"), mode)

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("adapter", "mode", "reason"),
    [
        ("AlwaysCompiling", "static", evidence.NOT_COMPILED),
        ("CompilingDuringTheCall", "static", evidence.NOT_COMPILED),
        ("TwiceInForward", "recompute", evidence.NOT_RECOMPUTED),
        ("HalvesEveryShape", "sharded", evidence.NOT_TOLD_APART),
    ],
)
def test_an_adapter_that_only_claims_a_mode_is_undecided(result_of, adapter, mode, reason):
    result = result_of(f"idle_modes:{adapter}", mode)
    assert (result.verdict, result.reason) == ("undecided", str(reason))


@pytest.mark.slow
def test_a_tracing_compiler_passes_whatever_is_compiling_says(result_of):
    assert result_of("idle_modes:TracesAndAlwaysCompiling", "static").verdict == "pass"


@pytest.mark.parametrize(
    ("local", "is_shard"),
    [
        ((2, 3), True),
        ((0, 3), True),
        ((4, 3), False),
        ((4, 2), False),
        ((5, 3), False),
        ((), False),
    ],
)
def test_a_shard_is_shorter_along_the_split_axis_only(local, is_shard):
    assert evidence._is_shard(local, (4, 3), (0,)) == is_shard


@pytest.mark.framework
def test_inductor_recomputes_with_a_cold_cache_and_a_warm_one(write, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_FX_GRAPH_CACHE", "1")
    spec = load_spec(write("s.yaml", "inputs: {x: {shape: [4]}}\nforward: sin(sin(x))"))
    structure = draw_structures(spec, "float32", 0, 1)[0].structure
    sets = [fill(structure, "ordinary", (seed,)) for seed in range(2)]
    with closing(Session(open_backend("torch"), timeout=300)) as session:
        # Each request compiles anew, so the second meets what the first has cached.
        for _ in range(2):
            mode = Mode.parse("static:inductor+recompute")
            found = session.observe(structure, mode, sets)
            assert [
                (x.run_error, evidence.missing_evidence(structure, mode, x)) for x in found
            ] == [(None, None)] * 2
            dumping = replace(structure.eager, dumps=True)
            (dumped,) = session.observe(dumping, Mode.parse("static:inductor"), sets[:1])
            assert "cos" in dumped.dumps["compiled_backward_0.txt"]


def test_a_saved_case_of_replicas_alone_can_pass():
    """A fault that shrank to replicated inputs could otherwise never be shown to be fixed."""
    runnable = structure("sin(x)", placement="replicate", x=[4])
    with open_session("reference") as session:
        case = Case(runnable, Mode.parse("sharded"), values(runnable)[0])
        assert trials(session, runnable, "sharded")[0].unproven == evidence.NOT_SPLIT
        assert isinstance(replay(session, case), Agreement)
