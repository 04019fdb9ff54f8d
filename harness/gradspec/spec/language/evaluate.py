"""Evaluate a formula. Plain numbers are computed here, and ops on tensors go to `call`."""

import ast
import inspect
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

import refgrad
from gradspec.program.defined import DefinedOp
from gradspec.program.dtypes import DTYPE_SPELLINGS
from gradspec.program.interpreter.programs import SHAPE_ERRORS, kind_of
from gradspec.program.limits.options import check_option
from gradspec.program.limits.sizes import TooLarge, check_call
from gradspec.program.signature import signature
from gradspec.spec.bundled import is_bundled_file, op_spec
from gradspec.spec.language.builtins import CONSTANTS, HELPERS, ON_NUMBERS, OPERATORS, Call
from gradspec.spec.language.formula import Formula
from gradspec.spec.place import InvalidDraw, Oversize, SpecError
from gradspec.text import folded
from refgrad import Tensor
from refgrad.ops.facts import FACTS

_COMPARISONS = {"greater", "greater_equal", "less", "less_equal", "equal", "not_equal"}
_MAX_ITEMS = 1000

limits_bundled = ContextVar("limits_bundled", default=False)
"""Whether the limits on sizes hold for the bundled specs too."""


def on_reference(op: str, *inputs: Any, **options: Any) -> Any:
    return refgrad.OPS[op](*inputs, **options)


