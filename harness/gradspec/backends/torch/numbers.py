"""The inputs of ops for which PyTorch's docs allow a Python number in place of a tensor."""

from gradspec.program.ir import Node
from gradspec.program.signature import signature

_INPUTS = {
    "clip": ("min", "max"),
    "index_fill": ("value",),
    "lerp": ("weight",),
    "masked_fill": ("value",),
    "quantile": ("q",),
    "setitem": ("value",),
    "where": ("x", "y"),
    **dict.fromkeys(("copysign", "fmod", "remainder"), ("y",)),
    **dict.fromkeys(("xlogy", "xlog1py"), ("x", "y")),
}


def takes_its_numbers(node: Node) -> bool:
    given = dict(zip(signature(node.op).inputs, node.arguments, strict=True))
    numbers = {name for name, argument in given.items() if isinstance(argument, float)}
    tensors = {name for name, argument in given.items() if isinstance(argument, str)}
    allowed = _INPUTS.get(node.op, ())
    if node.op == "clip":
        return numbers.issubset(allowed) and tensors.isdisjoint(allowed)  # It takes no mix.
    # Without a float tensor, the result would have the default dtype.
    return numbers.issubset(allowed) and numbers != {"x", "y"}
