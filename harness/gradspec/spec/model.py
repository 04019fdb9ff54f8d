"""What a spec file may say."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StrictBool,
    model_validator,
)

from gradspec.errors import unknown
from gradspec.spec.document import Text
from gradspec.spec.formula import Formula, parse_formula
from gradspec.spec.place import Place


def _formula(value: Any) -> Formula:
    if isinstance(value, Text):
        return parse_formula(str(value), value.places)
    if value is None:
        raise ValueError("the expression is empty")
    if isinstance(value, dict | list):
        raise ValueError("expected an expression; put it in quotes if it has brackets or a colon")
    literal = f"{'-' * (value < 0)}inf" if value in (math.inf, -math.inf) else repr(value)
    return parse_formula(literal, (Place(""),))


def _shape(value: Any) -> Formula | tuple[Formula, ...]:
    if not isinstance(value, list | Text):
        raise ValueError("a shape is a list, such as [N, 3], or an expression")
    if isinstance(value, Text):
        return _formula(value)
    for size in value:
        if not isinstance(size, Text) and (type(size) is not int or size < 0):
            raise ValueError(f"a size must be a whole number, a name or '...', not {size!r}")
    if value.count("...") > 1:
        raise ValueError("a shape can hold '...' only once")
    return tuple(map(_formula, value))


def plain(value: Any) -> Any:
    """A literal as an op receives it: lists become tuples."""
    if isinstance(value, dict):
        raise ValueError("a choice must be a number, text, true, false, null or a list of those")
    if isinstance(value, list):
        return tuple(map(plain, value))
    return str(value) if isinstance(value, Text) else value


Expression = Annotated[Formula, PlainValidator(_formula)]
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


class Range(Part):
    """Whole numbers from `min` to `max`; a single number stands for both."""

    min: Expression = _formula(1)
    max: Expression

    @model_validator(mode="before")
    @classmethod
    def _single(cls, value: Any) -> Any:
        if isinstance(value, list):
            raise ValueError("write a range as {min: 1, max: 8}")
        return value if isinstance(value, dict) else {"min": value, "max": value}


_NAMED_DOMAINS = {"positive": {"above": 0}, "nonnegative": {"min": 0}, "unit": {"min": 0, "max": 1}}


class DomainSpec(Part):
    min: Expression | None = None
    max: Expression | None = None
    above: Expression | None = None
    below: Expression | None = None
    also: tuple[Expression, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _named(cls, value: Any) -> Any:
        if isinstance(value, str) and value not in _NAMED_DOMAINS:
            raise ValueError(unknown("domain", str(value), _NAMED_DOMAINS))
        return _NAMED_DOMAINS[value] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_bound_a_side(self) -> Self:
        if (self.min and self.above) or (self.max and self.below):
            raise ValueError("give `min` or `above`, and `max` or `below`, but not both")
        return self


class InputSpec(Part):
    shape: Annotated[Formula | tuple[Formula, ...], PlainValidator(_shape)]
    dtype: Literal["float", "int", "bool"] = "float"
    domain: DomainSpec = DomainSpec()
    matrix: Literal["invertible"] | None = None
    grad: StrictBool = True
    optional: StrictBool = False
    broadcast: StrictBool = False
    count: Range | None = None
    ragged: Expression | None = None

    @property
    def differentiable(self) -> bool:
        return self.dtype == "float" and self.grad

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        domain = self.domain
        if self.dtype == "int" and not (
            (domain.min or domain.above) and (domain.max or domain.below)
        ):
            raise ValueError(
                "an int input needs a domain with both ends, such as {min: 0, below: N}"
            )
        if self.ragged and not self.count:
            raise ValueError("`ragged` applies to a list of tensors, so it needs `count`")
        return self


class ParamSpec(Part):
    """One way of drawing a value. A list stands for `choices`, and a literal for itself."""

    choices: Annotated[tuple[Plain, ...], Field(min_length=1)] | None = None
    one_of: Annotated[tuple[Expression, ...], Field(min_length=1)] | None = None
    value: Expression | None = None
    min: Expression | None = None
    max: Expression | None = None
    axis_of: Expression | None = None
    axes_of: Expression | None = None
    permutation_of: Expression | None = None
    reshape_of: Expression | None = None
    subscript_of: Expression | None = None

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        return {"choices": value if isinstance(value, list) else [value]}

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        given = {name for name, value in self if value is not None}
        if given != {"min", "max"} and (len(given) != 1 or given & {"min", "max"}):
            ways = ", ".join(name for name in type(self).model_fields if name not in ("min", "max"))
            raise ValueError(f"a param needs `min` and `max`, or exactly one of: {ways}")
        return self


class BandSpec(Part):
    """The textbook formulas whose rounding is accepted from an op."""

    forward: Expression | None = None
    backward: StrictBool = True


class SpecFile(Part):
    id: Annotated[str, Field(min_length=1)] | None = None
    summary: str = ""
    dims: dict[str, Range] = {}
    inputs: Annotated[dict[str, InputSpec], Field(min_length=1)]
    params: dict[str, ParamSpec] = {}
    forward: Expression
    let: dict[str, Expression] = {}
    backward: dict[str, Expression] = {}
    band: BandSpec = BandSpec()
    examples: tuple[dict[str, Any], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {k: v for k, v in value.items() if v is not None or k not in cls.model_fields}
