"""The op that a spec defines: its signature, and its function on the reference."""

import ast
import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from inspect import Parameter, Signature
from typing import Any, Self

import numpy as np

import refgrad
from gradspec.program.defined import DefinedOp
from gradspec.program.interpreter.programs import kind_of
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.defined.data import definition_in
from gradspec.spec.defined.facts import facts_of, is_composite
from gradspec.spec.defined.links import called_ops
from gradspec.spec.defined.shapes import dims_of
from gradspec.spec.language.builtins import Call
from gradspec.spec.language.evaluate import evaluate, on_reference
from gradspec.spec.language.formula import Formula
from gradspec.spec.loader import Spec
from gradspec.spec.model import ParamSpec, SpecFile
from gradspec.spec.place import InvalidDraw, SpecError
from refgrad import Tensor
from refgrad.core import DType, is_complex, is_float, real_dtype
from refgrad.ops.define import narrowed
from refgrad.primitives.elementwise import widest
from refgrad.tensors import as_tensor

_WORKING = np.dtype(np.float64)


class SpecOp(DefinedOp):
    spec: Spec

    def __new__(cls, spec: Spec) -> Self:
        return super().__new__(cls, spec.body.op)

    def __init__(self, spec: Spec) -> None:
        """`spec` is linked, and has no errors."""
        body = self.body = spec.body
        self.definition, self.callees = definition_in(spec.document), tuple(called_ops(body))
        parts = [self, self.definition, sorted(op.identity for op in self.callees)]
        self.identity = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
        self.spec = replace(spec, defined=self)
        self.defaults = {name: _default(body, name, x) for name, x in body.params.items()}
        self.facts = facts_of(body, {k for k, x in self.defaults.items() if x is not REQUIRED})
        self.is_composite = is_composite(body.forward)
        self.function, self.call = self._function(), self._call()

    def __reduce__(self) -> tuple[Any, ...]:
        return SpecOp, (replace(self.spec, defined=None),)

    def _call(self) -> Formula:
        body = self.body
        keywords = [ast.keyword(name, ast.Name(name)) for name in body.params]
        call = ast.Call(ast.Name(self), [ast.Name(name) for name in body.inputs], keywords)
        given = [*body.inputs, *(f"{name}={name}" for name in body.params)]
        return Formula(f"{self}({', '.join(given)})", (), call, (self.spec.place("op"),))

    def names(self, inputs: Sequence[Any], options: Mapping[str, Any]) -> dict[str, Any]:
        """Return all that the formulas may read, or raise ValueError if the call does not fit."""
        given = {**self.defaults, **options}
        for (name, described), value in zip(self.body.inputs.items(), inputs, strict=True):
            if value is None and not (described.optional or described.when):
                raise ValueError(f"{self}: {name} is missing")
            if value is not None and isinstance(value, list | tuple) != bool(described.count):
                raise ValueError(f"{self}: {name} is {'' if described.count else 'not '}a list")
            given[name] = _mapped(as_tensor, value)
            if described.kind != "float" and {*map(kind_of, _flat([given[name]]))} - {
                described.kind
            }:
                raise ValueError(f"{self}: {name} must have the dtype {described.kind}")
        try:
            return given | dims_of(self.body, given)
        except SpecError:
            raise
        except ValueError as error:
            raise ValueError(f"{self}: {error}") from None

    def forward(self, inputs: Sequence[Any], options: Mapping[str, Any], call: Call) -> Any:
        """Evaluate `forward`, with each op in it run by `call`."""
        formula, names = self.body.forward, self.names(inputs, options)

        def lookup(name: str) -> Any:
            if name in self.body.dims and name not in names:
                cause = f"the shapes of the inputs do not show {name}; make it a param"
                raise InvalidDraw(self.spec.place("dims", name), cause)
            return names[name]

        result, place = evaluate(formula, lookup, call), formula.place(formula.result)
        outputs = result if isinstance(result, tuple) else (result,)
        if not outputs or not all(isinstance(output, Tensor) for output in outputs):
            raise InvalidDraw(place, "forward must give a tensor, or a tuple of tensors")
        given = {id(x) for x in _flat(names[name] for name in self.body.inputs)}
        if outputs[1:] and len({*map(id, outputs)} - given) < len(outputs):
            cause = "an output repeats an input or another output; write it as x * 1"
            raise InvalidDraw(place, cause)
        return result

    def _function(self) -> Callable[..., Any]:
        inputs = self.body.inputs

        def function(*given: Any, **options: Any) -> Any:
            """Compute in float64 and round once, as the ops of the catalogue do."""
            dtypes: set[DType] = set()

            def widened(x: Any) -> Tensor:
                if isinstance(x, Tensor) and is_float(x.dtype):
                    dtypes.add(real_dtype(x.dtype))
                if is_complex(as_tensor(x).dtype) and not self.facts.takes_complex:
                    raise ValueError(f"{self}: no input of its spec has `complex: true`")
                return widest(as_tensor(x))

            pairs = zip(
                inputs.values(), [*given, *[None] * (len(inputs) - len(given))], strict=True
            )
            wide = [_mapped(widened, x) if own.kind == "float" else x for own, x in pairs]
            result = self.forward(wide, options, on_reference)
            if not dtypes or _WORKING in dtypes:
                return result
            dtype = dtypes.pop() if len(dtypes) == 1 else np.dtype(np.float32)
            return narrowed(result, dtype)

        absent = {name: None if x.optional or x.when else REQUIRED for name, x in inputs.items()}
        parameters = [Parameter(k, Parameter.POSITIONAL_ONLY, default=x) for k, x in absent.items()]
        parameters += [
            Parameter(k, Parameter.KEYWORD_ONLY, default=x) for k, x in self.defaults.items()
        ]
        # Unlike in Python, an optional input may come before a required one.
        function.__signature__ = Signature(parameters, __validate_parameters__=False)  # type: ignore[attr-defined]
        function.__annotations__ = dict.fromkeys(self.defaults, Any)
        function.__module__ = f"{__name__}.{self}"  # Findings are grouped by their ops' module.
        return function


def _default(body: SpecFile, name: str, param: ParamSpec) -> Any:
    """Take the stated default, the only choice, or that of the catalogue's op of the same name."""
    if param.has_default:
        return param.default
    if param.choices and len(param.choices) == 1 and not param.per_axis:
        return param.choices[0]
    return signature(body.op).options.get(name, REQUIRED) if body.op in refgrad.OPS else REQUIRED


def _mapped(change: Callable[[Any], Tensor], value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(change, value))
    return None if value is None else change(value)


def _flat(values: Any) -> Iterator[Tensor]:
    for value in values:
        yield from value if isinstance(value, tuple) else () if value is None else (value,)
