"""Every extra is drawn for every sort of spec, is saved whole, and is right in the reference."""

import json
from dataclasses import replace

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.batch import Refused
from gradspec.engine.search.drawn import DrawnCases
from gradspec.generate.extras import all_extras, draw_extra, schedule
from gradspec.generate.extras.request import Source
from gradspec.oracle.failure import Failure
from gradspec.program.listing import listing
from gradspec.program.modes import FEATURES, Mode, combinations
from gradspec.program.saved import BadCase, dump_case, load_case
from gradspec.spec.catalogue import load_selected
from gradspec.spec.complex_input import for_dtype

EXTRAS = {extra.name: extra for extra in all_extras()}
POOL = {op: {} for op in ("sin", "multiply", "add", "softmax")}


def source(spec_id):
    (spec,) = load_selected([], [spec_id])
    return Source(spec, 0, {}, POOL)


def drawn(spec_id, name):
    extra = EXTRAS[name]
    own, dtype = source(spec_id), extra.dtypes[0]
    return draw_extra(replace(own, spec=for_dtype(own.spec, dtype)), extra, 0, dtype)


@pytest.fixture(scope="module")
def session():
    session = Session(open_backend("reference"), 60)
    yield session
    session.close()


def test_a_round_has_each_extra_once_whatever_the_seed():
    assert len(EXTRAS) == len(all_extras())
    mode = Mode.parse("static")
    suited = sorted(name for name, extra in EXTRAS.items() if extra.suits(mode))
    for seed in range(3):
        planned = schedule(replace(source("ops/sin"), seed=seed), mode, len(suited))
        assert sorted(extra.name for extra, _ in planned) == suited


@pytest.mark.parametrize("spec_id", ["programs/multiply_add_sin", "graphs/pairs"])
def test_programs_and_graphs_get_nearly_every_extra(spec_id):
    missing = [name for name in EXTRAS if not drawn(spec_id, name)]
    assert len(missing) <= len(EXTRAS) // 8, missing


@pytest.mark.parametrize("position", range(len(EXTRAS)), ids=list(EXTRAS))
def test_the_reference_is_right_and_the_case_is_saved(session, position):
    """The extras take turns in the eight modes."""
    extra = all_extras()[position]
    spec_id = "ops/sum" if extra.name == "dtype argument" else "ops/multiply"
    cases = DrawnCases(drawn(spec_id, extra.name), turn=0)
    modes = [m for m in combinations(FEATURES) if extra.suits(m) and cases.runnable.suits(m)]
    del cases.batch.cases[2:]
    trials = list(cases.batch.run(session, modes[position % len(modes)]))
    assert trials
    assert not [trial.outcome for trial in trials if isinstance(trial.outcome, Failure)]
    if isinstance(trials[0].outcome, Refused):
        assert trials[0].outcome.reason.startswith(
            ("reference has no ", "reshape may copy", "sum of reference takes no dtype")
        )
    case = load_case(json.loads(json.dumps(dump_case(trials[0].case))))
    assert case.runnable == cases.runnable
    assert listing(case) == listing(trials[0].case)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("Hessian", {"derivative": "hessian"}, "unknown derivative 'hessian'"),
        ("Hessian", {"derivative": " over ".join(["reverse"] * 4)}, "1 to 3 derivatives"),
        ("Hessian", {"derivative": "vmap over reverse"}, "needs 1 batches"),
        ("per-sample gradients", {"batches": [{"size": 2}]}, "must map over something"),
        ("per-sample gradients", {"batches": [{"size": 10**9}]}, "batches[0].size"),
        ("cond", {"constructs": [{"cond": ["out"], "control": "a; b"}]}, "an identifier"),
        ("cond", {"constructs": [{"cond": ["out"]}]}, "must name a predicate"),
        ("cond", {"constructs": [{"cond": ["out"], "control": "x"}]}, "two tensors are named x"),
        ("scan", {"constructs": [{"loop": ["out"], "length": 10**6}]}, "constructs[0].length"),
    ],
)
def test_a_saved_usage_is_validated(session, name, change, message):
    (trial, *_) = DrawnCases(drawn("ops/multiply", name), turn=0).batch.run(session, Mode())
    data = json.loads(json.dumps(dump_case(trial.case)))
    data["program"] |= change
    with pytest.raises(BadCase) as raised:
        load_case(data)
    assert message in str(raised.value)
