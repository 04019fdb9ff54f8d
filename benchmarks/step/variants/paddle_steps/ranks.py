"""`DataParallel`, and collectives and shards that are written by hand."""

from contextlib import nullcontext

import paddle
import paddle.distributed as dist
from paddle import nn

from variants.paddle_steps.model import count, plain, right, split, wrong


def _own_rows(batch):
    return split(batch, dist.get_world_size())[dist.get_rank()]


def _data_parallel(model, batch, syncing):
    dist.init_parallel_env()
    model, total = paddle.DataParallel(model), 0
    for number, part in enumerate(split(_own_rows(batch), 2)):
        with nullcontext() if number == syncing else model.no_sync():
            total += plain(model, part, count(batch) / dist.get_world_size())
    return total


def data_parallel_no_sync(model, batch):
    return _data_parallel(model, batch, syncing=1)


def data_parallel_last_part_stays_local(model, batch):
    return _data_parallel(model, batch, syncing=0)


def all_reduce_skips_a_norm(model, batch):
    loss = plain(model, _own_rows(batch), count(batch))
    for name, parameter in model.named_parameters():
        if not name.startswith("blocks.0.norm"):
            dist.all_reduce(parameter.grad)
    return loss


class SumInBackward(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        dist.all_reduce(gradient := gradient.clone())
        return gradient


class SumInForward(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        dist.all_reduce(x := x.clone())
        return x

    @staticmethod
    def backward(ctx, gradient):
        return gradient


class ParallelMlp(nn.Layer):
    def __init__(self, mlp, adds_bias_early=False):
        super().__init__()
        self.up_weight = self._shard(mlp.up.weight, 1)
        self.up_bias = self._shard(mlp.up.bias, 0)
        self.down_weight = self._shard(mlp.down.weight, 0)
        self.act, self.down_bias, self.adds_bias_early = mlp.act, mlp.down.bias, adds_bias_early

    def _shard(self, whole, axis):
        own = whole.detach().chunk(dist.get_world_size(), axis)[dist.get_rank()].contiguous()
        return self.create_parameter(own.shape, default_initializer=nn.initializer.Assign(own))

    def forward(self, x):
        x = self.act(SumInBackward.apply(x) @ self.up_weight + self.up_bias) @ self.down_weight
        if self.adds_bias_early:
            return SumInForward.apply(x + self.down_bias)
        return SumInForward.apply(x) + self.down_bias


def shards_by_hand(model, batch):
    for block in model.blocks:
        block.mlp = ParallelMlp(block.mlp)
    return plain(model, batch)


def shards_add_the_bias_on_each_rank(model, batch):
    model.blocks[1].mlp = ParallelMlp(model.blocks[1].mlp, adds_bias_early=True)
    return plain(model, batch)


VARIANTS = [
    right(data_parallel_no_sync, ranks=2),
    wrong(data_parallel_last_part_stays_local, "the ranks disagree", ranks=2),
    wrong(all_reduce_skips_a_norm, "the ranks disagree on blocks.0.norm", "blocks.0.norm", ranks=2),
    right(shards_by_hand, ranks=2),
    wrong(shards_add_the_bias_on_each_rank, "in the forward pass", "blocks.1.mlp", ranks=2),
]
