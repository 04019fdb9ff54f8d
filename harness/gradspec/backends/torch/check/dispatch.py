"""Observe the ops that a PyTorch function runs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from gradspec.backends.framework import OpSummary
from gradspec.backends.pairs import part_dtype
from gradspec.backends.torch.check import interpreter

_ASSERTING = {"binary_cross_entropy", "bernoulli", "multinomial"}
_PRODUCTS = {"mm", "addmm", "bmm", "baddbmm"}


class OpObserver(TorchDispatchMode):  # type: ignore[misc]
    """A dispatch mode that passes each op, its arguments and its result to a callback."""

    def __init__(self, callback: Callable[[Any, Any, Any], None]) -> None:
        super().__init__()
        self.callback = callback

    def __torch_dispatch__(
        self, op: Any, _: Any, args: Sequence[Any] = (), kwargs: Mapping[str, Any] | None = None
    ) -> Any:
        result = op(*args, **(kwargs or {}))
        self.callback(op, (args, kwargs or {}), result)
        return result


def _may_use_tf32(name: str) -> bool:
    if name == "convolution":
        return bool(torch.backends.cudnn.conv.fp32_precision == "tf32")
    return name in _PRODUCTS and torch.backends.cuda.matmul.fp32_precision == "tf32"


def ops_of(run: Callable[[], Any]) -> OpSummary:
    names, formats, launches = set[str](), set[str](), set[bool]()

    def note(op: Any, _: Any, result: Any) -> None:
        launches.add(interpreter.is_launching())
        names.add(name := op.name().partition("::")[2].partition(".")[0])
        for x in (x for x in tree_leaves(result) if isinstance(x, torch.Tensor)):
            is_tf32 = x.is_cuda and x.dtype == torch.float32 and _may_use_tf32(name)
            formats.add("tf32" if is_tf32 else part_dtype(str(x.dtype).removeprefix("torch.")))

    with OpObserver(note):
        run()
    has_exp = bool(names & {"exp", "exp_", "exp2"})
    return OpSummary(
        frozenset(formats),
        has_exp,
        bool(names & _ASSERTING),
        cannot_compile=interpreter.CANNOT_COMPILE if any(launches) else "",
        # Backward may launch a kernel even if forward does not.
        doubt=interpreter.NO_BFLOAT16 if "bfloat16" in formats and interpreter.is_on() else "",
    )