def evaluate(
    formula: Formula,
    lookup: Callable[[str], Any],
    call: Call = on_reference,
    on_assign: Callable[[str, Any], None] = lambda name, value: None,
    verbs: Mapping[str, Callable[..., Any]] = MappingProxyType({}),
    on_value: Callable[[ast.expr], None] = lambda node: None,
) -> Any:
    """Return the value of a formula. `lookup` raises KeyError for a name that it does not know."""
    evaluator = _Evaluator(formula, lookup, call, verbs, on_value)
    for target, expression in formula.steps:
        value = evaluator.value(expression)
        names = [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
        values = [value] if isinstance(target, ast.Name) else value
        if not isinstance(values, list | tuple) or len(values) != len(names):
            raise InvalidDraw(formula.place(target), f"the right side is not {len(names)} values")
        for name, item in zip(names, values, strict=True):
            evaluator.assigned[name] = item
            on_assign(name, item)
    return evaluator.value(formula.result)


def has_tensor(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(has_tensor, value))
    if isinstance(value, slice):
        return has_tensor((value.start, value.stop, value.step))
    return isinstance(value, Tensor)


@dataclass
class _Evaluator:
    formula: Formula
    lookup: Callable[[str], Any]
    call: Call
    verbs: Mapping[str, Callable[..., Any]]
    on_value: Callable[[ast.expr], None]
    assigned: dict[str, Any] = field(default_factory=dict)

    def value(self, node: ast.expr | None) -> Any:
        try:
            if node is None:
                return None
            result = self._value(node)
            self.on_value(node)
            if isinstance(result, int) and result.bit_length() > 62:
                return float(result)
            if isinstance(result, tuple) and _item_count(result) > _MAX_ITEMS:
                raise TooLarge(f"the tuple is over the limit of {_MAX_ITEMS:,} items")
        except SpecError:
            raise
        except RecursionError:
            cause = "names and calls that depend on each other are nested too deeply"
            raise Oversize(self.formula.place(node), cause) from None
        except TooLarge as error:
            raise Oversize(self.formula.place(node), str(error)) from None
        except OverflowError:
            raise InvalidDraw(self.formula.place(node), "the number is out of range") from None
        except (*SHAPE_ERRORS, AttributeError) as error:
            raise InvalidDraw(self.formula.place(node), str(error)) from error
        return result

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self._named(name)
            case ast.Tuple(items) | ast.List(items):
                return tuple(map(self.value, items))
            case ast.Slice(start, stop, step):
                return slice(self.value(start), self.value(stop), self.value(step))
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(owner, index):
                base, key = self.value(owner), self.value(index)
                if has_tensor(key):
                    raise ValueError("a tensor cannot be a subscript; use take or take_along_axis")
                is_tensor = type(base) is Tensor
                return self._op("getitem", [base], {"key": key}) if is_tensor else base[key]
            case ast.IfExp(test, chosen, otherwise):
                return self.value(chosen if self._condition(test) else otherwise)
            case ast.BoolOp(operator, items):
                for item in items:
                    if bool(last := self._condition(item)) == isinstance(operator, ast.Or):
                        break
                return last
            case ast.UnaryOp(ast.Not(), operand):
                return not self._condition(operand)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.value(operand)
            case ast.UnaryOp(operator, operand):
                return self._operator(operator, self.value(operand))
            case ast.Compare(left, [ast.Is() | ast.IsNot() as operator], [right]):
                return (self.value(left) is self.value(right)) == isinstance(operator, ast.Is)
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._operator(operator, self.value(left), self.value(right))
            case ast.Call(ast.Name(name), arguments, keywords):
                options = {str(keyword.arg): self.value(keyword.value) for keyword in keywords}
                return self._function(name, [self.value(a) for a in arguments], options)
        raise AssertionError(f"the parser let {ast.dump(node)} through")

    def _named(self, name: str) -> Any:
        try:
            return self.assigned[name] if name in self.assigned else self.lookup(name)
        except KeyError:
            if name not in CONSTANTS:
                raise ValueError(f"{name!r} has no value here") from None
            return CONSTANTS[name]

    def _condition(self, node: ast.expr) -> Any:
        if has_tensor(condition := self.value(node)):
            raise ValueError("a tensor cannot be a condition here; use where(condition, x, y)")
        return condition

    def _attribute(self, owner: Any, name: str) -> Any:
        if not isinstance(owner, Tensor):
            raise ValueError(f"only a tensor has .{name}, and this is {owner!r}")
        if name not in ("T", "mT", "mH"):
            return getattr(owner, name)
        if owner.ndim < 2 or (name == "T" and owner.ndim > 2):
            raise ValueError(f".{name} does not apply to shape {owner.shape}")
        axes = (*range(owner.ndim - 2), owner.ndim - 1, owner.ndim - 2)
        transposed = self.call("permute_dims", owner, axes=axes)
        return HELPERS["conjugated"](self.call, transposed) if name == "mH" else transposed

    def _operator(self, operator: ast.AST, *operands: Any) -> Any:
        op, on_numbers = OPERATORS[type(operator)]
        if any(isinstance(operand, Tensor) for operand in operands):
            if op is None:
                raise ValueError("// and % apply to plain numbers only")
            return self._op(op, operands, {})
        joins_tuples = op == "add" and all(isinstance(operand, tuple) for operand in operands)
        if not (joins_tuples or op in _COMPARISONS or all(map(_is_number, operands))):
            raise ValueError(f"arithmetic needs numbers or tensors, not {operands!r:.100}")
        return on_numbers(*operands)

    def _function(self, name: str, arguments: list[Any], options: dict[str, Any]) -> Any:
        if name in self.verbs:
            return _applied(name, self.verbs[name], arguments, options)
        if name in HELPERS:
            return HELPERS[name](self.call, *arguments, **options)
        given = [*arguments, *options.values()]
        if name == "len" or (name in ON_NUMBERS and not has_tensor(given)):
            return ON_NUMBERS[name](*arguments)
        return self._op(name, arguments, options)

    def _op(self, op: str, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
        expected = signature(op)
        if len(arguments) > len(expected.inputs):
            raise ValueError(f"too many inputs for {expected}")
        given = {
            **expected.inputs,
            **dict(zip(expected.inputs, arguments, strict=False)),
        } | keywords
        inputs = [self._input(op, name, given[name]) for name in expected.inputs]
        options = {name: given.get(name, default) for name, default in expected.options.items()}
        if has_tensor(list(options.values())):
            raise ValueError(f"an option cannot be a tensor: {expected}")
        if op == "astype" and isinstance(dtype := options["dtype"], str):
            options["dtype"] = DTYPE_SPELLINGS.get(folded(dtype), dtype)
        # Bundled formulas have no limits, as they give the band of a user's program of any size.
        if limits_bundled.get() or not is_bundled_file(self.formula.places[0].file):
            for name, value in options.items():
                check_option(op, name, value)
            check_call(op, inputs, options)
        if has_tensor(inputs):
            return self.call(op, *inputs, **options)
        constant = on_reference(op, *inputs, **options)
        if not isinstance(constant, Tensor) or constant.shape:
            raise ValueError(f"{op} needs a tensor")
        return constant.numpy().item()

    def _input(self, op: str, name: str, value: Any) -> Any:
        if isinstance(value, tuple) if isinstance(op, DefinedOp) else name == "arrays":
            if not (isinstance(value, tuple) and value and all(type(x) is Tensor for x in value)):
                raise ValueError(f"{op} takes a list of tensors")
            return tuple(self._tensor(op, name, item) for item in value)
        if not isinstance(value, Tensor):
            if not (_is_number(value) or (value is None and signature(op).inputs[name] is None)):
                raise ValueError(f"{name!r} of {op} must be a tensor or a number, not {value!r}")
            return None if value is None else float(value)
        return self._tensor(op, name, value)

    def _tensor(self, op: str, name: str, value: Tensor) -> Any:
        kind = kind_of(value)
        if kind == "float" or _takes(op, name, kind):
            return value
        if kind == "int":
            raise ValueError(f"{name!r} of {op} cannot be an integer tensor")
        return self.call("where", value, 1.0, 0.0)


def _takes(op: str, name: str, kind: str) -> bool:
    """Return True if this input takes integers or a mask as they are, without conversion."""
    if FACTS[op].takes_integers or (name, kind) == ("attn_mask", "bool"):
        return True
    spec = op_spec(op)
    return spec is not None and name in spec.body.inputs and spec.body.inputs[name].kind == kind


def _applied(name: str, verb: Callable[..., Any], arguments: list[Any], options: Any) -> Any:
    try:
        inspect.signature(verb).bind(*arguments, **options)
    except TypeError as error:
        raise ValueError(f"{name}: {error}") from None
    return verb(*arguments, **options)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _item_count(value: Any) -> int:
    return 1 + sum(map(_item_count, value)) if isinstance(value, tuple) else 1
