"""Run a script on the reference, eagerly and on unsharded tensors. This defines what it means.

The tensors may be real or symbolic. Modes, placements and autocast change values only by rounding,
so they are ignored here.
"""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import refgrad
from gradspec.program.calls import with_numbers
from gradspec.program.dtypes import Array
from gradspec.program.interpreter.programs import call_reference, resolve
from gradspec.program.ir import Node
from gradspec.program.script import Script
from gradspec.program.steps import (
    Action,
    Backward,
    Block,
    Call,
    Cond,
    ControlFlow,
    Function,
    Grad,
    Jacobians,
    Jvp,
    Observe,
    ObserveLayout,
    Pullback,
    Scan,
    Step,
    Transformed,
    Vjp,
    Vmap,
    While,
)
from refgrad import Tensor
from refgrad.autodiff import as_tuple, zeros_like
from refgrad.ops.facts import FACTS
from refgrad.random import Stream, stream
from refgrad.tape import recording, setting

CallOp = Callable[[Node, Sequence[Any]], Any]
Known = dict[str, Any]
_DISPUTED = "frameworks differ on the derivative of"
OnCall = Callable[[Function, Sequence[Tensor]], None]


def interpret_script(
    script: Script,
    inputs: Mapping[str, Tensor],
    call: CallOp = call_reference,
    on_call: OnCall = lambda function, arguments: None,
) -> dict[str, Tensor | None]:
    """Run the script, and return the observed tensors by key. A missing gradient is None."""
    interpreter = _Interpreter(script, inputs, call, on_call)
    interpreter.run(script.steps, {**inputs, **script.numbers})
    return interpreter.observed


def interpret_script_on_values(
    script: Script,
    values: Mapping[str, Array],
    call: CallOp = call_reference,
    on_call: OnCall = lambda function, arguments: None,
) -> dict[str, Array]:
    """Run the script in float64, leaving out missing gradients. Random ops always draw the same."""
    given = (*script.inputs, *script.cotangents)
    inputs = {x.name: Tensor.leaf(x.holding(values[x.name]), x.differentiated) for x in given}
    with setting(stream, Stream(np.zeros(2, np.uint64))):
        observed = interpret_script(script, inputs, call, on_call)
    return {key: tensor.numpy() for key, tensor in observed.items() if tensor is not None}


def _in_shared_memory(node: Node, x: Tensor, returned: Any) -> Sequence[Tensor]:
    if not node.in_place:
        return as_tuple(refgrad.as_view(returned, x, node.op, node.options))
    refgrad.overwrite(x, returned, node.op, node.options)
    return [x]


