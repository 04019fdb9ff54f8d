"""Write custom functions with JAX's decorators, and decide when their jaxpr can be judged."""

from collections.abc import Sequence

from gradspec.codegen.emitter import Emitter
from gradspec.codegen.source import by_name, function, listed
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import Call, Function


def custom_vjp(
    fn: Function, forward: Sequence[str], backward: Sequence[str], gradients: Sequence[str]
) -> str:
    """Return the source, given the lines of both bodies and what backward returns."""
    assert fn.custom
    saved, parameters = fn.custom.saved, fn.parameters
    results = f"({listed(map(str, fn.results))})"
    residuals, cotangents = f"({listed(saved)})", "pairs[1]"
    unwrapping = []
    if fn.custom.if_needed:
        # Only with symbolic zeros does JAX tell which inputs need a gradient. Residuals are
        # arrays, so the answer is passed as the keys of a dict.
        tensors = by_name(parameters)
        unwrapping = [
            f"needed = {{_key: () for _key, _x in {tensors}.items() if _x.perturbed}}",
            *(f"{x} = {x}.value" for x in parameters),
        ]
        residuals, cotangents = f"({residuals}, needed)", f"map(instantiated, {cotangents})"
    unpacking = [
        f"{residuals} = pairs[0]",
        f"{listed(fn.custom.backward.parameters[len(saved) :])} = {cotangents}",
    ]
    rules = f"Forward_{fn.name}, Backward_{fn.name}"
    if unwrapping:
        rules += ", symbolic_zeros=True"
    saving = [*unwrapping, *forward, f"return {results}, {residuals}"]
    pulling = [*unpacking, *backward, f"return {listed(gradients)}"]
    blocks = [
        "@jax.custom_vjp\n" + function(fn.name, parameters, [*forward, f"return {results}"]),
        function(f"Forward_{fn.name}", parameters, saving),
        function(f"Backward_{fn.name}", ["*pairs"], pulling),
        f"{fn.name}.defvjp({rules})",
    ]
    return "\n\n".join(blocks)


def composable(emitter: Emitter, fn: Function) -> str:
    """Write a function that may lie inside any transformation. It must have one result.

    Each rule calls the function itself for the value. If it repeated the body, a higher derivative
    would be the body's and not the declared one.
    """
    assert fn.custom
    custom, name, parameters = fn.custom, fn.name, fn.parameters
    call = f"{name}({', '.join(parameters)})"
    blocks = [emitter.plain_function(fn)]
    if custom.has_batching_rule:
        # `custom_vmap` has no reverse mode of its own, so it goes inside the other decorator.
        whole = [f"return Mapped_{call}, (is_batched[0],)"]
        blocks += [
            f"{name} = Mapped_{name} = jax.custom_batching.custom_vmap({name})",
            f"@Mapped_{name}.def_vmap\n"
            + function(f"Batch_{name}", ["axis_size", "is_batched", *parameters], whole),
        ]
    if custom.jvp:
        rule = [
            f"{listed(parameters)} = primals",
            f"{custom.jvp.parameters[-1]} = tangents[0]",
            *emitter.body(custom.jvp),
            f"return {call}, ({custom.jvp.results[0]},)",
        ]
        blocks += [
            f"{name} = jax.custom_jvp({name})",
            f"@{name}.defjvp\n" + function(f"Jvp_{name}", ["primals", "tangents"], rule),
        ]
    else:
        pulling = [
            f"({listed(custom.saved)}), ({custom.backward.parameters[-1]},) = pairs",
            *emitter.body(custom.backward),
            f"return {listed(emitter.gradients(fn))}",
        ]
        blocks += [
            function(f"Forward_{name}", parameters, [f"return {call}, ({listed(custom.saved)})"]),
            function(f"Backward_{name}", ["*pairs"], pulling),
            f"{name} = jax.custom_vjp({name})\n{name}.defvjp(Forward_{name}, Backward_{name})",
        ]
    return "\n\n".join(blocks)


def can_judge_custom_nodes(script: Script, fn: Function, mode: Mode) -> bool:
    """Tell whether a function's jaxpr must have one equation per call, with the call's arguments.

    Often it need not. JAX inlines or wraps other functions, does not count None as a result, drops
    an op that changes nothing, and traces backward only when it is needed.
    """
    calls = [step for step in fn.steps if isinstance(step, Call)]
    callees = [script.functions[call.function] for call in calls]
    maybe_copies = {
        result
        for node in fn.steps
        if isinstance(node, Node) and len(operands := list(node.reads)) == 1
        for result in node.results
        if fn.types[result].shape == fn.types[operands[0]].shape
    }
    return (
        bool(calls)
        and not fn.custom
        and not ("recompute" in fn.marks and "recompute" in mode)
        and not any(maybe_copies.intersection(call.arguments) for call in calls)
        and all(
            callee.custom
            and not any(mark in mode for mark in callee.marks)
            and None not in callee.results
            and not script.closed_over(callee.custom.backward)
            for callee in callees
        )
    )
