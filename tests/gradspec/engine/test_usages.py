"""Mistakes beyond one plain call are generated, shrunk, diagnosed, and reported once."""

import pytest


def the_finding(gradspec, backend, select, mode="eager", profile="standard"):
    line = f"run --no-examples --jobs 1 --dtype fp32 --profile {profile} --mode {mode}"
    run = gradspec(line, "--backend", f"planted_usages:{backend}", "--select", select)
    (finding,) = run.findings
    assert (run.status, finding["confirmed"]) == (1, True)
    assert run.reproduce(finding, FIXED="1").returncode == 0
    return finding


@pytest.mark.no_covering
def test_a_wrong_second_derivative(gradspec):
    finding = the_finding(gradspec, "SecondDerivativeOfSin", "ops/sin", profile="quick")
    assert (finding["subject"], finding["derivative"]) == ("sin", "reverse over reverse")
    assert (finding["miss"]["key"], finding["pattern"]) == ("second-order gradient of x", "zero")


@pytest.mark.no_covering
def test_a_fault_of_forward_mode_is_one_finding_for_all_ops(gradspec):
    finding = the_finding(gradspec, "HalvesTangents", "ops/sin,ops/sum,ops/abs", profile="quick")
    assert (finding["subject"], finding["derivative"]) == ("any op", "forward")
    assert finding["pattern"] == "scaled by 1/2"


@pytest.mark.parametrize(
    ("backend", "select", "mode", "subject", "traits"),
    [
        ("AssumesContiguous", "ops/sin", "eager", "sin", ["strided"]),
        ("RemembersFirstCall", "ops/sin", "static", "any op", ["first call without gradients"]),
        ("FillsUnusedCotangents", "ops/sqrt", "eager", "any op", ["zero"]),
    ],
)
@pytest.mark.no_covering
def test_circumstances(gradspec, backend, select, mode, subject, traits):
    finding = the_finding(gradspec, backend, select, mode)
    assert (finding["subject"], finding["traits"]) == (subject, traits)


@pytest.mark.no_covering
def test_a_random_graph_shrinks_to_the_two_ops_and_the_mode_that_fail(gradspec):
    select = "ops/exp,ops/sin,graphs/large"
    finding = the_finding(gradspec, "FusesExpAndSin", select, "eager,static", "quick")
    assert (finding["ops"], finding["modes"]) == (["exp", "sin"], ["eager", "static"])
    assert len(finding["program"]) == 4
    assert finding["pattern"] == "scaled by 2"


def standard(gradspec, backend, mode="eager", dtype="fp32"):
    line = f"run --select ops/sin --profile standard --dtype {dtype} --mode {mode} --backend"
    return gradspec(line, f"planted_usages:{backend}")


def test_an_output_beside_the_op_cannot_earn_its_pass(gradspec):
    assert standard(gradspec, "RefusesBackwardOfSin").verdicts() == {"unsupported"}


def test_a_wrong_op_beside_the_op_cannot_cost_its_pass(gradspec):
    assert standard(gradspec, "WrongProduct").verdicts() == {"pass"}


def test_controls_that_are_wrong_themselves_do_not_hide_a_fault(gradspec):
    run = gradspec(
        "run --select ops/sin --dtype fp32 --mode static --backend planted_usages:TwoWrongControls"
    )
    assert [finding["subject"] for finding in run.findings] == ["sin"]
