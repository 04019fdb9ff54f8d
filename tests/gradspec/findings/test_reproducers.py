"""The parts of short reproducers that need no framework."""

import ast

import numpy as np
import pytest

from backend_helpers import case_of
from gradspec.codegen.short.brief import Tolerance
from gradspec.codegen.short.tidy import comment, tidied, wrapped
from gradspec.compare.bound import Bound
from gradspec.findings.reproducers.claims import fitted
from gradspec.findings.reproducers.confirmation import Reproducer, first_confirmed
from gradspec.findings.reproducers.derivatives import for_differences
from gradspec.findings.reproducers.full import _readable
from gradspec.workers.launch import end_fork_servers, preload_too
from gradspec.workers.processes import Workers


@pytest.mark.parametrize("seed", range(40))
def test_a_tolerance_admits_every_right_result_and_not_the_observed_one(seed):
    rng = np.random.default_rng(seed)
    truth = rng.normal(size=4) * 10.0 ** rng.integers(-20, 20, 4) * rng.integers(0, 2, 4)
    band = np.abs(truth) * 10.0 ** rng.integers(-14, -2, 4) + 10.0 ** rng.integers(-30, -3)
    observed = truth + band * [0, 0.5, 10 ** rng.uniform(0.5, 6), 0]
    fit = fitted("x", Bound(truth, band), observed, Tolerance(1e-7, 1e-7))
    index = fit.claim.index or ()

    def passes(actual):
        return np.allclose(actual[index], fit.claim.right, *fit.tolerance)

    assert passes(truth + band) and passes(truth - band) and not passes(observed)


@pytest.mark.parametrize(
    ("forward", "x", "is_usable"),
    [
        ("sin(x)", [1.0, 0.1], True),
        ("relu(x)", [0.0], False),
        ("relu(x)", [1e-7], False),
        ("sqrt(x)", [1e-5], False),
        ("x + 1e9", [1.0], False),
    ],
)
def test_differences_are_offered_only_where_right_code_passes_them(forward, x, is_usable):
    assert (for_differences(case_of(forward, x)) is not None) == is_usable


def test_tidying_inlines_only_what_runs_once():
    source = f"t = g(x)\nu = t * t\nv = h(u)\nk = lambda: v\n{comment('why')}\nw = k()\nprint(w)"
    imports = {"g": "from m import g", "h": "from m import h", "os": "import os"}
    assert tidied(source, imports, {"t", "u", "v", "w"}, lambdas=True).split("\n") == [
        "from m import g, h",
        "",
        "t = g(x)",
        "v = h(t * t)",
        "k = lambda: v",
        "# why",
        "print(k())",
    ]


def test_wrapping_changes_no_meaning():
    line = f"x, y = f({[[n / 7 for n in range(9)]] * 3}, 'a, b, ({'c, ' * 20}'), 2"
    pieces = list(wrapped(line))
    assert len(pieces) > 1 and max(map(len, pieces)) <= 100
    assert ast.dump(ast.parse("\n".join(pieces))) == ast.dump(ast.parse(line))


@pytest.mark.slow
@pytest.mark.parametrize("imports", [(), ("json",)])
def test_the_first_script_that_fails_for_the_right_reason_is_kept(imports):
    sources = ["pass", "import lacking", "import os; os.abort()", "import os; os.abort() # Long."]
    candidates = [Reproducer(source, ("SIGABRT",)) for source in sources]
    assert first_confirmed(candidates, 60, imports=imports) == (sources[2], True)
    assert first_confirmed(candidates[:2], 60, imports=imports) == (sources[1], False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "proof", "fails"),
    [
        ("raise SystemExit('WRONG: 1')", "WRONG: 1", True),
        ("assert __name__ != '__main__', 'as main'", "AssertionError: as main", True),
        ("import sys; print('WRONG', file=sys.stderr); sys.exit(0)", "WRONG", False),
        ("import xml; xml.dom", "AttributeError", True),
    ],
)
def test_a_forked_script_ends_as_in_a_new_interpreter(source, proof, fails):
    """What the workers' server has imported must not hide that a script forgets an import."""
    with Workers("", preloaded="xml"):
        preload_too("xml", ["xml.dom"])
        found = first_confirmed([Reproducer(source, (proof,))], 60, imports=["xml"])
    end_fork_servers("xml")
    assert found == (source, fails)


@pytest.mark.parametrize(("observed", "band"), [(1293.5, 1296.5), (0.0, 1300.0)])
def test_a_tolerance_is_rounded_only_if_the_error_still_exceeds_it(observed, band):
    assert _readable(Bound(np.array(2593.0), np.array(1296.5)), np.array(observed)).band == band
