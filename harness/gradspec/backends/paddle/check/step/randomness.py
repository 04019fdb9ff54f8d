"""Follow the random ops of a step, and replace their results with constants if asked to."""

import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import paddle
from paddle.jit.dy2static.pir_partial_program import PartialProgramLayer

from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.recording.draws import NORMAL, UNIFORM, UNLIKELY, Draws
from gradspec.recording.support import BadStep

_CONSTANTS: dict[str, Callable[[Sequence[Any]], Any]] = {
    "bernoulli": lambda args: (args[0] > UNLIKELY).astype(args[0].dtype),
    "uniform": lambda args: args[2] + UNIFORM * (args[3] - args[2]),
    "uniform_inplace_": lambda args: args[1] + UNIFORM * (args[2] - args[1]),
    "gaussian": lambda args: args[1] + NORMAL * args[2],
    "gaussian_inplace_": lambda args: args[1] + NORMAL * args[2],
    "exponential_": lambda args: 1 / args[1],
    "randint": lambda args: args[0] // 2 + args[1] // 2,
}
"""What stands in for each number that an op draws, given the op's arguments."""
_ONLY_FOLLOWED = (
    "binomial",
    "dirichlet",
    "flash_attn",
    "flash_attn_qkvpacked",
    "flash_attn_unpadded",
    "flashmask_attention",
    "fused_bias_dropout_residual_layer_norm",
    "fused_dropout_add",
    "gumbel_softmax",
    "memory_efficient_attention",
    "multinomial",
    "poisson",
    "randperm",
    "rnn",
    "rrelu",
    "standard_gamma",
    "truncated_gaussian_random",
)


def _state() -> int:
    return zlib.crc32(pickle.dumps(paddle.get_rng_state()))


def _shapes(nodes: Any) -> tuple[tuple[int, ...], ...]:
    flat = paddle.utils.flatten(nodes)
    return tuple(tuple(x.shape) for x in flat if isinstance(x, paddle.Tensor))


class RandomOps:
    def __init__(self, is_fixed: bool, in_backward: Callable[[], bool]) -> None:
        self.is_fixed, self.draws = is_fixed, Draws(in_backward)

    @contextmanager
    def installed(self) -> Iterator[None]:
        ops, before = paddle._C_ops, _state()
        with ExitStack() as stack:
            for name in ("dropout", "dropout_"):
                dropout = partial(self._dropout, ops.dropout, name != "dropout")
                stack.enter_context(wrapped(ops, name, dropout))
            for name in (x for x in (*_CONSTANTS, *_ONLY_FOLLOWED) if hasattr(ops, x)):
                stack.enter_context(wrapped(ops, name, partial(self._draw, name)))
            stack.enter_context(
                wrapped(PartialProgramLayer, "call_run_impl_with_hook", self._run_compiled)
            )
            yield
        if (after := _state()) != before:  # An op that is not listed may have drawn too.
            self.draws.keys.append(after)

    def _dropout(
        self, draw: Callable[..., Any], is_inplace: bool, op: Callable[..., Any], x: Any, *args: Any
    ) -> Any:
        _, rate, is_test, mode, *_ = args
        if is_test:
            return op(x, *args)
        is_redrawn = paddle.in_dynamic_mode() and self.draws.add(("dropout", _shapes(x)), _state())
        if not self.is_fixed or (isinstance(rate, int | float) and rate == 1):
            return op(x, *args)
        # The op draws in any case, so that the generator moves on as it would in training.
        mask = draw(paddle.ones_like(x), *args)
        if not is_redrawn:
            mask = mask * 0 + (1 / (1 - rate) if mode == "upscale_in_train" else 1)
        # As in the real op, backward reads the mask, so a recomputed one takes effect.
        mask.stop_gradient = True
        return x.multiply_(mask) if is_inplace else x * mask

    def _draw(self, name: str, op: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        state, result = _state(), op(*args, **kwargs)
        is_eager = paddle.in_dynamic_mode()
        if is_eager and (state == _state() or self.draws.add((name, _shapes(result)), state)):
            return result
        if not (self.is_fixed and name in _CONSTANTS):
            return result
        constant = _CONSTANTS[name](args)
        if not (is_eager and isinstance(constant, int | float)):
            return result * 0 + constant
        with paddle.no_grad():
            return result.fill_(constant)

    def _run_compiled(self, run: Callable[..., Any], program: Any, inputs: Any, *rest: Any) -> Any:
        state, result = _state(), run(program, inputs, *rest)
        has_drawn = state != _state()
        if has_drawn and self.draws.add(("compiled", _shapes(inputs)), state) and self.is_fixed:
            raise BadStep(
                "a compiled region draws other random numbers when it is recomputed;"
                " leave preserve_rng_state on"
            )
        return result
