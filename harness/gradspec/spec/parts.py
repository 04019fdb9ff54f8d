"""Field types for the models of a spec file: expressions, literals and keywords."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, PlainValidator

from gradspec.errors import CannotRun, unknown
from gradspec.spec.document import Text, identifier
from gradspec.spec.language.formula import Formula, parse_formula
from gradspec.spec.place import Place
from gradspec.text import comma_separated, folded

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_AS_IN_EXPRESSIONS = {"None": None, "inf": math.inf, "-inf": -math.inf, "nan": math.nan}


def read_formula(value: Any) -> Formula:
    if isinstance(value, Text):
        return parse_formula(str(value), value.places)
    if value is None:
        raise ValueError("the expression is empty")
    if isinstance(value, dict | list):
        raise ValueError("expected an expression; put it in quotes if it has brackets or a colon")
    return parse_formula(repr(value), (Place(""),))


def plain(value: Any) -> Any:
    """Convert a YAML literal to what an op receives. Lists become tuples."""
    if isinstance(value, dict):
        raise ValueError("a literal must be a number, text, true, false, null or a list of those")
    if isinstance(value, list):
        return tuple(map(plain, value))
    if not isinstance(value, Text):
        return value
    return str(value) if value.is_quoted else _AS_IN_EXPRESSIONS.get(value, str(value))


def as_list(value: Any) -> Any:
    return comma_separated(value) if isinstance(value, str) else value


def word(parse: Callable[[str], Any]) -> BeforeValidator:
    """Make a validator from a function that parses a word, or raises `CannotRun`."""

    def read(value: Any) -> Any:
        try:
            return None if value is None else parse(str(value))
        except CannotRun as error:
            raise ValueError(str(error)) from None

    return BeforeValidator(read)


def one_of(what: str, spellings: Mapping[str, str]) -> BeforeValidator:
    def parse(text: str) -> str:
        if folded(text) not in spellings:
            raise CannotRun(unknown(what, text, set(spellings.values())))
        return spellings[folded(text)]

    return word(parse)


def _flag(value: Any) -> bool:
    flag = FLAGS.get(folded(value)) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise ValueError(f"expected true or false, not {value!r:.60}")
    return flag


Expression = Annotated[Formula, PlainValidator(read_formula)]
Plain = Annotated[Any, BeforeValidator(plain)]
Flag = Annotated[bool, PlainValidator(_flag)]
Names = Annotated[tuple[Annotated[str, AfterValidator(identifier)], ...], BeforeValidator(as_list)]


class SpecPart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    def formulas(self) -> Iterator[Formula]:
        for _, value in self:
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Formula):
                    yield item
                elif isinstance(item, SpecPart):
                    yield from item.formulas()
