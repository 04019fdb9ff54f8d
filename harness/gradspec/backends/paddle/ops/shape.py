"""Ops that rearrange elements."""

from gradspec.backends.templates import Template, every_axis

TEMPLATES: dict[str, Template] = {
    "reshape": "paddle.reshape({x}, {shape})",
    "permute_dims": "paddle.transpose({x}, {axes})",
    "matrix_transpose": "paddle.matrix_transpose({x})",
    "expand_dims": "paddle.unsqueeze({x}, {axis})",
    "broadcast_to": "paddle.broadcast_to({x}, {shape})",
    "concat": "paddle.concat({arrays}, {axis})",
    "stack": "paddle.stack({arrays}, {axis})",
    "split": "paddle.split({x}, {sizes}, {axis})",
    "unstack": "paddle.unstack({x}, {axis})",
    "flip": lambda x, axis: f"paddle.flip({x}, {every_axis(x, axis)})",
    "tril": "paddle.tril({x}, {k})",
}
