"""Distributed tensors."""

import paddle.distributed as dist
from paddle import nn

from variants.paddle_steps.model import adamw, count, plain, plain_with_clipping, right, wrong


def _tensor_parallel(model, mesh):
    """Split the MLPs over the last axis of the mesh."""
    axes = {"up.weight": 1, "up.bias": 0, "down.weight": 0}

    def shard(path, layer, mesh):
        for name, parameter in layer.named_parameters(include_sublayers=False):
            if (axis := axes.get(f"{path.rpartition('.')[2]}.{name}")) is not None:
                placements = [dist.Replicate()] * (mesh.ndim - 1) + [dist.Shard(axis)]
                setattr(layer, name, dist.shard_tensor(parameter, mesh, placements))

    return dist.shard_layer(model, mesh, shard)


def _by_rows(batch, mesh):
    placements = [dist.Shard(0)] + [dist.Replicate()] * (mesh.ndim - 1)
    return [dist.shard_tensor(x, mesh, placements) for x in batch]


def placements_on_a_2x2_mesh(model, batch):
    mesh = dist.ProcessMesh([[0, 1], [2, 3]], dim_names=["dp", "mp"])
    _tensor_parallel(model, mesh)
    model.head.weight = model.embed.weight
    loss = plain(model, _by_rows(batch, mesh), count(batch))
    optimizer = dist.shard_optimizer(adamw(model, grad_clip=nn.ClipGradByGlobalNorm(0.5)))
    optimizer.step()
    optimizer.clear_grad()
    return loss


def placements_leave_partial_gradients(model, batch):
    mesh = dist.ProcessMesh([0, 1], dim_names=["dp"])
    return plain(dist.shard_layer(model, mesh), _by_rows(batch, mesh), count(batch))


def shard_layer_unties(model, batch):
    return plain(_tensor_parallel(model, dist.ProcessMesh([0, 1], dim_names=["mp"])), batch)


def optimizer_made_before_sharding(model, batch):
    optimizer = adamw(model, grad_clip=nn.ClipGradByGlobalNorm(0.5))
    loss = plain(_tensor_parallel(model, dist.ProcessMesh([0, 1], dim_names=["mp"])), batch)
    optimizer.step()
    return loss


VARIANTS = [
    right(placements_on_a_2x2_mesh, plain_with_clipping, ranks=4),
    right(placements_leave_partial_gradients, ranks=2, untied=True),
    wrong(shard_layer_unties, "came untied", "embed", ranks=2),
    wrong(
        optimizer_made_before_sharding,
        "made before sharding",
        ref=plain_with_clipping,
        ranks=2,
        untied=True,
    ),
]
