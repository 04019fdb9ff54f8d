"""Turn a spec's `forward` into a program, for one choice of sizes and options."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

import refgrad
from gradspec.program.case import FunctionArguments, Structure
from gradspec.program.ir import Input, Node, Program, needed_nodes
from gradspec.program.one_call import Plan
from gradspec.spec.language.evaluate import evaluate
from gradspec.spec.language.formula import Formula
from gradspec.spec.language.recorder import Recorder, TensorInfo
from gradspec.spec.loader import Spec
from gradspec.spec.place import InvalidDraw
from gradspec.text import from_system
from refgrad import Tensor
from refgrad.compilation import Tracer

Declared = Input | tuple[Input, ...] | None
"""A spec's input in one draw: a tensor, a list of tensors, or None if it is left out."""


@dataclass(frozen=True)
class Arguments:
    """One choice of a spec's sizes, options and inputs. They may not fit its `forward`."""

    settings: Mapping[str, Any]
    inputs: Mapping[str, Declared]

    @property
    def tensors(self) -> tuple[Input, ...]:
        return all_inputs(self.inputs)


@dataclass(frozen=True)
class Instance(Arguments):
    """A spec with all of its sizes and options fixed."""

    program: Program
    float_outputs: tuple[str, ...]
    returns_tuple: bool

    def bind(self, tensors: Mapping[str, Tensor]) -> dict[str, Any]:
        return bind(self.settings, self.inputs, tensors)

    def structure(self, dtype: str) -> Structure:
        """Build a structure that uses every output, has one region, and splits the first input."""
        plan = Plan(((0, len(self.program.nodes)),), _first_split(self.program.inputs))
        return Structure(self.program, dtype, self.float_outputs, plan)


@dataclass(frozen=True)
class FunctionInstance(Arguments):
    """A `function` spec with all of its sizes and options fixed."""

    def structure(self, dtype: str) -> FunctionArguments:
        return FunctionArguments(self.tensors, dtype, _first_split(self.tensors))


def _first_split(inputs: Sequence[Input]) -> dict[str, int]:
    return {x.name: 0 for x in inputs[:1] if x.shape}


def flatten(declared: Declared) -> tuple[Input, ...]:
    return (declared,) if isinstance(declared, Input) else declared or ()


def all_inputs(inputs: Mapping[str, Declared]) -> tuple[Input, ...]:
    return tuple(x for declared in inputs.values() for x in flatten(declared))


def bind(
    settings: Mapping[str, Any], inputs: Mapping[str, Declared], tensors: Mapping[str, Tensor]
) -> dict[str, Any]:
    """Map the spec's names to their values, given a tensor for each input of the program."""
    names = dict(settings)
    for name, declared in inputs.items():
        bound = tuple(tensors[x.name] for x in flatten(declared))
        names[name] = bound[0] if isinstance(declared, Input) else bound or None
    return names


def record(
    spec: Spec,
    formula: Formula,
    names: dict[str, Any],
    recorder: Recorder,
    verbs: Mapping[str, Callable[..., Any]] = MappingProxyType({}),
) -> Any:
    """Evaluate a formula on a recorder's tensors, and add what it assigns to `names`."""

    def assign(name: str, value: Any) -> None:
        if name:
            names[name] = value
            recorder.suggest(name, value)

    def origin(node: ast.expr) -> str:
        text = formula.line(node).strip()
        return f"{from_system(Path(spec.document.file).name)}:{formula.place(node).line}: {text}"

    def locate(node: ast.expr) -> None:
        recorder.locate(partial(origin, node))

    return evaluate(formula, names.__getitem__, recorder.call, assign, verbs, locate)


def lower(spec: Spec, settings: Mapping[str, Any], inputs: Mapping[str, Declared]) -> Instance:
    """Trace `forward` into a program. Raises `InvalidDraw` if the sizes and options do not fit."""
    forward, flat = spec.program, all_inputs(inputs)
    with Tracer().active() as tracer, refgrad.no_grad():
        recorder = Recorder(tracer)
        tensors = {x.name: recorder.declare(x.name, TensorInfo(x)) for x in flat}
        result = record(spec, forward, bind(settings, inputs, tensors), recorder)
    is_tuple = isinstance(result, tuple)
    outputs = result if is_tuple else (result,)
    place = forward.place(forward.result)
    if not outputs or not all(isinstance(output, Tensor) for output in outputs):
        raise InvalidDraw(place, "forward must give a tensor, or a tuple of tensors")
    if len(set(outputs)) < len(outputs) or set(outputs) & set(tensors.values()):
        raise InvalidDraw(place, "an output repeats an input or another output; write it as x * 1")
    for index, output in enumerate(outputs):
        recorder.suggest(f"out{index}" if is_tuple else "out", output)
    recording = recorder.finish()
    names = tuple(recording.names[output] for output in outputs)
    floats = tuple(name for name in names if recording.types[name].kind == "float")
    if not floats:
        raise InvalidDraw(place, "forward gives no float tensor, so it has no gradient")
    nodes = needed_nodes([step for step in recording.steps if isinstance(step, Node)], names)
    return Instance(settings, inputs, Program(flat, nodes, names), floats, is_tuple)
