"""Dropout and attention."""

import zlib
from math import prod

import numpy as np

from gradspec.codegen.names import unmarked
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template
from gradspec.errors import Unsupported
from gradspec.program.script import SEED


def random_key(x: Code) -> str:
    """Return source for a random key that depends on the case's seed and the tensor's name."""
    number = zlib.crc32(unmarked(x).encode()) % 2**16
    return f"jax.random.fold_in(jax.random.key({SEED}), {number})"


def _dropout(x: Code, p: float, training: bool) -> str:
    if not training:
        return x
    if p == 1:
        return f"jnp.zeros_like({x})"
    kept = f"jax.random.bernoulli({random_key(x)}, 1 - {p}, {x.shape})"
    return f"jnp.where({kept}, {x} / (1 - {p}), 0)"


def _attention(
    query: Code,
    key: Code,
    value: Code,
    attn_mask: Code | None,
    is_causal: bool,
    scale: float | None,
) -> str:
    """Reshape the inputs for JAX, which wants one batch axis, and heads after the sequence."""
    if value.shape[-1] != key.shape[-1]:
        # Docs: `value` has the same shape as `key`.
        raise Unsupported("jax.nn.dot_product_attention needs keys and values of one width")
    batch = np.broadcast_shapes(*(x.shape[:-2] for x in (query, key, value)))

    def batched(x: Code, matrix: tuple[int, ...], heads_at: int) -> str:
        whole = x if x.shape == batch + matrix else f"jnp.broadcast_to({x}, {batch + matrix})"
        return f"{whole}.reshape{(prod(batch), *matrix[:heads_at], 1, *matrix[heads_at:])}"

    arguments = [batched(x, x.shape[-2:], 1) for x in (query, key, value)]
    if attn_mask is not None:
        role = f"'mask' if {attn_mask}.dtype == bool else 'bias'"
        scores = batched(attn_mask, (query.shape[-2], key.shape[-2]), 0)
        arguments.append(f"**{{{role}: {scores}}}")
    options = f"scale={literal(scale)}, is_causal={is_causal}, implementation='xla'"
    call = f"jax.nn.dot_product_attention({', '.join(arguments)}, {options})"
    return f"{call}.reshape{batch + query.shape[-2:]}"


TEMPLATES: dict[str, Template] = {
    "dropout": Assembled(_dropout),
    "scaled_dot_product_attention": _attention,
}
