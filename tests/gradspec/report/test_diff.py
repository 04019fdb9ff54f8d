"""gradspec diff, on variations of one real run."""

import pytest

from gradspec.errors import CannotRun
from gradspec.report.diff.changes import Change, Replay, compare
from gradspec.report.reading import parse_run
from sample_run import cells, change, command, drop, entry, sample, saved, with_known

PROD = "434846"
PROGRAM = sample()["findings"][1]["program"]


def changes(old, new):
    """The count of cells for each kind of change."""
    (comparison,) = compare(parse_run(old), parse_run(new))
    return {
        kind.name: len({key for keys in groups.values() for key in keys})
        for kind, groups in comparison.changes.items()
    }


def mended():
    return change(sample(), "ops/prod", verdict="pass")


def with_other_finding(keep=(), **fields):
    """In the eager cells of prod, beside its usual finding or in place of it."""
    document = sample()
    document["findings"].append(document["findings"][1] | {"id": "other", **fields})
    return change(document, "ops/prod", "eager", findings=[*keep, "other"])


def without_mode(mode, is_selected):
    document = drop(sample(), mode=mode)
    (backend,) = document["backends"]
    backend["modes"].remove(mode)
    (group,) = backend["selection"]
    group["cells"] = [cell for cell in group["cells"] if is_selected or cell[0] != mode]
    return document


def with_variant():
    document = sample()
    document["backends"][0]["modes"].append("static:other")
    document["results"] += [r | {"mode": "static:other"} for r in cells(document, None, "static")]
    return document


def prod_as(verdict, **fields):
    return change(sample(), "ops/prod", verdict=verdict, **fields)


def spread(**more):
    """The fault of prod shows in another spec too."""
    return change(sample(), "ops/exp", "static", verdict="fail", findings=[PROD]) | more


def features(**own):
    return {"features": [{"spec": "ops/prod", "backend": "paddle", "mode": "eager", **own}]}


