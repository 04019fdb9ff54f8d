"""Write a custom function with `mx.custom_function`."""

from collections.abc import Callable, Iterable, Iterator

from gradspec.codegen.source import function, listed
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.steps import Function, Step, needed_steps


def custom_function(
    fn: Function, write: Callable[[Step, Types], Iterable[str]], returns_tuple: bool = True
) -> str:
    """Return the source, given what writes a step.

    MLX saves no residuals. Its rules get the inputs and the outputs, and compute the rest again.
    """
    assert fn.custom
    custom, name = fn.custom, fn.name
    if None in fn.results:
        raise Unsupported("a custom function of MLX returns only arrays")
    join = listed if returns_tuple else ", ".join
    # A rule gets a single input bare.
    inputs, results = ", ".join(fn.parameters), join([str(x) for x in fn.results])

    def lines(owner: Function, steps: Iterable[Step]) -> Iterator[str]:
        return (line for step in steps for line in write(step, owner.types))

    gradients = (
        gradient or f"mx.zeros_like({x})"
        for x, gradient in zip(fn.parameters, custom.backward.results, strict=True)
    )
    pulling = [
        f"{inputs} = primals",
        *lines(fn, needed_steps(fn.steps, set(custom.saved) - set(fn.results))),
        *([f"{results} = outputs"] if set(custom.saved) & set(fn.results) else []),
        f"{join(custom.backward.parameters[len(custom.saved) :])} = cotangents",
        *lines(custom.backward, custom.backward.steps),
        f"return {', '.join(gradients)}",
    ]
    forward = function(name, fn.parameters, [*lines(fn, fn.steps), f"return {results}"])
    blocks = [
        f"@mx.custom_function\n{forward}",
        f"@{name}.vjp\n" + function(f"vjp_{name}", ["primals", "cotangents", "outputs"], pulling),
    ]
    if custom.jvp:
        pushing = [
            f"{inputs} = primals",
            f"{custom.jvp.parameters[-1]} = tangents{'[0]' * (len(fn.parameters) > 1)}",
            *lines(custom.jvp, custom.jvp.steps),
            f"return {join([str(custom.jvp.results[0])])}",
        ]
        blocks.append(f"@{name}.jvp\n" + function(f"jvp_{name}", ["primals", "tangents"], pushing))
    if custom.has_batching_rule:
        axis = join([f"axes{'[0]' * (len(fn.parameters) > 1)}"])
        mapping = [f"{inputs} = primals", f"return {name}({inputs}), ({axis})"]
        blocks.append(f"@{name}.vmap\n" + function(f"vmap_{name}", ["primals", "axes"], mapping))
    return "\n\n".join(blocks)
