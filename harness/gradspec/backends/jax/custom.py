"""Custom functions as `jax.custom_vjp`, and when their jaxpr equations can be judged."""

from collections.abc import Sequence

from gradspec.codegen.source import function, listed
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import Call, Function


def custom_vjp(
    own: Function, forward: Sequence[str], backward: Sequence[str], gradients: Sequence[str]
) -> str:
    """From the lines of the two bodies, and the expressions that backward returns."""
    assert own.custom
    saved, parameters = own.custom.saved, own.parameters
    results = f"({listed(map(str, own.results))})"
    residuals, cotangents = f"({listed(saved)})", "pairs[1]"
    unwrapping = []
    if own.custom.if_needed:
        # Only with symbolic zeros does JAX tell which inputs need a gradient. Residuals are
        # arrays, so the answer travels as the keys of a dict.
        tensors = ", ".join(f"{x!r}: {x}" for x in parameters)
        unwrapping = [
            f"needed = {{name: () for name, x in {{{tensors}}}.items() if x.perturbed}}",
            *(f"{x} = {x}.value" for x in parameters),
        ]
        residuals, cotangents = f"({residuals}, needed)", f"map(instantiated, {cotangents})"
    unpacking = [
        f"{residuals} = pairs[0]",
        f"{listed(own.custom.backward.parameters[len(saved) :])} = {cotangents}",
    ]
    rules = f"Forward_{own.name}, Backward_{own.name}" + ", symbolic_zeros=True" * bool(unwrapping)
    return "\n\n".join(
        [
            "@jax.custom_vjp\n" + function(own.name, parameters, [*forward, f"return {results}"]),
            function(
                f"Forward_{own.name}",
                parameters,
                [*unwrapping, *forward, f"return {results}, {residuals}"],
            ),
            function(
                f"Backward_{own.name}",
                ["*pairs"],
                [*unpacking, *backward, f"return {listed(gradients)}"],
            ),
            f"{own.name}.defvjp({rules})",
        ]
    )


def shows_custom_nodes(script: Script, own: Function, mode: Mode) -> bool:
    """Whether the jaxpr of a function must have one equation for each call, as the call reads.

    It need not: other functions are inlined or wrapped, None is no result, an op that changes
    nothing leaves no trace, and backward is traced only when it is needed.
    """
    calls = [step for step in own.steps if isinstance(step, Call)]
    callees = [script.functions[call.function] for call in calls]
    maybe_copies = {
        result
        for node in own.steps
        if isinstance(node, Node) and len(operands := list(node.reads)) == 1
        for result in node.results
        if own.types[result].shape == own.types[operands[0]].shape
    }
    return (
        bool(calls)
        and not own.custom
        and not ("recompute" in own.marks and "recompute" in mode)
        and not any(maybe_copies.intersection(call.arguments) for call in calls)
        and all(
            callee.custom
            and not any(mark in mode for mark in callee.marks)
            and None not in callee.results
            and not script.closed_over(callee.custom.backward)
            for callee in callees
        )
    )
