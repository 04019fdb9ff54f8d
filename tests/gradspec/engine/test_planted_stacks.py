"""Mistakes that only a stack of transformations or control flow shows are found and named."""

import pytest


@pytest.mark.parametrize(
    ("backend", "extra", "subject", "traits"),
    [
        ("ThirdOrder", "third order", "sin", {"second order", "third order"}),
        ("BatchReversed", "per-sample gradients", "any op", {"vmap"}),
        ("JacobianHalved", "Hessian", "any op", {"jacobian"}),
        ("CarryDetached", "scan", "any op", {"scan"}),
        ("OtherBranchInBackward", "cond", "multiply, sin", {"cond"}),
        ("OneStepAtLeast", "while", "any op", {"while"}),
        ("RuleIgnored", "custom JVP", "any op", {"custom function"}),
    ],
)
def test_a_mistake_is_one_finding_with_the_traits_that_it_needs(
    only_extras, tmp_path, backend, extra, subject, traits
):
    run = only_extras(f"run --backend planted_stacks:{backend} --select ops/sin", extra)
    (finding,) = run.findings
    assert (finding["subject"], set(finding["traits"])) == (subject, traits)
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 32
    assert run.reproduce(finding, FIXED="1").returncode == 0
    assert extra in run.results[0]["extras"]
