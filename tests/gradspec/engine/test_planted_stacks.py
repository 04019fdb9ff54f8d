"""Mistakes that only a stack of transformations or control flow shows are found and named."""

import pytest

pytestmark = pytest.mark.no_covering
NARROW = "--select ops/sin --mode eager --dtype fp64"


@pytest.mark.parametrize(
    ("backend", "extra", "subject", "traits"),
    [
        ("ThirdOrder", "third order", "sin", {"second order", "third order"}),
        ("BatchReversed", "per-sample gradients", "any op", {"vmap"}),
        ("JacobianHalved", "Hessian", "any op", {"jacobian"}),
        ("CarryDetached", "scan", "any op", {"scan"}),
        ("OtherBranchInBackward", "cond", "multiply, sin", {"cond"}),
        ("OneStepAtLeast", "while", "any op", {"while"}),
        ("RuleIgnored", "custom JVP", "any op", {"custom function", "forward mode"}),
    ],
)
def test_a_mistake_is_one_finding_with_the_traits_that_it_needs(
    gradspec, backend, extra, subject, traits
):
    run = gradspec(f"run --backend planted_stacks:{backend} {NARROW} --extras", extra)
    (finding,) = run.findings
    assert (finding["subject"], set(finding["traits"])) == (subject, traits)
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 36
    assert run.reproduce(finding, FIXED="1").returncode == 0
    assert extra in run.results[0]["extras"]


def test_without_extras_such_a_mistake_passes(gradspec):
    run = gradspec(f"run --backend planted_stacks:CarryDetached {NARROW} --extras none")
    assert run.status == 0
    assert "extras" not in run.results[0]


def test_a_named_extra_that_the_backend_lacks_fails_the_run(gradspec):
    run = gradspec(f"run --backend planted_stacks:WithoutVmap {NARROW} --extras Vmap_of_a_VJP,scan")
    assert (run.status, run.findings) == (2, [])
    assert "nothing was judged on reference for the extra 'vmap of a VJP'" in run.stderr
    assert run.results[0]["unsupported_extras"] == {"vmap of a VJP": "reference has no vmap"}
    assert run.results[0]["extras"] == ["scan"]
    assert run.stdout.count("unsupported extras: vmap of a VJP: reference has no vmap") == 1


def test_an_unknown_extra_is_refused_with_the_nearest_name(gradspec):
    run = gradspec("run --extras scna")
    assert run.status == 2
    assert "'scan'" in run.stderr
