"""Tensor, sequence and loss parallel steps, with DTensor."""

import torch.distributed as dist
import torch.nn.functional as F
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.distributed.tensor.parallel import (
    ColwiseParallel,
    PrepareModuleInput,
    RowwiseParallel,
    SequenceParallel,
    loss_parallel,
    parallelize_module,
)

from variants.table import Table
from variants.torch_steps.model import adamw, arguments, gradients, mesh, plain, plain_adamw

steps = Table(plain, arguments)


def parallelized(model, over, **row_options):
    plan = {name: ColwiseParallel() for name in ("attn.q", "attn.k", "attn.v", "mlp.up")}
    plan |= {name: RowwiseParallel(**row_options) for name in ("attn.out", "mlp.down")}
    for block in model.blocks:
        parallelize_module(block, over, plan)
    return model


@steps.wrong("first wrong in blocks.1.mlp.up", "blocks.1.mlp.up", ranks=2)
def tp_input_gradient_not_reduced(model, batch):
    """A column-parallel layer works on local tensors, and its input keeps a partial gradient."""
    over = mesh()
    up = parallelized(model, over).blocks[1].mlp.up

    def forward(x):
        y = F.linear(x.to_local(), up.weight.to_local(), up.bias.to_local())
        return DTensor.from_local(y, over, [Shard(2)])

    up.forward = forward
    return plain(model, batch)


@steps.right(ranks=2)
def vocabulary_and_loss_parallel(model, batch):
    plan = {
        "embed": RowwiseParallel(input_layouts=Replicate()),
        "head": ColwiseParallel(use_local_output=False),
    }
    parallelize_module(model, mesh(), plan)
    model.head.weight = model.embed.weight
    with loss_parallel():
        loss = F.cross_entropy(model(batch["tokens"]).flatten(0, 1), batch["labels"].flatten())
        loss.backward()
    return loss


def _sequence_parallel(model):
    over = mesh()
    parallelized(model, over, output_layouts=Shard(1))
    gather = PrepareModuleInput(
        input_layouts=Shard(1), desired_input_layouts=Replicate(), use_local_output=True
    )
    for block in model.blocks:
        norms = {name: SequenceParallel(use_local_output=True) for name in ("norm1", "norm2")}
        parallelize_module(block, over, norms | {"attn": gather, "mlp": gather})
    scatter = PrepareModuleInput(
        input_layouts=Replicate(), desired_input_layouts=Shard(1), use_local_output=True
    )
    return parallelize_module(model, over, {"blocks.0": scatter, "head": gather})


@steps.right(ranks=2, ref=plain_adamw)
def sequence_parallel(model, batch):
    optimizer = adamw(_sequence_parallel(model).parameters())
    loss = plain(model, batch)
    for gradient in gradients(model.norm):  # A plain module, which saw this rank's positions only.
        dist.all_reduce(gradient)
    optimizer.step()
    return loss


@steps.wrong("the ranks disagree on norm.weight", "norm", ranks=2)
def sp_norm_not_reduced(model, batch):
    return plain(_sequence_parallel(model), batch)
