"""The pydantic models of a spec file."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection
from typing import Annotated, Any, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from gradspec.errors import unknown
from gradspec.program.domain import Domain
from gradspec.program.dtypes import DTYPE_SPELLINGS, FORMATS, Shape, parse_dtype
from gradspec.program.further import usual_spelling
from gradspec.program.ir import Input, Kind
from gradspec.program.limits.sizes import MAX_RANK
from gradspec.program.modes import MOST_RANKS, RANKS, Mode
from gradspec.spec import parts
from gradspec.spec.behaviours.model import FORWARD, FUNCTION_VERBS, FunctionSpec
from gradspec.spec.document import Text
from gradspec.spec.language.formula import Formula, parse_steps
from gradspec.spec.parts import Expression, Flag, Names, Plain, SpecPart, as_list, read_formula
from gradspec.text import comma_separated, folded

MAX_GRAPH_SIZE = 64
MOST_SECONDS = 1_000_000
OP_NAME = r"[a-z][a-z0-9_]{0,79}"
MODULE_ATTR = re.compile(r"([^\W\d]\w*(?:\.[^\W\d]\w*)*):([^\W\d]\w*)")
KERNEL = re.compile(MODULE_ATTR.pattern + r"(?:\.[^\W\d]\w*)*")
INPUT_DTYPES = {
    **{text: dtype for text, dtype in DTYPE_SPELLINGS.items() if dtype in FORMATS},
    "float": "float",
    "complex": "complex",
    "bool": "bool",
    "boolean": "bool",
    **dict.fromkeys(("int", "integer", "int64", "long"), "int"),
}
IMPORTED_KEYS = (
    *("function", "step", "reference", "model", "batch"),
    *("reference_model", "reference_batch", "weights"),
)
NAMED_DOMAINS = {"positive": {"above": 0}, "nonnegative": {"min": 0}, "unit": {"min": 0, "max": 1}}


def _framework(value: Any, info: ValidationInfo) -> Any:
    """Look up a framework's name. The context of the validation maps spellings to names."""
    spellings = info.context or {}
    if folded(str(value)) not in spellings:
        raise ValueError(unknown("framework", str(value), set(spellings.values())))
    return spellings[folded(str(value))]


Framework = Annotated[str, BeforeValidator(_framework)]


def _shape(value: Any) -> Formula | tuple[Formula, ...]:
    if not isinstance(value, list | Text):
        raise ValueError("a shape is a list, such as [N, 3], or an expression")
    if isinstance(value, Text):
        return read_formula(value)
    for size in value:
        if not isinstance(size, Text) and (type(size) is not int or size < 0):
            raise ValueError(f"a size must be a whole number, a name or '...', not {size!r}")
    if len(value) > MAX_RANK:
        raise ValueError(f"a shape of {len(value)} axes is over the limit of {MAX_RANK}")
    if value.count("...") > 1:
        raise ValueError("a shape can hold '...' only once")
    return tuple(map(read_formula, value))


def _steps(value: Any) -> Formula:
    if not isinstance(value, Text):
        raise ValueError("expected lines of text; write `steps: |` and indent them below it")
    return parse_steps(str(value), value.places)


class Range(SpecPart):
    """Whole numbers from `min` to `max`. A single number is both ends."""

    min: Expression = read_formula(1)
    max: Expression

    @model_validator(mode="before")
    @classmethod
    def _single(cls, value: Any) -> Any:
        if isinstance(value, list):
            raise ValueError("write a range as {min: 1, max: 8}")
        return value if isinstance(value, dict) else {"min": value, "max": value}


def _placement(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_placement, value))
    return folded(value) if isinstance(value, str) else parts.plain(value)


class DomainSpec(SpecPart):
    min: Expression | None = None
    max: Expression | None = None
    above: Expression | None = None
    below: Expression | None = None
    also: tuple[Expression, ...] = ()
    distinct: Expression | None = None
    ascending: Expression | None = None
    trues: Expression | None = None

    @model_validator(mode="before")
    @classmethod
    def _named(cls, value: Any) -> Any:
        if isinstance(value, str) and folded(value) not in NAMED_DOMAINS:
            raise ValueError(unknown("domain", str(value), NAMED_DOMAINS))
        return NAMED_DOMAINS[folded(value)] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_bound_a_side(self) -> Self:
        if (self.min and self.above) or (self.max and self.below):
            raise ValueError("give `min` or `above`, and `max` or `below`, but not both")
        return self


