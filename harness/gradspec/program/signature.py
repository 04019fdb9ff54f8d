"""The signature of each op, read from the reference."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import refgrad

REQUIRED = inspect.Parameter.empty


@dataclass(frozen=True)
class Signature:
    """Both tables map a name to its default, or to `REQUIRED`."""

    op: str
    inputs: Mapping[str, Any]
    options: Mapping[str, Any]

    def __str__(self) -> str:
        inputs, options = (
            [name if default is REQUIRED else f"{name}={default!r}" for name, default in items]
            for items in (self.inputs.items(), self.options.items())
        )
        return f"{self.op}({', '.join([*inputs, '*', *options] if options else inputs)})"


@cache
def signature(op: str) -> Signature:
    parameters = inspect.signature(refgrad.OPS[op]).parameters.values()
    return Signature(
        op,
        {p.name: p.default for p in parameters if p.kind is not p.KEYWORD_ONLY},
        {p.name: p.default for p in parameters if p.kind is p.KEYWORD_ONLY},
    )
