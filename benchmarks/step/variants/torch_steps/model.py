"""A tiny transformer, its plain training steps, and the pieces that other steps are made of.

`head.weight` is tied to `embed.weight`.
"""

import functools

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor
from torch.utils.checkpoint import checkpoint

VOCAB, LENGTH, ROWS, HEAD = 61, 12, 8, 8
IGNORED = -100
MAX_NORM = 0.25  # below the norm of the gradient, so that clipping acts


# The model and the batch


class Attention(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.q, self.k, self.v, self.out = (nn.Linear(width, width) for _ in range(4))

    def forward(self, x):
        q, k, v = (f(x).unflatten(-1, (-1, HEAD)).transpose(1, 2) for f in (self.q, self.k, self.v))
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        return self.out(mixed.transpose(1, 2).flatten(2))


class MLP(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.up = nn.Linear(width, 2 * width)
        self.act = nn.GELU()
        self.down = nn.Linear(2 * width, width)

    def forward(self, x):
        return self.down(self.act(self.up(x)))


class Block(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.norm1, self.attn = nn.LayerNorm(width), Attention(width)
        self.norm2, self.mlp = nn.LayerNorm(width), MLP(width)
        self.drop = nn.Dropout(0.0)

    def forward(self, x):
        x = x + self.attn(self.norm1(x))
        return x + self.drop(self.mlp(self.norm2(x)))


class Transformer(nn.Module):
    def __init__(self, width, depth):
        super().__init__()
        self.embed = nn.Embedding(VOCAB, width)
        self.pos = nn.Embedding(LENGTH, width)
        self.blocks = nn.ModuleList(Block(width) for _ in range(depth))
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, VOCAB, bias=False)
        self.head.weight = self.embed.weight

    def start(self, tokens):
        return self.embed(tokens) + self.pos(torch.arange(tokens.shape[1], device=tokens.device))

    def forward(self, tokens):
        x = self.start(tokens)
        for block in self.blocks:
            x = block(x)
        return self.head(self.norm(x))


def make_model(seed=0, width=32, depth=2):
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        model = Transformer(width, depth)
        for module in model.modules():
            if isinstance(module, nn.Embedding):
                nn.init.normal_(module.weight, std=width**-0.5)
            elif isinstance(module, nn.LayerNorm):
                nn.init.normal_(module.weight, 1.0, 0.1)
                nn.init.normal_(module.bias, 0.0, 0.1)
    return model


def make_batch(seed=0, rows=ROWS):
    """Rows get shorter, so no two ranks or micro-batches have the same number of labels."""
    generator = torch.Generator().manual_seed(seed)
    tokens, labels = torch.randint(VOCAB, (2, rows, LENGTH), generator=generator)
    lengths = torch.linspace(LENGTH, 5, rows).round()
    labels = labels.masked_fill(torch.arange(LENGTH) >= lengths[:, None], IGNORED)
    return {"tokens": tokens.clone(), "labels": labels}


def arguments(seed):
    return {"model": make_model(seed), "batch": make_batch(seed)}


# Pieces of steps


def widened(x):
    return x.to(torch.promote_types(x.dtype, torch.float32))


def summed_loss(logits, labels):
    return F.cross_entropy(widened(logits).flatten(0, 1), labels.flatten(), reduction="sum")


def count(batch):
    return int((batch["labels"] != IGNORED).sum())


def loss_of(model, part, divisor):
    return summed_loss(model(part["tokens"]), part["labels"]) / divisor


def backward(loss):
    loss.backward()
    return loss.detach()


def split(batch, parts):
    return [{key: value.chunk(parts)[i] for key, value in batch.items()} for i in range(parts)]


def mine(batch):
    return split(batch, dist.get_world_size())[dist.get_rank()]


def share(batch):
    """The divisor of a rank's summed loss, given that DDP and FSDP average over ranks."""
    return count(batch) / dist.get_world_size()


def summed(x):
    x = x.detach().clone()
    dist.all_reduce(x)
    return x


def averaged(x):
    return summed(x) / dist.get_world_size()


def mesh():
    return init_device_mesh("cpu", (dist.get_world_size(),))


def local(x):
    return x.to_local() if isinstance(x, DTensor) else x


def gradients(model):
    return [p.grad for p in model.parameters() if p.grad is not None]


def squares(tensors):
    return sum(local(x).square().sum() for x in tensors)


def clip_by(model, norm):
    for gradient in gradients(model):
        local(gradient).mul_((MAX_NORM / (norm + 1e-6)).clamp(max=1.0))


def with_dropout(model):
    for block in model.blocks:
        block.drop.p = 0.1
    return model


def recompute(module, **options):
    module.forward = functools.partial(checkpoint, module.forward, **options)


def adamw(parameters, **options):
    return torch.optim.AdamW(parameters, **{"lr": 1e-2, "weight_decay": 0.1, **options})


# The plain steps


def plain(model, batch):
    return backward(loss_of(model, batch, count(batch)))


def plain_clipped(model, batch):
    loss = plain(model, batch)
    nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    return loss


def plain_dropout(model, batch):
    return plain(with_dropout(model), batch)


def plain_adamw(model, batch):
    optimizer = adamw(model.parameters())
    loss = plain(model, batch)
    optimizer.step()
    optimizer.zero_grad()
    return loss