@dataclass
class _Interpreter:
    script: Script
    inputs: Mapping[str, Tensor]
    call_op: CallOp
    on_call: OnCall
    observed: dict[str, Tensor | None] = field(default_factory=dict)

    def run(self, steps: Iterable[Step], known: Known) -> None:
        for step in steps:
            results = self.step(step, known)
            known.update(zip(getattr(step, "results", ()), results, strict=True))

    def step(self, step: Step, known: Known) -> Sequence[Any]:
        def each(names: Iterable[str]) -> list[Any]:
            return [known[name] for name in names]

        match step:
            case Node():
                if step.variables:
                    step = with_numbers(step, {own: known[name] for own, name in step.variables})
                arguments = [resolve(x, known) for x in step.arguments]
                if step.dtype:
                    cast = Node("astype", step.arguments[:1], {"dtype": step.dtype}, step.results)
                    arguments[0] = self.call_op(cast, arguments[:1])
                returned = self.call_op(step, arguments)
                is_shared = self.script.has_updates and step.results[0] not in self.script.on_copies
                if is_shared and (step.in_place or FACTS[step.op].view):
                    return _in_shared_memory(step, known[next(step.reads)], returned)
                results = returned if isinstance(returned, tuple) else (returned,)
                # Wrap the results anew, because an op that changes nothing may return its input.
                return [Tensor(result.value, result.edge) for result in results]
            case Call():
                return self.function(step.function)(*each(step.arguments))
            case Vjp():
                given = each((*step.arguments, *step.cotangents))
                if recording.get() and any(x.requires_grad for x in given):
                    raise ValueError(f"{_DISPUTED} the result of vjp; use grad")
                function = self.function(step.function)
                return refgrad.vjp(function, each(step.arguments), each(step.cotangents))[1]
            case Jvp() | Pullback() | Jacobians() | Vmap():
                return self.transformed(step, known)
            case Cond() | Scan() | While():
                return self.control_flow(step, known)
            case Grad(outputs, cotangents, inputs):
                wanted = each(inputs)
                found = refgrad.grad(each(outputs), wanted, each(cotangents), create_graph=True)
                if None in found and not step.fills:
                    raise ValueError(f"grad: nothing depends on {inputs[found.index(None)]}")
                pairs = zip(wanted, found, strict=True)
                return [zeros_like(x) if gradient is None else gradient for x, gradient in pairs]
            case Backward(outputs, cotangents, retain):
                # A framework that may raise, but does not, must act as if the graph was retained.
                keep = retain or self.script.may_raise
                refgrad.backward(each(outputs), each(cotangents) or None, retain_graph=keep)
            case Action():
                return self.action(step, *each(step.arguments))
            case Block(kind, steps):
                with refgrad.no_grad() if kind == "no_grad" else contextlib.nullcontext():
                    self.run(steps, known)
            case Observe(key, name):
                self.observed[key] = None if known[name] is None else Tensor(known[name].value)
            case ObserveLayout(key, name) if known[name] is None:
                raise ValueError(f"{key} is expected, but there is no such gradient")
        return ()

    def transformed(self, step: Transformed, known: Known) -> Sequence[Tensor]:
        function = self.function(step.function)
        if isinstance(step, Vmap):
            arguments = [known[x] for x in step.arguments]
            return refgrad.vmap(function, arguments, step.axes, step.result_axis)

        def moving(*tensors: Tensor) -> tuple[Any, ...]:
            given = known | dict(zip(step.moved, tensors, strict=True))
            return function(*(given[x] for x in step.arguments))

        moved = [known[x] for x in step.moved]
        match step:
            case Jvp():
                results, found = refgrad.jvp(moving, moved, [known[x] for x in step.tangents])
            case Pullback():
                cotangents = [known[x] for x in step.cotangents]
                results, found = refgrad.pullback(moving, moved, cotangents)
            case Jacobians():
                results, found = refgrad.jacobians(moving, moved, step.count, step.is_forward)
        return [*results, *found]

    def control_flow(self, step: ControlFlow, known: Known) -> Sequence[Tensor]:
        function, closed = self.function(step.function), [known[x] for x in step.closed]
        if isinstance(step, Cond):
            operands = [*(known[x] for x in step.operands), *closed]
            other = self.function(step.otherwise)
            return refgrad.cond(known[step.control], function, other, operands)
        carries = [known[x] for x in step.carries]
        if isinstance(step, Scan):
            scanned = [known[x] for x in step.scanned]
            return refgrad.scan(
                lambda *given: function(*given, *closed),
                carries,
                scanned,
                step.length,
                step.reverse,
            )

        # As carries, the closed-over tensors get nothing from a step that is not taken.
        def body(*given: Tensor) -> tuple[Tensor, ...]:
            return (*function(*given), *given[len(carries) :])

        last = refgrad.while_loop(body, known[step.control], [*carries, *closed], step.limit)
        return last[: len(carries)]

    def function(self, name: str) -> Callable[..., tuple[Any, ...]]:
        function = self.script.functions[name]
        if not (custom := function.custom):
            return lambda *arguments: self.body(function, arguments)[0]

        def forward(*arguments: Tensor) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
            results, known = self.body(function, arguments)
            return results, [known[saved] for saved in custom.saved]

        def backward(saved: Sequence[Tensor], cotangents: Sequence[Tensor]) -> tuple[Any, ...]:
            has_history = {*function.parameters, *function.results}.issuperset(custom.saved)
            if recording.get() and (custom.is_surrogate or not has_history):
                cause = f"{_DISPUTED} a surrogate, or a backward that reads an intermediate"
                raise ValueError(cause)
            return self.body(custom.backward, [*saved, *cotangents])[0]

        return refgrad.custom_function(forward, backward)

    def body(self, function: Function, given: Sequence[Tensor]) -> tuple[tuple[Any, ...], Known]:
        self.on_call(function, given)
        known: Known = {**self.inputs, **dict(zip(function.parameters, given, strict=True))}
        self.run(function.steps, known)
        return tuple(known[name] if name else None for name in function.results), known

    def action(self, step: Action, x: Any, *others: Tensor) -> Sequence[Any]:
        match step.verb:
            case "read_gradient":
                return [x.grad]
            case "clear":
                x.grad = None
            case "hook":
                function = self.function(step.options["function"])
                return [x.register_hook(lambda gradient: function(gradient)[0])]
            case "unhook":
                x()
            case "watch":
                seen: list[Tensor] = []
                x.register_hook(seen.append)
                return [seen]
            case "watched":
                return [x[-1] if x else None]
            case "multiply_in_place":
                x.assign(x * (others[0] if others else step.options["y"]))
            case "add_in_place":
                x.assign(x + (others[0] if others else step.options["y"]))
            case "to_local" | "from_local" | "redistribute":
                return [x * 1]
            case "optimizer":
                return [step.options["rate"]]
            case "descend":
                refgrad.descend(others, x)
        return ()
