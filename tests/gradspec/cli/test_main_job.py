import os
import pty
import subprocess
import sys

import pytest

from gradspec.program.modes import FEATURES, combinations

MODES = [str(mode) for mode in combinations(FEATURES)]


def test_a_bare_run_passes_in_all_eight_modes(gradspec):
    run = gradspec("run", fresh=True)
    assert (run.status, run.stderr, run.verdicts()) == (0, "", {"pass"})
    document = run.document
    assert (document["format"], document["seed"], document["complete"]) == (1, 0, True)
    flat = {f"ops/{op}" for op in ("ceil", "floor", "round", "sign", "stop_gradient", "trunc")}
    in_half = {f"behaviours/capture/{name}" for name in ("autocast_in_region", "mixed_precision")}
    modes = {}
    for result in run.results:
        modes.setdefault(result["spec"], set()).add(result["mode"])
        assert result["cases"] > 0
        if result["spec"] not in flat:
            # Two random programs may both be badly conditioned.
            is_blunt = result["spec"] in in_half or result["spec"].startswith("graphs/")
            # Beyond eager mode, the only draw of astype may cast to half precision.
            is_blunt |= result["spec"] == "ops/astype" and result["mode"] != "eager"
            assert result["detectable"] < (0.5 if is_blunt else 1e-4), result
    for spec, ran in modes.items():
        assert "eager" in ran
        assert len(ran) == (2 if spec.startswith("ops/") else 8)
        assert f"{spec.partition('/')[0]}/* (" in run.stdout
    assert len(run.stdout.splitlines()) < 28
    assert run.stdout.startswith("PASSED: no finding in ")
    assert "correctness: 100% " in run.stdout
    assert {mode for spec in modes if spec.startswith("ops/") for mode in modes[spec]} == {*MODES}


def test_the_reference_passes_in_half_precision(gradspec):
    run = gradspec("run --dtype fp16,bf16 --mode static+recompute+sharded --select", "ops/[l-m]*")
    assert (run.status, run.verdicts()) == (0, {"pass"})


def test_results_depend_on_neither_jobs_nor_other_specs(gradspec):
    line = "run --backend planted:TooLarge --mode eager --seed 5 --extras scan"
    line += " --select ops/tanh,ops/max"
    alone = gradspec(f"{line} --jobs 1", fresh=True).timeless  # It hashes strings differently.
    assert gradspec(f"{line} --jobs 2").timeless == alone
    among = gradspec(f"{line},ops/abs --jobs 2").document
    assert [r for r in among["results"] if r["spec"] != "ops/abs"] == alone["results"]
    assert among["findings"] == alone["findings"]


@pytest.mark.no_covering
def test_a_gradient_that_is_always_zero_is_undecided_unless_declared(gradspec, write):
    head = "inputs: {x: {shape: [3]}}\n"
    write("s/cancels.yaml", head + "forward: sum(softmax(x))")
    write("s/flat.yaml", head + "forward: floor(x)")
    write("s/meant.yaml", head + "forward: floor(x)\nbackward: {x: 0}")
    write("s/nowhere.yaml", head + "forward: log(-1 - x * x)")
    run = gradspec("run s --mode eager --dtype fp32")
    assert [r["verdict"] for r in run.results] == ["undecided", "undecided", "pass", "undecided"]
    assert "zero gradient" in run.results[0]["reason"]
    assert "not finite" in run.results[3]["reason"]


def test_a_wrong_spec_stops_the_run_and_is_no_finding(gradspec, write):
    write("bad.yaml", "inputs: {x: {shape: [3]}}\nforward: tanh(x)\nbackward: {x: g * (1 - x**2)}")
    write("worse.yaml", "inputs: {x: {shape: [3]}}\nforward: tanhh(y)")
    run = gradspec("run bad.yaml")
    assert run.status == 2
    assert run.stderr.startswith("bad.yaml:3:15: wrong spec")
    assert not (run.folder / "results.json").exists()
    places = [line.split(" ")[0] for line in gradspec("validate .").stderr.splitlines()]
    assert places == ["bad.yaml:3:15:", "worse.yaml:2:10:", "worse.yaml:2:16:"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run --mode statc", "did you mean 'static'"),
        ("run --mode eager+static", "stands alone"),
        ("run --mode static:fast --select ops/sin", "variant"),
        ("run --dtype float33", "did you mean 'float32'"),
        ("run --select tanh", "did you mean 'ops/tanh'"),
        ("run --jobs 0", "--jobs"),
        ("run --timeout nan", "--timeout"),
        ("run missing.yaml", "missing.yaml: no such file"),
        ("run .", "no .yaml"),
        ("walk", "No such command"),
    ],
)
def test_bad_options(gradspec, line, cause):
    run = gradspec(line)
    assert run.status == 2
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_list_prints_signatures(gradspec):
    signature, axis, keepdims = gradspec("list --select ops/s?m").stdout.splitlines()
    assert signature == "ops/sum  sum(x, *, axis=None, keepdims=False)"
    assert axis.strip().startswith("axis: int | Sequence[int] | None; None, an axis or a tuple")
    assert keepdims.strip() == "keepdims: bool; False or True"


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "gradspec", "run", "--select", "ops/sin", "--mode", "eager"]
    environment = {**os.environ, "TERM": "xterm"}
    subprocess.run(command, cwd=tmp_path, env=environment, stderr=theirs, check=True, timeout=120)
    drawn = os.read(ours, 1 << 16).decode(errors="ignore")
    os.close(ours)
    os.close(theirs)
    assert "━" in drawn
    assert "0/1" in drawn
