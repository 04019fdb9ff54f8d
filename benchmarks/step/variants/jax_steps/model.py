"""A tiny language model as a pytree, a padded batch, and the plain steps."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np

VOCABULARY, WIDTH, HIDDEN, ROWS, LENGTH = 23, 12, 32, 8, 6
MAX_NORM, DROPOUT = 0.05, 0.2


def arguments(seed):
    random = np.random.default_rng(seed)

    def linear(inputs, outputs):
        return {"w": random.normal(0, inputs**-0.5, (inputs, outputs)), "b": np.zeros(outputs)}

    def block():
        mlp = {"up": linear(WIDTH, HIDDEN), "down": linear(HIDDEN, WIDTH)}
        return {"norm": {"scale": np.ones(WIDTH)}, "mlp": mlp}

    params = {
        "embed": {"w": random.normal(0, 0.5, (VOCABULARY, WIDTH))},
        "blocks": [block(), block()],
        "head": linear(WIDTH, VOCABULARY),
    }
    lengths = np.array([6, 6, 5, 4, 3, 2, 2, 1])
    tokens, labels = random.integers(0, VOCABULARY, (2, ROWS, LENGTH), np.int32)
    batch = {"tokens": tokens, "labels": np.where(np.arange(LENGTH) < lengths[:, None], labels, -1)}
    return {"model": jax.device_put(params), "batch": jax.device_put(batch)}


def linear(p, x):
    return x @ p["w"] + p["b"]


def rms_norm(p, x, epsilon=1e-5):
    return x * jax.lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + epsilon) * p["scale"]


def mlp(p, x):
    return linear(p["down"], jax.nn.gelu(linear(p["up"], x), approximate=False))


def block(p, x, norm=rms_norm, mlp=mlp):
    return x + mlp(p["mlp"], norm(p["norm"], x))


def summed_loss(params, batch, blocks=(block, block)):
    x = params["embed"]["w"][batch["tokens"]]
    for apply, p in zip(blocks, params["blocks"], strict=True):
        x = apply(p, x)
    scores = jax.nn.log_softmax(linear(params["head"], x).astype(jnp.float32))
    return -(scores * jax.nn.one_hot(batch["labels"], VOCABULARY)).sum()


def count(batch):
    return (batch["labels"] >= 0).sum()


def mean_loss(params, batch, blocks=(block, block)):
    return summed_loss(params, batch, blocks) / count(batch)


def dropout_blocks(key, dropout):
    def dropping(own_key, p, x):
        return x + dropout(own_key, mlp(p["mlp"], rms_norm(p["norm"], x)))

    return [partial(dropping, own_key) for own_key in jax.random.split(key)]


def dropout(key, x):
    return jnp.where(jax.random.bernoulli(key, 1 - DROPOUT, x.shape), x / (1 - DROPOUT), 0)


def scaled(tree, factor):
    return jax.tree.map(lambda x: x * factor, tree)


def squared_norm(tree):
    return sum(jnp.sum(x * x) for x in jax.tree.leaves(tree))


def clipped(grads, norm=None):
    norm = jnp.sqrt(squared_norm(grads)) if norm is None else norm
    return scaled(grads, jnp.minimum(1, MAX_NORM / norm))


def adam(params, grads, decay=0.1, rate=1e-2):
    """The first update of AdamW, whose moments are then the gradient and its square."""
    return jax.tree.map(
        lambda p, g: p - rate * (g / (jnp.abs(g) + 1e-8) + decay * p), params, grads
    )


@jax.jit
def plain(params, batch):
    return jax.value_and_grad(mean_loss)(params, batch)


@jax.jit
def plain_with_clipping(params, batch):
    loss, grads = plain(params, batch)
    return loss, clipped(grads)


@jax.jit
def plain_with_dropout(params, batch):
    return jax.value_and_grad(mean_loss)(params, batch, dropout_blocks(jax.random.key(0), dropout))


@jax.jit
def plain_with_adam(params, batch):
    loss, grads = plain(params, batch)
    return loss, grads, adam(params, grads)
