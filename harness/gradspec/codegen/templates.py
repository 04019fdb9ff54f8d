"""Source templates for the ops of a bundled backend.

A template is a format string or a function that refers to the op's inputs and options by name. If
it leaves one out, cases that set it to anything but its default are unsupported.
"""

import inspect
import pkgutil
import re
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeAlias

from gradspec.codegen.source import literal
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape, format_of, is_complex_dtype
from gradspec.program.ir import Argument, Input, Node
from gradspec.program.signature import signature
from refgrad.ops.define import Axes
from refgrad.ops.windows.tables import Sizes


@dataclass(frozen=True)
class Assembled:
    """A template that composes an op which the framework lacks. Results say that it is composed."""

    template: str | Callable[..., str]


Types: TypeAlias = Mapping[str, Input]
Template: TypeAlias = str | Callable[..., str] | Assembled


_MOST_HORNER_STEPS = 70
"""Python limits how deeply brackets nest."""
_ARITHMETIC = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "pow": "**"}
_ORDER = {"greater": ">", "greater_equal": ">=", "less": "<", "less_equal": "<="}
_SYMBOLS = {**_ARITHMETIC, **_ORDER, "equal": "==", "not_equal": "!="}
OPERATORS = {op: f"{{x.plain}} {symbol} {{y.plain}}" for op, symbol in _SYMBOLS.items()}
"""Templates for the ops that every framework writes with Python's operators."""


class Code(str):
    """The source of a tensor argument, with its shape. Names in it are marked: see `names.py`."""

    shape: Shape
    plain: str
    """The same source, except that a constant is a Python number and not a tensor."""
    dtype: str
    """The dtype in which the op computes."""
    is_half: bool
    """Whether the op computes in half precision."""
    is_complex: bool
    """Whether the op computes in a complex dtype."""

    @property
    def ndim(self) -> int:
        return len(self.shape)


def gathered(package: str, path: Iterable[str]) -> dict[str, Template]:
    """Merge the `TEMPLATES` of all modules in a package. Each module holds one family of ops."""
    modules = (import_module(f"{package}.{found.name}") for found in pkgutil.iter_modules(path))
    return {op: template for module in modules for op, template in module.TEMPLATES.items()}


def gathered_helpers(package: str, path: Iterable[str]) -> dict[str, str]:
    """Collect the `HELPERS` of a package's modules: functions that templates call, by name."""
    modules = (import_module(f"{package}.{found.name}") for found in pkgutil.iter_modules(path))
    sources = (source for module in modules for source in getattr(module, "HELPERS", ()))
    return {re.findall(r"^def (\w+)\(", source, re.MULTILINE)[0]: source for source in sources}


def for_each(ops: str, template: str) -> dict[str, str]:
    """Give one format string to several ops, separated by spaces. `{op}` is each op's name."""
    return {op: template.replace("{op}", op) for op in ops.split()}


def subscripted(x: Code, key: Any) -> str:
    """Write `x[key]` with slices in colon notation."""

    def part(item: Any) -> str:
        if not isinstance(item, slice):
            return literal(item)
        ends = (item.start, item.stop, *([] if item.step is None else [item.step]))
        return ":".join("" if end is None else literal(end) for end in ends)

    return f"{x}[{', '.join(map(part, key if isinstance(key, tuple) else [key])) or '()'}]"


def indexed(x: Code, indices: Code, axis: int) -> str:
    """Index along an axis. Unlike a gather op, this takes negative indices of any rank."""
    return f"{x}[{':, ' * (axis % x.ndim)}{indices}]"


def every_axis(x: Code, axis: Axes) -> str:
    return literal(tuple(range(x.ndim)) if axis is None else axis)


def per_axis(option: Sizes, rank: int) -> Shape:
    return tuple(option) if isinstance(option, Sequence) else (option,) * rank


def einsum(module: str, x: Code, y: Code | None, z: Code | None, equation: str) -> str:
    return f"{module}.einsum({equation!r}, {', '.join(filter(None, (x, y, z)))})"


