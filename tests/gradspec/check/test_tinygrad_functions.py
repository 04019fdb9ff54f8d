"""`gradspec.check` on tinygrad. Each new kernel is compiled with clang, so the tensors are tiny."""

import numpy as np
import pytest
from tinygrad import Context, Tensor, TinyJit, function

from gradspec import Mismatch, Undecided, check
from gradspec.check.entry import examine

pytestmark = pytest.mark.framework
EAGER = ["eager"]


@pytest.fixture(scope="module", autouse=True)
def no_cache_on_disk():
    with Context(CACHELEVEL=0, PARALLEL=0):
        yield


@pytest.fixture
def x():
    return Tensor([0.5, -1.25])


def square(factor):
    """Return x * x with a hand-written gradient, which is right if `factor` is 2."""

    def backward(gradient, call):
        return ((Tensor(gradient) * Tensor(call.src[1]) * factor).uop,)

    return function(lambda x: x * x, grad_fxn=backward)


class Scale:
    def __init__(self, finish=lambda x: x):
        self.weight, self.finish = Tensor([1.5, 0.75]), finish
        self.calls = Tensor([0.0]).is_param_(False).realize()

    def __call__(self, x):
        self.calls.assign(self.calls + 1).realize()
        return self.finish(x * self.weight)


class Model:
    def __init__(self, *layers):
        self.layers, self.itself = list(layers), self

    def __call__(self, x):
        return x.sequential(self.layers)


def verdicts(report):
    return {result.mode: result.verdict for result in report.results}


@pytest.mark.parametrize("ref", [None, lambda x: x * x])
def test_a_hand_written_gradient_is_judged(x, ref):
    report = check(square(2), x, ref=ref, modes=["eager", "static"])
    assert report.detectable < 1e-3
    with pytest.raises(Mismatch):
        check(square(2.02), x, ref=ref, modes=["static"])


def test_a_ref_with_the_same_hand_written_gradient_confirms_nothing(x):
    wrong = square(3)
    with pytest.raises(Mismatch):
        check(wrong, x, ref=lambda x: wrong(x), modes=EAGER)


def test_realizing_inside_the_function_loses_the_gradient(x):
    with pytest.raises(Mismatch):
        check(lambda x: (x * x).realize() + x, x, modes=EAGER)


def test_reading_the_outputs_does_not_lose_the_gradient(x):
    assert check(lambda x: ((x * x).contiguous() + x, x[1:]), x, modes=EAGER).checked == ["x"]


def test_parameters_are_checked_and_the_model_is_left_unchanged(x):
    model = Model(Scale())
    weight = model.layers[0].weight
    report = check(lambda x: model(x), x, modes=["eager", "static"])
    assert report.checked == ["x", "model.layers[0].weight"]
    assert model.layers[0].weight is weight and weight.tolist() == [1.5, 0.75]
    assert (model.layers[0].calls.item(), weight.grad) == (0, None)


def test_the_wrong_layer_is_named(x):
    model = Model(Scale(), Scale(lambda x: x.detach() * x))
    with pytest.raises(Mismatch) as raised:
        check(model, x, modes=EAGER)
    assert raised.value.report.findings[0].layer == "layers[1] (Scale)"
    assert {type(layer) for layer in model.layers} == {Scale}


def test_other_modes_are_unsupported(x):
    report = examine(lambda x: x * x, x, modes=["eager", "recompute", "sharded"], shard=[0])
    assert verdicts(report) == {
        "eager": "pass",
        "recompute": "unsupported",
        "sharded": "unsupported",
    }


def test_a_jit_that_is_switched_off_is_no_pass(x):
    with Context(JIT=0):
        assert verdicts(examine(lambda x: x * x, x, modes=["static"])) == {"static": "undecided"}


def test_state_and_randomness_are_unsupported_in_static_mode(x):
    def dropped(x):
        with Context(TRAINING=1):
            return x.dropout(0.5)

    counting = Scale()
    for fn in (dropped, lambda x: counting(x) * counting.calls):
        Tensor.manual_seed(7)
        report = examine(fn, x, modes=["eager", "static"])
        assert verdicts(report) == {"eager": "pass", "static": "unsupported"}
    after = Tensor.rand(3).numpy()
    Tensor.manual_seed(7)
    assert np.array_equal(after, Tensor.rand(3).numpy())


def test_the_callers_tinyjit_is_refused_and_never_run(x):
    jitted = TinyJit(lambda x: x * x)
    with pytest.raises(Undecided, match="no gradient passes through a TinyJit"):
        check(lambda x: jitted(x) + x, x, modes=EAGER)
    assert jitted.cnt == 0


def test_assigning_to_an_argument_is_refused(x):
    with pytest.raises(Undecided, match="assigns to an argument"):
        check(lambda x: x.assign(x * x), x, modes=EAGER)
    assert x.tolist() == [0.5, -1.25]


def test_a_function_spec_differentiates_a_scalar_input(gradspec, write):
    write("fused.py", "def scaled(x, s):\n    return x * s.detach()")
    inputs = "inputs: {x: {shape: [2]}, s: {shape: []}}"
    write("s.yaml", f"function: fused:scaled\nframework: tinygrad\n{inputs}")
    run = gradspec("run s.yaml --mode eager --jobs 1", CACHELEVEL="0")
    (finding,) = run.findings
    assert (run.status, finding["kind"], finding["confirmed"]) == (1, "gradient", True)
