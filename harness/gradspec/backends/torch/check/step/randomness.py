"""Follow the random ops of a step, and replace their results with constants if that is asked for.

A step that splits the batch draws other dropout masks than the plain step, and both are right.
With masks that keep everything, the two must agree. Dropout still scales by 1 / (1 - p), so a wrong
rate shows.
"""

import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

import torch

_UNIFORM = 0.51
"""Above the rate of nearly any dropout, so that `rand() > p` keeps everything too."""
_NORMAL = 0.5
"""Not 0, which would hide the gradient of whatever scales the noise."""
_UNLIKELY = 0.25


def in_backward() -> bool:
    return bool(torch._C._current_graph_task_id() != -1)


def _arguments(op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
    declared = op._schema.arguments
    defaults = {x.name: x.default_value for x in declared if x.has_default_value()}
    return (
        defaults | {x.name: value for x, value in zip(declared, args, strict=False)} | dict(kwargs)
    )


def _constant(name: str, given: Mapping[str, Any]) -> Any:
    """Return what stands in for each number that an op draws, or None to leave the op alone."""
    match name.rstrip("_").removesuffix("_like"):
        case "bernoulli":
            return given.get("p", given["self"]) > _UNLIKELY
        case "rand" | "uniform":
            low, high = given.get("from", 0.0), given.get("to", 1.0)
            return low + _UNIFORM * (high - low)
        case "randn" | "normal":
            return given.get("mean", 0.0) + _NORMAL * given.get("std", 1.0)
        case "exponential":
            return 1 / given["lambd"]
        case "randint":
            return given.get("low", 0) // 2 + given["high"] // 2
    return None


def _draws_nothing(name: str, given: Mapping[str, Any]) -> bool:
    """Attention, recurrent layers and dropout are marked as random even where their rate is 0."""
    rate = given.get("dropout_p", given.get("dropout", given.get("p") if "dropout" in name else 1))
    return not rate or given.get("train") is False or given.get("training") is False


class RandomOps:
    def __init__(self, is_fixed: bool) -> None:
        self.is_fixed = is_fixed
        self.draws: list[Hashable] = []
        self.redrew = False
        self._states: dict[Hashable, set[int]] = {}
        """The generator states from which the forward passes drew, by op and shape."""
        self._generators: list[tuple[Any, Any]] = []

    def run(self, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        name, given = op.overloadpacket.__name__, _arguments(op, args, kwargs)
        if _draws_nothing(name, given):
            return op(*args, **kwargs)
        state = self._state(given)
        # The op draws in any case, so that the generator moves on as it would in training.
        result = op(*args, **kwargs)
        first = result[0] if isinstance(result, tuple) else result
        kind = name, tuple(first.shape)
        if not in_backward():
            self.draws.append((*kind, first.stride(), state))
            self._states.setdefault(kind, set()).add(state)
        elif kind in self._states and state not in self._states[kind]:
            self.redrew = True
            return result  # With a constant in its place, the wrong mask would do no harm.
        return self._fixed(name, given, result) if self.is_fixed else result

    def restore_generators(self) -> None:
        for generator, state in reversed(self._generators):
            generator.set_state(state)

    def _state(self, given: Mapping[str, Any]) -> int:
        read: Callable[[], Any] = torch.get_rng_state
        tensors = [x for x in given.values() if isinstance(x, torch.Tensor)]
        device = tensors[0].device if tensors else given.get("device")
        if (generator := given.get("generator")) is not None:
            read = generator.get_state
            self._generators.append((generator, read()))
        elif device is not None and device.type not in ("cpu", "meta"):
            read = torch.get_device_module(device.type).get_rng_state
        return zlib.crc32(read().numpy().tobytes())

    def _fixed(self, name: str, given: Mapping[str, Any], result: Any) -> Any:
        if name == "native_dropout":
            rate = given["p"]
            return result if rate == 1 else (given["input"] / (1 - rate), result[1].fill_(True))
        if (constant := _constant(name, given)) is None:
            return result
        return result.copy_(constant) if torch.is_tensor(constant) else result.fill_(constant)
