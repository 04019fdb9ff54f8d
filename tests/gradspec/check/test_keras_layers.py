"""`gradspec.check` on Keras layers. The last test runs the first on Keras's other backends."""

import os
import subprocess
import sys

import keras
import numpy as np
import pytest
from keras import layers, ops

from gradspec import check
from gradspec.check.entry import examine

pytestmark = pytest.mark.framework
EAGER = ["eager"]
X = np.array([[0.5, -1.25], [0.75, 1.5], [2.0, -0.25]])


class Gain(layers.Layer):
    """Multiplies by a weight, with a hand-written gradient that is right by default."""

    def __init__(self, for_input=1, for_weight=1):
        super().__init__(name="gain")
        self.factors = for_input, for_weight

    def build(self, shape):
        self.scale = self.add_weight(shape[-1:], "ones", name="scale")

    def call(self, x):
        a, b = self.factors

        @ops.custom_gradient
        def product(x, w):
            def gradient(*args, upstream=None):
                g = args[0] if upstream is None else upstream
                return a * g * w, b * ops.sum(g * x, 0)

            return x * w, gradient

        return product(x, 1 * self.scale)


def test_an_unbuilt_layer_is_checked_in_float64_and_stays_unbuilt():
    layer = Gain()
    report = check(layer, X, ref=lambda x: x * layer.scale, modes=["eager", "recompute"])
    assert (report.checked, report.truth) == (["x", "gain/scale"], "ref in float64")
    assert report.framework.startswith(keras.backend.backend())
    assert not layer.built and layer.weights == [] and keras.config.floatx() == "float32"
    assert layer(X).shape == X.shape and layer.scale.dtype == layer.compute_dtype == "float32"


def test_wrong_gradients_are_named_with_their_layer():
    layer = Gain(for_weight=1.001)
    (finding,) = examine(lambda x: layer(x), X, modes=EAGER).findings
    assert finding.tensor == "gain/scale" and finding.case.endswith("float64")
    model = keras.Sequential([Gain(for_input=2)], name="model")
    (finding,) = examine(model, X, modes=EAGER).findings
    assert (finding.tensor, finding.layer) == ("inputs", "model/gain (Gain)")


def test_training_changes_no_state_and_frozen_weights_are_constants():
    def made():
        parts = [layers.PReLU(), layers.BatchNormalization(center=False), layers.Dropout(0.25)]
        model = keras.Sequential(parts)
        model(X)
        parts[0].trainable = False
        return model

    model = made()
    before = [x.numpy() for x in model.variables]
    report = examine(model, X, kwargs={"training": True}, ref=made(), modes=EAGER)
    assert report.checked == ["inputs", model.trainable_weights[0].path] and not report.findings
    assert report.truth.startswith("ref") and not report.gaps  # It was given the same seeds.
    assert all(map(np.array_equal, before, (x.numpy() for x in model.variables)))


def test_a_mixed_policy_is_judged_against_float64():
    layer = layers.Dense(2, use_bias=False, dtype="mixed_bfloat16")
    ref = layers.EinsumDense("ab,bc->ac", (2,))
    report = check(layer, X, ref=ref, modes=EAGER)
    assert (report.precision, report.truth) == ("bfloat16", "ref in float64")
    assert len(report.checked) == 2 and layer.compute_dtype == "bfloat16"


def test_other_tensors_than_those_of_the_backend_of_keras_are_refused():
    import jax.numpy as jnp

    with pytest.raises(TypeError, match="KERAS_BACKEND"):
        check(Gain(), jnp.array(X))


@pytest.mark.parametrize("backend", ["jax", "torch"])
def test_other_backends(backend):
    options = ["-q", "--noconftest", "-p", "no:cacheprovider", "-k", "unbuilt"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, __file__],
        env=os.environ | {"KERAS_BACKEND": backend, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout + done.stderr
