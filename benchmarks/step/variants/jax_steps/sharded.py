"""Steps on several devices: automatic sharding, `shard_map` and `pmap`."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import NamedSharding, P
from jax.lax import pmean, psum
from jax.sharding import Mesh

from variants.jax_steps import model
from variants.jax_steps.model import block, count, mean_loss, summed_loss
from variants.table import Table

steps = Table(model.plain, model.arguments)


def mesh_of(**sizes):
    return Mesh(np.reshape(jax.devices(), list(sizes.values())), tuple(sizes))


def tensor_parallel_specs(params):
    mlp = {"up": {"w": P(None, "model"), "b": P("model")}, "down": {"w": P("model"), "b": P()}}
    specs = jax.tree.map(lambda _: P(), params)
    return {**specs, "blocks": [{**own, "mlp": mlp} for own in specs["blocks"]]}


@steps.right(ranks=4)
def named_sharding_on_two_axes(params, batch):
    mesh = mesh_of(data=2, model=2)
    layout = jax.tree.map(partial(NamedSharding, mesh), tensor_parallel_specs(params))
    batch = jax.device_put(batch, NamedSharding(mesh, P("data")))
    with jax.set_mesh(mesh):
        return model.plain(jax.device_put(params, layout), batch)


def data_parallel(local_step, params, batch, check_vma=False):
    specs = {"in_specs": (P(), P("data")), "out_specs": P(), "check_vma": check_vma}
    return jax.jit(jax.shard_map(local_step, mesh=mesh_of(data=2), **specs))(params, batch)


def share_of_the_loss(params, part):
    return summed_loss(params, part) / psum(count(part), "data")


@steps.right(ranks=2)
def shard_map_data_parallel(params, batch):
    def loss_fn(own, part):
        return psum(share_of_the_loss(own, part), "data")

    return data_parallel(jax.value_and_grad(loss_fn), params, batch, check_vma=True)


@steps.wrong("every gradient is 2 times the right one", ranks=2)
def shard_map_sums_twice(params, batch):
    def local_step(own, part):
        return psum(jax.value_and_grad(share_of_the_loss)(own, part), "data")

    return data_parallel(local_step, params, batch, check_vma=True)


@steps.wrong("the ranks disagree on blocks.1.norm.scale", layer="blocks.1.norm", ranks=2)
def shard_map_leaves_a_norm_unreduced(params, batch):
    def local_step(own, part):
        loss, local = jax.value_and_grad(share_of_the_loss)(own, part)
        grads = psum(local, "data")
        grads["blocks"][1]["norm"] = local["blocks"][1]["norm"]
        return psum(loss, "data"), grads

    return data_parallel(local_step, params, batch)


@steps.wrong("the fault is in the clipping", ref=model.plain_with_clipping, ranks=2)
def shard_map_clips_before_it_sums(params, batch):
    def local_step(own, part):
        loss, grads = jax.value_and_grad(share_of_the_loss)(own, part)
        return psum((loss, model.clipped(grads)), "data")

    return data_parallel(local_step, params, batch)


def tensor_parallel(finish, params, batch):
    def mlp(p, x):
        hidden = jax.nn.gelu(model.linear(p["up"], x), approximate=False)
        return finish(hidden @ p["down"]["w"], p["down"]["b"])

    loss_fn = jax.shard_map(
        partial(mean_loss, blocks=[partial(block, mlp=mlp)] * 2),
        mesh=mesh_of(model=2),
        in_specs=(tensor_parallel_specs(params), P()),
        out_specs=P(),
    )
    return jax.jit(jax.value_and_grad(loss_fn))(params, batch)


@steps.right(ranks=2)
def shard_map_tensor_parallel(params, batch):
    return tensor_parallel(lambda y, bias: psum(y, "model") + bias, params, batch)


@steps.wrong("first wrong in", layer="blocks.0.mlp.down", ranks=2)
def row_parallel_bias_on_each_device(params, batch):
    return tensor_parallel(lambda y, bias: psum(y + bias, "model"), params, batch)


def halves(batch):
    return jax.tree.map(lambda x: jnp.reshape(x, (2, -1, *x.shape[1:])), batch)


@partial(jax.pmap, axis_name="data", in_axes=(None, 0))
def summed_over_devices(params, part):
    return psum(jax.value_and_grad(share_of_the_loss)(params, part), "data")


@partial(jax.pmap, axis_name="data", in_axes=(None, 0))
def averaged_over_devices(params, part):
    return pmean(jax.value_and_grad(mean_loss)(params, part), "data")


@steps.right(ranks=2)
def pmap_data_parallel(params, batch):
    return summed_over_devices(params, halves(batch))


@steps.wrong("mean of the means", ranks=2)
def pmap_mean_of_means(params, batch):
    return jax.tree.map(lambda x: x[0], averaged_over_devices(params, halves(batch)))
