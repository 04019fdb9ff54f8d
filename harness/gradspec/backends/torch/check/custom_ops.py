"""Compare the metadata from a custom op's `register_fake` with what the op returns.

The compiler trusts the fake implementation. A wrong one raises elsewhere in a model, or makes
generated kernels read the wrong memory, so compiling the op alone may not reveal it.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from gradspec.backends.torch.check.dispatch import OpObserver

Metadata = list[dict[str, Any]]


def _metadata(result: Any) -> Metadata:
    """Describe each tensor. Strides are left out for axes of size 1 and for empty tensors."""
    return [
        {
            "shape": tuple(x.shape),
            "dtype": x.dtype,
            "device": x.device.type,
            "strides": tuple(s for s, n in zip(x.stride(), x.shape, strict=True) if n > 1)
            if x.layout == torch.strided and x.numel()
            else (),
        }
        for x in tree_leaves(result)
        if isinstance(x, torch.Tensor)
    ]


def wrong_metadata(run: Callable[[], Any]) -> str | None:
    """Call `run`, an eager pass, and describe the first fault, to follow "register_fake "."""
    calls: list[tuple[Any, Any, Metadata]] = []

    def note(op: Any, arguments: Any, result: Any) -> None:
        if torch._library.simple_registry.singleton.find(op.name()).fake_impl.kernel:
            calls.append((op, arguments, _metadata(result)))

    with OpObserver(note):
        run()
    return next(filter(None, (_fault(*call) for call in calls)), None)


def _fault(op: Any, arguments: Any, real: Metadata) -> str | None:
    from torch._subclasses.fake_tensor import DynamicOutputShapeException, FakeTensorMode

    mode = FakeTensorMode(allow_non_fake_inputs=True)
    args, kwargs = tree_map_only(torch.Tensor, lambda x: mode.from_tensor(x.detach()), arguments)
    try:
        with mode:
            fake = _metadata(op(*args, **kwargs))
    except DynamicOutputShapeException:
        return None  # The fake declares that a size depends on the values.
    except Exception as error:
        if "no fake impl registered" in str(error):
            return None  # There is no fake. The compiled run reports that.
        return f"of {op.name()} raised {type(error).__name__}: {error}"
    if len(fake) != len(real):
        return f"of {op.name()} gives {len(fake)} tensors, but the op returns {len(real)}"
    for index, (said, seen) in enumerate(zip(fake, real, strict=True)):
        for key in (key for key in seen if said[key] != seen[key]):
            return (
                f"of {op.name()} gives output {index} the {key} {said[key]}, but the op returns"
                f" {seen[key]}; torch.compile relies on it"
            )
    return None
