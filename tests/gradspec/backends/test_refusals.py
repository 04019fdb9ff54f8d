"""A call that a framework's docs allow is judged. Only what they rule out is `unsupported`."""

from functools import cache

import numpy as np
import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.paddle.refusals import REFUSAL
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Refused
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import bundled_root
from gradspec.spec.loader import load_spec

pytestmark = pytest.mark.framework
_VERDICTS = {Agreement: "pass", Refused: "unsupported", Unjudgeable: "open"}


@pytest.fixture(scope="module")
def sessions():
    opened = []

    @cache
    def session(backend):
        opened.append(Session(open_backend(backend), timeout=300))
        return opened[-1]

    yield session
    for each in opened:
        each.close()


def run(session, runnable, values, mode="eager"):
    batch = CaseBatch(runnable)
    assert batch.add([fill(runnable, "ordinary", (0,)) | values]) == [True]
    (trial,) = batch.run(session, Mode.parse(mode))
    return trial.outcome


@pytest.fixture
def verdict(sessions, write):
    """Each input is a tuple, its shape, or a list, its values. `target` holds labels."""

    def verdict(backend, forward, inputs, mode="eager"):
        values = {name: np.array(x) for name, x in inputs.items() if isinstance(x, list)}
        lines = (
            f"  {name}: {{shape: {list(values[name].shape if name in values else x)}"
            + ", dtype: int, domain: {min: 0, below: 1}" * (name == "target")
            + "}\n"
            for name, x in inputs.items()
        )
        spec = load_spec(write("subject.yaml", f"inputs:\n{''.join(lines)}forward: {forward}"))
        runnable = draw_structures(spec, "float32", 0, 1)[0].instance.structure("float32")
        values = {n: x if n == "target" else runnable.format.round(x) for n, x in values.items()}
        outcome = run(sessions(backend), runnable, values, mode)
        return "fail" if isinstance(outcome, Failure) else _VERDICTS[type(outcome)]

    return verdict


CEIL = "kernel_size=2, padding=1, ceil_mode=True"
LABELLED = {"x": (2, 3), "target": [0, 1]}
TRANSPOSED = {"x": (1, 1, 3), "w": (1, 1, 2)}

PADDLE = [
    (f"avg_pool1d(x, {CEIL}, count_include_pad=False)", {"x": (1, 1, 5)}, "fail"),
    (f"avg_pool1d(x, {CEIL}, count_include_pad=False)", {"x": (1, 1, 4)}, "pass"),
    ("avg_pool1d(x, kernel_size=1, stride=2, ceil_mode=True)", {"x": (1, 1, 2)}, "fail"),
    # The further window is padding that counts, and has the average 0.
    (f"avg_pool2d(x, {CEIL})", {"x": (1, 1, 5, 4)}, "pass"),
    (f"max_pool2d(x, {CEIL})", {"x": (1, 1, 5, 4)}, "fail"),
    (f"max_pool2d(x, {CEIL})", {"x": (1, 5, 4)}, "unsupported"),
    ('interpolate(x, scale_factor=1.2, mode="linear")', {"x": (1, 1, 4)}, "fail"),
    ('interpolate(x, scale_factor=2.0, mode="linear")', {"x": (1, 1, 4)}, "pass"),
    ('interpolate(x, scale_factor=2.0, mode="area")', {"x": (1, 1, 2, 2)}, "fail"),
    ('interpolate(x, size=4, mode="area")', {"x": (1, 1, 2, 2)}, "pass"),
    ('interpolate(x, size=4, mode="nearest-exact")', {"x": (1, 1, 2, 2)}, "unsupported"),
    ("layer_norm(x)", {"x": (3,)}, "fail"),
    ("layer_norm(x)", {"x": (1, 3)}, "pass"),
    ("layer_norm(x, eps=0.1)", {"x": (1, 3)}, "fail"),
    ("cosine_similarity(x, y)", {"x": (2, 3), "y": (2, 3)}, "pass"),
    ("cosine_similarity(x, y)", {"x": [[3e-5, 4e-5]], "y": [[2e-5, 0]]}, "fail"),
    ("cosine_similarity(x, y)", {"x": [[1e-9, 0]], "y": [[100, 0]]}, "open"),
    ("cosine_similarity(x * 2, y, eps=1.0)", {"x": [[0.1, 0]], "y": [[3, 4]]}, "open"),
    ("cosine_similarity(x, y, eps=1.0)", {"x": [[2, 0]], "y": [[3, 4]]}, "pass"),
    ("addmm(x, a, a)", {"x": (), "a": (2, 2)}, "fail"),
    ("clip(x, 2.0, 1.0)", {"x": (3,)}, "fail"),
    ("topk(x, k=0)", {"x": (3,)}, "fail"),
    ("repeat(x, repeats=0)", {"x": (3,)}, "fail"),
    ("repeat(x, repeats=(2,))", {"x": (3,)}, "fail"),
    ("repeat(x, repeats=(2,))", {"x": (1,)}, "pass"),
    ("quantile(x, stop_gradient(q))", {"x": (3,), "q": [0.3]}, "fail"),
    ("quantile(x, stop_gradient(q))", {"x": (3,), "q": [0.3, 0.6]}, "pass"),
    ("cross_entropy(x, target, label_smoothing=0.1, ignore_index=1)", LABELLED, "fail"),
    ("cross_entropy(x, target, label_smoothing=0.1)", LABELLED, "pass"),
    ("conv_transpose1d(x, w, dilation=2, output_padding=1)", TRANSPOSED, "fail"),
    ("conv_transpose1d(x, w, dilation=3, output_padding=2)", TRANSPOSED, "unsupported"),
    ("conv_transpose1d(x, w, stride=2, output_padding=1)", TRANSPOSED, "pass"),
]
TORCH = [
    ('interpolate(x, scale_factor=1.2, mode="linear")', {"x": (1, 1, 4)}, "fail"),
    ('interpolate(x, scale_factor=1.2, mode="linear")', {"x": (1, 1, 5)}, "pass"),
    ("interpolate(x, scale_factor=2.3)", {"x": (1, 1, 3, 3)}, "fail"),
    ("interpolate(x, scale_factor=2.3)", {"x": (1, 1, 4, 4)}, "pass"),
    ("cross(x, y)", {"x": (3,), "y": (2, 3)}, "fail"),
    ("cross(x, y)", {"x": (1, 3), "y": (2, 3)}, "pass"),
    ("avg_pool3d(x, kernel_size=2, padding=1)", {"x": (1, 1, 1, 2, 2)}, "fail"),
    ("group_norm(x, num_groups=2)", {"x": (1, 2)}, "fail"),
]
TINYGRAD = [
    ("logsumexp(x, axis=(0, 1))", {"x": (2, 2)}, "fail"),
    ("logsumexp(x, axis=(0, 1), keepdims=True)", {"x": (2, 2)}, "pass"),
    ("normalize(x, p=inf)", {"x": (1, 2)}, "fail"),
    ("normalize(x, axis=(0, 1))", {"x": (1, 2)}, "unsupported"),
    ("nll_loss(x, target[0])", {"x": (3,), "target": [1]}, "fail"),
    ("cross_entropy(x, target, ignore_index=-1)", {"x": (2, 3), "target": [0, -1]}, "fail"),
    ("clip(x, None, None)", {"x": (2,)}, "fail"),
    ("cos(x)", {"x": [1e10]}, "open"),
    ("tan(x)", {"x": [1e10]}, "open"),
    ("prod(mish(x))", {"x": [0, -6]}, "open"),
]


