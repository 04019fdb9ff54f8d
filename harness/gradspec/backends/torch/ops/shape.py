"""Ops that rearrange elements."""

from gradspec.backends.templates import Template, every_axis

TEMPLATES: dict[str, Template] = {
    "reshape": "torch.reshape({x}, {shape})",
    "permute_dims": "torch.permute({x}, {axes})",
    "matrix_transpose": "{x}.mT",
    "expand_dims": "torch.unsqueeze({x}, {axis})",
    "broadcast_to": "torch.broadcast_to({x}, {shape})",
    "concat": "torch.cat({arrays}, {axis})",
    "stack": "torch.stack({arrays}, {axis})",
    "split": "torch.split({x}, {sizes}, {axis})",
    "unstack": "torch.unbind({x}, {axis})",
    "flip": lambda x, axis: (
        f"torch.flip({x}, {every_axis(x, (axis,) if isinstance(axis, int) else axis)})"
    ),
    "tril": "torch.tril({x}, {k})",
}
