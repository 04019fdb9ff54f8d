"""Choose the functions with which a short reproducer compiles, exports or checkpoints."""

from typing import NamedTuple

from gradspec.backends.jax.emitter import JaxEmitter
from gradspec.codegen.names import unmarked
from gradspec.program.ir import Node
from gradspec.program.script import Script
from gradspec.program.steps import Function

SYMBOLIC = """\
def symbolic(f, *shapes):
    specs = lambda args: export.symbolic_args_specs(args, shapes)
    return lambda *args: export.export(jax.jit(f))(*specs(args)).call(*args)"""


class Wrapper(NamedTuple):
    name: str
    arguments: tuple[str, ...] = ()
    """Those after the function."""


def wrapper(emitter: JaxEmitter, fn: Function, feature: str, follows_the_run: bool) -> Wrapper:
    """Only the run's helpers find out, by trying, which sizes and floats the ops can trace."""
    script, mode = emitter.script, emitter.mode
    given = [fn.types.get(x) for x in fn.parameters]
    numbers = {n: x for n, x in enumerate(given) if x and x.number is not None}
    if feature == "recompute":
        return Wrapper("jax.checkpoint", _static_argnums(tuple(numbers)))
    if (mode.is_dynamic and (script.calls or follows_the_run)) or (numbers and follows_the_run):
        return Wrapper(emitter.wrapper(feature))
    if mode.is_dynamic:
        return Wrapper("symbolic", _symbolic_shapes(fn))
    needed = {x.name for x in numbers.values()} if "recompute" in mode else _options(script)
    fixed = (n for n, x in numbers.items() if x.name in needed or not isinstance(x.number, float))
    return Wrapper("jax.jit", _static_argnums(tuple(fixed)))


def _static_argnums(places: tuple[int, ...]) -> tuple[str, ...]:
    return (f"static_argnums={places if places[1:] else places[0]}",) if places else ()


def _options(script: Script) -> set[str]:
    """Return the numbers that are options of an op, which may need their values."""
    nodes = (step for step in script.every_step() if isinstance(step, Node))
    return {name for x in nodes for own, name in x.variables if unmarked(own) in x.options}


def _symbolic_shapes(fn: Function) -> tuple[str, ...]:
    """Equal sizes share a symbol, which is at least 1. A size of 1 may broadcast, so it stays."""
    shapes = [fn.types[x].shape for x in fn.parameters]
    sizes = dict.fromkeys(size for shape in shapes for size in shape if size > 1)
    names = {size: f"n{place} + 1" for place, size in enumerate(sizes)}
    return tuple(repr(", ".join(names.get(size, str(size)) for size in shape)) for shape in shapes)
