"""Read the worked examples of a spec."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import numpy as np

from gradspec.errors import unknown
from gradspec.program.differentiation import gradient_key
from gradspec.program.domain import Domain
from gradspec.program.dtypes import FORMATS, Array, by_parts
from gradspec.program.ir import Input, Kind, fresh_name
from gradspec.program.limits.sizes import MAX_RANK
from gradspec.spec.behaviours.instance import BehaviourInstance, lower_behaviour
from gradspec.spec.complex_input import for_dtype
from gradspec.spec.document import Key, Text
from gradspec.spec.language.evaluate import evaluate
from gradspec.spec.language.formula import parse_formula
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, Instance, flatten, lower
from gradspec.spec.model import InputSpec
from gradspec.spec.parts import plain
from gradspec.spec.place import InvalidDraw, Place, SpecError

_REAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_COMPLEX = re.compile(rf"[-+]?(?:{_REAL} ?[-+] ?)?{_REAL}j", re.ASCII)


@dataclass(frozen=True)
class Claim:
    """The value that an example states for one output or gradient."""

    key: str
    written: Array
    place: Place

    def tolerance(self) -> Array:
        """Return half a unit in the last digit, assuming at least three significant digits."""

        def half_unit(number: float) -> float:
            if not number or not np.isfinite(number):
                return 1e-9
            digits = Decimal(repr(float(number)))
            last = min(int(digits.as_tuple().exponent), digits.adjusted() - 2)
            return float(0.5 * 10.0**last + 1e-12 * abs(number))

        def of_parts(part: Array) -> Array:
            return np.reshape([half_unit(number) for number in part.flat], part.shape)

        return np.asarray(np.abs(by_parts(of_parts, self.written)))


@dataclass(frozen=True)
class Example:
    instance: Instance | BehaviourInstance
    inputs: Mapping[str, Array]
    cotangents: Sequence[Array]
    """The cotangents that the example gives. If it gives none, they are all ones."""
    claims: tuple[Claim, ...]
    place: Place

    @property
    def is_complex(self) -> bool:
        return any(map(np.iscomplexobj, self.inputs.values()))


def read_example(spec: Spec, index: int) -> Example:
    """Read one example of a spec, or raise `SpecError`."""
    given = spec.body.examples[index]
    is_complex = any(_has_complex(given.get(name)) for name in spec.body.inputs)
    return _ExampleReader(for_dtype(spec, "complex128") if is_complex else spec, index).read()


def _has_complex(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_has_complex, value))
    return isinstance(value, str) and bool(_COMPLEX.fullmatch(value))


def _with_complex(value: Any) -> Any:
    """Read text such as 1+2j, for which YAML has no type."""
    if isinstance(value, tuple):
        return tuple(map(_with_complex, value))
    return complex(value.replace(" ", "")) if _has_complex(value) else value


class _ExampleReader:
    def __init__(self, spec: Spec, index: int) -> None:
        self.spec = spec
        self.given = spec.body.examples[index]
        self.key: Key = ("examples", index)
        self.arrays: dict[str, Array] = {}
        self.settings: dict[str, Any] = {}

    def fail(self, cause: str, *key: str | int) -> SpecError:
        return SpecError(self.spec.place(*self.key, *key), cause)

    def read(self) -> Example:
        body = self.spec.body
        if not self.given.keys() & {"out", "grad", "shows"}:
            raise self.fail("an example must state `out` or `grad`")
        inputs = {name: self.declared(name) for name in body.inputs}
        self.read_settings()
        inputs = {name: self.with_domain(body.inputs[name], x) for name, x in inputs.items()}
        lower_spec = lower_behaviour if body.is_behaviour else lower
        instance = lower_spec(self.spec, self.settings, inputs)
        count = len(instance.structure("float64").cotangents)
        is_tuple = instance.returns_tuple if isinstance(instance, Instance) else count != 1
        cotangents, place = self.arrays_of("g", count, is_tuple), self.spec.place(*self.key)
        if not (claims := tuple(self.claims(instance))):
            raise self.fail("the example states no value, so nothing is checked")
        return Example(instance, self.arrays, cotangents, claims, place)

    def literal(self, value: Any, *key: str | int) -> Any:
        try:
            return plain(value)
        except ValueError as error:
            raise self.fail(str(error), *key) from None

    def array(self, value: Any, kind: Kind, *key: str | int) -> Array:
        literal = self.literal(value, *key)
        try:
            array = np.array(_with_complex(literal))
        except ValueError:
            raise self.fail("the rows of this array differ in length", *key) from None
        if array.ndim > MAX_RANK:
            raise self.fail(f"this array is over the limit of {MAX_RANK} axes", *key)
        if array.size and array.dtype.kind not in {"float": "ifc", "int": "i", "bool": "bi"}[kind]:
            raise self.fail(f"expected an array of {kind} values", *key)
        return array.astype(Input("", (), kind, is_complex=np.iscomplexobj(array)).wide_dtype)

    def several(self, value: Any, count: int | None, *key: str | int) -> list[Any]:
        if not isinstance(value, list) or not value or count not in (None, len(value)):
            raise self.fail(f"expected a list of {count or 'some'} arrays", *key)
        return value

    def declared(self, name: str) -> Declared:
        described, value = self.spec.body.inputs[name], self.given.get(name)
        if self.literal(value, name) is None:
            if not (described.optional or described.when):
                raise self.fail(f"the example gives no value for {name!r}")
            return None
        inputs, items = [], self.several(value, None, name) if described.count else [value]
        for position, item in enumerate(items):
            own = fresh_name(f"{name}{position}" if described.count else name, self.arrays)
            array = self.array(item, described.kind, name)
            inputs.append(x := described.as_input(own, array.shape, Domain()))
            if np.iscomplexobj(array) and not x.is_complex:
                raise self.fail(f"{name} is real in every dtype", name)
            self.arrays[own] = x.holding(array)
        if isinstance(described.shape, tuple):
            self.match_shape(name, [size.result for size in described.shape], inputs[0].shape)
        return tuple(inputs) if described.count else inputs[0]

    def with_domain(self, described: InputSpec, x: Declared) -> Declared:
        """Give a float input its domain, so that a failed example is not shrunk out of it."""
        if isinstance(x, tuple):
            return tuple(replace(item, domain=self.domain(described, item)) for item in x)
        return x and replace(x, domain=self.domain(described, x))

    def domain(self, described: InputSpec, x: Input) -> Domain:
        """Return no limits if they depend on other inputs, or the example lies outside them."""
        bounds = described.domain
        ends = (bounds.min or bounds.above, -np.inf), (bounds.max or bounds.below, np.inf)
        try:
            low, high = (float(evaluate(f, self.settings.__getitem__)) if f else v for f, v in ends)
        except (InvalidDraw, TypeError, ValueError):
            return x.domain
        domain = Domain(low, high, bool(bounds.above), bool(bounds.below))
        array = self.arrays[x.name]
        rounded = [FORMATS[dtype].as_input(array) for dtype in ("float16", "float32", "float64")]
        # This bounds the rounding to bfloat16, whose library takes half a second to import.
        slack = np.where(np.isin(array, (low, high)), 0, FORMATS["bfloat16"].roundoff)
        rounded += [array * (1 - slack), array * (1 + slack)]
        return domain if x.kind == "float" and all(map(domain.admits, rounded)) else x.domain

    def match_shape(self, name: str, sizes: list[ast.expr], shape: tuple[int, ...]) -> None:
        """Read the dims from an array's shape, and check them against the dims already known."""
        invalid = self.fail(f"shape {shape} does not match the declared shape of {name!r}", name)
        dots = [isinstance(size, ast.Constant) and size.value is ... for size in sizes]
        if len(shape) < len(sizes) - any(dots) or (len(shape) > len(sizes) and not any(dots)):
            raise invalid
        split = dots.index(True) if any(dots) else len(sizes)
        before = zip(sizes[:split], shape, strict=False)
        for size, actual in (*before, *zip(sizes[:split:-1], shape[::-1], strict=False)):
            if isinstance(size, ast.Name) and size.id in self.spec.body.dims:
                if self.settings.setdefault(size.id, actual) != actual:
                    raise invalid
            elif isinstance(size, ast.Constant) and size.value != actual:
                raise invalid

    def read_settings(self) -> None:
        body, defaults = self.spec.body, self.spec.defaults()
        for name in (name for name in body.dims if name in self.given):
            size = self.given[name]
            if type(size) is not int or size < 0:
                raise self.fail(f"{name} must be a whole number", name)
            if (found := self.settings.setdefault(name, size)) != size:
                raise self.fail(f"{name} is {found} in the arrays of this example", name)
        for name, ends in body.dims.items():
            match ends.min.result, ends.max.result:
                case ast.Constant(int(low)), ast.Constant(high) if low == high:
                    self.settings.setdefault(name, low)
        for name, param in body.params.items():
            value = self.given.get(name)
            if isinstance(value, Text) and param.subscript_of:
                subscript = parse_formula(f"key[{value}]", value.places)
                for error in subscript.errors(["key"]):
                    raise error
                self.settings[name] = evaluate(subscript, {"key": np.s_}.__getitem__)
            elif name in self.given:
                self.settings[name] = self.literal(value, name)
            elif param.choices and len(param.choices) == 1:
                self.settings[name] = param.choices[0]
            elif name in defaults:
                self.settings[name] = defaults[name]
            else:
                raise self.fail(f"the example gives no value for {name!r}")

    def arrays_of(self, key: str, count: int, is_tuple: bool) -> list[Array]:
        if key not in self.given:
            return []
        values = self.several(self.given[key], count, key) if is_tuple else [self.given[key]]
        return [self.array(item, "float", key) for item in values]

    def claims(self, instance: Instance | BehaviourInstance) -> Iterator[Claim]:
        observed = instance.structure("float64").observe_steps
        keys = [step.key for step in observed if step.role == "output"]
        outputs = instance.program.outputs if isinstance(instance, Instance) else keys
        is_tuple = instance.returns_tuple if isinstance(instance, Instance) else len(keys) != 1
        written = self.arrays_of("out", len(outputs), is_tuple)
        for name, array in zip(outputs, written, strict=False):
            yield Claim(name, array, self.spec.place(*self.key, "out"))
        if not isinstance(shows := self.given.get("shows", {}), dict):
            raise self.fail("`shows` must map what the steps expect to values", "shows")
        for key, value in shows.items():
            place = self.spec.place(*self.key, "shows", key)
            yield Claim(key, self.array(value, "float", "shows", key), place)
        gradients = self.given.get("grad", {})
        if not isinstance(gradients, dict) or ("grad" in self.given and not gradients):
            raise self.fail("`grad` must map inputs to their gradients", "grad")
        valid = [n for n, x in instance.inputs.items() if x and flatten(x)[0].differentiated]
        for name, value in gradients.items():
            if name not in valid:
                raise self.fail(unknown("differentiated input", name, valid), "grad", name)
            inputs, place = flatten(instance.inputs[name]), self.spec.place(*self.key, "grad", name)
            is_list = isinstance(instance.inputs[name], tuple)
            values = self.several(value, len(inputs), "grad", name) if is_list else [value]
            for x, item in zip(inputs, values, strict=True):
                yield Claim(gradient_key(x.name), self.array(item, "float", "grad", name), place)
