"""`gradspec.check` on MLX. Static mode runs g++ for each new fused kernel, so few tests use it."""

import mlx.core as mx
import numpy as np
import pytest
from mlx import nn
from mlx.utils import tree_flatten

from gradspec import Mismatch, Undecided, check
from gradspec.backends.mlx.check.passes import compiling, is_compiling
from gradspec.check.entry import examine

pytestmark = pytest.mark.framework
EAGER = ["eager"]
UNCOMPILED = ["eager", "recompute"]


@pytest.fixture
def x():
    mx.random.seed(0)
    return mx.array([[0.5, -1.25, 2.0], [0.75, 1.5, -0.25]])


def square(factor=2, tangent_factor=2, saved=lambda x: x):
    """Return x * x with hand-written rules, which are right by default."""

    @mx.custom_function
    def squared(x):
        return x * x

    @squared.vjp
    def backward(x, cotangent, output):
        return factor * saved(x) * cotangent

    @squared.jvp
    def forward(x, tangent):
        return tangent_factor * x * tangent

    return squared


class Squaring(nn.Module):
    def __init__(self, factor):
        super().__init__()
        self.function = square(factor)

    def __call__(self, x):
        return self.function(x)


def verdicts(report):
    return {result.title: result.verdict for result in report.results}


def finding_of(*args, **kwargs):
    with pytest.raises(Mismatch) as raised:
        check(*args, **kwargs)
    return raised.value.report.findings[0]


@pytest.mark.parametrize("ref", [None, mx.square])
def test_a_hand_written_gradient_is_judged(x, ref):
    assert check(square(), x, ref=ref, modes=UNCOMPILED).detectable < 1e-3
    assert finding_of(square(2.02), x, ref=ref, modes=EAGER).kind == "gradient"


def test_a_layer_passes_in_every_mode_and_with_every_derivative(x):
    report = check(nn.Linear(3, 2), x, derivatives="all")
    assert report.checked == ["x", "weight", "bias"]
    lacking = {title for title, verdict in verdicts(report).items() if verdict != "pass"}
    assert lacking == {"second order, static", "forward, recompute"}


def test_static_mode_does_not_pass_if_compilation_is_disabled(x):
    with compiling(False):
        assert verdicts(examine(mx.sin, x, modes=["static"])) == {"static": "undecided"}
        assert not is_compiling()


@pytest.mark.parametrize(
    ("derivative", "wrong"),
    [("forward", square(tangent_factor=3)), ("second order", square(saved=mx.stop_gradient))],
)
def test_a_wrong_further_derivative_is_caught(x, derivative, wrong):
    check(square(), x, modes=EAGER, derivatives=derivative)
    assert finding_of(wrong, x, modes=EAGER, derivatives=derivative).derivative == derivative


def test_a_wrong_batching_rule_is_caught(x):
    function = square()
    function.vmap(lambda x, axis: (mx.flip(x * x, axis), axis))
    assert finding_of(function, x, modes=EAGER, derivatives="vmap").derivative == "vmap"


def test_frozen_parameters_and_arrays_outside_modules_are_constants(x):
    model, scale = nn.Sequential(nn.Linear(3, 2), nn.Linear(2, 2)), mx.array([2.0, 3.0])
    model.layers[0].freeze()
    model.layers[1].freeze(keys="bias")
    report = check(lambda x: model(x) * scale, x, modes=UNCOMPILED)
    assert report.checked == ["x", "model.layers[1].weight"]


def test_the_module_and_the_random_state_are_left_as_they_were(x):
    class Caching(nn.Module):
        def __call__(self, x):
            self._last = x
            return x

    model = nn.Sequential(nn.Linear(3, 3), nn.BatchNorm(3), nn.Dropout(0.25), Caching())
    before = [(name, value, value.tolist()) for name, value in tree_flatten(model.state)]
    key = mx.random.state[0].tolist()
    report = check(model, mx.concatenate([x, x * x]), modes=EAGER)
    assert "layers[1].running_mean" not in report.checked
    after = tree_flatten(model.state)
    assert [(name, id(value), value.tolist()) for name, value in after] == [
        (name, id(value), values) for name, value, values in before
    ]
    assert mx.random.state[0].tolist() == key
    assert is_compiling()


