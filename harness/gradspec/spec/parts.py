"""What the parts of a spec file are made of: expressions and literals."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator

from gradspec.spec.document import Text
from gradspec.spec.formula import Formula, parse_formula
from gradspec.spec.place import Place


def read_formula(value: Any) -> Formula:
    if isinstance(value, Text):
        return parse_formula(str(value), value.places)
    if value is None:
        raise ValueError("the expression is empty")
    if isinstance(value, dict | list):
        raise ValueError("expected an expression; put it in quotes if it has brackets or a colon")
    literal = f"{'-' * (value < 0)}inf" if value in (math.inf, -math.inf) else repr(value)
    return parse_formula(literal, (Place(""),))


def plain(value: Any) -> Any:
    """A literal as an op receives it: lists become tuples."""
    if isinstance(value, dict):
        raise ValueError("a choice must be a number, text, true, false, null or a list of those")
    if isinstance(value, list):
        return tuple(map(plain, value))
    return str(value) if isinstance(value, Text) else value


Expression = Annotated[Formula, PlainValidator(read_formula)]
Plain = Annotated[Any, BeforeValidator(plain)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    def formulas(self) -> Iterator[Formula]:
        for _, value in self:
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Formula):
                    yield item
                elif isinstance(item, Part):
                    yield from item.formulas()