REFUSED = ["zeros"]
CASES = {
    "nothing": (sample(), sample(), {}),
    "a pass fails": (mended(), sample(), {"REGRESSION": 6}),
    "a failure passes": (sample(), mended(), {"UNPROVED": 6}),
    "a pass becomes known": (mended(), with_known(), {"REGRESSION": 6}),
    "a failure becomes known": (sample(), with_known(), {}),
    "an entry goes out of range": (with_known(), sample(), {}),
    "an entry is wider": (sample(), with_known() | {"known": [entry(traits=[])]}, {}),
    "a known failure passes": (with_known(), mended(), {"UNPROVED": 6}),
    "its pinned case passes in one mode": (
        with_known(),
        mended() | {"known": [entry(state="fixed")]},
        {"FIX": 6},
    ),
    "the finding's case passes as an entry's": (
        sample(),
        mended() | {"known": [entry(id=PROD, state="fixed", program=PROGRAM)]},
        {"FIX": 2, "UNPROVED": 4},
    ),
    "another case passes under its id": (
        sample(),
        mended() | {"known": [entry(id=PROD, state="fixed")]},
        {"UNPROVED": 6},
    ),
    "a refusal becomes a failure": (prod_as("unsupported"), sample(), {"REGRESSION": 6}),
    "a refusal becomes a pass": (prod_as("unsupported"), mended(), {"GAINED": 6}),
    "a failure is refused": (sample(), prod_as("unsupported"), {"LOST": 6}),
    "a pass is undecided": (mended(), prod_as("undecided"), {"LOST": 6}),
    "the failing cases are refused": (
        sample(),
        prod_as("pass", refusals=REFUSED),
        {"LOST": 6, "UNPROVED": 6},
    ),
    "another seed meets a refusal": (mended(), prod_as("pass", refusals=REFUSED) | {"seed": 1}, {}),
    "another seed is refused what was judged": (
        mended() | features(judged=["zero", "tie"]),
        prod_as("pass", refusals=REFUSED) | features(refused=["zero"]) | {"seed": 1},
        {"LOST": 2},
    ),
    "another seed is refused what was never judged": (
        mended() | features(judged=["zero"]),
        prod_as("pass", refusals=REFUSED) | features(refused=["zero", "tie"]) | {"seed": 1},
        {},
    ),
    "the search goes on past a fault that is gone": (
        sample(),
        prod_as("pass", cases=10_000, declined=["no strided inputs"]),
        {"UNPROVED": 6},
    ),
    "more is refused": (
        prod_as("pass", refusals=REFUSED) | features(judged=["tie"], refused=["zero"]),
        prod_as("pass", refusals=REFUSED) | features(refused=["zero", "tie"]),
        {"LOST": 2},
    ),
    "a derivative is dropped": (mended(), prod_as("pass", derivatives=[]), {"LOST": 6}),
    "a second fault": (sample(), with_other_finding([PROD], traits=["large"]), {"REGRESSION": 2}),
    "a second fault beside a known one": (
        with_known(),
        with_other_finding([PROD], traits=["large"]),
        {"REGRESSION": 2},
    ),
    "one of two is fixed": (
        with_other_finding([PROD], traits=["large"]),
        sample(),
        {"UNPROVED": 2},
    ),
    "another symptom": (
        sample(),
        with_other_finding(kind="crash"),
        {"REGRESSION": 2, "MOVED": 2},
    ),
    "the same under another id": (sample(), with_other_finding(traits=["zero", "large"]), {}),
    "it needs less": (sample(), with_other_finding(traits=[]), {"REGRESSION": 2}),
    "a slight error becomes gross": (
        with_other_finding(kind="precision"),
        with_other_finding(kind="gradient"),
        {"REGRESSION": 2},
    ),
    "it spreads": (sample(), spread(), {"REGRESSION": 2}),
    "another seed meets it elsewhere": (sample(), spread(seed=1), {"MOVED": 2}),
    "another seed misses it there": (spread(), sample() | {"seed": 1}, {"MOVED": 2}),
    "another seed meets a new one": (mended(), sample() | {"seed": 1}, {"REGRESSION": 6}),
    "a mode is dropped": (sample(), without_mode("static", True), {"LOST": 10}),
    "a mode is added": (without_mode("static", True), sample(), {"REGRESSION": 4, "GAINED": 6}),
    "a mode is not selected": (sample(), without_mode("static", False), {"UNCOMPARED": 10}),
    "a mode was not selected": (without_mode("static", False), sample(), {"UNCOMPARED": 10}),
    "a variant is dropped": (with_variant(), sample(), {"LOST": 10}),
    "the profile has no variant": (
        with_variant() | {"profile": "deep"},
        sample(),
        {"UNCOMPARED": 10},
    ),
    "results are missing": (sample(), drop(sample(), "ops/prod"), {"LOST": 6}),
    "results were missing": (drop(sample(), "ops/prod"), sample(), {"UNCOMPARED": 6}),
    "a convention": (
        change(sample(), "ops/max", conventions=["split"]),
        change(sample(), "ops/max", conventions=["first"]),
        {"CONVENTION": 6},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_each_change_is_put_under_its_heading(name):
    old, new, expected = CASES[name]
    assert changes(old, new) == expected


@pytest.fixture
def diff(tmp_path):
    return lambda old, new: command("diff", saved(tmp_path / "a", old), saved(tmp_path / "b", new))


def test_a_regression_or_lost_coverage_exits_with_1(diff, capsys):
    assert diff(mended(), change(sample(), "ops/exp", verdict="unsupported", reason="gone")) == 1
    printed = capsys.readouterr().out
    assert printed.startswith("FAILED: 1 regression; coverage was lost in 6 cells.\n")
    assert "correctness: 70% -> 37.5%\n" in printed
    assert "coverage: 100% -> 80%\n" in printed
    assert (
        "Regressions:\n  434846  NaN or infinity in the gradient of prod: gradient of x is nan"
        in printed
    )
    assert "Lost coverage:\n  pass -> unsupported: gone\n    6 cells: ops/exp; eager," in printed
    assert printed.endswith(
        "Regressions: 1. Fixes: 0. Lost coverage: 6 cells. Not compared: 0 cells.\n"
    )
    assert diff(sample(), mended()) == 0
    assert diff(sample(), prod_as("unsupported")) == 1
    assert diff(sample(), change(sample(), verdict="unsupported", reason="gone")) == 1


def test_it_says_how_the_runs_differ(diff, capsys):
    new = without_mode("static", False) | {"seed": 7, "profile": "deep"}
    new["backends"].append({"name": "jax", "modes": [], "dtypes": [], "selection": []})
    assert diff(sample(), new) == 0
    printed = capsys.readouterr().out
    for words in ("seed (0 and 7), profile (quick and deep)", "only NEW ran jax"):
        assert words in printed
    assert "(of different selections)" in printed


def test_what_cannot_clear_an_upgrade_is_an_error(diff):
    error = {"spec": "ops/exp", "backend": "paddle", "message": "no"}
    for more in ({"complete": False}, {"errors": [error]}, {"part": "1/2"}):
        for old, new in ((sample(), sample() | more), (sample() | more, sample())):
            with pytest.raises(CannotRun, match=r"incomplete, so it may hide|merge the parts"):
                diff(old, new)
    with pytest.raises(CannotRun, match="nothing could be compared"):
        diff(drop(sample()), sample())


@pytest.mark.parametrize(
    ("state", "expected"), [("fixed", ["FIX"]), ("out of range", ["UNPROVED"]), ("live", [])]
)
def test_a_known_failure_that_only_its_pinned_case_meets(state, expected):
    old, new = (mended() | {"known": [entry(state=x, mode="eager")]} for x in ("live", state))
    assert list(changes(old, new)) == expected


@pytest.mark.parametrize("raised", ["Error: new words", "Error: a third fault"])
def test_an_error_that_the_old_case_now_raises_may_be_a_rewording(raised):
    old, new = sample(), with_other_finding(kind="raised", site="Error: new words")
    old["findings"][1] |= {"kind": "raised", "site": "Error: old words"}
    change(new, "ops/prod", verdict="fail", findings=["other"])
    still = Replay(Change.STILL, "its saved case fails", raised)
    (comparison,) = compare(parse_run(old), parse_run(new), lambda *_: still)
    notes = [f"{PROD} raises this now" in x for x in comparison.changes[Change.REGRESSION]]
    assert any(notes) == (raised == "Error: new words")


@pytest.mark.parametrize("cases", [1, 10_000])
def test_a_fault_behind_one_that_is_gone_may_be_old(cases):
    new = with_other_finding(kind="raised", site="Error")
    change(new, "ops/prod", verdict="fail", findings=["other"], cases=cases)
    (comparison,) = compare(parse_run(sample()), parse_run(new))
    (what,) = comparison.changes[Change.REGRESSION]
    assert ("try --old-python" in what) == (cases > 1)
