"""The transformer in JAX, with the names and layouts that Flax would give its parameters."""

from functools import partial

import jax
import jax.numpy as jnp

from variants import Variant
from variants.torch_steps import model as original

WIDTH = 32


def parameters():
    def dense(inputs, outputs):
        return {"kernel": jnp.zeros((inputs, outputs)), "bias": jnp.zeros(outputs)}

    norm = {"scale": jnp.ones(WIDTH), "bias": jnp.zeros(WIDTH)}
    block = {
        "norm1": norm,
        "attn": {name: dense(WIDTH, WIDTH) for name in ("q", "k", "v", "out")},
        "norm2": norm,
        "mlp": {"up": dense(WIDTH, 2 * WIDTH), "down": dense(2 * WIDTH, WIDTH)},
    }
    tree = {
        "embed": {"embedding": jnp.zeros((original.VOCAB, WIDTH))},
        "pos": {"embedding": jnp.zeros((original.LENGTH, WIDTH))},
        "blocks": [block, block],
        "norm": norm,
    }
    return jax.tree.map(jnp.copy, tree)


def dense(p, x):
    return x @ p["kernel"] + p["bias"]


def layer_norm(p, x, epsilon=1e-5):
    return jax.nn.standardize(x, epsilon=epsilon) * p["scale"] + p["bias"]


def attention(p, x):
    q, k, v = (dense(p[name], x).reshape(*x.shape[:2], -1, original.HEAD) for name in "qkv")
    return dense(p["out"], jax.nn.dot_product_attention(q, k, v, is_causal=True).reshape(x.shape))


def loss_of(params, batch, approximate=False, epsilon=1e-5):
    x = params["embed"]["embedding"][batch["tokens"]] + params["pos"]["embedding"]
    for p in params["blocks"]:
        x = x + attention(p["attn"], layer_norm(p["norm1"], x))
        hidden = dense(p["mlp"]["up"], layer_norm(p["norm2"], x, epsilon))
        x = x + dense(p["mlp"]["down"], jax.nn.gelu(hidden, approximate))
    logits = layer_norm(params["norm"], x) @ params["embed"]["embedding"].T
    picked = jax.nn.log_softmax(logits) * jax.nn.one_hot(batch["labels"], original.VOCAB)
    return -picked.sum() / (batch["labels"] != original.IGNORED).sum()


def arguments(seed):
    theirs = original.arguments(seed)
    return {**theirs, "model": parameters(), "ref_model": theirs["model"]}


@jax.jit
def jax_port(params, batch):
    return jax.value_and_grad(loss_of)(params, batch)


@jax.jit
def jax_port_with_the_default_gelu(params, batch):
    return jax.value_and_grad(loss_of)(params, batch, approximate=True)


@jax.jit
def jax_port_with_the_default_epsilon(params, batch):
    return jax.value_and_grad(loss_of)(params, batch, epsilon=1e-6)


port = partial(Variant, ref=original.plain, arguments=arguments, is_right=False)
VARIANTS = [
    port(jax_port, is_right=True),
    port(jax_port_with_the_default_gelu, layer="blocks.0.mlp", says="in the forward pass"),
    port(jax_port_with_the_default_epsilon, layer="blocks.0.norm2", says="in the forward pass"),
]
