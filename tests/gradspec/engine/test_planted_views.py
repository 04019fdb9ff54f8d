"""Mistakes that only a view or an update in place shows are found and named."""

import pytest

pytestmark = pytest.mark.no_covering
NARROW = "--select ops/sin --dtype fp64 --jobs 1"
OWN, THROUGH, STALE = "in-place form", "update through a view", "view read after an update"
CHANGED = "input changed before backward"


@pytest.mark.parametrize(
    ("backend", "mode", "extra", "subject", "trait"),
    [
        ("BackwardReadsTheResult", "eager", OWN, "sin", "own in-place form"),
        ("OnlyReturnsItsResult", "eager", OWN, "sin", "own in-place form"),
        ("ViewsCopy", "eager", THROUGH, "any op", THROUGH),
        ("ViewsKeepTheirHistory", "eager", STALE, "any op", STALE),
        ("NoVersionCheck", "eager", CHANGED, "any op", CHANGED),
        ("CompilerSeparatesAliases", "static", "aliased inputs", "any op", "aliased inputs"),
    ],
)
def test_a_mistake_is_one_finding_with_its_trait(gradspec, backend, mode, extra, subject, trait):
    run = gradspec(f"run --backend planted_views:{backend} --mode {mode} {NARROW} --extras", extra)
    (finding,) = run.findings
    assert finding["subject"] == subject
    assert trait in finding["traits"]
    assert finding["confirmed"] is True
    assert sum(map(bool, finding["source"].splitlines())) <= 30
    assert run.reproduce(finding, FIXED="1").returncode == 0


def test_a_refusal_passes_but_is_not_judged(gradspec):
    line = f"run --backend planted_views:AlwaysRefusesAChange --mode eager {NARROW} --extras"
    run = gradspec(line, CHANGED)
    assert not run.findings
    assert "extras" not in run.results[0]
    assert "has changed" in run.results[0]["unsupported_extras"][CHANGED]


@pytest.mark.parametrize(
    ("backend", "key"), [("WithUpdates", "extras"), ("WithoutUpdates", "unsupported_extras")]
)
def test_one_method_gives_an_adapter_updates_and_views(gradspec, backend, key):
    line = f"run --backend planted_views:{backend} --mode eager {NARROW} --extras"
    run = gradspec(line, f"{OWN},{THROUGH},{STALE}")
    assert not run.findings
    assert set(run.results[0][key]) == {OWN, THROUGH, STALE}


def test_a_changed_input_that_leaves_the_domain_is_no_fault_of_the_op(gradspec):
    line = "run --backend planted_views:NoVersionCheck --mode eager --select ops/asin --jobs 1"
    run = gradspec(f"{line} --dtype fp64 --extras", CHANGED)
    assert [finding["subject"] for finding in run.findings] == ["any op"]