@pytest.mark.parametrize(
    ("backend", "forward", "inputs", "expected"),
    [
        (backend, *row)
        for backend, rows in {"paddle": PADDLE, "torch": TORCH, "tinygrad": TINYGRAD}.items()
        for row in rows
    ],
)
def test_the_verdict(verdict, backend, forward, inputs, expected):
    assert verdict(backend, forward, inputs) == expected


@pytest.mark.parametrize("mode", ["eager", "static", "static:program"])
def test_paddle_takes_an_empty_subscript(verdict, mode):
    assert verdict("paddle", "x[()] * 2", {"x": (2,)}, mode) == "pass"


@pytest.mark.parametrize("mode", ["static", "static:program"])
def test_an_empty_window_is_judged_alike_when_compiled(verdict, mode):
    image = {"x": (1, 1, 5, 5)}
    assert verdict("paddle", f"avg_pool2d(x, {CEIL})", image, mode) == "pass"
    assert verdict("paddle", f"max_pool2d(x, {CEIL})", image, mode) == "fail"


def test_a_program_of_paddle_is_assigned_to_as_its_docs_say(verdict):
    inputs = {"x": (2,), "v": (2,)}
    assert verdict("paddle", "setitem(x, v, key=())", inputs, "static:program") == "pass"


def test_paddle_contradicts_its_formula_on_the_threshold_of_hardshrink(verdict):
    assert verdict("paddle", "hardshrink(x, lambd=0.5)", {"x": [-0.5]}) == "fail"
    assert verdict("paddle", "hardshrink(x, lambd=0.5)", {"x": [-0.4, 0.6]}) == "pass"


def test_only_an_op_without_any_kernel_may_reject_a_wide_dtype_when_compiled():
    words = "Check data type error for op: {}, input: x, x.dtype: float32, and expected_dtype: "
    assert REFUSAL.search(words.format("rms_norm"))
    assert not REFUSAL.search(words.format("sin"))


def test_an_empty_shard_is_a_finding_in_paddle(sessions):
    spec = load_spec(bundled_root() / "behaviours/distributed/empty_shard.yaml")
    runnable = draw_structures(spec, "float32", 0, 1)[0].structure
    assert isinstance(run(sessions("paddle"), runnable, {}, "sharded"), Failure)