def lstsq_driver(driver: str | None, rcond: float | None, residuals: bool) -> str | None:
    """Choose LAPACK's driver. The default, gelsy, computes no residuals and no singular values."""
    if not residuals and rcond is None:
        return driver
    if driver == "gelsy":
        raise Unsupported("the driver gelsy computes no residuals and no singular values")
    return driver or ("gels" if residuals else "gelsd")


def setitem_on_clone(x: Code, value: Code, key: Any) -> str:
    return f"(__copy := {x}.clone(), __copy.__setitem__({literal(key)}, {value}))[0]"


def strided_positions(arange: str, size: Shape, stride: Shape, offset: int) -> str:
    """Return source for the vector of the row-major positions that `as_strided` reads."""
    terms = [
        f"{arange}({count}).reshape({(count, *(1,) * (len(size) - 1 - axis))}) * {step}"
        for axis, (count, step) in enumerate(zip(size, stride, strict=True))
    ]
    return f"({' + '.join(terms or [f'{arange}(1)'])} + {offset}).flatten()"


def spread_indices(indices: Code, shape: Shape, axis: int) -> str:
    """Repeat a vector of indices along every axis of `shape` but one, as a scatter takes them."""
    along = tuple(size if a == axis % len(shape) else 1 for a, size in enumerate(shape))
    return f"{indices}.reshape({along}).expand({shape})"


def horner(p: Code, x: Code) -> str:
    """Evaluate a polynomial, with one step for each coefficient."""
    if p.shape[0] > _MOST_HORNER_STEPS:
        raise Unsupported(f"polyval is assembled for up to {_MOST_HORNER_STEPS} coefficients")
    result = f"{x} * 0 + {p}[:1].sum()"
    for position in range(1, p.shape[0]):
        result = f"({result}) * {x} + {p}[{position}]"
    return result


def with_bias(source: str, bias: Code | None, rank: int) -> str:
    """Add a bias along the channels, which come before `rank` spatial axes."""
    return source if bias is None else f"{source} + {bias}[:{', None' * rank}]"


def per_channel(x: Code, weight: Code) -> str:
    """Reshape a weight with one value, or one for each channel, so that it broadcasts with `x`."""
    shape = () if weight.shape in ((), (1,)) else (*weight.shape, *[1] * (x.ndim - 2))
    return f"{weight}.reshape({shape})"


def parameters(template: Template) -> list[str]:
    if isinstance(template, Assembled):
        return parameters(template.template)
    if not isinstance(template, str):
        return list(inspect.signature(template).parameters)
    fields = (field for _, field, _, _ in string.Formatter().parse(template) if field)
    return [field.partition(".")[0] for field in fields]


def render(
    template: Template, node: Node, types: Types, dtype: str, scalar: Callable[[float, str], str]
) -> str:
    """Write one op call. A function gets options as values, a format string as source.

    A function that serves several ops needs a default for each option that one of them lacks.
    """
    if isinstance(template, Assembled):
        return render(template.template, node, types, dtype, scalar)

    def code(argument: Argument) -> Code | None:
        if argument is None:
            return None
        if isinstance(argument, float):
            result = Code(scalar(argument, dtype))
            result.shape = ()
            is_negative = literal(argument).startswith("-") and argument != 0
            result.plain = f"({literal(argument)})" if is_negative else literal(argument)
        else:
            result = Code(argument if isinstance(argument, str) else f"[{', '.join(argument)}]")
            result.shape = types[argument if isinstance(argument, str) else argument[0]].shape
            result.plain = result
        result.dtype = dtype
        result.is_half, result.is_complex = format_of(dtype).is_half, is_complex_dtype(dtype)
        return result

    inputs = dict(zip(signature(node.op).inputs, map(code, node.arguments), strict=True))
    if isinstance(template, str):
        return template.format(**inputs, **{k: literal(v) for k, v in node.options.items()})
    given = {**inputs, **node.options}
    return template(**{name: given[name] for name in parameters(template) if name in given})
