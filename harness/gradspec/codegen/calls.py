"""Write one function for calls that differ: numbers become variables, and sizes are read."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from gradspec.codegen.names import unmarked
from gradspec.codegen.source import Variable, literal
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.calls import with_numbers
from gradspec.program.ir import Node
from gradspec.program.steps import Function, Names, Step, reads

_INTEGER = re.compile(r"(?<![\w.])(?<!\de[-+])(\d+)(?![\w.])")


class _FloatVariable(Variable, float):
    pass


class _IntVariable(Variable, int):
    pass


def with_variables(node: Node, types: Types) -> Node:
    """Give the node the numbers of one call. Each is written as the name of its variable.

    What a template computes from such a number is a plain number again. The source then differs
    between the calls, which `body_for_all_calls` notices.
    """
    if not node.variables:
        return node

    def variable(name: str, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(variable(f"{name}[{n}]", item) for n, item in enumerate(value))
        made = _FloatVariable(value) if isinstance(value, float) else _IntVariable(value)
        made.name = name
        return made

    numbers = {unmarked(own): variable(name, types[name].number) for own, name in node.variables}
    return with_numbers(node, numbers)


def passed(arguments: Names, types: Types) -> list[str]:
    """Write the arguments of a call outside the functions, where a number is a literal."""
    numbers = {name: types[name].number for name in arguments if name in types}
    return [name if numbers.get(name) is None else literal(numbers[name]) for name in arguments]


def body_for_all_calls(
    backend: str, fn: Function, write: Callable[[Step, Types], Iterable[str]]
) -> list[str]:
    """Return the lines of a function, or raise `Unsupported` if no source suits all its calls."""
    tables, lines = (fn.types, *fn.other_types), []
    for step in fn.steps:
        first, *others = versions = [list(write(step, types)) for types in tables]
        if all(other == first for other in others):
            lines += first
        elif text := _reading_sizes(["\n".join(own) for own in versions], reads(step), tables):
            lines.append(text)
        else:
            name = step.op if isinstance(step, Node) else unmarked(fn.name)
            raise Unsupported(f"{backend} spells {name} differently for other sizes or numbers")
    return lines


def _reading_sizes(texts: Sequence[str], tensors: Names, tables: Sequence[Types]) -> str | None:
    """Replace each integer in which the texts differ by the size of an axis that explains it."""
    pieces = [_INTEGER.split(text) for text in texts]
    if any(own[::2] != pieces[0][::2] for own in pieces):
        return None
    axes = {
        f"{name}.shape[{axis}]": sizes
        for name in tensors
        if all(name in types for types in tables)
        for axis, sizes in enumerate(zip(*(types[name].shape for types in tables), strict=False))
    }
    written = []
    for versions in zip(*pieces, strict=True):
        if len(set(versions)) == 1:
            written.append(versions[0])
        elif size := next(_explanations([*map(int, versions)], axes.items()), None):
            written.append(size)
        else:
            return None
    return "".join(written)


def _explanations(wanted: list[int], axes: Iterable[tuple[str, Sequence[int]]]) -> Iterator[str]:
    """Yield the expressions that give these integers, simplest first."""
    axes = [(size, list(each)) for size, each in axes if len(set(each)) > 1 and all(each)]
    yield from (size for size, each in axes if each == wanted)
    for size, each in axes:
        shift, factor = wanted[0] - each[0], wanted[0] // each[0]
        if [n * factor for n in each] == wanted:
            yield f"({size} * {factor})"
        if [n + shift for n in each] == wanted:
            yield f"({size} {'-' if shift < 0 else '+'} {abs(shift)})"
    for size, each in axes:
        for other, others in axes:
            if [n * m for n, m in zip(each, others, strict=True)] == wanted:
                yield f"({size} * {other})"
