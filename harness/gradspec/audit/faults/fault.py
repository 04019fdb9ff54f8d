"""What a fault consists of, and the call of an op that it gets to change."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gradspec.audit.faults.gradients import Change, with_backward
from gradspec.audit.mutant import Subject
from gradspec.backends.base import Backend
from gradspec.program.modes import Mode
from gradspec.program.signature import signature
from gradspec.spec.loader import Spec
from refgrad import Tensor
from refgrad.core import is_float

Patch = tuple[object, str, object]
"""An object, the name of its attribute, and the new value."""
EAGER, STATIC = Mode(), Mode.parse("static")


@dataclass(frozen=True)
class OpCall:
    backend: Backend
    op: str
    right: Callable[..., Any]
    inputs: Sequence[Any]
    options: Mapping[str, Any]

    def __call__(self) -> Any:
        return self.right(*self.inputs, **self.options)

    def tensors(self, name: str | None = None) -> list[Tensor]:
        """Return the tensors of one input, which may be a list or absent, or those of all."""
        pairs = zip(signature(self.op).inputs, self.inputs, strict=False)
        return [x for own, given in pairs if name in (None, own) for x in tensors_in(given)]

    def floats(self) -> list[Tensor]:
        return [x for x in self.tensors() if is_float(x.dtype)]

    def mapped(self, new: Callable[[Tensor], Tensor], name: str | None = None) -> "OpCall":
        def each(given: Any) -> Any:
            if isinstance(given, list | tuple):
                return [*map(each, given)]
            return new(given) if isinstance(given, Tensor) else given

        pairs = zip(signature(self.op).inputs, self.inputs, strict=False)
        return replace(self, inputs=[each(x) if name in (None, own) else x for own, x in pairs])

    def with_backward(self, change: Change, name: str | None = None) -> Any:
        """Call the op, and change the gradient of one input or of all."""
        return self.mapped(lambda x: with_backward(x, change), name)()


def tensors_in(value: Any) -> list[Tensor]:
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, Tensor)]


@dataclass(frozen=True)
class Fault:
    kind: str
    change: str
    """It is unique in its family. Fields such as `{0}` stand for the parts of the subject."""
    first: str = field(default="", kw_only=True)
    """The extras whose names contain this are tried first, which only saves time."""


@dataclass(frozen=True)
class MethodFault(Fault):
    """A mistake in a method of the backend."""

    method: str
    wrong: Callable[..., Any]
    """It gets the right method, and then the arguments."""


@dataclass(frozen=True)
class OpFault(Fault):
    """A mistake in one op."""

    subjects: Callable[[Spec], Iterable[Subject]]
    wrong: Callable[..., Any]
    """It gets an `OpCall` and the parts of the subject, and returns the op's result."""
    fits: Callable[..., bool] = lambda *_: True
    """A costlier test of a spec and the parts of a subject, which only sampled mutants get."""
    watch: Callable[..., Iterable[Patch]] = lambda *_: ()
    """Further patches, given the backend, the op's name and the parts of the subject."""
    in_usual_cases: bool = False
    """Whether cases without any extra can show it."""


@dataclass(frozen=True)
class Faults:
    """The faults of a family, and where to look for them."""

    each: Sequence[Fault]
    extras: Sequence[str]
    """Modules of `generate/extras/`, which the worker need not import."""
    mode: Mode = EAGER


def differentiated(spec: Spec) -> list[str]:
    """Return the inputs of an op that have a gradient other than zero."""
    declared, formulas = spec.body.inputs, spec.body.backward
    return [
        name
        for name in signature(str(spec.op)).inputs
        if (name not in declared or declared[name].differentiable)
        and not (name in formulas and formulas[name].is_zero)
    ]


def each_input(spec: Spec) -> Iterator[Subject]:
    return ((name,) for name in differentiated(spec))


def whole_op(spec: Spec) -> list[Subject]:
    return [()] if differentiated(spec) else []
