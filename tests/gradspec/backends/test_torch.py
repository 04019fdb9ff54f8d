"""What is particular to PyTorch. test_contract.py holds what every backend must do."""

import os

import pytest

from backend_helpers import (
    behaviour,
    listening_addresses,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
)
from conftest import TESTS
from gradspec.findings.capture import capture
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.evidence import NOT_RECOMPUTED
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import FEATURES, Mode, combinations
from gradspec.program.one_call import Plan
from gradspec.program.saved import load_case

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def session():
    with open_session("torch") as session:
        yield session


def test_repeat_takes_no_counts_for_an_empty_axis(session):
    x = Input("x", (0,), differentiated=True)
    node = Node("repeat", ("x",), {"repeats": (), "axis": 0}, ("out",))
    structure = Structure(Program((x,), (node,), ("out",)), "float32", ("out",), Plan())
    (observation,) = session.observe(structure, Mode(), [fill(structure, "ordinary", (0,))])
    assert observation.run_error is None
    assert observation.tensors["out"][0].shape == (0,)


def test_a_level_of_forward_mode_that_an_exception_left_open_is_not_blamed(session):
    def observe(op, values, **program):
        inputs = [{"name": "x", "grad": True}]
        program |= {
            "dtype": "float64",
            "inputs": inputs,
            "ops": [op | {"in": ["x"], "out": ["out"]}],
        }
        case = load_case({"format": 1, "mode": "static", "program": program, "values": values})
        return session.observe(case.runnable, case.mode, [case.values])[0]

    values = {"x": [0.0], "tangent_x": [3.0]}
    failed = observe(
        {"op": "min", "options": {"keepdims": True}},
        values | {"tangent2_x": [1.0]},
        derivative="forward over forward",
        strides={"x": "stepped", "tangent_x": "stepped"},
    )
    assert "INTERNAL ASSERT FAILED" in failed.run_error.message
    after = observe({"op": "sin"}, values, derivative="forward")
    assert (after.run_error, after.tensors["tangent of out"]) == (None, [3.0])
    assert not after.unrepeated  # The worker was replaced before it could fail.


@pytest.mark.no_covering
def test_a_program_passes_in_all_eight_modes(gradspec):
    run = gradspec("run --backend torch --select programs/linear_relu_mean --dtype fp32")
    assert (run.status, run.verdicts()) == (0, {"pass"})
    assert [r["mode"] for r in run.results] == [str(mode) for mode in combinations(FEATURES)]
    assert run.results[-1]["variant"] == "static:aot_eager+recompute:non_reentrant+sharded"


EAGER = "run --backend torch --mode eager --dtype fp32 --jobs 1 --known"
KNOWN = TESTS.parent / "reports/known/torch.yaml"


def test_a_quarter_of_the_catalogue_in_eager_mode_raises_no_false_alarm(gradspec):
    """The whole takes over two minutes. The contract tests run every op."""
    run = gradspec(EAGER, KNOWN, "--part", "1/4")
    assert (run.status, run.findings) == (0, [])
    assert len(run.results) > 80 and "known" in run.verdicts()
    unjudged = {r["reason"] for r in run.results if r["verdict"] not in ("pass", "known")}
    assert unjudged <= {"it takes complex input"}


def test_the_behaviours_in_eager_mode_raise_no_false_alarm(gradspec):
    run = gradspec(EAGER, KNOWN, "--select", "behaviours/*,ops/relu")
    assert run.findings == []
    assert not run.document.get("lost")
    relu = next(result for result in run.results if result["spec"] == "ops/relu")
    assert relu["conventions"] == ["left slope"]
    behaviours = [r["verdict"] for r in run.results if r["spec"].startswith("behaviours/")]
    assert set(behaviours) == {"pass"}
    assert len(behaviours) >= 40


def trial_of(session, name, mode):
    (trial,) = trials(session, behaviour(name), mode, 1)
    return trial


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("recompute/by_hand", "static"),
        ("recompute/around_compiled", "static+recompute"),
        ("recompute/closed_over_parameters", "recompute:reentrant"),
        ("recompute/saved_tensor_changed_in_region", "static+recompute"),
        ("custom/several_inputs_and_outputs", "static+recompute"),
        ("capture/mixed_precision", "static"),
        ("distributed/local_partial", "sharded"),
        ("distributed/local_uneven_shard", "sharded"),
        ("distributed/batch_norm", "sharded"),
        ("distributed/local_on_a_2x2_mesh", "sharded"),
        ("training/closed_over_weights", "static+sharded"),
    ],
)
def test_behaviours_pass_with_evidence(session, name, mode):
    trial = trial_of(session, name, mode)
    assert (type(trial.outcome), trial.unproven) == (Agreement, None)


