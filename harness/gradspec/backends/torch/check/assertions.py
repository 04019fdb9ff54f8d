"""Try the ops whose GPU kernels assert on the CPU first, where a failure is only an exception."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from gradspec.backends.torch.refusals import REFUSAL

_ASSERTING = re.compile(
    r"aten::_?(index|gather|scatter|take|put|embedding|masked_scatter|max_unpool|repeat_interleave"
    r"|nll_loss|multi_margin_loss|multilabel_margin_loss|binary_cross_entropy(?!_with)"
    r"|bernoulli|multinomial|poisson|assert_async)"
)
_OUT_OF_RANGE = (IndexError, RuntimeError)


class _OnTheCpuFirst(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.has_met_one = False
        self.error: Exception | None = None

    def __torch_dispatch__(
        self, op: Any, _: Any, args: Sequence[Any] = (), kwargs: Mapping[str, Any] | None = None
    ) -> Any:
        kwargs = kwargs or {}
        if _ASSERTING.match(op.name()):
            self.has_met_one = True
            options = {key: x for key, x in kwargs.items() if key != "generator"}
            copies = tree_map_only(torch.Tensor, lambda x: x.to("cpu", copy=True), (args, options))
            try:
                op(*copies[0], **copies[1])
            except _OUT_OF_RANGE as error:
                if not (isinstance(error, NotImplementedError) or REFUSAL.search(str(error))):
                    self.error = error
                    raise
        return op(*args, **kwargs)


def try_assertions(run: Callable[[], Any]) -> bool:
    """See `Framework.try_assertions`."""
    mode = _OnTheCpuFirst()
    # The real pass raises any other error again, unless only this dispatch mode has caused it.
    with suppress(Exception), mode:
        run()
    if mode.error:
        raise mode.error
    return mode.has_met_one
