"""Mistakes that need a real size are found, shrunk to their threshold, and stay small on disk."""

import json
from math import prod
from pathlib import Path

import numpy as np
import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.codegen.patterns import PATTERN_HELPERS
from gradspec.codegen.source import array_source
from gradspec.engine.batch import CaseBatch
from gradspec.engine.search.large import large_batch
from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.request import Source
from gradspec.generate.extras.sizes import EXTRAS, quickened
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Case, Structure
from gradspec.program.interpreter.programs import is_affordable
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.patterns import LARGE_SIZE, Pattern, largest_size
from gradspec.program.saved import BadCase, dump_case, load_case
from gradspec.program.usage import Usage
from gradspec.spec.catalogue import load_selected

pytestmark = pytest.mark.no_covering
PATTERNS = [
    Pattern(np.array([1.0])),
    Pattern(np.array([0.1, np.nan, -3.0]), 0, {0: 7.0, 4096: -0.0, -1: np.inf}),
    Pattern(np.arange(61) / 32, 2.0**-20, {-2: 5.0}),
    Pattern(np.eye(61)[7], 0, {-1: 8.0}),
    Pattern(np.array([70_000]), -1),
    Pattern(np.array([True, False, False, True, True])),
]


def reduction(op, size, dtype="float32", threads=1):
    x = Input("x", (size,), differentiated=True)
    node = Node(op, ("x",), {"axis": None, "keepdims": False}, ("out",))
    program = Program((x,), (node,), ("out",))
    return Structure(program, dtype, ("out",), Plan(), Usage(threads=threads))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_is_found_again_and_written_as_short_source(pattern):
    array = pattern.array((3, 20_001))
    found = Pattern.of(array)
    assert (len(found.table), found.step) == (len(pattern.table), pattern.step)
    names = {"np": np}
    exec("\n".join(PATTERN_HELPERS.values()), names)
    source = array_source(array)
    assert len(source) < 800
    assert eval(source, names).tobytes() == array.tobytes()


def test_random_values_have_no_pattern():
    assert Pattern.of(np.random.default_rng(0).standard_normal(5000)) is None


def test_a_large_case_is_saved_in_a_few_lines_and_its_pattern_is_checked():
    values = {"x": np.float32(PATTERNS[1].array((999_999,))).astype(float), "g_out": np.ones(())}
    case = Case(reduction("sum", 999_999, threads=4), Mode(), values)
    text = json.dumps(dump_case(case))
    assert len(text) < 600
    back = load_case(data := json.loads(text))
    assert back.runnable == case.runnable
    assert back.values["x"].tobytes() == values["x"].tobytes()
    for change, cause in [
        ({"at": [999_999, 1, 2]}, r"x.at\[0\]: expected an integer"),
        ({"put": [1.0]}, "equally long"),
        ({"repeat": []}, "expected a list of 1 to"),
        ({"step": "import os"}, "expected a number"),
    ]:
        changed = {**data["values"], "x": {**data["values"]["x"], **change}}
        with pytest.raises(BadCase, match=cause):
            load_case({**data, "values": changed})


@pytest.mark.parametrize("op", ["sum", "mean"])
def test_the_band_of_a_long_sum_allows_a_plain_loop_but_no_lost_term_or_block(op):
    size = 131_075
    cases = large_batch(reduction(op, size), 0).cases

    def is_caught(total):
        sums = ((total(np.float32(x["x"])), own.bounds["out"]) for x, own in cases)
        return any(bound.misses(y / size if op == "mean" else y) for y, bound in sums)

    assert not is_caught(lambda x: np.cumsum(x)[-1])
    assert not is_caught(lambda x: np.cumsum(np.sort(x))[-1])
    if op == "mean":
        assert not is_caught(lambda x: np.cumsum(x / np.float32(size))[-1] * size)
    else:
        assert is_caught(lambda x: x.sum() - x[77_777])
    assert is_caught(lambda x: x[:-1].sum())
    assert is_caught(lambda x: x.sum() + x[50_000:50_064].sum())
    assert is_caught(lambda x: float(np.cumsum(np.float16(x))[-1]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "line", "subject", "size", "needs_threads"),
    [
        ("TailDropped", "ops/negative --extras long-axis", "negative", 32769, False),
        ("BlockCountedTwice", "ops/sum --extras long-reduction", "sum", 8193, True),
        ("EveryTailDropped", "ops/sum --extras model-sizes", "any op", 2049, False),
    ],
)
def test_a_mistake_is_shrunk_to_the_size_at_which_it_starts(
    gradspec, backend, line, subject, size, needs_threads
):
    run = gradspec(
        f"run --backend planted_sizes:{backend} --mode eager --dtype fp32 --select {line}"
    )
    (finding,) = run.findings
    assert finding["subject"] == subject
    assert size <= max(map(prod, finding["shapes"].values())) <= size + 2
    assert set(finding["traits"]) == {"large size", *(["threads"] if needs_threads else [])}
    assert finding["confirmed"] is True
    assert len(finding["source"]) < 1200
    assert run.reproduce(finding, FIXED="1").returncode == 0
    assert max(x.stat().st_size for x in run.folder.rglob("*.json*")) < 30_000


@pytest.mark.slow
def test_an_accumulator_in_half_precision_is_found(gradspec):
    line = "--select ops/sum --mode eager --dtype bf16 --extras large-tensors-in-half-precision"
    (finding,) = gradspec(f"run --backend planted_sizes:HalfAccumulator {line}").findings
    assert (finding["subject"], finding["kind"], finding["confirmed"]) == ("sum", "value", True)


@pytest.mark.parametrize("name", ["ops/layer_norm", "ops/max", "programs/linear_relu_mean"])
def test_a_quick_run_draws_large_cases_that_can_be_judged(name):
    (spec,) = load_selected([], [name])
    for extra in EXTRAS[1:3]:
        drawn = draw_extra(Source(spec, 0, {}, {}), quickened(extra), 0, "float32")
        assert largest_size(drawn.structure) > LARGE_SIZE
        assert large_batch(drawn.structure, drawn.value_seed).cases


def test_a_single_value_set_is_run_twice_so_that_compilation_can_be_proven():
    assert len(large_batch(reduction("sum", 100), 0).cases) == 2


@pytest.mark.parametrize(
    ("backend", "is_proven"),
    [
        ("reference", True),
        ("planted_sizes:ThreadsIgnored", False),
        pytest.param("torch", True, marks=[pytest.mark.framework, pytest.mark.slow]),
    ],
)
def test_threads_are_set_with_evidence(backend, is_proven, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2] / "adapters")
    session, batch = Session(open_backend(backend), 60), CaseBatch(reduction("sum", 3, threads=3))
    batch.add([{"x": np.ones(3), "g_out": np.ones(())}])
    try:
        (trial,) = batch.run(session, Mode())
    finally:
        session.close()
    assert isinstance(trial.outcome, Agreement)
    assert (trial.unproven is None) == is_proven


def test_a_kernel_that_is_only_slow_at_a_real_size_is_not_blamed(gradspec):
    line = "run --backend planted_sizes:SlowWhenLarge --select ops/negative --mode eager --jobs 1"
    run = gradspec(f"{line} --dtype fp32 --timeout 8 --extras long-axis")
    (result,) = run.results
    assert (result["verdict"], run.findings) == ("pass", [])
    assert "takes over 2 s" in result["unsupported_extras"]["long axis"]


def test_an_empty_batch_does_not_make_a_huge_determinant_affordable():
    x = Input("x", (0, 259, 259), differentiated=True)
    assert not is_affordable(Program((x,), (Node("det", ("x",), {}, ("out",)),), ("out",)))
