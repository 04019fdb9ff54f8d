"""Ports of the PyTorch transformer. `ref` is the plain PyTorch step, with a model of its own."""

from variants.ports_steps import to_jax, to_paddle

VARIANTS = [*to_paddle.VARIANTS, *to_jax.VARIANTS]