_MATRIX_KIND = parts.one_of("kind of matrix", {"invertible": "invertible"})


POSITION = "position"
"""In the shape of a list of tensors, the name for the index of each tensor."""


class InputSpec(SpecPart):
    shape: Annotated[Formula | tuple[Formula, ...], PlainValidator(_shape)]
    dtype: Annotated[str, parts.one_of("dtype", INPUT_DTYPES)] = "float"
    domain: DomainSpec = DomainSpec()
    matrix: Annotated[str | None, _MATRIX_KIND] = None
    complex: Flag | None = None
    grad: Flag = True
    optional: Flag = False
    broadcast: Flag = False
    count: Range | None = None
    ragged: Expression | None = None
    when: Expression | None = None
    closed: Flag = False
    placement: Annotated[Any, BeforeValidator(_placement)] = None

    @property
    def kind(self) -> Kind:
        return "int" if self.dtype == "int" else "bool" if self.dtype == "bool" else "float"

    @property
    def sizes(self) -> tuple[Formula, ...]:
        """Return the listed sizes, or none if the shape is one expression."""
        return self.shape if isinstance(self.shape, tuple) else ()

    @property
    def has_leading(self) -> bool:
        sizes = self.shape if isinstance(self.shape, tuple) else (self.shape,)
        return any("..." in size.text for size in sizes)

    @property
    def may_be_scalar(self) -> bool:
        return self.broadcast and [size.text for size in self.sizes] == ["..."]

    def as_input(self, name: str, shape: Shape, domain: Domain) -> Input:
        precision, is_complex = (
            self.dtype if self.dtype in FORMATS else None,
            self.dtype == "complex",
        )
        return Input(
            name, shape, self.kind, domain, self.differentiable, precision, is_complex=is_complex
        )

    @property
    def is_bounded(self) -> bool:
        return any((self.domain.min, self.domain.above, self.domain.max, self.domain.below))

    @property
    def may_be_complex(self) -> bool:
        """Whether it is complex if the dtype under test is. A bound says that it is real."""
        is_wanted = not self.is_bounded if self.complex is None else self.complex
        return self.dtype == "complex" or (self.dtype == "float" and is_wanted)

    @property
    def differentiable(self) -> bool:
        return self.kind == "float" and self.grad

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        domain = self.domain
        is_bounded = (domain.min or domain.above) and (domain.max or domain.below)
        if self.dtype == "int" and not is_bounded:
            cause = "an int input needs a domain with both ends, such as {min: 0, below: N}"
            raise ValueError(cause)
        for key, dtype in (("distinct", "int"), ("ascending", "int"), ("trues", "bool")):
            if getattr(domain, key) and self.dtype != dtype:
                raise ValueError(f"`{key}` applies to an input of dtype {dtype}")
        if self.dtype == "complex" and self.is_bounded:
            raise ValueError("complex numbers have no order, so their `domain` has no bounds")
        if self.complex is not None and self.dtype != "float":
            raise ValueError("`complex` applies to an input of dtype float")
        if self.ragged and not self.count:
            raise ValueError("`ragged` applies to a list of tensors, so it needs `count`")
        return self


def _slice_step(value: Any) -> int:
    if type(value) is not int or not value:
        raise ValueError("the step of a slice is a whole number other than 0")
    return value


SliceStep = Annotated[int, PlainValidator(_slice_step)]


class ParamSpec(SpecPart):
    """How to draw a param. A list is short for `choices`, and a literal for a single choice."""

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
    per_axis: Expression | None = None
    steps: Annotated[tuple[SliceStep, ...], Field(min_length=1)] | None = None
    default: Plain = None

    @property
    def has_default(self) -> bool:
        return "default" in self.model_fields_set

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        return {"choices": value if isinstance(value, list) else [value]}

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        given = {name for name, value in self if value is not None} - {"per_axis", "steps"}
        given.discard("default")
        if self.steps and not self.subscript_of:
            raise ValueError("`steps` applies to `subscript_of`")
        if given != {"min", "max"} and (len(given) != 1 or given & {"min", "max"}):
            others = ("min", "max", "per_axis", "steps", "default")
            ways = ", ".join(name for name in type(self).model_fields if name not in others)
            raise ValueError(f"a param needs `min` and `max`, or exactly one of: {ways}")
        return self


