"""Both verdicts for each way of calling a program. The right numbers are worked out by hand."""

import math
from dataclasses import replace

import numpy as np
import pytest

from gradspec.program.case import Case, Structure
from gradspec.program.constructs import Autocast, Branches, CustomRule, Loop
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Batch, Change, Derivative, OtherCall, Usage
from precise import differences
from verification.decisions import CONFIRMED, FALSE_ALARM, NOT_CHECKABLE, UNDECIDED
from verification.findings import verify

FINDING = {"backend": "planted", "kind": "gradient", "modes": ["eager"], "confirmed": True}


def op(result, name, *arguments, **options):
    return Node(name, arguments, options, (result,))


def case(nodes, shapes, values, derivative="reverse", frozen=(), **usage):
    """The last result is differentiated. A slot without a value holds ones."""
    inputs = tuple(Input(x, shape, differentiated=x not in frozen) for x, shape in shapes.items())
    program = Program(inputs, tuple(nodes), nodes[-1].results)
    usage = Usage(Derivative(derivative), **usage)
    structure = Structure(program, "float32", program.outputs, Plan(), usage)
    assert values.keys() <= {x.name for x in structure.slots}
    given = {
        x.name: np.broadcast_to(values.get(x.name, 1), x.shape).astype(x.kind)
        for x in structure.slots
    }
    return Case(structure, Mode(), given)


def decide(case, key, index, observed, truth, whole=None):
    miss = {"key": key, "index": index, "observed": observed, "right": truth}
    return verify(FINDING | {"miss": miss}, case, lambda *_: {key: np.array(whole, float)})


CUBE = [op("square", "square", "x"), op("out", "multiply", "square", "x")]
PRODUCT = [op("out", "multiply", "x", "w")]
DOUBLED = [op("y", "square", "x"), op("out", "multiply", "y", 2.0)]
EITHER = [op("other", "add", "x", "w"), *PRODUCT]
THROUGH_A_VIEW = [
    op("base", "square", "x"),
    op("view", "getitem", "base", key=slice(1, None)),
    op("updated", "multiply", "view", "w"),
    op("out", "multiply", "base", 2.0),
]
X, XW, PAIR = {"x": ()}, {"x": (), "w": ()}, {"x": (2,)}
MAPPED = (Batch(2, {"x": 0}),)


def scan(reverse):
    nodes = [op("square", "square", "x"), op("out", "add", "square", "w")]
    loop = Loop(("square", "out"), pairs={"out": "x"}, scanned=("w",), reverse=reverse)
    return case(nodes, XW, {"x": 2, "w": [1, 3]}, constructs=(loop,))


def cond(predicate):
    branches = Branches(("other", "out"), "p", {"out": "other"})
    return case(EITHER, XW, {"w": 5, "p": predicate}, constructs=(branches,))


def loop(steps):
    own = Loop(("out",), "n", {"out": "x"}, length=3)
    return case(PRODUCT, XW, {"w": 5, "n": steps}, constructs=(own,))


def custom(slope, derivative="reverse", **values):
    rule = CustomRule(("out",), "p" if slope == "branch" else "", slope=slope)
    return case(DOUBLED, X, {"x": 3, **values}, derivative, constructs=(rule,))