def test_a_changed_distributed_tensor_is_silently_wrong_only_when_compiled(session):
    assert trial_of(session, "tape/saved_input_changed", "sharded").outcome.other_conventions == (
        "raises",
    )
    assert (
        trial_of(session, "tape/saved_input_changed", "static+sharded").outcome.kind == "gradient"
    )


def test_a_capture_holds_the_frameworks_own_graphs(session):
    trial = trial_of(session, "capture/compiled_matmul", "static")
    captured = capture(session, trial.case, trial.outcome)
    assert "CompiledFunctionBackward" in captured.dumps["autograd.dot"]
    assert "aten.mm" in captured.dumps["compiled_backward_0.txt"]
    assert [flow.agrees for flow in captured.flows.values()] == [True] * 6
    assert not captured.notes


def test_declining_a_change_in_place_is_no_finding(gradspec, write):
    steps = "y = forward(); y *= 2; backward(y); expect(x.grad)"
    write("s.yaml", f"inputs: {{x: {{shape: [4]}}}}\nforward: tanh(x)\nsteps: {steps}")
    (result,) = gradspec("run s.yaml --backend torch --mode eager --dtype fp32").results
    assert result["verdict"] == "unsupported"


@pytest.mark.no_covering
def test_a_real_bug_gets_a_reproducer_that_needs_only_torch(gradspec, write):
    write("s.yaml", "inputs: {x: {shape: [4]}, y: {shape: [4]}}\nforward: mse_loss(x, y)")
    run = gradspec("run s.yaml --backend torch --mode eager,sharded --dtype fp32")
    assert run.verdicts("eager") == {"pass"}
    finding = run.findings[0]
    assert (finding["modes"], finding["confirmed"]) == (["sharded"], True)
    source = (run.folder / finding["reproducer"]).read_text()
    assert third_party_imports(source) == {"torch"}
    # With its inputs replicated, the same script meets its own check.
    fixed = source.replace("[Shard(", "[(lambda _: Replicate())(")
    (run.folder / finding["reproducer"]).write_text(fixed)
    assert run.reproduce(finding).returncode == 0


def test_a_reentrant_checkpoint_inside_a_compiled_and_sharded_function(session):
    assert passes(session, structure("tanh(x)", x=[4, 3]), "static+recompute:reentrant+sharded")


@pytest.mark.no_covering
def test_half_precision_and_random_ops(gradspec):
    line = "run --backend torch --dtype fp16,bf16 --mode eager,recompute --jobs 1"
    run = gradspec(line, "--select", "programs/*")
    refused = [r for r in run.results if r["spec"] == "programs/low_rank_penalty"]
    assert {"Low precision dtypes not supported" in r["reason"] for r in refused} == {True}
    others = [r for r in run.results if r not in refused]
    # PyTorch's layer_norm has a wrong second derivative in forward mode, in every dtype.
    faults = {(x["subject"], *x["traits"]) for x in run.findings}
    assert faults <= {("layer_norm", "forward mode", "second order")}
    assert {r["verdict"] for r in others if not r.get("findings")} == {"pass"}


def test_a_program_shows_a_wrong_second_derivative_in_half_precision(gradspec):
    run = gradspec(
        "run --backend torch --dtype fp16 --mode eager --select programs/attention_block"
    )
    assert run.verdicts() == {"fail"}
    (finding,) = run.findings
    assert (finding["ops"], finding["kind"]) == (["layer_norm"], "gradient")
    assert "second order" in finding["traits"]


@pytest.mark.parametrize("mode", ["recompute", "static+recompute"])
def test_a_checkpoint_that_saved_nothing_is_no_evidence(session, mode):
    found = trials(session, structure("-x", x=[4]), mode)
    assert {trial.unproven for trial in found} == {NOT_RECOMPUTED}


def test_a_compiler_that_is_switched_off_is_no_pass(gradspec):
    line = "run --backend torch --select ops/tanh --mode static --dtype fp32"
    run = gradspec(line, TORCHDYNAMO_DISABLE="1")
    assert (run.status, run.verdicts()) == (2, {"undecided"})


def test_a_missing_sharding_rule_is_unsupported(session):
    (trial,) = trials(session, structure("avg_pool2d(x, kernel_size=2)", x=[2, 1, 2, 2]), "sharded")
    assert "sharding strategy" in trial.outcome.reason


def test_ranks_are_two_processes_that_listen_on_loopback_only(session):
    assert passes(session, structure("tanh(x)", x=[4]), "sharded")
    workers = session.workers[2,]
    assert len({process.popen.pid for process in workers.processes} - {os.getpid()}) == 2
    addresses = [x for own in listening_addresses(workers).values() for x in own]
    assert addresses
    assert all(address.is_loopback for address in addresses)
