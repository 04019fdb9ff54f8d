"""Steps of models with kinks: a ReLU network with batch norm, and a mixture of experts."""

import copy

import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel

from variants.table import Table
from variants.torch_steps.model import arguments, averaged, backward, mine, plain, recompute, split

steps = Table(plain, arguments)


def _cnn(seed):
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        stages = [
            nn.Sequential(nn.Conv2d(a, b, 3, padding=1), nn.BatchNorm2d(b), nn.ReLU(inplace=True))
            for a, b in ((3, 8), (8, 8))
        ]
        model = nn.Sequential(*stages, nn.MaxPool2d(2), nn.Flatten(), nn.Linear(128, 10))
        return {
            "model": model,
            "batch": {"x": torch.randn(8, 3, 8, 8), "y": torch.randint(10, (8,))},
        }


def plain_cnn(model, batch):
    return backward(F.cross_entropy(model(batch["x"]), batch["y"]))


@steps.right(ref=plain_cnn, arguments=_cnn)
def cnn_copy_with_autocast(model, batch):
    model = copy.deepcopy(model).to(memory_format=torch.channels_last)
    with torch.autocast("cpu", torch.bfloat16):
        loss = F.cross_entropy(model(batch["x"]), batch["y"])
    return backward(loss)


@steps.wrong("updates its buffers again", "1", ref=plain_cnn, arguments=_cnn)
def batch_norm_updated_twice(model, batch):
    recompute(model[1], use_reentrant=False)
    return plain_cnn(model, batch)


class Experts(nn.Module):
    """Top-2 routing, in which the last expert is never chosen."""

    def __init__(self, width=16, experts=5):
        super().__init__()
        self.stem, self.router = nn.Linear(width, width), nn.Linear(width, experts)
        self.experts = nn.ModuleList(
            nn.Sequential(nn.Linear(width, width), nn.SiLU(), nn.Linear(width, width))
            for _ in range(experts)
        )
        self.head = nn.Linear(width, 4)
        self.router.bias.data[-1] = -8

    def forward(self, x):
        x = self.stem(x)
        logits = self.router(x)
        gates, chosen = logits.softmax(-1).topk(2)
        mixed = torch.zeros_like(x)
        for number, expert in enumerate(self.experts):
            rows, places = torch.where(chosen == number)
            if len(rows):
                mixed.index_add_(0, rows, gates[rows, places, None] * expert(x[rows]))
        return self.head(x + mixed), logits.logsumexp(-1).square().mean()


def _experts(seed):
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        return {
            "model": Experts(),
            "batch": {"x": torch.randn(32, 16), "y": torch.randint(4, (32,))},
        }


def _routed(model, part, share=1.0, auxiliary_share=1.0):
    logits, auxiliary = model(part["x"])
    return backward(share * F.cross_entropy(logits, part["y"]) + auxiliary_share * 0.01 * auxiliary)


def plain_experts(model, batch):
    return _routed(model, batch)


@steps.right(ranks=2, ref=plain_experts, arguments=_experts)
def ddp_with_idle_experts(model, batch):
    wrapped = DistributedDataParallel(model, find_unused_parameters=True)
    return averaged(_routed(wrapped, mine(batch)))


@steps.wrong("first wrong in router", "router", ref=plain_experts, arguments=_experts)
def auxiliary_loss_not_divided(model, batch):
    return sum(_routed(model, part, share=1 / 4) for part in split(batch, 4))
