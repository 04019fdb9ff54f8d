"""Writing a script as a Python module. What differs between frameworks is left to a subclass.

The module defines `run`, which takes a NumPy array for each of the script's slots. It returns a
dict, `seen`, of NumPy arrays by key (a list of them if one process holds several ranks), and of
"evidence", facts and dumps.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from math import prod
from typing import TYPE_CHECKING, ClassVar

from gradspec.codegen.source import function, listed
from gradspec.errors import Unsupported
from gradspec.program.case import afterwards_key
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import (
    PLACING,
    Action,
    Call,
    Function,
    Jvp,
    Layout,
    Observe,
    ObserveLayout,
    Step,
    Verb,
    Vjp,
)
from gradspec.program.usage import memory_order

if TYPE_CHECKING:
    from gradspec.codegen.target import Target

Types = Mapping[str, Input]

FACT, DUMP = "fact: ", "dump: "
"""How the keys of `seen` begin that hold a JSON value, or the text of a file."""

_HIGHEST_RANK = 6
"""Paddle's, which a stepped tensor passes by one while it is made."""
_ABILITIES = {
    "custom functions": ("custom",),
    "gradients inside a gradient": ("grad", "filled grad", "vjp"),
    "forward mode": ("jvp",),
    "clearing of gradients": ("clear",),
    "hooks": ("hook", "unhook", "watch"),
    "in-place updates": ("multiply_in_place", "add_in_place"),
    "local view of a distributed tensor": ("to_local", "from_local"),
    "way to ask whether a tensor needs a gradient": ("needs gradient",),
    "resharding": ("redistribute",),
    "layout to read from a tensor": ("layout",),
    "optimizer": ("optimizer", "descend"),
}