# The case, the key and index of an element, its right value, and what a typical mistake gives.
KINDS = {
    "third order": lambda: (
        case(CUBE, X, {"x": 2, "g_out": 3, "g_grad_x": 5, "g_grad2_x": 7, "g_grad2_g_out": 11},
             "reverse over reverse over reverse"),
        "third-order gradient of x", [], 6 * 3 * 5 * 7 + 12 * 5 * 11, 6 * 3 * 5 * 7,
    ),
    "forward over reverse": lambda: (
        case(CUBE, X, {"x": 2, "g_out": 3, "tangent2_x": 5, "tangent2_g_out": 7},
             "forward over reverse"),
        "second-order tangent of the gradient of x", [], 12 * 3 * 5 + 12 * 7, 12 * 3 * 5,
    ),
    "an element of a Jacobian": lambda: (
        case([op("out", "matmul", "w", "x")], {"w": (2, 2), **PAIR}, {"w": [[1, 2], [3, 4]]},
             "jacrev", frozen="w"),
        "Jacobian of out by x", [0, 1], 2, 3,
    ),
    "a gradient of a Jacobian": lambda: (
        case(CUBE, PAIR, {"x": [2, 3], "g_dout_dx": [[1, 5], [7, 4]]}, "reverse over jacfwd"),
        "second-order gradient of x", [1], 18 * 4, 18 * 9,
    ),
    "one sample": lambda: (
        case(PRODUCT, XW, {"x": [2, 3]}, "vmap over reverse", batches=MAPPED),
        "gradient of w", [1], 3, 5,
    ),
    "a sum over samples": lambda: (
        case(PRODUCT, XW, {"x": [2, 3]}, "reverse over vmap", batches=MAPPED),
        "gradient of w", [], 5, 3,
    ),
    "a batch on the last axis": lambda: (
        case(CUBE, PAIR, {"x": [[1, 2], [3, 4]]}, "vmap over forward",
             batches=(Batch(2, {"x": 1}, is_last_in_results=True),)),
        "tangent of out", [0, 1], 12, 27,
    ),
    "a true predicate": lambda: (cond(True), "gradient of x", [], 5, 1),
    "a false predicate": lambda: (cond(False), "gradient of x", [], 1, 5),
    "a scan": lambda: (scan(False), "gradient of x", [], 2 * 5 * 4, 2 * 7 * 4),
    "a scan in reverse": lambda: (scan(True), "gradient of x", [], 2 * 7 * 4, 2 * 5 * 4),
    "two steps of a while": lambda: (loop(2), "gradient of w", [], 10, 75),
    "no step of a while": lambda: (loop(0), "gradient of w", [], 0, 1),
    "a declared slope": lambda: (custom("constant"), "gradient of x", [], 1.5 * 6, 2 * 6),
    "the value of a custom function": lambda: (custom("constant"), "out", [], 18, 13.5),
    "a branch in a rule": lambda: (custom("branch", p=False), "gradient of x", [], -18, 9),
    "the slope of a declared slope": lambda: (
        custom("input", "forward over forward"), "second-order tangent of out", [], 6 * 9, 18,
    ),
    "an update through a view": lambda: (
        case(THROUGH_A_VIEW, {**PAIR, "w": ()}, {"x": [2, 3], "w": 5}, updates=("updated",)),
        "gradient of x", [1], 2 * 6 * 5, 2 * 6,
    ),
    "a change before backward": lambda: (
        case(PRODUCT, XW, {"w": 5}, changed=Change("w")), "gradient of x", [], 5, 15,
    ),
    "a later call": lambda: (
        case(DOUBLED, {"x": (3,)}, {"x_call2": [2, 3]},
             calls=(OtherCall({"x": (2,)}, numbers={"out": {"y": 5.0}}),)),
        "gradient of x in call 2", [1], 5 * 6, 2 * 6,
    ),
    "a call without gradients": lambda: (
        case(DOUBLED, {"x": (3,)}, {"x_call2": [2, 3]},
             calls=(OtherCall({"x": (2,)}, differentiated=()),)),
        "out in call 2", [1], 18, 2,
    ),
    "an integer exponent": lambda: (
        case([op("out", "pow", "x", "w")], XW, {"x": -2, "w": 3}, frozen="w",
             dtypes={"w": "int64"}),
        "gradient of x", [], 12, math.nan,
    ),
    "the gradient at a mask": lambda: (
        case([op("out", "logaddexp", "x", "w")], XW, {"x": -math.inf}, "jacfwd"),
        "Jacobian of out by w", [], 1, math.nan,
    ),
    "an infinite result of a mask": lambda: (
        case([op("out", "log_softmax", "x", axis=0)], PAIR, {"x": [-math.inf, 1]}),
        "out", [0], -math.inf, math.nan,
    ),
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_number_is_confirmed_and_a_right_one_is_a_false_alarm(kind):
    subject, key, index, right, wrong = KINDS[kind]()
    confirmed = decide(subject, key, index, wrong, right)
    assert (confirmed.verdict, float(confirmed.right)) == (CONFIRMED, pytest.approx(right))
    assert decide(subject, key, index, right, right).verdict == FALSE_ALARM


def test_a_wrong_truth_is_a_false_alarm():
    assert "our truth" in decide(custom("constant"), "gradient of x", [], 9, 12).reason
    masked = case([op("out", "softmax", "x", axis=0)], PAIR, {"x": [-math.inf, 1]})
    assert "our truth" in decide(masked, "out", [1], 1, -math.inf).reason


@pytest.mark.parametrize(
    ("usage", "verdict"),
    [
        ({}, CONFIRMED),
        ({"dtypes": {"w": "bfloat16"}}, FALSE_ALARM),
        ({"constructs": (Autocast(("out",)),)}, FALSE_ALARM),
    ],
)
def test_rounding_is_that_of_the_coarsest_dtype(usage, verdict):
    subject = case(PRODUCT, XW, {"w": 5}, **usage)
    assert decide(subject, "gradient of x", [], 5.02, 5).verdict == verdict
    assert decide(subject, "gradient of x", [], 6, 5).verdict == CONFIRMED


@pytest.mark.parametrize(("row", "verdict"), [([1, 0], FALSE_ALARM), ([1, 1], CONFIRMED)])
def test_a_tie_in_one_sample_needs_a_subgradient(row, verdict):
    nodes, values = [op("out", "max", "x", axis=0)], {"x": [[1, 2], [3, 3]]}
    subject = case(nodes, PAIR, values, "vmap over reverse", batches=MAPPED)
    assert decide(subject, "gradient of x", [1, 0], 1, 0.5, [[0, 1], row]).verdict == verdict


SIZE = 2_000
SUM = [op("out", "sum", "x", axis=0)]
RELU = [op("out", "relu", "x")]


@pytest.fixture
def large(monkeypatch):
    """Let a size that is quick to test count as too large for mpmath."""
    monkeypatch.setattr(differences, "_LARGEST_COST", SIZE - 1)


@pytest.mark.parametrize(
    ("nodes", "key", "index", "right", "wrong", "method"),
    [
        ([op("out", "sin", "x")], "gradient of x", [SIZE - 1], math.cos(1), 0, "Richardson"),
        (PRODUCT, "gradient of w", [], SIZE, SIZE - 1, "Richardson"),
        (RELU, "gradient of x", [5], 1, 0, "Richardson"),
        (SUM, "out", [], SIZE, SIZE - 1, "math.fsum"),
    ],
)
def test_a_large_case_is_decided_in_float64(large, nodes, key, index, right, wrong, method):
    subject = case(nodes, {"x": (SIZE,), "w": ()}, {})
    decisions = [decide(subject, key, index, x, right) for x in (wrong, right)]
    assert [x.verdict for x in decisions] == [CONFIRMED, FALSE_ALARM]
    assert all(method in x.method for x in decisions)


@pytest.mark.parametrize(("rival", "verdict"), [(1, FALSE_ALARM), (1 - 2**-18, CONFIRMED)])
def test_a_close_rival_in_a_large_maximum_is_no_tie(large, rival, verdict):
    values = {"x": np.concatenate([[rival, 1], np.zeros(SIZE - 2)])}
    subject = case([op("out", "max", "x", axis=0)], {"x": (SIZE,)}, values)
    assert decide(subject, "gradient of x", [0], 1, 0, np.eye(1, SIZE)[0]).verdict == verdict


def test_a_large_sort_of_equal_elements_is_undecided(large):
    """No one element moves the median of equal ones, though each may get the whole gradient."""
    subject = case([op("out", "median", "x", axis=0)], {"x": (SIZE + 1,)}, {})
    assert decide(subject, "gradient of x", [0], 1, 0).verdict == UNDECIDED


@pytest.mark.parametrize(("nodes", "key"), [(SUM, "out"), (PRODUCT, "gradient of w")])
def test_the_rounding_of_a_plain_loop_is_a_false_alarm(large, nodes, key):
    terms = np.full(SIZE, 0.1, np.float32)
    subject = case(nodes, {"x": (SIZE,), "w": ()}, {"x": terms})
    assert "plain loop" in decide(subject, key, [], np.cumsum(terms)[-1], math.fsum(terms)).reason


@pytest.mark.parametrize(
    ("key", "index", "reason"),
    [("x afterwards", [], "neither a result"), ("gradient of x", [3], "no element")],
)
def test_what_is_no_derivative_is_not_checkable(key, index, reason):
    decision = decide(loop(2), key, index, 0, 1)
    assert (decision.verdict, reason in decision.reason) == (NOT_CHECKABLE, True)


def test_a_program_that_cannot_run_is_not_checkable():
    subject = case(PRODUCT, {"x": (2,), "w": (2,)}, {})
    broken = replace(subject, values=subject.values | {"w": np.ones(3)})
    assert decide(broken, "gradient of x", [0], 0, 1).verdict == NOT_CHECKABLE
