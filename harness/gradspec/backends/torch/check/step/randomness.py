"""Follow the random ops of a step, and replace their results with constants if asked to."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from gradspec.recording.draws import NORMAL, UNIFORM, UNLIKELY, Draws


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
            return given.get("p", given["self"]) > UNLIKELY
        case "rand" | "uniform":
            low, high = given.get("from", 0.0), given.get("to", 1.0)
            return low + UNIFORM * (high - low)
        case "randn" | "normal":
            return given.get("mean", 0.0) + NORMAL * given.get("std", 1.0)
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
        self.draws = Draws(in_backward)
        self._generators: list[tuple[Any, Any]] = []

    def run(self, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        name, given = op.overloadpacket.__name__, _arguments(op, args, kwargs)
        if _draws_nothing(name, given):
            return op(*args, **kwargs)
        state = self._state(given)
        # The op draws in any case, so that the generator moves on as it would in training.
        result = op(*args, **kwargs)
        first = result[0] if isinstance(result, tuple) else result
        if self.draws.add((name, tuple(first.shape)), state, first.stride()):
            return result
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
