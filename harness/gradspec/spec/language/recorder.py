"""Record the steps that a formula takes on symbolic tensors, and name the tensors at the end."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from gradspec.program.domain import Domain
from gradspec.program.interpreter.programs import kind_of, result_precision
from gradspec.program.ir import Input, Node, fresh_name
from gradspec.program.limits.sizes import check_shape, check_total, elements
from gradspec.program.signature import signature
from gradspec.program.steps import Call, Layout, Step
from gradspec.spec.language.evaluate import on_reference
from refgrad import Tensor
from refgrad.compilation import Tracer
from refgrad.core import is_complex
from refgrad.ops.define import REPLAYS
from refgrad.ops.facts import FACTS
from refgrad.primitives.elementwise import Elementwise

_VIEWS = {"expand", "permute", "regroup", "gather", "convert", "stop_gradient"}
_VIEWS |= {"conjugate", "real", "imaginary", "join"}
"""A framework may return a view from an op that consists only of these primitives."""


@dataclass(frozen=True)
class TensorInfo:
    """What is known about a tensor before it has a value."""

    type: Input
    layout: Layout | None = None
    """The layout, if the spec determines it. A local tensor has the layout of its global tensor."""
    may_alias: bool = False
    """True if a framework may let it share memory with another tensor."""
    may_be_same_object: bool = False
    """True if a framework may return the same tensor object that it was computed from."""


@dataclass(frozen=True)
class Recording:
    names: Mapping[Tensor, str]
    steps: tuple[Step, ...]
    types: Mapping[str, Input]


class Recorder:
    """Records steps. They refer to tensor objects until `finish` replaces those by names."""

    def __init__(
        self, tracer: Tracer, taken: Collection[str] = (), autocast: str | None = None
    ) -> None:
        self.tracer = tracer
        self.taken = taken
        self.autocast = autocast
        self.info: dict[Tensor, TensorInfo] = {}
        self.given: dict[Tensor, str] = {}
        self.wanted: dict[Tensor, str] = {}
        self.steps: list[Any] = []
        self.draws: list[Tensor] = []
        self.elements = 0
        """The total size of all results so far, including those inside called functions."""

    def count_elements(self, count: int) -> None:
        self.elements += count
        check_total(self.elements)

    def new(self, info: TensorInfo) -> Tensor:
        tensor = self.tracer.input(info.type.shape, info.type.wide_dtype)
        anonymous = replace(info.type, name="", domain=Domain(), differentiated=False)
        self.info[tensor] = replace(info, type=anonymous)
        return tensor

    def declare(self, name: str, info: TensorInfo) -> Tensor:
        """Add a tensor that comes from outside and already has its final name."""
        tensor = self.new(info)
        self.given[tensor] = name
        return tensor

    def add(self, kind: Callable[..., Step], *parts: Any) -> None:
        self.steps.append(kind(*parts))

    def alias(self, *tensors: Tensor, may_be_same_object: bool = False) -> None:
        for tensor in tensors:
            same = may_be_same_object or self.info[tensor].may_be_same_object
            self.info[tensor] = replace(self.info[tensor], may_alias=True, may_be_same_object=same)

    def call(self, op: str, *inputs: Any, **options: Any) -> Any:
        start = len(self.tracer.record)
        returned = on_reference(op, *inputs, **options)
        primitives = [step.primitive for step in self.tracer.record[start:]]
        outputs = returned if isinstance(returned, tuple) else (returned,)
        for output in outputs:
            check_shape(output.shape, f"the result of {op}")
        self.count_elements(sum(elements(output.shape) for output in outputs))
        tensors = [x for item in inputs for x in (item if isinstance(item, tuple) else [item])]
        tensors = [x for x in tensors if isinstance(x, Tensor)]
        given = [self.info[tensor] for tensor in tensors]
        layout = _result_layout(op, given, all(isinstance(p, Elementwise) for p in primitives))
        precision, is_autocast = self.precision(op, options, [x.type for x in given])
        is_local = any(x.type.is_local for x in given)
        like = Input("", (), precision=precision, is_autocast=is_autocast, is_local=is_local)
        results = tuple(
            self.new(
                TensorInfo(
                    replace(like, shape=y.shape, kind=kind_of(y), is_complex=is_complex(y.dtype)),
                    layout,
                )
            )
            for y in outputs
        )
        changes_dtype = op == "astype" and given[0].type.precision not in (None, precision)
        if not changes_dtype and _VIEWS.issuperset(primitive.name for primitive in primitives):
            self.alias(*tensors)
            for y in results:
                self.alias(y, may_be_same_object=y.shape == tensors[0].shape)
        self.draws += results[:1] if op in REPLAYS else ()
        self.add(Node, op, inputs, options, results, isinstance(returned, tuple))
        return results if isinstance(returned, tuple) else results[0]

    def precision(
        self, op: str, options: Mapping[str, Any], given: Sequence[Input]
    ) -> tuple[str | None, bool]:
        floats = [x for x in given if x.kind == "float"]
        autocast = self.autocast or next((x.precision for x in floats if x.is_autocast), None)
        if autocast and op != "astype":
            return autocast, True
        return result_precision(op, options, (x.precision for x in floats)), False

    def locate(self, origin: Callable[[], str]) -> None:
        """Set the source line of the steps that have none yet."""
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if not isinstance(step, Node | Call) or step.origin:
                break
            self.steps[index] = replace(step, origin=origin())

    def suggest(self, name: str, value: Any) -> None:
        if isinstance(value, Tensor):
            self.wanted[value] = name
        elif isinstance(value, tuple):
            for index, item in enumerate(value):
                if isinstance(item, Tensor):
                    self.wanted.setdefault(item, f"{name}{index}")

    @contextmanager
    def nested(self) -> Iterator[list[Any]]:
        """Collect the steps of a block in a list of their own."""
        outside, self.steps = self.steps, []
        try:
            yield self.steps
        finally:
            self.steps = outside

    def finish(self) -> Recording:
        names = dict(self.given)
        used = {*self.taken, *names.values()}
        for number, tensor in enumerate((x for x in self.info if x not in self.given), 1):
            names[tensor] = fresh_name(self.wanted.get(tensor, f"t{number}"), used)
            used.add(names[tensor])

        def named(value: Any) -> Any:
            if isinstance(value, Tensor):
                return names[value]
            if isinstance(value, tuple):
                return tuple(map(named, value))
            if is_dataclass(value) and not isinstance(value, type):
                parts = {f.name: named(getattr(value, f.name)) for f in fields(value)}
                return replace(value, **parts)
            return value

        types = {names[x]: replace(known.type, name=names[x]) for x, known in self.info.items()}
        return Recording(names, tuple(map(named, self.steps)), types)


def _result_layout(op: str, given: Sequence[TensorInfo], is_elementwise: bool) -> Layout | None:
    """Return a result's layout. Only an elementwise op on like tensors has to keep theirs.

    The truth is computed on global tensors, so a local tensor allows only the ops that mean the
    same on a shard.
    """
    is_local, layout = any(x.type.is_local for x in given), given[0].layout
    if not is_elementwise or len({(x.type.is_local, x.layout, x.type.shape) for x in given}) > 1:
        if is_local:
            cause = "a local tensor takes elementwise ops, with numbers or tensors like it"
            raise ValueError(cause)
        return None
    if not layout or "partial" not in layout:
        return layout
    is_scaling = op == "multiply" and len(given) == 1
    is_linear = is_scaling or (FACTS[op].linear and len(given) == len(signature(op).inputs))
    if is_local and not is_linear:
        raise ValueError("a term of a partial sum can only be scaled, or added to another")
    return layout if is_local else None
