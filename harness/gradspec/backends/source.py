"""Writing a program as Python source. What differs between frameworks is left to a `Syntax`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from gradspec.program.case import Structure, afterwards_key, gradient_key
from gradspec.program.ir import Node
from gradspec.program.modes import Mode


def literal(value: Any) -> str:
    """Source for an option. Text goes through `repr`, so it stays text."""
    if isinstance(value, float) and not math.isfinite(value):
        return f"float({str(value)!r})"
    if isinstance(value, slice):
        return f"slice({literal(value.start)}, {literal(value.stop)}, {literal(value.step)})"
    if isinstance(value, tuple):
        return f"({listed(map(literal, value))})"
    return "..." if value is ... else repr(value)


def listed(items: Iterable[str]) -> str:
    """The inside of a tuple."""
    words = list(items)
    return ", ".join(words) + "," * (len(words) == 1)


def function(name: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    lines = (f"    {line}" if line else "" for line in body)
    return "\n".join([f"def {name}({', '.join(parameters)}):", *lines])


class Syntax(ABC):
    """Writes the body of a module for one structure in one mode.

    The module defines `run`, which takes a NumPy array for each of the structure's slots. It
    returns NumPy arrays by key (a list of them if ranks may differ), and the mode's "evidence".
    """

    def __init__(self, structure: Structure, mode: Mode) -> None:
        self.structure = structure
        self.mode = mode
        self.inputs = [x.name for x in structure.program.inputs]
        self.regions = structure.plan.regions if "recompute" in mode else ()

    @abstractmethod
    def call(self, node: Node) -> str:
        """The expression for one op. Raises `Unsupported` if the framework has none."""

    @abstractmethod
    def recomputed(self, region: str, arguments: Sequence[str]) -> str:
        """The expression that calls a region so that backward runs it again."""

    @abstractmethod
    def on_entry(self, counter: str) -> list[str]:
        """Lines that note, in the list `counter`, that a function's Python body is running."""

    def aside(self, draw: str) -> str:
        """How `program` returns a random draw that is not one of its outputs."""
        return draw

    @abstractmethod
    def module(self) -> str: ...

    def program_functions(self, first_lines: Sequence[str] = ()) -> list[str]:
        """Each region, then `program`, which returns the tensors that the structure shows."""
        nodes, shown = self.structure.program.nodes, self.structure.shown
        functions: list[str] = []
        lines, position = list(first_lines), 0
        for start, stop in self.regions:
            inside, name = nodes[start:stop], f"region{len(functions) + 1}"
            made = [result for node in inside for result in node.results]
            read = dict.fromkeys(x for node in inside for x in node.reads if x not in made)
            later = {*shown, *(x for node in nodes[stop:] for x in node.reads)}
            results = listed(result for result in made if result in later)
            body = [*self.on_entry("entries"), *map(self.statement, inside), f"return {results}"]
            functions.append(function(name, read, body))
            lines += map(self.statement, nodes[position:start])
            lines.append(f"{results} = {self.recomputed(name, list(read))}")
            position = stop
        lines += map(self.statement, nodes[position:])
        if self.regions and self.on_entry("entries"):
            lines.append("entries.clear()  # Any later entry is a recomputation.")
        returned = (x if x in self.structure.program.outputs else self.aside(x) for x in shown)
        return [
            *functions,
            function("program", self.inputs, [*lines, f"return {listed(returned)}"]),
        ]

    def statement(self, node: Node) -> str:
        return (
            f"{listed(node.results) if node.returns_tuple else node.results[0]} = {self.call(node)}"
        )

    def run_function(
        self,
        lines: Sequence[str],
        outputs: Iterable[str],
        gradients: Iterable[str],
        evidence: dict[str, str],
    ) -> str:
        """`run`: these lines, then the return of the outputs and of these gradient expressions."""
        structure = self.structure
        tensors = {name: name for name in outputs}
        tensors |= dict(zip(map(gradient_key, structure.differentiated), gradients, strict=True))
        if "sharded" not in self.mode:
            given = [*self.inputs, *(cotangent.name for cotangent in structure.cotangents)]
            tensors |= {afterwards_key(name): name for name in given}
        entries = [f"    {key!r}: numpy({tensor})," for key, tensor in tensors.items()]
        if evidence:
            entries.append(
                f"    'evidence': {{{', '.join(f'{k!r}: {v}' for k, v in evidence.items())}}},"
            )
        return function(
            "run", [x.name for x in structure.slots], [*lines, "return {", *entries, "}"]
        )