class RareSpec(SpecPart):
    """Declarations that replace those of the same name in a few draws."""

    dims: dict[str, Range] = Field(default_factory=dict)
    inputs: dict[str, InputSpec] = Field(default_factory=dict)
    params: dict[str, ParamSpec] = Field(default_factory=dict)

    @property
    def sections(self) -> dict[str, dict[str, Any]]:
        return {"dims": self.dims, "inputs": self.inputs, "params": self.params}

    @model_validator(mode="after")
    def _replaces_something(self) -> Self:
        if not any(self.sections.values()):
            raise ValueError("an entry needs `dims`, `inputs` or `params`")
        return self


class BandSpec(SpecPart):
    """Textbook formulas for an op. The band is wide enough for their rounding errors."""

    forward: Expression | None = None
    backward: Flag = True


def _mesh(shape: tuple[int, ...]) -> tuple[int, ...]:
    if shape not in ((RANKS,), (RANKS, RANKS)):
        raise ValueError(f"expected [{RANKS}] or [{RANKS}, {RANKS}]")
    return shape


def _module_attr(text: str) -> str:
    if not MODULE_ATTR.fullmatch(text):
        raise ValueError(f"expected module:attr, such as mylib.ops:fused, not {text!r}")
    return text


def _kernel(text: str) -> str:
    return text if KERNEL.fullmatch(text) else _module_attr(text)


def _op_name(text: str) -> str:
    if not re.fullmatch(OP_NAME, text) or keyword.iskeyword(text) or text == "any":
        wanted = "lower-case letters, digits and underscores, such as swiglu, and no keyword"
        raise ValueError(f"expected a name of {wanted}, not {text!r:.60}")
    return str(text)


def _step(text: str) -> str:
    if "(" in text and not MODULE_ATTR.match(text):
        raise ValueError("expected module:attr; the key for a behaviour's script is `steps`")
    return _module_attr(text)


def _ranks(value: Any) -> int:
    if type(value) is not int or not 1 <= value <= MOST_RANKS:
        raise ValueError(f"expected a whole number from 1 to {MOST_RANKS}, not {value!r:.60}")
    return value


def _seconds(value: Any) -> float:
    if type(value) not in (int, float) or not 0 < value <= MOST_SECONDS:
        wanted = f"seconds above 0 and up to {MOST_SECONDS}, without quotes or a unit"
        raise ValueError(f"expected {wanted}, not {value!r:.60}")
    return float(value)


WeightMap: TypeAlias = dict[str | tuple[str, ...], str | list[str]]


def _weights(value: Any) -> str | WeightMap:
    """Read a port's map of weights. Several names, on either side, may be separated by commas."""
    if isinstance(value, str):
        return _module_attr(str(value))
    if not isinstance(value, dict):
        raise ValueError("expected a mapping of names, or the module:attr of one")
    found: WeightMap = {}
    for key, source in value.items():
        own, theirs = comma_separated(key), as_list(source)
        if not (own and isinstance(theirs, list) and theirs):
            raise ValueError(f"{key!r:.60} needs the name of a weight, or a list of names")
        if wrong := [name for name in theirs if not isinstance(name, str)]:
            raise ValueError(f"{key!r:.60} has {wrong[0]!r:.60}; put a name in quotes")
        names = list(map(str, theirs))
        found[tuple(own) if own[1:] else own[0]] = names if names[1:] else names[0]
    return found


ModuleAttr = Annotated[str, AfterValidator(_module_attr)]
Dtypes = Annotated[tuple[Annotated[str, parts.word(parse_dtype)], ...], BeforeValidator(as_list)]
Derivatives = Annotated[
    tuple[Annotated[str, parts.word(usual_spelling)], ...], BeforeValidator(as_list)
]


class GraphSpec(SpecPart):
    """How to draw a random program from the ops of the catalogue."""

    size: Range
    favour: Annotated[tuple[Annotated[str, parts.word(folded)], ...], BeforeValidator(as_list)] = ()
    in_place: Flag = False

    @property
    def sizes(self) -> tuple[int, int]:
        low, high = (end.text for end in (self.size.min, self.size.max))
        are_numbers = re.fullmatch(r"[0-9]{1,9} [0-9]{1,9}", f"{low} {high}")
        return (int(low), int(high)) if are_numbers else (0, 0)

    @model_validator(mode="after")
    def _plain_size(self) -> Self:
        low, high = self.sizes
        if not 1 <= low <= high <= MAX_GRAPH_SIZE:
            raise ValueError(f"`size` must be a range of whole numbers from 1 to {MAX_GRAPH_SIZE}")
        return self


