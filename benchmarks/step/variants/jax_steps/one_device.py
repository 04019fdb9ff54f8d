"""Steps on one device: accumulation, recomputation, precision, custom rules and updates."""

from functools import partial

import jax
import jax.numpy as jnp

from variants.jax_steps import model
from variants.jax_steps.model import block, count, mean_loss, scaled, summed_loss
from variants.table import Table

steps = Table(model.plain, model.arguments)
MICRO_BATCHES = 4


def micro_batches(batch):
    return jax.tree.map(lambda x: x.reshape(MICRO_BATCHES, -1, *x.shape[1:]), batch)


def summed_over(loss_fn, params, parts):
    def add(total, part):
        return jax.tree.map(jnp.add, total, jax.value_and_grad(loss_fn)(params, part)), None

    return jax.lax.scan(add, (0.0, jax.tree.map(jnp.zeros_like, params)), parts)[0]


@steps.right()
@jax.jit
def scan_accumulation(params, batch):
    return scaled(summed_over(summed_loss, params, micro_batches(batch)), 1 / count(batch))


@steps.wrong("mean of the means")
@jax.jit
def scan_mean_of_means(params, batch):
    return scaled(summed_over(mean_loss, params, micro_batches(batch)), 1 / MICRO_BATCHES)


@jax.jit
def add_micro_batch(total, params, part, labels):
    loss, grads = jax.value_and_grad(lambda p: summed_loss(p, part) / labels)(params)
    return loss, jax.tree.map(jnp.add, total, grads)


def accumulated(params, batch, starts):
    loss, grads, labels = 0.0, jax.tree.map(jnp.zeros_like, params), int(count(batch))
    for start in starts:
        part = {key: x[start : start + 2] for key, x in batch.items()}
        own, grads = add_micro_batch(grads, params, part, labels)
        loss += float(own)
    return loss, grads


@steps.right()
def loop_accumulation(params, batch):
    return accumulated(params, batch, range(0, model.ROWS, 2))


@steps.wrong("the loss is")
def loop_drops_the_last_micro_batch(params, batch):
    return accumulated(params, batch, range(0, model.ROWS - 2, 2))


@steps.right()
@partial(jax.jit, donate_argnums=0)
def remat_with_donation(params, batch):
    def with_labels(own):
        return mean_loss(own, batch, [jax.checkpoint(block)] * 2), {"labels": count(batch)}

    return jax.value_and_grad(with_labels, has_aux=True)(params)


def in_bfloat16(params, batch, blocks=(block, block)):
    return mean_loss(jax.tree.map(lambda x: x.astype(jnp.bfloat16), params), batch, blocks)


@steps.right()
@jax.jit
def mixed_precision(params, batch):
    return jax.value_and_grad(in_bfloat16)(params, batch)


def tanh_mlp(p, x):
    return model.linear(p["down"], jax.nn.gelu(model.linear(p["up"], x)))


@steps.wrong("in the forward pass", layer="blocks.1.mlp")
@jax.jit
def mixed_precision_with_tanh_gelu(params, batch):
    return jax.value_and_grad(in_bfloat16)(params, batch, (block, partial(block, mlp=tanh_mlp)))


@steps.wrong("in the forward pass", layer="blocks.1.norm")
@jax.jit
def other_norm_epsilon(params, batch):
    other = partial(block, norm=partial(model.rms_norm, epsilon=1e-3))
    return jax.value_and_grad(mean_loss)(params, batch, (block, other))


def fused_norm(has_variance_term):
    def forward(scale, x):
        inverse = jax.lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-5)
        return x * inverse * scale, (scale, x * inverse, inverse)

    def backward(saved, g):
        scale, normed, inverse = saved
        d_normed = g * scale
        if has_variance_term:
            d_normed -= normed * jnp.mean(d_normed * normed, -1, keepdims=True)
        return (g * normed).sum((0, 1)), d_normed * inverse

    norm = jax.custom_vjp(lambda scale, x: forward(scale, x)[0])
    norm.defvjp(forward, backward)
    return partial(block, norm=lambda p, x: norm(p["scale"], x))


@steps.right()
@jax.jit
def custom_norm(params, batch):
    return jax.value_and_grad(mean_loss)(params, batch, [fused_norm(True)] * 2)


@steps.wrong("passes on a wrong one", layer="blocks.1.norm")
@jax.jit
def custom_norm_without_the_variance_term(params, batch):
    return jax.value_and_grad(mean_loss)(params, batch, [fused_norm(False)] * 2)


@jax.custom_vjp
def fast_gelu(x):
    return jax.nn.gelu(x, approximate=False)


fast_gelu.defvjp(lambda x: (fast_gelu(x), x), lambda x, g: (g * jax.scipy.stats.norm.cdf(x),))


@steps.wrong("blocks.1.mlp.down is right", layer="blocks.1.mlp")
@jax.jit
def custom_gelu_without_the_density(params, batch):
    def mlp(p, x):
        return model.linear(p["down"], fast_gelu(model.linear(p["up"], x)))

    return jax.value_and_grad(mean_loss)(params, batch, [partial(block, mlp=mlp)] * 2)


@steps.wrong("first wrong in blocks.0.norm", layer="blocks.0.norm")
@jax.jit
def stopped_gradient(params, batch):
    frozen = partial(block, norm=lambda p, x: model.rms_norm(jax.lax.stop_gradient(p), x))
    return jax.value_and_grad(mean_loss)(params, batch, (frozen, block))


@steps.right(ref=model.plain_with_clipping)
def accumulation_with_clipping(params, batch):
    loss, grads = scan_accumulation(params, batch)
    return loss, jax.jit(model.clipped)(grads)


@steps.wrong("before clipping, every gradient is 4 times", ref=model.plain_with_clipping)
@jax.jit
def clipping_hides_a_missing_division(params, batch):
    labels = count(batch) / MICRO_BATCHES
    loss, grads = summed_over(lambda p, x: summed_loss(p, x) / labels, params, micro_batches(batch))
    return loss / MICRO_BATCHES, model.clipped(grads)


@steps.right(ref=model.plain_with_dropout)
@jax.jit
def accumulation_with_dropout(params, batch):
    def loss_fn(own, part):
        return summed_loss(own, part, model.dropout_blocks(part["key"], model.dropout))

    parts = {**micro_batches(batch), "key": jax.random.split(jax.random.key(0), MICRO_BATCHES)}
    return scaled(summed_over(loss_fn, params, parts), 1 / count(batch))


@jax.custom_vjp
def lean_dropout(key, x):
    return model.dropout(key, x)


lean_dropout.defvjp(
    lambda key, x: (model.dropout(key, x), jax.random.split(key)[0]),
    lambda key, g: (None, model.dropout(key, g)),
)


@steps.wrong("other dropout masks", layer="blocks.1", ref=model.plain_with_dropout)
@jax.jit
def dropout_redrawn_in_backward(params, batch):
    blocks = model.dropout_blocks(jax.random.key(0), lean_dropout)
    return jax.value_and_grad(mean_loss)(params, batch, blocks)


@steps.right(ref=model.plain_with_adam)
def accumulation_with_adam(params, batch):
    loss, grads = scan_accumulation(params, batch)
    return loss, grads, jax.jit(model.adam)(params, grads)


@steps.wrong("the new weights are wrong", ref=model.plain_with_adam)
def adam_without_weight_decay(params, batch):
    loss, grads = scan_accumulation(params, batch)
    return loss, grads, jax.jit(model.adam)(params, grads, decay=0.0)
