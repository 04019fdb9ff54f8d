"""PyTorch: eager, torch.compile, checkpoint, and DTensor on two gloo ranks."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="torch",
    title="PyTorch",
    module="torch",
    tensor_source="torch.tensor({array}, dtype=torch.{dtype})",
    aliases=("pytorch",),
    seed_source="torch.manual_seed({seed})",
)
