"""Whether `gradspec.check` passes the built-in layers of Keras, Flax and Equinox.

KERAS_BACKEND=jax python benchmarks/check/check_layers.py keras
python benchmarks/check/check_layers.py nnx linen equinox --modes eager static recompute

Each layer is checked without `ref`, in float32, as its library's users call it. A pass counts only
if the report lists every trainable weight. `rules` checks the hand-written gradients in these
libraries and in TensorFlow instead.
"""

import argparse
import time
from functools import partial

import numpy as np

from gradspec.check.entry import examine

RANDOM = np.random.default_rng(0)
ROWS, STEPS, IMAGE = (RANDOM.normal(size=x).astype("f") for x in [(4, 4), (2, 3, 4), (2, 4, 4, 2)])
TOKENS = np.array([[0, 2, 2], [4, 1, 0]], "int32")


def keras_layers():
    """Yield a name, the number of gradients to expect, a function, arguments and keywords."""
    import keras
    from keras import layers

    tokens = keras.Input((3,), dtype="int32")
    masked = layers.GRU(2)(layers.Embedding(5, 2, mask_zero=True)(tokens))
    for layer, *args in [
        (layers.Dense(3, "gelu"), ROWS),
        (layers.Conv2D(2, 2, strides=2, activation="relu"), IMAGE),
        (layers.SeparableConv1D(2, 2), STEPS),
        (layers.MaxPooling2D(), IMAGE),
        (layers.BatchNormalization(), ROWS),
        (layers.LayerNormalization(), ROWS),
        (layers.GroupNormalization(2), STEPS),
        (layers.RMSNormalization(), ROWS),
        (layers.Dropout(0.25), ROWS),
        (layers.Embedding(5, 2), TOKENS),
        (layers.MultiHeadAttention(2, 2), STEPS, STEPS[::-1].copy()),
        (layers.LSTM(2), STEPS),
        (keras.Model(tokens, masked), TOKENS),
    ]:
        layer(*args)
        count = len(layer.trainable_weights) + len(floats(args))
        kwargs = {"training": True} if "training" in layer.call_signature_parameters else {}
        yield type(layer).__name__, count, layer, args, kwargs


def floats(tree):
    import jax

    return [x for x in jax.tree.leaves(tree) if getattr(x, "dtype", None) == np.float32]


def nnx_layers():
    import jax.numpy as jnp
    from flax import nnx

    rngs = {"rngs": nnx.Rngs(0)}
    for layer, x in [
        (nnx.Linear(4, 3, **rngs), ROWS),
        (nnx.Conv(2, 2, (2, 2), **rngs), IMAGE),
        (nnx.BatchNorm(4, **rngs), ROWS),
        (nnx.LayerNorm(4, **rngs), ROWS),
        (nnx.Dropout(0.25, **rngs), ROWS),
        (nnx.Embed(5, 2, **rngs), TOKENS),
        (nnx.MultiHeadAttention(2, 4, decode=False, **rngs), STEPS),
        (nnx.GRUCell(4, 4, **rngs), ROWS),
    ]:
        args = [jnp.array(x), *[jnp.array(x.T)] * isinstance(layer, nnx.GRUCell)]
        count = len(floats([nnx.state(layer, nnx.Param), args]))
        if isinstance(layer, nnx.MultiHeadAttention | nnx.GRUCell):  # These are slow without jit.
            yield type(layer).__name__, count, nnx.jit(type(layer).__call__), [layer, *args], {}
        else:
            yield type(layer).__name__, count, layer, args, {}


def linen_layers():
    import jax
    import jax.numpy as jnp
    from flax import linen

    for layer, x in [
        (linen.Dense(3), ROWS),
        (linen.Conv(2, (2, 2)), IMAGE),
        (linen.BatchNorm(use_running_average=False), ROWS),
        (linen.RMSNorm(), ROWS),
        (linen.Embed(5, 2), TOKENS),
        (linen.MultiHeadAttention(2), STEPS),
        (linen.RNN(linen.SimpleCell(2)), STEPS),
    ]:
        variables = layer.init(jax.random.key(0), x)
        apply = jax.jit(partial(layer.apply, mutable=["batch_stats"]))
        count = len(floats([variables["params"], x]))
        yield type(layer).__name__, count, apply, [variables, jnp.array(x)], {}


