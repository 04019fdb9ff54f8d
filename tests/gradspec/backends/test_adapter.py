import shutil

import pytest

from conftest import ADAPTERS


@pytest.mark.no_covering
def test_the_least_adapter_passes_what_it_has_and_lacks_the_rest(gradspec, tmp_path):
    shutil.copy(ADAPTERS / "one_page.py", tmp_path / "mylib.py")
    run = gradspec("run --backend mylib:Tiny --extras none", PYTHONPATH="")
    assert (run.status, run.findings) == (0, [])
    assert {result["mode"] for result in run.results} == {"eager"}
    by_spec = {result["spec"]: result for result in run.results}
    passed = {result["spec"] for result in run.results if result["verdict"] == "pass"}
    graphs = {spec for spec in by_spec if spec.startswith("graphs/")}
    assert passed == {"ops/tanh", "ops/multiply", "ops/sum", *graphs}
    assert by_spec["ops/tanh"]["derivatives"] == ["reverse"]
    assert "tiny has no forward mode" in by_spec["ops/tanh"]["declined"]
    assert run.verdicts() == {"pass", "unsupported"}
    assert by_spec["ops/cos"]["reason"] == "cos is on our list"
    assert by_spec["programs/multiply_add_sin"]["reason"] == "tiny has no op sin"
    assert "keepdims was drawn only at its default" in by_spec["ops/sum"]["notes"][0]


@pytest.mark.no_covering
def test_a_mode_or_dtype_that_the_backend_lacks_is_unsupported(gradspec):
    run = gradspec(
        "run --backend one_page:instance --select ops/tanh --mode eager,static --dtype fp32,bf16"
    )
    assert run.status == 2
    assert [(r["mode"], r["dtype"], r["verdict"]) for r in run.results] == [
        ("eager", "float32", "pass"),
        ("eager", "bfloat16", "unsupported"),
        ("static", "float32", "unsupported"),
        ("static", "bfloat16", "unsupported"),
    ]


def test_numbers_reach_an_adapter_as_tensors_and_missing_options_are_respected(gradspec, write):
    write("a.yaml", "inputs: {x: {shape: [2, 3]}}\nforward: sum(0.1 * tanh(x), axis=1)")
    write("b.yaml", "inputs: {x: {shape: [2, 3]}}\nforward: sum(x, keepdims=True)")
    run = gradspec("run a.yaml b.yaml --backend one_page:Tiny --dtype fp32")
    assert [result["verdict"] for result in run.results] == ["pass", "unsupported"]
    assert run.results[1]["reason"] == "sum of tiny does not take keepdims"


@pytest.mark.no_covering
def test_an_adapter_is_found_by_entry_point(gradspec, write, tmp_path):
    write("site/tiny-1.dist-info/METADATA", "Name: tiny\nVersion: 1")
    write("site/tiny-1.dist-info/entry_points.txt", "[gradspec.backends]\ntiny = one_page:Tiny")
    run = gradspec(
        "run --backend tiny --select ops/tanh", PYTHONPATH=f"{tmp_path / 'site'}:{ADAPTERS}"
    )
    assert (run.status, run.verdicts()) == (0, {"pass"})


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("one_page:WrongSignature", "ops['sum'] requires 'dim'"),
        ("one_page:NoVjp", "does not define vjp"),
        ("one_page:ReturnsOnlyGradients", "vjp must return (outputs, gradients)"),
        ("one_page:np", "subclass of gradspec.Backend"),
        ("one_page:Missing", "cannot import name 'Missing'"),
        ("nowhere:Backend", "No module named 'nowhere'"),
        ("one_page:Tiny;print(1)", "expected module:attr"),
        ("torhc", "did you mean 'torch'"),
    ],
)
def test_a_fault_of_the_adapter_is_no_finding(gradspec, target, cause):
    run = gradspec("run --select ops/sum --backend", target)
    assert run.status == 2
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_options_that_an_open_signature_rejects_are_left_at_their_defaults(gradspec):
    run = gradspec("run --backend one_page:HidesItsOptions --select ops/sum --dtype fp32")
    assert (run.status, run.verdicts()) == (0, {"pass"})
    assert [note.split()[0] for note in run.results[0]["notes"]] == ["axis", "keepdims"]


@pytest.mark.no_covering
def test_an_adapter_without_boolean_arrays_does_not_support_masks(gradspec):
    run = gradspec("run --backend one_page:FloatsOnly --select ops/where,ops/tanh --dtype fp32")
    assert run.status == 2
    assert run.results[1]["reason"] == "array() raised KeyError for the dtype 'bool'"


@pytest.mark.framework
@pytest.mark.no_covering
def test_a_replaying_compiler_and_ranks_in_processes_of_their_own(gradspec):
    line = "run --backend torch_adapter:Torch --select ops/tanh,ops/tril --dtype fp32 --jobs 1"
    run = gradspec(line, "--mode", "static,sharded")
    assert (run.status, run.verdicts()) == (0, {"pass"})
    assert run.results[-1]["notes"][0].startswith("k was drawn only at its default")


def test_an_op_need_not_take_the_size_that_its_mask_implies(gradspec):
    run = gradspec("run --backend one_page:Selecting --select ops/masked_select --dtype fp32")
    assert (run.status, run.verdicts(), run.results[0].get("notes")) == (0, {"pass"}, None)


@pytest.mark.no_covering
def test_a_fault_that_needs_a_nan_input_is_found_and_reproduced(gradspec):
    run = gradspec("run --backend one_page:Selecting --select ops/nansum --dtype fp32")
    assert [(f["kind"], f["confirmed"]) for f in run.findings] == [("gradient", True)]


@pytest.mark.no_covering
def test_a_failure_with_an_implied_size_is_shrunk_and_reproduced(gradspec):
    run = gradspec("run --backend one_page:SelectsNothing --select ops/masked_select --dtype fp32")
    assert [(f["kind"], f["confirmed"]) for f in run.findings] == [("gradient", True)]
