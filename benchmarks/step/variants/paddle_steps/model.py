"""A small language model with a tied weight, a batch of uneven rows, and the plain steps."""

from functools import partial

import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn

from variants import Variant

VOCABULARY, WIDTH, ROWS, LENGTH, PADDING = 24, 16, 8, 6, -100


class Mlp(nn.Layer):
    def __init__(self):
        super().__init__()
        self.up, self.act = nn.Linear(WIDTH, 2 * WIDTH), nn.GELU()
        self.down = nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, x):
        return self.down(self.act(self.up(x)))


class Block(nn.Layer):
    def __init__(self, dropout):
        super().__init__()
        self.norm, self.mlp, self.drop = nn.LayerNorm(WIDTH), Mlp(), nn.Dropout(dropout)

    def forward(self, x):
        return x + self.drop(self.mlp(self.norm(x)))


class Head(nn.Layer):
    def __init__(self, weight):
        super().__init__()
        self.weight = weight

    def forward(self, x):
        return paddle.matmul(x, self.weight, transpose_y=True)


class Model(nn.Layer):
    def __init__(self, dropout=0.0, batch_norm=False):
        super().__init__()
        self.embed = nn.Embedding(VOCABULARY, WIDTH)
        self.blocks = nn.LayerList([Block(dropout), Block(dropout)])
        self.norm = nn.BatchNorm1D(WIDTH, data_format="NLC") if batch_norm else nn.LayerNorm(WIDTH)
        self.head = Head(self.embed.weight)

    def forward(self, tokens):
        x = self.embed(tokens)
        for block in self.blocks:
            x = block(x)
        return self.head(self.norm(x))


def arguments(seed, frozen=False, untied=False, **options):
    paddle.seed(seed)
    model, random = Model(**options), np.random.default_rng(seed)
    if untied:
        model.head.weight = model.head.create_parameter([VOCABULARY, WIDTH])
    model.embed.weight.stop_gradient = frozen
    tokens, labels = random.integers(VOCABULARY, size=(2, ROWS, LENGTH))
    lengths = np.array([6, 6, 5, 4, 3, 2, 2, 1])
    labels[np.arange(LENGTH) >= lengths[:, None]] = PADDING
    return {"model": model, "batch": (paddle.to_tensor(tokens), paddle.to_tensor(labels))}


def count(batch):
    return int((batch[1] != PADDING).sum())


def split(batch, parts):
    return list(zip(*(x.chunk(parts) for x in batch), strict=True))


def loss_of(model, batch, divisor=None):
    tokens, labels = batch
    logits = model(tokens).reshape([-1, VOCABULARY])
    return F.cross_entropy(logits, labels.reshape([-1]), reduction="sum") / (
        divisor or count(batch)
    )


def plain(model, batch, divisor=None):
    loss = loss_of(model, batch, divisor)
    loss.backward()
    return loss


def adamw(model, rate=0.01, **options):
    return paddle.optimizer.AdamW(rate, parameters=model.parameters(), **options)


def plain_with_clipping(model, batch):
    loss = plain(model, batch)
    adamw(model, grad_clip=nn.ClipGradByGlobalNorm(0.5)).step()
    return loss


def right(step, ref=plain, ranks=1, **options):
    return Variant(step, ref, partial(arguments, **options), True, ranks)


def wrong(step, says, layer=None, ref=plain, ranks=1, **options):
    return Variant(step, ref, partial(arguments, **options), False, ranks, layer, says)
