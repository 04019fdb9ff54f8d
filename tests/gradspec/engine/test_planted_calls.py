"""Mistakes of a compiler that only calls that differ, or symbolic sizes, show."""

import pytest

pytestmark = pytest.mark.no_covering
NUMBERS, SIZES = "calls with other numbers", "calls with other sizes"
LAYOUTS = "calls with other strides and gradients"


def run_on(gradspec, backend, op, mode, extra):
    narrow = f"--select ops/{op} --mode {mode} --dtype fp64 --no-examples"
    return gradspec(f"run --backend planted_calls:{backend} {narrow} --extras", extra)


@pytest.mark.parametrize(
    ("backend", "op", "extra", "subject", "traits", "calls"),
    [
        ("StaleNumber", "elu", NUMBERS, "any op", {"other numbers"}, 3),
        ("StaleCount", "mean", SIZES, "mean", {"other sizes"}, 2),
        ("StaleRequiresGrad", "sin", LAYOUTS, "any op", {"other gradients"}, 2),
        ("StaleStrides", "matmul", LAYOUTS, "any op", {"other strides", "strided"}, 2),
        ("SharedResiduals", "matmul", LAYOUTS, "any op", {"forwards first"}, 2),
    ],
)
def test_a_mistake_shrinks_to_the_calls_and_the_difference_that_it_needs(
    gradspec, backend, op, extra, subject, traits, calls
):
    run = run_on(gradspec, backend, op, "static", extra)
    (finding,) = run.findings
    assert (finding["subject"], set(finding["traits"])) == (subject, {"called again", *traits})
    assert sum(line.startswith("# call ") for line in finding["program"]) == calls - 1
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 45
    assert run.reproduce(finding, FIXED="1").returncode == 0


def test_a_mistake_with_symbolic_sizes_shows_only_in_that_variant(gradspec):
    run = run_on(gradspec, "WrongWhenSymbolic", "sin", "static,static:dynamic", "none")
    assert {x["mode"]: x["verdict"] for x in run.results} == {
        "static": "pass",
        "static:dynamic": "fail",
    }
    assert all(finding["confirmed"] for finding in run.findings)


def test_the_variant_does_not_pass_if_no_size_was_symbolic(gradspec):
    (cell,) = run_on(gradspec, "NeverSymbolic", "sin", "static:dynamic", "none").results
    assert (cell["verdict"], cell["reason"]) == (
        "unsupported",
        "the compiler kept no size symbolic",
    )


def test_an_adapter_with_only_static_gets_no_calls_that_differ(gradspec):
    (cell,) = run_on(gradspec, "OnlyStatic", "sin", "static", SIZES).results
    assert cell["verdict"] == "pass"
    assert cell["unsupported_extras"] == {SIZES: "reference has no compiler for calls that differ"}
