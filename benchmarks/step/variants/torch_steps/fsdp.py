"""Steps with FSDP2, alone and on a 2 x 2 mesh."""

import torch
from torch import nn
from torch.distributed.checkpoint.state_dict import StateDictOptions, set_model_state_dict
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

from variants.table import Table
from variants.torch_steps.data_parallel import own_part
from variants.torch_steps.model import (
    MAX_NORM,
    Transformer,
    adamw,
    arguments,
    averaged,
    backward,
    count,
    gradients,
    loss_of,
    mesh,
    mine,
    plain,
    plain_adamw,
    plain_clipped,
    share,
    split,
    squares,
)
from variants.torch_steps.tensor_parallel import parallelized

steps = Table(plain, arguments)


def sharded(model, over=None, **options):
    over = over or mesh()
    for module in (*model.blocks, model):
        fully_shard(module, mesh=over, **options)
    return model


@steps.right(ranks=2, ref=plain_clipped)
def fsdp_clip(model, batch):
    loss = own_part(sharded(model), batch)
    nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    return loss


def plain_loosely_clipped(model, batch):
    loss = plain(model, batch)
    nn.utils.clip_grad_norm_(model.parameters(), 100.0)
    return loss


@steps.wrong("large enough to be clipped", ranks=2, ref=plain_loosely_clipped)
def fsdp_local_norm_inactive(model, batch):
    loss = own_part(sharded(model), batch)
    shards = [x.to_local() for x in gradients(model)]
    torch._foreach_mul_(shards, (100.0 / (squares(shards).sqrt() + 1e-6)).clamp(max=1.0))
    return loss


def _accumulate(model, batch, syncs):
    total = 0
    for part, sync in zip(split(mine(batch), 2), syncs, strict=True):
        model.set_requires_gradient_sync(sync)
        total += backward(loss_of(model, part, share(batch)))
    return averaged(total)


@steps.right(ranks=2, ref=plain_adamw)
def fsdp_bf16_accumulate_adamw(model, batch):
    policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16, reduce_dtype=torch.float32)
    optimizer = adamw(sharded(model, mp_policy=policy).parameters())
    loss = _accumulate(model, batch, [False, True])
    optimizer.step()
    optimizer.zero_grad()
    return loss


@steps.wrong("made before sharding", ranks=2, ref=plain_adamw)
def fsdp_optimizer_before_sharding(model, batch):
    optimizer = adamw(model.parameters())
    loss = own_part(sharded(model), batch)
    optimizer.step()
    optimizer.zero_grad()
    return loss


@steps.wrong("came untied", "embed", ranks=2)
def fsdp_through_meta_unties(model, batch):
    state = {name: x.clone() for name, x in model.state_dict().items()}
    model.to("meta")
    sharded(model).to_empty(device="cpu")
    set_model_state_dict(model, state, options=StateDictOptions(full_state_dict=True))
    return own_part(model, batch)


@steps.right(ranks=2)
def fsdp_of_a_new_model(model, batch):
    with torch.device("meta"):
        new = Transformer(32, 2)
    sharded(new).to_empty(device="cpu")
    set_model_state_dict(new, model.state_dict(), options=StateDictOptions(full_state_dict=True))
    return own_part(new, batch)


@steps.right(ranks=4)
def fsdp_tensor_parallel(model, batch):
    grid = init_device_mesh("cpu", (2, 2), mesh_dim_names=("dp", "tp"))
    sharded(parallelized(model, grid["tp"]), grid["dp"])
    part = split(batch, 2)[grid["dp"].get_local_rank()]
    return backward(loss_of(model, part, count(batch) / 2))
