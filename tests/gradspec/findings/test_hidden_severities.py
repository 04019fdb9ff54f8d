"""A mild fault never lets a severe one through `--fail-on high`."""

import pytest

RUN = "run --dtype fp64 --jobs 1 --fail-on high --backend planted_pairs:"


@pytest.mark.parametrize(
    ("name", "modes", "mode", "derivative"),
    [
        ("SecondOrder", "eager", "eager", "reverse over reverse"),
        ("Compiled", "eager,static", "static", "reverse"),
        ("AnyOp", "eager,static", "static", "reverse"),
        ("Forward", "eager", "eager", "reverse"),
    ],
)
def test_a_slight_error_hides_no_large_one(gradspec, name, modes, mode, derivative):
    run = gradspec(f"{RUN}{name} --select ops/exp --mode {modes}")
    assert run.status == 1, run.stdout
    high = [f for f in run.findings if f["severity"] == "high"]
    wanted = ("exp", "gradient", mode, derivative)
    assert wanted in [(f["subject"], f["kind"], f["modes"][0], f["derivative"]) for f in high]


def test_a_search_that_a_hang_ended_is_no_pass(gradspec):
    run = gradspec(f"{RUN}Hanging --select ops/sin --mode eager --timeout 1")
    assert (run.status, [f["severity"] for f in run.findings]) == (2, ["medium"])
    assert "ended the search early" in run.stdout.splitlines()[0]


def test_a_known_low_fault_is_not_excused_once_it_is_high(gradspec):
    far, near = (f"{RUN}{name} --select ops/atan --mode eager" for name in ("Far", "Near"))
    assert gradspec(far).status == gradspec("draft --known known.yaml").status == 0
    assert gradspec(far, "--known", "known.yaml", "--seed", 1).verdicts() == {"known"}
    worse = gradspec(near, "--known", "known.yaml")
    assert (worse.status, [f["severity"] for f in worse.findings]) == (1, ["high"])
