"""The signature of each op, read from the reference."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import refgrad
from refgrad.ops.define import Implied

REQUIRED = inspect.Parameter.empty


@dataclass(frozen=True)
class OpSignature:
    """An op's inputs and options. Each maps a name to its default, or to `REQUIRED`."""

    op: str
    inputs: Mapping[str, Any]
    options: Mapping[str, Any]
    implied: frozenset[str]
    """The options that follow from the input values, so that a backend need not take them."""

    def __str__(self) -> str:
        inputs, options = (
            [name if default is REQUIRED else f"{name}={default!r}" for name, default in items]
            for items in (self.inputs.items(), self.options.items())
        )
        return f"{self.op}({', '.join([*inputs, '*', *options] if options else inputs)})"


@cache
def signature(op: str) -> OpSignature:
    parameters = inspect.signature(refgrad.OPS[op]).parameters.values()
    return OpSignature(
        op,
        {p.name: p.default for p in parameters if p.kind is not p.KEYWORD_ONLY},
        {p.name: p.default for p in parameters if p.kind is p.KEYWORD_ONLY},
        frozenset(p.name for p in parameters if p.annotation == Implied),
    )
