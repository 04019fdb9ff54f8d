"""Paddle: eager, to_static or a Program, recompute, and distributed tensors on gloo ranks."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="paddle",
    title="Paddle",
    module="paddle",
    tensor_source="paddle.to_tensor({array}, {dtype!r})",
    aliases=("paddlepaddle",),
    seed_source="paddle.seed({seed})",
)