def test_dropout_is_checked_and_its_recomputation_is_not(x):
    dropout = nn.Dropout(0.25)
    report = examine(lambda x: dropout(x * x), x, modes=UNCOMPILED, derivatives="second order")
    assert verdicts(report)["eager"] == verdicts(report)["second order, eager"] == "pass"
    assert verdicts(report)["recompute"] == "unsupported"
    assert not report.findings
    # The second run of this region draws another mask.
    assert finding_of(mx.checkpoint(dropout), x, modes=EAGER).kind == "gradient"


def test_numpys_random_numbers_are_the_same_in_both_runs_of_the_function(x):
    check(lambda x: x * mx.array(np.random.rand(*x.shape)), x, modes=EAGER)


def test_the_wrong_layer_is_named(x):
    model = nn.Sequential(nn.Linear(3, 3), Squaring(3), nn.Linear(3, 2))
    assert finding_of(model, x, modes=EAGER).layer == "layers[1] (Squaring)"
    assert type(model.layers[1]) is Squaring


def test_a_parameter_that_a_checkpoint_only_closes_over_is_seen_to_get_no_gradient(x):
    layer = nn.Linear(3, 2)
    check(nn.utils.checkpoint(layer), x, modes=EAGER)
    finding = finding_of(lambda x: mx.checkpoint(layer)(x), x, modes=EAGER)
    assert finding.tensor in ("layer.weight", "layer.bias")


def test_a_compiled_function_keeps_none_of_the_checks_tensors(x):
    layer = nn.Linear(3, 2)
    compiled = mx.compile(lambda x: layer(x))
    assert check(compiled, x, modes=EAGER).checked == ["x", "layer.weight", "layer.bias"]
    assert mx.array_equal(compiled(x), layer(x))


@pytest.mark.parametrize("first", [lambda y: y, mx.stop_gradient])
def test_the_faults_of_vjp_itself_with_several_outputs_are_not_blamed_on_fn(x, first):
    """It drops the cotangent of a repeated output, and misplaces those after a stopped one."""

    def fn(x):
        y = mx.sin(x)
        return first(y), y

    assert check(fn, x, ref=lambda x: (first(mx.sin(x)), mx.sin(x) + 0), modes=UNCOMPILED).checked


def test_a_module_without_parameters_serves_as_ref(x):
    assert finding_of(mx.sin, x, ref=nn.Tanh(), modes=EAGER).kind == "value"


def test_a_ref_with_the_same_rule_does_not_confirm_it(x):
    wrong = square(3)
    assert finding_of(lambda x: wrong(x), x, ref=lambda x: wrong(x), modes=EAGER).kind == "gradient"


def test_indices_do_not_keep_a_function_from_being_recomputed(x):
    report = check(nn.Embedding(4, 2), mx.array([0, 3, 3]), modes=UNCOMPILED)
    assert report.checked == ["weight"]


@pytest.mark.parametrize("dtype", [mx.bfloat16, mx.float32, mx.float64])
def test_a_fused_op_agrees_with_its_formula(x, dtype):
    def formula(x, weight):
        return x * mx.rsqrt((x * x).mean(-1, keepdims=True) + 1e-5) * weight

    def fused(x, weight):
        return mx.fast.rms_norm(x, weight, 1e-5)

    check(fused, x.astype(dtype), x[0].astype(dtype), ref=formula, modes=EAGER)


def test_complex_gradients_are_conjugated_as_in_pytorch():
    z = mx.array([0.5 + 1j, -1.25 + 0.5j])
    check(square(saved=mx.conj), z, modes=EAGER)
    assert finding_of(square(), z, modes=EAGER).kind == "gradient"


def test_a_missing_derivative_is_not_a_finding(x):
    with pytest.raises(Undecided, match="Not implemented for Inverse"):
        check(mx.linalg.inv, x[:, :2], modes=EAGER)


def test_a_function_that_reads_a_value_is_not_blamed_in_static_mode(x):
    report = examine(lambda x: x * 2 if x.sum().item() < 1e9 else x, x, modes=["eager", "static"])
    assert verdicts(report) == {"eager": "pass", "static": "unsupported"}
