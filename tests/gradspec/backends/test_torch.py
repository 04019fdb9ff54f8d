"""Real PyTorch, with real ranks."""

import ipaddress
import os
import sys
from pathlib import Path

import pytest

from gradspec.backends.lookup import open_backend
from gradspec.backends.session import Session
from gradspec.engine.bench import Bench
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.judge import Agreement
from gradspec.program.modes import FEATURES, Mode, combinations
from gradspec.spec.catalogue import op_spec

# Faults of PyTorch that docs/pytorch.md describes. Every other op must pass in eager mode.
EAGER_FAULTS = {"clip", "det", "gelu", "layer_norm", "vector_norm"}
EAGER_FAULTS |= {"binary_cross_entropy", "hardshrink", "i0", "i1", "kl_div", "ldexp", "softshrink"}
EAGER_FAULTS |= {"embedding_bag", "logcumsumexp", "quantile", "scatter_reduce"}
EAGER_FAULTS |= {"cosine_similarity", "grid_sample", "group_norm", "interpolate", "normalize"}
EAGER_FAULTS |= {"cdist", "einsum", "matrix_norm", "pinv", "svd"}


@pytest.fixture(scope="module")
def session():
    session = Session(open_backend("torch"), timeout=300)
    yield session
    session.close()


def trials(session, op, mode):
    instances = (drawn.instance for drawn in draw_structures(op_spec(op), "float32", 0, 20))
    structure = next(i for i in instances if i.program.inputs[0].shape[:1] >= (2,)).structure(
        "float32"
    )
    bench = Bench(structure)
    bench.add([fill(structure, "ordinary", (seed,)) for seed in range(2)])
    return list(bench.run(session, Mode.parse(mode)))


def test_a_program_passes_in_all_eight_modes(gradspec):
    run = gradspec("run --backend torch --select programs/linear_relu_mean --dtype fp32")
    assert (run.status, run.verdicts()) == (0, {"pass"})
    assert [r["mode"] for r in run.results] == [str(mode) for mode in combinations(FEATURES)]
    assert run.results[-1]["variant"] == "static:aot_eager+recompute:non_reentrant+sharded"


def test_the_catalogue_in_eager_mode_raises_no_false_alarm(gradspec):
    run = gradspec("run --backend torch --mode eager --dtype fp32 --jobs 1")
    assert run.verdicts() == {"pass", "fail"}
    assert {op for finding in run.findings for op in finding["ops"]} <= EAGER_FAULTS
    assert all(finding["confirmed"] for finding in run.findings)
    relu = next(result for result in run.results if result["spec"] == "ops/relu")
    assert relu["conventions"] == ["left slope"]


def test_a_real_bug_gets_a_reproducer_that_needs_only_numpy_and_torch(gradspec):
    run = gradspec("run --backend torch --select ops/mse_loss --mode eager,sharded --dtype fp32")
    assert run.verdicts("eager") == {"pass"}
    finding = run.findings[0]
    assert (finding["modes"], finding["confirmed"]) == (["sharded"], True)
    source = (run.folder / finding["reproducer"]).read_text()
    imported = {line.split()[1].split(".")[0] for line in source.splitlines() if "import " in line}
    assert imported - sys.stdlib_module_names == {"numpy", "torch"}
    # With its inputs replicated, the same script meets its own check.
    mended = source.replace("[Shard(", "[(lambda _: Replicate())(")
    (run.folder / finding["reproducer"]).write_text(mended)
    assert run.reproduce(finding).returncode == 0


@pytest.mark.parametrize(
    "mode", ["static:inductor", "recompute:reentrant", "static+recompute:reentrant+sharded"]
)
def test_variants(session, mode):
    found = trials(session, "tanh", mode)
    assert [(type(trial.outcome), trial.unproven) for trial in found] == [(Agreement, None)] * 2


def test_half_precision_and_random_ops(gradspec):
    run = gradspec(
        "run --backend torch --select programs/* --dtype fp16,bf16 --mode eager,recompute --jobs 1"
    )
    assert (run.status, run.verdicts()) == (0, {"pass"})


@pytest.mark.parametrize("mode", ["recompute", "static+recompute"])
def test_a_checkpoint_that_saved_nothing_is_no_evidence(session, mode):
    assert all("no region ran" in trial.unproven for trial in trials(session, "negative", mode))


def test_a_compiler_that_is_switched_off_is_no_pass(gradspec):
    line = "run --backend torch --select ops/tanh --mode static --dtype fp32"
    run = gradspec(line, TORCHDYNAMO_DISABLE="1")
    assert (run.status, run.verdicts()) == (2, {"undecided"})


def test_a_missing_sharding_rule_is_unsupported(session):
    (trial,) = trials(session, "avg_pool2d", "sharded")
    assert "sharding strategy" in trial.outcome.reason


def test_ranks_are_two_processes_that_listen_on_loopback_only(session):
    assert all(trial.unproven is None for trial in trials(session, "tanh", "sharded"))
    pids = {process.popen.pid for process in session.workers[2,].processes}
    assert len(pids - {os.getpid()}) == 2
    sockets = {str(fd.readlink()) for pid in pids for fd in Path(f"/proc/{pid}/fd").iterdir()}
    listening = []
    for table in filter(Path.exists, (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if row[3] == "0A" and f"socket:[{row[9]}]" in sockets:
                raw = bytes.fromhex(row[1].split(":")[0])
                words = (raw[start : start + 4][::-1] for start in range(0, len(raw), 4))
                listening.append(ipaddress.ip_address(b"".join(words)))
    assert listening
    assert all(address.is_loopback for address in listening)