class Emitter(ABC):
    snippets: ClassVar[Mapping[str, str]] = {}
    """Format strings, by verb and by the names that `snippet` is called with.

    A script that needs a missing one is unsupported. A verb's first argument is `{x}`, its second
    `{y}`, all of them `{arguments}`, and each option goes by its name.
    """

    placements_module: ClassVar[str] = ""

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        self.target = target
        self.script = script
        self.mode = mode
        self.readings: dict[str, str] = {}
        """For a name that is only shown, the expression that stands for it."""

    @abstractmethod
    def call(self, node: Node, types: Types) -> str:
        """The expression for one op that the backend has. Raises `Unsupported`."""

    @abstractmethod
    def tensor(self, x: Input, array: str) -> str:
        """The expression for a slot as a tensor: placed, and needing a gradient if it does."""

    @abstractmethod
    def helpers(self) -> Mapping[str, str]:
        """Source by the name that it defines. A module holds only those that it mentions.

        `numpy(tensor)` gives a copy of the whole value, or None for None. `static(function)` and
        `recompute(function)` wrap a function that returns a tuple, and gather the evidence.
        """

    @abstractmethod
    def evidence(self) -> Mapping[str, str]:
        """Expressions that are read when the script has ended: see `oracle.evidence`.

        Beside "compiled" and "recomputed" there may be lists of "notes" and "conventions".
        """

    @abstractmethod
    def main(self) -> Iterable[str]:
        """The lines for the script's own steps."""

    def custom(self, function: Function) -> str:
        """Source that binds the name of a function with a hand-written backward."""
        raise self.lacking("custom")

    def opening(self) -> Iterable[str]:
        """Lines that run once the tensors are made. They set the seed if the script draws."""
        return ()

    def placements(self, layout: Layout) -> str:
        """How the `{layout}` of a phrase is spelled."""
        spelled = (f"Shard({p})" if isinstance(p, int) else f"{p.title()}()" for p in layout)
        return f"[{', '.join(self.placements_module + placement for placement in spelled)}]"

    def read(self, show: Observe, tensor: str) -> str:
        return f"numpy({tensor})"

    def wrapped(self, function: Function, feature: str) -> str:
        """The line that makes a mode act on a function."""
        return f"{function.name} = {feature}({function.name})"

    def dtype_at(self, node: Node, types: Types) -> str:
        """The dtype in which an op computes, which its constants share."""
        floats = (types[name] for name in node.reads if types[name].kind == "float")
        return next((x.precision for x in floats if not x.is_autocast), None) or self.script.dtype

    def strided(self, x: Input, tensor: str) -> str:
        """The expression for a new tensor, laid out in memory as the script asks."""
        strides = self.script.strides.get(x.name)
        if not strides or "stepped" not in self.snippets:
            return tensor
        if strides == "stepped":
            return self.snippet("stepped", x=tensor) if len(x.shape) < _HIGHEST_RANK else tensor
        order = memory_order(strides, len(x.shape))
        back = tuple(map(order.index, range(len(order))))
        return self.snippet("reordered", x=tensor, order=order, back=back) if order[1:] else tensor

    def proofs(self, compiled: str, recomputed: str) -> dict[str, str]:
        """The evidence that this mode needs."""
        needed = {"compiled": "static" in self.mode, "recomputed": "recompute" in self.mode}
        proofs = {"compiled": compiled, "recomputed": recomputed}
        return {key: proof for key, proof in proofs.items() if needed[key]}

    def snippet(self, name: str, **fields: object) -> str:
        if name not in self.snippets:
            raise self.lacking(name)
        return self.snippets[name].format(**fields)

    def lacking(self, snippet: str) -> Unsupported:
        ability = next((a for a, snippets in _ABILITIES.items() if snippet in snippets), snippet)
        return Unsupported(f"{self.target.name} has no {ability}")

    def module(self) -> str:
        script = self.script
        for dtype in script.dtypes:
            if reason := self.target.lacks_dtype(dtype):
                raise Unsupported(reason)
        if "sharded" in self.mode and (reason := self.target.lacks_ranks(prod(script.mesh))):
            raise Unsupported(reason)
        closed = [f for f in script.called(script.steps) if not self.is_closure(f)]
        blocks = [*map(self.definition, closed), self.run()]
        helpers, wanted = self.helpers(), set[str]()
        mentioned = _identifiers(blocks)
        while fresh := (mentioned & helpers.keys()) - wanted:
            wanted |= fresh
            mentioned = _identifiers(helpers[name] for name in fresh)
        included = dict.fromkeys(source for name, source in helpers.items() if name in wanted)
        return "\n\n\n".join([*included, *blocks])

    def run(self) -> str:
        script = self.script
        given = (*script.inputs, *script.cotangents)
        lines = [f"{x.name} = {self.tensor(x, x.name)}" for x in given]
        lines += ["seen = {}", *self.opening(), *self.main()]
        evidence = dict(self.evidence())
        if "sharded" in self.mode:
            shapes = {x.name: self.snippet("local shapes", x=x.name) for x in script.inputs}
            evidence["local shapes"] = _dictionary(shapes)
        else:
            afterwards = {afterwards_key(x.name): f"numpy({x.name})" for x in script.untouched}
            lines += [f"seen |= {_dictionary(afterwards)}"] * bool(afterwards)
        lines += [f"seen['evidence'] = {_dictionary(evidence)}"] * bool(evidence)
        return function("run", [x.name for x in script.slots], [*lines, "return seen"])

    def closures(self, steps: Iterable[Step]) -> list[str]:
        """The functions for these steps that close over inputs, and so are defined beside them."""
        needed = self.script.called(steps)
        return [self.definition(f, "\n") for f in needed if self.is_closure(f)]

    def is_closure(self, own: Function) -> bool:
        return bool(self.script.closed_over(own))

    def definition(self, own: Function, gap: str = "\n\n\n") -> str:
        source = self.custom(own) if own.custom else self.plain(own)
        features = [f for f in ("recompute", "static") if f in own.marks and f in self.mode]
        wrapping = "\n".join(self.wrapped(own, feature) for feature in features)
        return gap.join(filter(None, [source, wrapping]))

    def plain(self, own: Function) -> str:
        aside = self.snippets.get("aside", "{x}")
        results = (aside.format(x=x) if x in own.asides else str(x) for x in own.results)
        return function(own.name, own.parameters, [*self.body(own), f"return {listed(results)}"])

    def body(self, own: Function) -> list[str]:
        first, *others = (
            [line for step in own.steps for line in self.statement(step, types)]
            for types in (own.types, *own.other_types)
        )
        if any(lines != first for lines in others):
            raise Unsupported(f"{self.target.name} spells {own.name} differently for each shape")
        return first

    def gradients(self, own: Function) -> list[str]:
        """What the backward of a custom function returns, for each parameter."""
        assert own.custom
        return [
            f"{gradient} if {self.snippet('needs gradient', x=x)} else None"
            if gradient and x in own.custom.if_needed
            else str(gradient)
            for x, gradient in zip(own.parameters, own.custom.backward.results, strict=True)
        ]

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        """For the steps that need no tape."""
        match step:
            case Node(op, (str(x), y), in_place=True) if f"{op}_in_place" in self.snippets:
                verb: Verb = "add_in_place" if op == "add" else "multiply_in_place"
                yield self.action(
                    Action(verb, (x, y)) if isinstance(y, str) else Action(verb, (x,), (), {"y": y})
                )
                yield f"{step.results[0]} = {x}"
            case Node():
                self.target.check_call(step)
                assigned = listed(step.results) if step.returns_tuple else step.results[0]
                yield f"{assigned} = {self.call(step, types)}"
            case Call(name, arguments, results):
                yield f"{listed(x or '_' for x in results)} = {name}({', '.join(arguments)})"
            case Vjp(name, arguments, cotangents, results):
                fields = {"inputs": ", ".join(arguments), "cotangents": ", ".join(cotangents)}
                yield f"{listed(results)} = {self.snippet('vjp', function=name, **fields)}"
            case Jvp(name, arguments, moved, tangents, results):
                fields = {"inputs": listed(moved), "tangents": listed(tangents)}
                if moved != arguments:
                    name = f"lambda {', '.join(moved)}: {name}({', '.join(arguments)})"
                yield f"{listed(results)} = {self.snippet('jvp', function=name, **fields)}"
            case Action(verb, (x,), (result,)) if verb in PLACING and "sharded" not in self.mode:
                # A copy, so that a hook on it sees only its own gradient.
                yield from self.statement(Node("multiply", (x, 1.0), {}, (result,)), types)
            case Action():
                yield self.action(step)
            case Observe(key, name):
                yield f"seen[{key!r}] = {self.read(step, self.readings.get(name, name))}"
            case ObserveLayout(key, name):
                if "sharded" in self.mode:
                    tensor = self.readings.get(name, name)
                    layout = self.snippet("layout", x=tensor)
                    if name in self.readings:
                        layout = f"'missing' if {tensor} is None else {layout}"
                    yield f"seen[{FACT + key!r}] = {layout}"
            case _:
                raise AssertionError(f"{step} cannot stand here")

    def action(self, step: Action) -> str:
        fields = {**step.options, **dict(zip("xy", step.arguments, strict=False))}
        if "layout" in fields:
            fields["layout"] = self.placements(fields["layout"])
        text = self.snippet(step.verb, arguments=", ".join(step.arguments), **fields)
        return f"{step.results[0]} = {text}" if step.results else text


def _identifiers(sources: Iterable[str]) -> set[str]:
    """Attributes and quoted words are not among them."""
    return {word for text in sources for word in re.findall(r"(?<![\w.'\"])[A-Za-z_]\w*", text)}


def _dictionary(expressions: Mapping[str, str]) -> str:
    return f"{{{', '.join(f'{key!r}: {value}' for key, value in expressions.items())}}}"
