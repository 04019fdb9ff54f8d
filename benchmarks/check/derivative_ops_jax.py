"""JAX ops whose first derivative is right, and whose further ones are right, wrong or missing."""

import jax
import jax.numpy as jnp
import numpy as np
from jax.custom_batching import custom_vmap
from jax.lax import stop_gradient

from derivative_ops import FORWARD, SECOND, VMAP, Op, lacking, wrong

ONE = ((4, 6),)


def tensor(values, dtype):
    return jnp.asarray(values, dtype.replace("int64", "int32"))


def gated(x, w):
    return x * jax.nn.sigmoid(x) * w


def slope(x, s=None):
    s = jax.nn.sigmoid(x) if s is None else s
    return s * (1 + x * (1 - s))


def slopes(x, w, g, s=None):
    return g * w * slope(x, s), (g * gated(x, 1)).sum(0)


def with_vjp(backward=slopes, forward=gated):
    op = jax.custom_vjp(lambda x, w: forward(x, w))
    op.defvjp(lambda x, w: (forward(x, w), (x, w)), lambda saved, g: backward(*saved, g))
    return op


def with_jvp(change=lambda x: x):
    op = jax.custom_jvp(gated)

    @op.defjvp
    def jvp(primals, tangents):
        (x, w), (dx, dw) = primals, tangents
        return op(x, w), dx * w * slope(change(x)) + dw * gated(x, 1)

    return op


def with_rule(fn, change):
    """Batch `fn` rightly, after `change(in_batched, args)` has had the arguments."""
    op = custom_vmap(fn)

    @op.def_vmap
    def rule(size, in_batched, *args):
        axes = [0 if is_batched else None for is_batched in in_batched]
        found = jax.vmap(fn, axes)(*change(in_batched, list(args)))
        return found, jax.tree.map(lambda _: True, found)

    return op


def unchanged(in_batched, args):
    return args


def mean_of(position):
    def change(in_batched, args):
        if in_batched[position]:
            args[position] = jnp.broadcast_to(args[position].mean(0), args[position].shape)
        return args

    return change


def batched(forward=unchanged, backward=unchanged):
    return with_vjp(with_rule(lambda *own: slopes(*own), backward), with_rule(gated, forward))


def on_the_host(x, w, g):
    shapes = [jax.ShapeDtypeStruct(y.shape, y.dtype) for y in (x, w)]
    x, w, g = (y.astype("float32") for y in (x, w, g))

    def compute(x, w, g):
        x, w, g = map(np.asarray, (x, w, g))
        s = 0.5 + 0.5 * np.tanh(x / 2)
        found = g * w * s * (1 + x * (1 - s)), (g * x * s).sum(0)
        return [y.astype(own.dtype) for y, own in zip(found, shapes, strict=True)]

    return tuple(jax.pure_callback(compute, shapes, x, w, g))


def stopped(x, w, g):
    return slopes(x, w, g, stop_gradient(jax.nn.sigmoid(x)))


def dropped(x):
    return jnp.tanh(x) * jax.random.bernoulli(jax.random.key(0), np.float32(0.7), x.shape)


@jax.custom_jvp
def log1pexp(x):
    return jnp.log(1 + jnp.exp(x))


log1pexp.defjvps(lambda dx, _, x: dx * (1 - 1 / (1 + jnp.exp(x))))


def own(fn, *shapes):
    return Op(fn, None, "all", shapes=shapes or ONE)


OPS = {
    "custom_vjp": Op(with_vjp(), gated, [SECOND, VMAP]),
    "custom_jvp": Op(with_jvp(), gated, "all"),
    "custom_vmap in custom_vjp": Op(batched(), gated, VMAP),
    "dropout": own(dropped),
    "integers and several outputs": own(lambda x, n: (x[n] ** 2, x.max(0)), (4, 6), np.arange(3)),
    "a stopped residual": wrong(with_vjp(stopped), gated, SECOND, "stop_gradient"),
    "a stopped backward": wrong(with_vjp(lambda *own: stop_gradient(slopes(*own))), gated, SECOND),
    "a stopped jvp": wrong(with_jvp(stop_gradient), gated, SECOND),
    "a rule that mixes samples": wrong(batched(mean_of(0)), gated, VMAP),
    "a rule that mixes weights": wrong(batched(mean_of(1)), gated, VMAP),
    "a backward that mixes cotangents": wrong(batched(backward=mean_of(2)), gated, VMAP),
    "a bare custom_vmap that mixes": wrong(with_rule(gated, mean_of(1)), gated, VMAP),
    "custom_vjp in forward mode": lacking(with_vjp(), gated, FORWARD, "jax.custom_jvp"),
    "a callback twice": lacking(with_vjp(on_the_host), gated, SECOND, "of its own"),
}
THEIRS = {
    "gelu": own(jax.nn.gelu),
    "relu": own(jax.nn.relu),
    "softmax": own(jax.nn.softmax),
    "logaddexp": own(jnp.logaddexp, (4, 6), (6,)),
    "log1pexp, as in the docs of custom_jvp": own(log1pexp),
    "standardize": own(jax.nn.standardize),
}