def equinox_layers():
    import equinox as eqx
    import jax
    import jax.numpy as jnp
    from equinox import nn

    key, rows = jax.random.key(0), jnp.array(ROWS)
    for layer, args, kwargs in [
        (nn.MLP(4, 2, 3, 1, key=key), [rows[0]], {}),
        (nn.Conv2d(2, 2, 2, key=key), [jnp.array(IMAGE[0].T)], {}),
        (nn.LayerNorm(4), [rows[0]], {}),
        (nn.Dropout(0.25), [rows], {"key": key}),
        (nn.Embedding(5, 2, key=key), [jnp.array(2)], {}),
        (nn.MultiheadAttention(2, 4, key=key), [rows, rows.T, rows[::-1]], {}),
        (nn.LSTMCell(4, 4, key=key), [rows[0], (rows[1], rows[2])], {}),
    ]:
        yield type(layer).__name__, len(floats([layer, args])), eqx.filter_jit(layer), args, kwargs
    norm, state = nn.make_with_state(nn.BatchNorm)(4, "batch", mode="batch")
    yield "BatchNorm", 3, jax.vmap(norm, (0, None), (0, None), "batch"), [rows, state], {}


def library_rules():
    import equinox.internal as eqxi
    import jax
    import jax.numpy as jnp
    import keras
    import tensorflow as tf
    from flax import linen

    x, lengths = tf.constant(ROWS), tf.constant([2, 1])
    labels = tf.constant([[1, 2], [3, 0]])

    def ctc(logits):
        return tf.nn.ctc_loss(labels, logits, lengths, lengths + 1, False, blank_index=0)

    def loop(x):
        def step(state):
            return state[0] + 1, jnp.sin(state[1]) * x

        return eqxi.while_loop(lambda s: s[0] < 3, step, (0, x), max_steps=4, kind="checkpointed")[
            1
        ]

    yield "tf.nn.silu", 2, tf.nn.silu, [x, tf.constant(1.5)], {}
    yield "tf.nn.ctc_loss", 1, ctc, [tf.constant(STEPS)], {}
    yield "tf.math.reduce_logsumexp", 1, tf.math.reduce_logsumexp, [x], {}
    yield "tf.recompute_grad", 1, tf.recompute_grad(lambda x: tf.sin(x) * x), [x], {}
    if keras.backend.backend() == "tensorflow":
        dense = keras.layers.Dense(3)
        dense(x)
        dense.enable_lora(2)
        yield "Dense with LoRA", 4, dense, [x], {}
        dropout = keras.remat(keras.layers.Dropout(0.5))
        yield "keras.remat of Dropout", 1, lambda x: dropout(x, training=True), [x], {}
    yield "eqxi.while_loop", 1, jax.jit(loop), [jnp.array(ROWS[0])], {}
    yield "eqxi.nextafter", 1, eqxi.nextafter, [jnp.array(ROWS[0])], {}
    layer = linen.remat(linen.Dense)(2)
    variables = layer.init(jax.random.key(0), ROWS)
    yield "linen.remat", 3, jax.jit(layer.apply), [variables, jnp.array(ROWS)], {}


LIBRARIES = {
    "keras": keras_layers,
    "nnx": nnx_layers,
    "linen": linen_layers,
    "equinox": equinox_layers,
    "rules": library_rules,
}


def outcome(report, count):
    if report.findings:
        return f"MISMATCH: {report.findings[0]}"
    if report.is_undecided or len(report.checked) != count:
        return f"UNDECIDED, with {len(report.checked)} of {count} gradients: {report}"
    return "; ".join(
        [f"pass, {report.truth}, detectable {report.detectable:.0e}", *report.warnings]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("libraries", nargs="+", choices=LIBRARIES)
    parser.add_argument("--modes", nargs="+", default=["eager"])
    parser.add_argument("--only", nargs="+", help="the names of some layers")
    options = parser.parse_args()
    for library in options.libraries:
        for name, count, fn, args, kwargs in LIBRARIES[library]():
            if name in (options.only or [name]):
                start = time.process_time()
                report = examine(fn, *args, kwargs=kwargs, modes=options.modes)
                seconds = time.process_time() - start
                print(f"{library} {name} ({seconds:.0f} s): {outcome(report, count)}", flush=True)


if __name__ == "__main__":
    main()
