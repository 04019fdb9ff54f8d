"""Write an op's own in-place form. The result is then the target, whatever the call returns."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from gradspec.codegen.target import Target
from gradspec.codegen.templates import Template, Types, render
from gradspec.errors import Unsupported
from gradspec.program.ir import Node
from gradspec.program.memory import RESHAPING
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import Step, reads


@dataclass(frozen=True)
class Respelled:
    """An in-place form that takes what the op's ordinary call takes, and is made from that call."""

    pattern: str
    replacement: str


InPlace: TypeAlias = Template | Respelled
"""A statement that leaves the op's result in its first argument."""

METHOD = Respelled(r"^\w+\.(\w+)\((«\w+»)(?:, )?", r"\2.\1_(")
"""`module.op(x, ...)` becomes `x.op_(...)`."""
FLAG = Respelled(r"\)$", ", inplace=True)")


class Writer(Protocol):
    """What an update needs of an `Emitter`."""

    target: Target
    script: Script
    mode: Mode

    @property
    def in_place_forms(self) -> Mapping[str, InPlace]: ...
    @property
    def lacks_views(self) -> str | None: ...
    @property
    def copying_ops(self) -> Collection[str]: ...
    def statement(self, step: Step, types: Types) -> Iterator[str]: ...
    def in_place(self, node: Node, types: Types) -> str: ...
    def call(self, node: Node, types: Types) -> str: ...
    def compute_dtype(self, node: Node, types: Types) -> str: ...
    def scalar(self, value: float, dtype: str) -> str: ...


def update_lines(emitter: Writer, node: Node, types: Types) -> Iterator[str]:
    emitter.target.check_call(node, types)
    x, (result,) = str(node.arguments[0]), node.results
    if result in emitter.script.on_copies:
        yield from emitter.statement(Node("multiply", (x, 1.0), {}, (result,)), types)
        node, types = (
            replace(node, arguments=(result, *node.arguments[1:])),
            {**types, result: types[x]},
        )
    yield from emitter.in_place(node, types).splitlines()
    if node.arguments[0] != result and _is_read(result, emitter.script):
        yield f"{result} = {x}"


def _is_read(name: str, script: Script) -> bool:
    is_returned = any(name in function.results for function in script.every_function())
    return is_returned or any(name in reads(step) for step in script.every_step())


def in_place_statement(emitter: Writer, node: Node, types: Types) -> str:
    form = emitter.in_place_forms.get(node.op)
    if form is None:
        raise no_form(emitter, node)
    call = emitter.call(node, types)  # This refuses what the op does not take.
    if not isinstance(form, Respelled):
        return render(form, node, types, emitter.compute_dtype(node, types), emitter.scalar)
    statement, count = re.subn(form.pattern, form.replacement, call)
    if not count:
        raise no_form(emitter, node)
    return statement


def no_form(emitter: Writer, node: Node) -> Unsupported:
    return Unsupported(f"{emitter.target.name} has no in-place form of {node.op}")


def check_views(emitter: Writer) -> None:
    """Raise `Unsupported` if the script needs a view that the framework does not have."""
    if not emitter.script.needs_views:
        return
    name = emitter.target.name
    if emitter.lacks_views:
        raise Unsupported(f"{name} {emitter.lacks_views}")
    for op in sorted(emitter.script.view_ops):
        if op in emitter.copying_ops:
            raise Unsupported(f"{op} of {name} returns no views")
        if op in RESHAPING and "sharded" in emitter.mode:
            raise Unsupported(f"{op} may copy a distributed tensor, so no update can go through it")
