"""Write the derivatives of a stack. Paddle has only a tape, so each is a call on tensors."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.stacks import call_of, derivatives_of, loss_of, returning
from gradspec.codegen.short.tape import one
from gradspec.errors import Unsupported
from gradspec.program.steps import Function, Jacobians, Names, Pullback, Transformed


class Writer(Protocol):
    emitter: DynamicEmitter
    brief: Brief

    @property
    def has_idle_inputs(self) -> bool: ...

    def features(self, fn: Function) -> list[str]: ...

    def gradient_call(
        self, arguments: Sequence[str], create_graph: bool, may_be_none: bool
    ) -> str: ...


def level_lines(writer: Writer, fn: Function, step: Transformed) -> list[str]:
    """Return the body of a function of a narrowed stack, or nothing if it gives no derivative."""
    if not isinstance(step, Pullback | Jacobians) or fn.results[0] not in derivatives_of(step):
        return []
    is_last = step == writer.emitter.levels[-1]
    # Otherwise to_static builds the next derivative too.
    suffix = ".detach()" if "static" in writer.features(fn) and is_last else ""
    if isinstance(step, Jacobians):
        return list(_jacobian_lines(fn, step, suffix))
    *lines, returned = _pullback_lines(writer, fn, step, is_last)
    return [*lines, returned + suffix]


def _pullback_lines(writer: Writer, fn: Function, step: Pullback, is_last: bool) -> Iterator[str]:
    arguments = [call_of(step), one(step.moved), one(step.cotangents)]
    if step.is_of_a_loss:
        arguments = [loss_of(step), one(step.moved)]
    if "sharded" in writer.emitter.mode:
        raise Unsupported("a short reproducer of a sharded stack needs the helpers of the run")
    # A derivative often does not depend on some input, as that of a linear op shows.
    may_be_none = step != writer.emitter.levels[0] or writer.has_idle_inputs
    # With `create_graph`, Paddle refuses every op that lacks the next derivative.
    found = writer.gradient_call(arguments, not is_last, may_be_none)
    claim = writer.brief.claim
    is_nonzero = claim and claim.right.any() and claim.key not in writer.brief.zeros
    if may_be_none and not (is_nonzero and len(fn.results) == 1):
        found = _filled(found, step.moved)
    return returning(found, derivatives_of(step), tuple(map(str, fn.results)))


def _filled(gradients: str, inputs: Names) -> str:
    """Put zeros in place of the gradients that are None."""
    pairs = f"zip([{', '.join(inputs)}], {gradients})"
    return f"[paddle.zeros_like(t) if g is None else g for t, g in {pairs}]"


def _jacobian_lines(fn: Function, step: Jacobians, suffix: str) -> Iterator[str]:
    """Compute only the blocks that `fn` returns."""
    outputs = step.results[: step.count]
    pairs = [(y, x) for y in outputs for x in step.moved]
    blocks = dict(zip(step.results[-len(pairs) :], pairs, strict=True))
    # `paddle.autograd.jacobian` takes only vectors.
    yield from (f"flat_{x} = {x}.reshape([-1])" for x in step.moved)
    arguments = (f"flat_{x}.reshape({x}.shape)" if x in step.moved else x for x in step.arguments)
    yield f"{', '.join(outputs)} = {step.function}({', '.join(arguments)})"
    found = (
        f"paddle.autograd.jacobian({y}.reshape([-1]), flat_{x})[:]"
        f".reshape([*{y}.shape, *{x}.shape]){suffix}"
        for y, x in (blocks[str(name)] for name in fn.results)
    )
    yield f"return {', '.join(found)}"
