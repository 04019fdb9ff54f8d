"""The transformer in Paddle, with one fused projection for queries, keys and values."""

from functools import partial

import paddle
import paddle.nn.functional as F
from paddle import nn

from variants import Variant
from variants.torch_steps import model as original

WIDTH = 32
WEIGHTS = {
    "blocks.*.attn.qkv.weight": [f"blocks.*.attn.{name}.weight.T" for name in "qkv"],
    "blocks.*.attn.qkv.bias": [f"blocks.*.attn.{name}.bias" for name in "qkv"],
    "position.weight": "pos.weight",
}


class Attention(nn.Layer):
    def __init__(self):
        super().__init__()
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.scale = original.HEAD**-0.5

    def forward(self, x):
        heads = (y.unflatten(-1, [-1, original.HEAD]) for y in self.qkv(x).chunk(3, -1))
        q, k, v = (y.transpose([0, 2, 1, 3]) for y in heads)
        future = paddle.triu(paddle.full([x.shape[1]] * 2, -1e9, x.dtype), 1)
        weights = F.softmax(self.scale * paddle.matmul(q, k, transpose_y=True) + future)
        return self.out((weights @ v).transpose([0, 2, 1, 3]).flatten(2))


class Mlp(nn.Layer):
    def __init__(self):
        super().__init__()
        self.up, self.act = nn.Linear(WIDTH, 2 * WIDTH), nn.GELU()
        self.down = nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, x):
        return self.down(self.act(self.up(x)))


class Block(nn.Layer):
    def __init__(self):
        super().__init__()
        self.norm1, self.attn = nn.LayerNorm(WIDTH), Attention()
        self.norm2, self.mlp = nn.LayerNorm(WIDTH), Mlp()

    def forward(self, x):
        x = x + self.attn(self.norm1(x))
        return x + self.mlp(self.norm2(x))


class Transformer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(original.VOCAB, WIDTH)
        self.position = nn.Embedding(original.LENGTH, WIDTH)
        self.blocks, self.norm = nn.LayerList([Block(), Block()]), nn.LayerNorm(WIDTH)

    def forward(self, tokens):
        x = self.embed(tokens) + self.position(paddle.arange(tokens.shape[1]))
        for block in self.blocks:
            x = block(x)
        return paddle.matmul(self.norm(x), self.embed.weight, transpose_y=True)


def arguments(seed):
    theirs = original.arguments(seed)
    return {**theirs, "model": Transformer(), "ref_model": theirs["model"], "weights": WEIGHTS}


def paddle_port(model, batch):
    logits, labels = model(batch["tokens"]).flatten(0, 1), batch["labels"].flatten()
    loss = F.cross_entropy(logits, labels, reduction="sum") / original.count(batch)
    loss.backward()
    return loss


def paddle_port_with_the_default_mean(model, batch):
    """With a negative `ignore_index`, Paddle's mean counts the ignored labels too."""
    loss = F.cross_entropy(model(batch["tokens"]).flatten(0, 1), batch["labels"].flatten())
    loss.backward()
    return loss


def paddle_port_with_adamw(model, batch, **options):
    loss = paddle_port(model, batch)
    options = {"weight_decay": 0.1, **options}
    paddle.optimizer.AdamW(1e-2, parameters=model.parameters(), **options).step()
    return loss


def paddle_port_with_the_default_decay(model, batch):
    return paddle_port_with_adamw(model, batch, weight_decay=0.01)


def paddle_port_with_tanh_gelu(model, batch):
    model.blocks[1].mlp.act = nn.GELU(approximate=True)
    return paddle_port(model, batch)


def paddle_port_scaled_by_the_width(model, batch):
    model.blocks[0].attn.scale = WIDTH**-0.5
    return paddle_port(model, batch)


port = partial(Variant, ref=original.plain, arguments=arguments, is_right=False)
VARIANTS = [
    port(paddle_port, is_right=True),
    port(paddle_port_with_adamw, ref=original.plain_adamw, is_right=True),
    port(paddle_port_with_the_default_decay, ref=original.plain_adamw, says="the update of"),
    port(paddle_port_with_the_default_mean, says="every gradient is 0.708 times"),
    port(paddle_port_with_tanh_gelu, layer="blocks.1.mlp.act", says="in the forward pass"),
    port(paddle_port_scaled_by_the_width, layer="blocks.0.attn", says="in the forward pass"),
]
