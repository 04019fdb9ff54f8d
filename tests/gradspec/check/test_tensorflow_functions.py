"""`gradspec.check` on TensorFlow. A `ref` keeps most tests short."""

from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf

from gradspec import Undecided, check
from gradspec.check.entry import examine
from gradspec.check.frameworks import load
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.modes import Mode

pytestmark = pytest.mark.framework
EAGER = ["eager"]
X = tf.constant([[0.5, -1.25, 2.0], [0.75, 1.5, -0.25]])
W = tf.constant([1.5, -0.5, 0.75])


def plain(x, w):
    return tf.sin(x) * w


def gated(in_graph=1, cosine=tf.cos):
    @tf.custom_gradient
    def gate(x, w):
        factor = in_graph if tf.inside_function() else 1
        return plain(x, w), lambda g: (factor * g * cosine(x) * w, tf.reduce_sum(g * tf.sin(x), 0))

    return gate


class Gate(tf.Module):
    def __init__(self, factor=1):
        self.gains, self.factor = [tf.Variable(W)], factor
        self.calls = tf.Variable(0, trainable=False)

    def __call__(self, x):
        @tf.custom_gradient
        def gate(x):
            def gradient(g, variables):
                return g * tf.cos(x) * self.gains[0], [
                    self.factor * tf.reduce_sum(g * tf.sin(x), 0)
                ]

            return plain(x, self.gains[0]), gradient

        self.calls.assign_add(1)
        return gate(x)


def summary(report):
    return [(x.tensor, x.mode, x.pattern) for x in report.findings]


def verdicts(report):
    return [x.verdict for x in report.results]


def test_a_right_op_passes_in_each_mode_and_one_that_is_wrong_in_a_graph_fails_there():
    modes = ["eager", "recompute", "static", "static:xla"]
    assert check(gated(), X, tf.Variable(W), ref=plain, modes=modes).checked == ["x", "w"]
    assert summary(examine(gated(in_graph=2), X, W, ref=plain)) == [("x", "static", "scaled by 2")]


def test_the_variables_of_a_module_are_checked_and_left_as_they_were(tmp_path):
    module = Gate()
    gain = module.gains[0]
    report = check(module, X, ref=lambda x: plain(x, module.gains[0]), modes=EAGER)
    assert report.checked == ["x", "gains[0]"]
    assert module.gains[0] is gain and np.array_equal(gain, W) and module.calls.numpy() == 0
    tf.train.Checkpoint(module).write(str(tmp_path / "saved"))  # It refuses a changed list.
    assert summary(examine(Gate(2), X, modes=EAGER)) == [("gains[0]", "eager", "scaled by 2")]


def test_a_traced_function_is_checked_as_compiled_and_keeps_its_own_variable():
    w, gate = tf.Variable(W), gated(in_graph=2)

    @tf.function(input_signature=[tf.TensorSpec(X.shape)])
    def traced(x):
        return gate(x, 1 * w)

    (finding,) = examine(traced, X, ref=lambda x: plain(x, w), modes=EAGER).findings
    assert (finding.tensor, finding.case) == ("x", "the example, compiled as given")
    w.assign(2 * W)
    assert np.allclose(traced(X), plain(X, 2 * W))


def test_a_variable_that_a_graph_has_captured_is_not_replaced():
    w = tf.Variable(W)
    graph = tf.function(lambda x: x * w, autograph=False).get_concrete_function(X)

    def cast(x):
        return tf.cast(graph(tf.cast(x, tf.float32)), x.dtype) + 0 * tf.cast(w, x.dtype)

    subject = FunctionUnderTest(load("tensorflow"), cast, [X], {})
    run, call = LocalRunner(subject, "fn", Mode()).run, PassInputs(subject.examples, 0, {"out": X})
    assert np.allclose(run(call)[0].gradients["w"], np.sum(X * X, 0))
    with pytest.raises(PassError, match="reads a variable that was replaced"):
        run(replace(call, precision="float64"))


def test_a_variable_that_each_call_creates_is_not_passed_over():
    class Lazy(tf.Module):
        w = None

        def __call__(self, x):
            self.w = tf.Variable(W) if self.w is None else self.w
            return x * self.w

    with pytest.raises(Undecided, match="Call a module once"):
        check(Lazy(), X, modes=EAGER)


def test_indexed_slices_a_missing_gradient_and_an_output_without_one():
    table = tf.Variable(X)
    assert check(lambda i: tf.gather(table, i), tf.constant([1, 1]), modes=EAGER).checked == [
        "table"
    ]
    lost = tf.custom_gradient(lambda x, w: (x * w, lambda g: (g * w, None)))
    (finding,) = examine(lost, X, W, modes=EAGER).findings
    assert finding.tensor == "w" and "there is no gradient" in finding.pattern
    with pytest.warns(UserWarning, match=r"out\[1\] carries no gradient"):
        check(lambda x: (2 * x, tf.stop_gradient(x)), X[0, 0], modes=EAGER)


def test_a_ref_with_the_same_custom_gradient_confirms_nothing():
    doubled = tf.custom_gradient(lambda x: (3 * x, lambda g: 6 * g))
    report = examine(doubled, X, ref=lambda x: doubled(x) + 0, modes=EAGER)
    assert summary(report) == [("x", "eager", "scaled by 2")]


def test_a_random_function_is_not_recomputed_and_the_random_state_is_restored():
    generator = tf.random.Generator.from_seed(1)

    def noisy(x):
        return tf.nn.dropout(x, 0.5) * generator.uniform([], 1, 2, x.dtype)

    tf.random.set_seed(5)
    expected, state = tf.random.uniform([3]), generator.state.numpy()
    tf.random.set_seed(5)
    report = examine(noisy, X[0], ref=noisy, modes=["recompute"])
    assert verdicts(report) == ["unsupported"] and "draws" in report.results[0].reason
    assert np.array_equal(tf.random.uniform([3]), expected)
    assert np.array_equal(generator.state, state)


def test_a_missing_conjugate_is_named_in_the_words_of_tensorflow():
    square = tf.custom_gradient(lambda z: (z * z, lambda g: 2 * g * z))
    (finding,) = examine(square, tf.complex(X, X[::-1]), modes=EAGER).findings
    assert "tf.math.conj" in finding.pattern


def test_forward_mode_and_vmap():
    (tapes,), function = load("tensorflow").interfaces, lambda t: {"out": gated()(t["x"], t["w"])}
    _, tangents = tapes.jvp(function, {"x": X, "w": W}, {"x": X, "w": 0 * W})
    assert np.allclose(tangents["out"], np.cos(X) * W * X)
    batched = tapes.vmap(function, {"x": 1, "w": None})({"x": tf.stack([X, 2 * X], 1), "w": W})
    assert np.allclose(batched["out"], [plain(X, W), plain(2 * X, W)])


def test_a_second_derivative_that_is_partly_lost():
    detached = gated(cosine=lambda x: tf.stop_gradient(tf.cos(x)))
    (finding,) = examine(detached, X, W, ref=plain, modes=EAGER, derivatives="gradgrad").findings
    assert finding.derivative == "second order" and "tf.stop_gradient" in finding.pattern


def test_a_gradient_that_is_wrong_only_on_a_dtensor():
    @tf.custom_gradient
    def double(x):
        return 2 * x, lambda g: (4 if tf.experimental.dtensor.is_dtensor(g) else 2) * g

    report = examine(double, X, ref=lambda x: 2 * x, shard=[0], modes=EAGER)
    assert summary(report) == [("x", "sharded", "scaled by 2, the number of ranks")]