class SpecFile(SpecPart):
    id: Annotated[str, Field(min_length=1)] | None = None
    summary: str = ""
    op: Annotated[str, AfterValidator(_op_name)] | None = None
    kernels: dict[Framework, Annotated[str, AfterValidator(_kernel)]] = Field(default_factory=dict)
    dims: dict[str, Range] = Field(default_factory=dict)
    inputs: Annotated[dict[str, InputSpec], Field(min_length=1)]
    params: dict[str, ParamSpec] = Field(default_factory=dict)
    rarely: tuple[RareSpec, ...] = ()
    forward: Expression
    let: dict[str, Expression] = Field(default_factory=dict)
    backward: dict[str, Expression] = Field(default_factory=dict)
    band: BandSpec = BandSpec()
    examples: tuple[dict[str, Any], ...] = ()
    functions: dict[str, FunctionSpec] = Field(default_factory=dict)
    steps: Annotated[Formula, PlainValidator(_steps)] | None = None
    static: Names = (FORWARD,)
    recompute: Names = (FORWARD,)
    mesh: Annotated[tuple[int, ...], AfterValidator(_mesh)] = (RANKS,)
    capture: Flag = False
    graph: GraphSpec | None = None
    function: ModuleAttr | None = None
    reference: ModuleAttr | None = None
    framework: Framework | None = None
    overwrites: Names = ()
    derivatives: Derivatives = ()
    dtypes: Annotated[Dtypes, Field(min_length=1)] = ("float32",)
    step: Annotated[str, AfterValidator(_step)] | None = None
    model: ModuleAttr | None = None
    batch: ModuleAttr | None = None
    ranks: Annotated[int, PlainValidator(_ranks)] = 1
    reference_model: ModuleAttr | None = None
    reference_batch: ModuleAttr | None = None
    weights: Annotated[str | WeightMap, PlainValidator(_weights)] | None = None
    timeout: Annotated[float, PlainValidator(_seconds)] | None = None

    def rare_entries(self, pinned: Collection[str]) -> list[int]:
        """Return the positions of the entries under `rarely` that replace nothing pinned."""
        replaced = ({*entry.inputs, *entry.params} for entry in self.rarely)
        return [position for position, names in enumerate(replaced) if names.isdisjoint(pinned)]

    def with_rare(self, entry: int) -> Self:
        sections = self.rarely[entry].sections.items()
        return self.model_copy(update={key: getattr(self, key) | own for key, own in sections})

    @property
    def declares_only_zeros(self) -> bool:
        """Whether `backward` says that every gradient is zero, as for `round`."""
        wanted = (name for name, x in self.inputs.items() if x.differentiable)
        zeros = {name for name, x in self.backward.items() if x.is_zero}
        return not self.graph and zeros.issuperset(wanted)

    @property
    def is_user_code(self) -> bool:
        """Return True if the spec names a function or a training step, which a run imports."""
        return bool(self.function or self.step)

    @property
    def imports(self) -> dict[str, str]:
        """Return the module:attr of each key that has one."""
        values = {key: getattr(self, key) for key in IMPORTED_KEYS}
        return {key: str(value) for key, value in values.items() if isinstance(value, str)}

    @property
    def step_mode(self) -> Mode:
        """Return a step's one mode. gradspec knows its ranks, but not what else it uses."""
        return Mode.parse("sharded" if self.ranks > 1 else "eager")

    @property
    def is_behaviour(self) -> bool:
        """Return True if the spec is more than one expression, and so needs a script."""
        return not self.is_user_code and bool(
            self.model_fields_set & {"functions", "steps", "static", "recompute", "mesh", "capture"}
            or any(x.closed or x.placement is not None for x in self.inputs.values())
            or any(name in FUNCTION_VERBS for name, _ in self.forward.calls())
        )

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {k: v for k, v in value.items() if v is not None or k not in cls.model_fields}


class GraphFile(SpecFile):
    """A spec with `graph`, whose inputs and forward are drawn anew for each structure."""

    inputs: dict[str, InputSpec] = Field(default_factory=dict)
    forward: Expression = read_formula(0)


class FunctionFile(SpecFile):
    """A spec that has `function` in place of `forward`."""

    forward: Expression = read_formula(0)
    framework: Framework


class StepFile(FunctionFile):
    """A spec that names a training step, with its model and its batch."""

    inputs: dict[str, InputSpec] = Field(default_factory=dict)
    step: Annotated[str, AfterValidator(_step)]
    reference: ModuleAttr
    model: ModuleAttr
    batch: ModuleAttr
