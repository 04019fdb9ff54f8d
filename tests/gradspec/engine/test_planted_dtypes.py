"""Mistakes that only mixed dtypes, autocast or a subset of the inputs show are found and named."""

import pytest

pytestmark = pytest.mark.no_covering


def run_extra(gradspec, backend, op, extra, dtype="fp32"):
    narrow = f"--select ops/{op} --mode eager --dtype {dtype}"
    return gradspec(f"run --backend planted_dtypes:{backend} {narrow} --extras", extra)


@pytest.mark.parametrize(
    ("backend", "op", "extra", "subject", "kind"),
    [
        ("CotangentTruncated", "multiply", "integer operand", "multiply", "gradient"),
        ("BackwardDoesNotPromote", "multiply", "mixed dtypes", "multiply", "raised"),
        ("GradientsPromoted", "add", "mixed dtypes", "any op", "shape"),
        ("CastHasNoGradient", "matmul", "autocast", "matmul", "gradient"),
    ],
)
def test_a_mistake_is_one_finding_with_the_trait_of_its_extra(
    gradspec, backend, op, extra, subject, kind
):
    run = run_extra(gradspec, backend, op, extra)
    (finding,) = run.findings
    assert (finding["subject"], finding["kind"], finding["traits"]) == (subject, kind, [extra])
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 30
    assert run.reproduce(finding, FIXED="1").returncode == 0


def test_a_mistake_in_one_subset_of_the_inputs_is_found(gradspec):
    (finding,) = run_extra(gradspec, "MaskMisread", "addmm", "frozen inputs").findings
    assert (finding["subject"], finding["kind"]) == ("addmm", "gradient")


@pytest.mark.parametrize(
    ("backend", "op", "extra", "reason"),
    [
        ("WithoutPromotion", "multiply", "mixed dtypes", "must have the same dtype"),
        ("WithoutPromotion", "multiply", "autocast", "reference has no autocast"),
        ("IntegersDivideOtherwise", "divide", "integer operand", "computes something else"),
    ],
)
def test_what_a_plain_forward_call_does_not_do_is_unsupported(gradspec, backend, op, extra, reason):
    run = run_extra(gradspec, backend, op, extra)
    assert run.findings == []
    assert reason in run.results[0]["unsupported_extras"][extra]


def test_an_autocast_that_does_nothing_is_not_judged(gradspec):
    run = run_extra(gradspec, "IdleAutocast", "matmul", "autocast")
    assert (run.status, run.findings) == (2, [])
    assert "autocast" not in run.results[0].get("extras", [])
