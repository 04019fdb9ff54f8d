"""MLX: eager, compile and checkpoint."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="mlx",
    title="MLX",
    module="mlx.core",  # `mlx` itself is an empty namespace package.
    tensor_source="mlx.core.array({array}, mlx.core.{dtype})",
    dtype_names={"bool": "bool_"},
    seed_source="mlx.core.random.seed({seed})",
)
