"""Write custom functions as subclasses of `torch.autograd.Function`."""

from gradspec.codegen.emitter import Emitter
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.tape import autograd_class
from gradspec.program.steps import Function


def with_context(emitter: Emitter, fn: Function) -> str:
    """Write the form whose `forward` takes `ctx`, and so can save an intermediate."""
    assert fn.custom
    saved = fn.custom.saved
    forward = [*emitter.body(fn), f"ctx.save_for_backward({', '.join(saved)})"]
    forward.append(f"return {listed(map(str, fn.results))}")
    backward = [*_unpacking(fn), *emitter.body(fn.custom.backward)]
    backward.append(f"return {listed(emitter.gradients(fn))}")
    return _applied(fn, autograd_class(_header(fn), fn, forward, backward))


def with_setup_context(emitter: Emitter, fn: Function) -> str:
    """Write the form that `torch.func` needs. The function must have one result."""
    assert fn.custom
    custom, saved, (result,) = fn.custom, fn.custom.saved, fn.results
    saving = [f"{listed(fn.parameters)} = inputs", f"ctx.save_for_backward({', '.join(saved)})"]
    saving += [f"ctx.save_for_forward({', '.join(saved)})"] if custom.jvp else []
    backward = [*_unpacking(fn), *emitter.body(custom.backward)]
    methods = [
        function("forward", fn.parameters, [*emitter.body(fn), f"return {result}"]),
        function("setup_context", ["ctx", "inputs", "output"], saving),
        function(
            "backward",
            ["ctx", *custom.backward.parameters[len(saved) :]],
            [*backward, f"return {listed(emitter.gradients(fn))}"],
        ),
    ]
    if jvp := custom.jvp:
        # PyTorch also passes None for each parameter that is not a float.
        parameters = ["ctx", *jvp.parameters[len(saved) :], *["_"] * (len(fn.parameters) - 1)]
        body = [*_unpacking(fn), *emitter.body(jvp), f"return {jvp.results[0]}"]
        methods.append(function("jvp", parameters, body))
    if custom.has_batching_rule:
        whole = f"return Custom_{fn.name}.apply({', '.join(fn.parameters)}), in_dims[0]"
        methods.append(function("vmap", ["info", "in_dims", *fn.parameters], [whole]))
    members = [] if custom.has_batching_rule else ["generate_vmap_rule = True"]
    members += [f"@staticmethod\n{method}" for method in methods]
    return _applied(fn, [f"class {_header(fn)}:", *indented(["\n\n".join(members)])], ",")


def _header(fn: Function) -> str:
    return f"Custom_{fn.name}(torch.autograd.Function)"


def _unpacking(fn: Function) -> list[str]:
    assert fn.custom
    return [f"{listed(fn.custom.saved)} = ctx.saved_tensors"] if fn.custom.saved else []


def _applied(fn: Function, definition: list[str], suffix: str = "") -> str:
    # Wrap `apply` in a function, because the compiler cannot take that method as an argument.
    calling = [f"return Custom_{fn.name}.apply({', '.join(fn.parameters)}){suffix}"]
    return "\n".join([*definition, "", function(fn.name, fn.parameters, calling)])
