"""The bundled behaviours catch mistakes of each family."""

from collections import Counter

import pytest

from gradspec.spec.catalogue import load_specs


@pytest.mark.slow
def test_there_are_specs_of_every_family():
    ids = [spec.id.split("/") for spec in load_specs([])[0] if spec.body.is_behaviour]
    assert {root for root, _, _ in ids} == {"behaviours"}
    families = Counter(family for _, family, _ in ids)
    assert set(families) == {"recompute", "custom", "capture", "distributed", "training", "tape"}
    assert families.total() >= 40


@pytest.mark.parametrize(
    ("backend", "spec", "mode", "kind", "words"),
    [
        ("HooksInReverse", "tape/hook_order", "eager", "gradient", "gradient of"),
        ("OverwritesGradients", "tape/accumulation", "eager", "gradient", "#2"),
        ("CompilesAwayCustomBackward", "custom/surrogate", "static", "gradient", "gradient of x"),
        ("RemembersNoGrad", "tape/no_grad_first", "static", "gradient", "gradient of"),
        ("ChangesWhatWasSaved", "tape/saved_input_changed", "eager", "gradient", "gradient of x"),
        ("RaisesItsOwnError", "tape/saved_output_changed", "eager", "raised", "allocator"),
        ("LocalIsStillDistributed", "distributed/local_shard", "sharded", "placement", "be local"),
        ("GathersFromLocal", "distributed/local_shard", "sharded", "placement", "be Shard(0)"),
        ("NarrowsGradients", "capture/autocast_in_region", "eager", "shape", "is bfloat16"),
        ("NeverClearsInTraining", "training/three_linears", "eager", "value", "step 3"),
    ],
)
def test_a_mistake_is_one_finding_with_a_reproducer(gradspec, backend, spec, mode, kind, words):
    run = gradspec(
        f"run --backend planted_behaviours:{backend} --select behaviours/{spec} --dtype fp64",
        *("--mode", f"eager,{mode}"),
    )
    (finding,) = run.findings
    assert (run.status, finding["modes"], finding["kind"]) == (1, [mode], kind)
    assert words in finding["message"]
    assert finding["confirmed"]
    assert run.reproduce(finding, FIXED="1").returncode == 0


def test_each_gradient_must_have_its_inputs_dtype(gradspec):
    run = gradspec(
        "run --backend planted_behaviours:KeepsGradientsWide --mode eager --dtype fp32",
        *("--select", "behaviours/capture/mixed_precision"),
    )
    (finding,) = run.findings
    assert finding["kind"] == "shape"
    assert "has dtype float32, but should have dtype float" in finding["message"]


def test_a_failed_script_loses_the_steps_that_it_does_not_need(gradspec):
    run = gradspec(
        "run --backend planted_behaviours:RemembersNoGrad --mode static --dtype fp32",
        *("--select", "behaviours/tape/no_grad_first"),
    )
    program = run.findings[0]["program"]
    assert "with no_grad():" in program
    assert sum(line.startswith("expect(") for line in program) == 1


@pytest.mark.no_covering
def test_a_wrong_op_is_one_finding_however_many_behaviours_use_it(gradspec):
    run = gradspec(
        "run --backend planted:TooLarge --mode eager --dtype fp32 --select",
        "behaviours/recompute/nested_regions,behaviours/recompute/shared_weights,ops/tanh",
    )
    (finding,) = run.findings
    assert (run.verdicts(), finding["spec"], finding["ops"]) == ({"fail"}, "ops/tanh", ["tanh"])


def test_results_record_what_was_chosen(gradspec):
    run = gradspec(
        "run --mode sharded --dtype fp32 --jobs 1 --select",
        "behaviours/distributed/local_partial,behaviours/tape/second_backward_freed",
    )
    partial, freed = (result["conventions"] for result in run.results)
    assert partial == ["the layout of gradient of x in its hook: Replicate on a mesh of 2"]
    assert freed == ["raises"]


def test_an_adapter_runs_what_needs_no_tape(gradspec):
    run = gradspec(
        "run --backend planted_behaviours:Functional --select behaviours/* --dtype fp32",
        *("--mode", "eager,static+recompute+sharded"),
    )
    assert (run.status, run.verdicts()) == (0, {"pass", "unsupported"})
    results = {(r["spec"].removeprefix("behaviours/"), r["mode"]): r for r in run.results}
    for spec in ("custom/surrogate", "recompute/dropout_in_two_regions", "training/three_linears"):
        assert results[spec, "static+recompute+sharded"]["verdict"] == "pass"
    assert results["training/closed_over_weights", "eager"]["verdict"] == "pass"
    for spec in ("accumulation", "clearing", "hook_order", "no_grad_first", "saved_input_changed"):
        assert "without a tape" in results[f"tape/{spec}", "eager"]["reason"]


def test_corners_of_the_language_pass_on_the_reference(gradspec, write):
    head = "inputs: {x: {shape: [4]}, y: {shape: [6], closed: true}}\n"
    cube = "functions: {cube: {takes: [a], forward: a * a * a, backward: {a: 3 * g * a * a}}}\n"
    scripts = {
        "hook_on_a_copy": (
            "z = redistribute(x, 0)\n  at = watch(z)\n  backward(forward(z) + x); expect(at)"
        ),
        "two_shapes": "backward((forward(), forward(y)))\n  expect(x.grad, y.grad)",
        "empty_block": "with no_grad():\n    z = x\n  backward(forward())\n  expect(x.grad)",
        "in_place_after_relu": "z = relu(forward())\n  z *= 2\n  backward(z)\n  expect(x.grad)",
    }
    for name, steps in scripts.items():
        write(f"s/{name}.yaml", f"{head}{cube}forward: cube(x) + 3\nsteps: |\n  {steps}\n")
    run = gradspec("run s --mode eager,static+sharded --dtype fp32 --capture --jobs 1")
    assert (run.status, run.verdicts()) == (0, {"pass"})


def test_an_allowed_error_alone_is_no_pass(gradspec, write):
    write(
        "s.yaml",
        """
        inputs: {x: {shape: [4]}}
        forward: sin(x)
        steps: |
          y = forward()
          backward(y)
          with may_raise():
            backward(y)
            expect(x.grad)
        """,
    )
    (result,) = gradspec("run s.yaml --mode eager --dtype fp32").results
    assert (result["verdict"], result["conventions"]) == ("undecided", ["raises"])


def test_an_autocast_that_does_nothing_is_no_pass(gradspec):
    run = gradspec(
        "run --backend planted_behaviours:IdleAutocast --mode eager --dtype fp32",
        *("--select", "behaviours/capture/autocast_in_region"),
    )
    assert run.results[0]["reason"].startswith("autocast:")


def test_modes_that_only_pretend_are_no_pass(gradspec):
    run = gradspec(
        "run --backend planted:OnlyPretends --mode static,recompute,sharded --dtype fp32 --jobs 1",
        *("--select", "behaviours/recompute/closed_over_parameters,behaviours/custom/tanh"),
    )
    assert (run.status, run.verdicts()) == (2, {"undecided"})
