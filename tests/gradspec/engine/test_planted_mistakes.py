"""Each planted mistake is caught, shrunk, reported once, and reproduced."""

from math import prod

import pytest

from gradspec.spec.catalogue import bundled_root

ALL_MODES = [
    "eager",
    "static",
    "recompute",
    "sharded",
    "static+recompute",
    "static+sharded",
    "recompute+sharded",
    "static+recompute+sharded",
]


def the_finding(run, elements):
    assert run.status == 1, run.stderr
    (finding,) = run.findings
    assert max(prod(shape) for shape in finding["shapes"].values()) <= elements
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 24
    assert run.reproduce(finding).returncode != 0
    mended = run.reproduce(finding, FIXED="1")
    assert mended.returncode == 0, mended.stderr
    return finding


def in_a_program(*row):
    """The row of the op's own spec runs the same mistake with covering structures."""
    return pytest.param(*row, marks=pytest.mark.no_covering)


@pytest.mark.parametrize(
    ("backend", "select", "op", "kind", "elements"),
    [
        ("TooLarge", "ops/tanh", "tanh", "gradient", 1),
        in_a_program("TooLarge", "programs/mlp*", "tanh", "gradient", 1),
        ("Float32Constant", "ops/sin", "sin", "precision", 1),
        ("OneElement", "ops/sin", "sin", "gradient", 4),
        ("OneElement", "programs/multiply_add_sin", "sin", "gradient", 4),
        ("IgnoredCotangent", "ops/exp", "exp", "gradient", 1),
        ("NanAtZero", "ops/sin", "sin", "nan", 1),
        in_a_program("NanAtZero", "programs/multiply_add_sin", "sin", "nan", 1),
        ("NanAtLarge", "ops/silu", "silu", "nan", 1),
        ("TiesCountTwice", "ops/max", "max", "gradient", 2),
        ("WrongSide", "ops/relu", "relu", "gradient", 1),
        ("Raises", "ops/sin", "sin", "raised", 1),
        ("OverwritesInput", "ops/sin", "sin", "mutation", 1),
        ("OverwritesCotangent", "ops/sin", "sin", "mutation", 1),
        ("ClipsCotangent", "ops/sin", "sin", "gradient", 1),
        ("RefusesGradientOfBias", "ops/linear", "linear", "value", 1),
        ("Widens", "ops/sin", "sin", "shape", 1),
    ],
)
def test_a_mistake_in_eager_mode(gradspec, backend, select, op, kind, elements):
    dtype = "fp64" if kind == "precision" else "fp32"
    line = f"run --backend planted:{backend} --mode eager --dtype {dtype} --jobs 1"
    run = gradspec(line, "--select", select)
    finding = the_finding(run, elements)
    assert (finding["ops"], finding["kind"], finding["modes"]) == ([op], kind, ["eager"])


@pytest.mark.no_covering
def test_one_fault_in_every_mode_dtype_and_spec_is_one_finding(gradspec, write):
    layer = "inputs: {x: {shape: [4, 3]}, w: {shape: [3, 2]}}\nforward: tanh(x @ w)"
    ops = [bundled_root() / f"ops/{op}.yaml" for op in ("tanh", "sin")]
    line = "run --backend planted:WrongInEveryMode --dtype fp32,fp64,fp16"
    run = gradspec(line, *ops, write("layer.yaml", layer))
    finding = the_finding(run, 1)
    assert (finding["spec"], finding["modes"]) == ("ops/tanh", ALL_MODES)
    for result in run.results:
        expected = ("pass", None) if result["spec"] == "ops/sin" else ("fail", [finding["id"]])
        assert (result["verdict"], result.get("findings")) == expected


def test_one_fault_does_not_hide_another(gradspec):
    run = gradspec("run --backend planted:TwoFaults --mode eager --select ops/tanh")
    inputs = sorted(abs(float(f["program"][0].split("=")[1].strip(" []"))) for f in run.findings)
    assert len(inputs) == 2
    assert inputs[0] == 0
    assert inputs[1] > 50


@pytest.mark.no_covering
def test_each_faulty_op_of_a_program_is_found(gradspec, write):
    write("s.yaml", "inputs: {x: {shape: [3]}}\nforward: sum(exp(tanh(x)))")
    run = gradspec("run s.yaml --backend planted:TwoFaultyOps --mode eager")
    assert sorted(finding["ops"] for finding in run.findings) == [["exp"], ["tanh"]]


def test_a_cell_goes_on_until_every_input_is_checked(gradspec):
    run = gradspec(
        "run --backend planted:WrongSecondGradientWhenStatic --mode static --select ops/outer"
    )
    assert run.verdicts() == {"fail"}


def test_a_second_forward_pass_is_no_recomputation(gradspec):
    run = gradspec("run --backend planted:RunsForwardTwice --select ops/tanh --mode recompute")
    assert run.verdicts() == {"undecided"}


def test_a_missing_all_reduce(gradspec):
    run = gradspec("run --backend planted:MissingAllReduce --mode eager,sharded --select ops/sum")
    finding = the_finding(run, 2)
    assert (finding["ops"], finding["kind"], finding["modes"]) == (
        ["sum"],
        "placement",
        ["sharded"],
    )
    assert run.verdicts("eager") == {"pass"}


@pytest.mark.no_covering
def test_a_missing_all_reduce_shrinks_from_a_program_to_one_op(gradspec):
    run = gradspec("run --backend planted:MissingAllReduce --mode sharded --select programs/mlp*")
    assert run.findings
    for finding in run.findings:
        assert len(finding["ops"]) == 1
        assert max(prod(shape) for shape in finding["shapes"].values()) <= 4


@pytest.mark.parametrize("select", ["ops/dropout", "programs/dropout_gate"])
@pytest.mark.no_covering
def test_a_recompute_that_redraws_its_randomness(gradspec, select):
    run = gradspec(
        f"run --backend planted:RedrawsRandomness --mode eager,recompute --select {select}"
    )
    finding = the_finding(run, 2)
    assert (finding["ops"], finding["modes"]) == (["dropout"], ["recompute"])


@pytest.mark.no_covering
def test_a_fault_that_needs_an_earlier_call_keeps_it(gradspec):
    run = gradspec("run --backend planted:StaleCache --mode eager,static --select ops/sin")
    assert run.status == 1
    assert all(f["confirmed"] and f["modes"] == ["static"] for f in run.findings)
    assert "earlier call" in (run.folder / run.findings[0]["reproducer"]).read_text()


@pytest.mark.no_covering
def test_modes_that_run_eagerly_are_no_pass(gradspec):
    run = gradspec("run --backend planted:OnlyPretends --select ops/tanh --dtype float32")
    assert run.status == 2
    assert {r["mode"]: r["verdict"] for r in run.results} == {
        mode: "pass" if mode == "eager" else "undecided" for mode in ALL_MODES
    }
    for result in run.results[1:]:
        assert result["reason"].startswith(result["mode"].split("+")[0])


def test_a_run_in_which_no_mode_was_proven_is_not_a_success(gradspec):
    run = gradspec("run --backend planted:OnlyPretends --select ops/tanh --mode static")
    assert run.status == 2
    assert "nothing was judged" in run.stderr
