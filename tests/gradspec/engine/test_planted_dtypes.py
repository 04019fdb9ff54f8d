"""Mistakes that only mixed dtypes, autocast or a subset of the inputs show are found and named."""

import pytest

pytestmark = [pytest.mark.no_covering, pytest.mark.slow]


def run_extra(gradspec, backend, op, extra):
    narrow = f"--select ops/{op} --mode eager --dtype fp32"
    return gradspec(f"run --backend planted_dtypes:{backend} {narrow} --extras", extra)


@pytest.mark.parametrize(
    ("backend", "op", "extra", "subject", "kind"),
    [
        ("CotangentTruncated", "multiply", "integer operand", "multiply", "gradient"),
        ("GradientsPromoted", "add", "mixed dtypes", "any op", "shape"),
        ("CastHasNoGradient", "matmul", "autocast", "matmul", "gradient"),
    ],
)
def test_a_mistake_is_one_finding_with_the_trait_of_its_extra(
    gradspec, backend, op, extra, subject, kind
):
    run = run_extra(gradspec, backend, op, extra)
    found = [(x["subject"], x["kind"], x["traits"]) for x in run.findings]
    assert found == [(subject, kind, [extra])]
    (finding,) = run.findings
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 30
    assert run.reproduce(finding, FIXED="1").returncode == 0


def test_a_mistake_in_one_subset_of_the_inputs_is_found(gradspec):
    (finding,) = run_extra(gradspec, "MaskMisread", "addmm", "frozen inputs").findings
    assert (finding["subject"], finding["kind"]) == ("addmm", "gradient")
