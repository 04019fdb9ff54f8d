"""Turning a spec's `forward` into a program, for one choice of sizes and options."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import refgrad
from gradspec.program.case import Plan, Structure
from gradspec.program.interpret import kind_of, symbolic_inputs
from gradspec.program.ir import Argument, Input, Node, Program, fresh_name, needed_nodes
from gradspec.spec.evaluate import evaluate, on_reference
from gradspec.spec.loader import Spec
from gradspec.spec.place import Misfit
from refgrad import Tensor
from refgrad.compilation import Tracer

MAX_ELEMENTS = 1_000_000

Declared = Input | tuple[Input, ...] | None
"""A spec's input in one draw: a tensor, a list of tensors, or left out."""


@dataclass(frozen=True)
class Instance:
    """A spec with all of its sizes and options fixed."""

    settings: Mapping[str, Any]
    inputs: Mapping[str, Declared]
    program: Program
    float_outputs: tuple[str, ...]
    returns_tuple: bool

    def bind(self, tensors: Mapping[str, Tensor]) -> dict[str, Any]:
        return _bind(self.settings, self.inputs, tensors)

    def structure(self, dtype: str) -> Structure:
        """With every output used, one region over it all, and the first input split."""
        first = {x.name: 0 for x in self.program.inputs[:1] if x.shape}
        plan = Plan(((0, len(self.program.nodes)),), first)
        return Structure(self.program, dtype, self.float_outputs, plan)


def flatten(declared: Declared) -> tuple[Input, ...]:
    return (declared,) if isinstance(declared, Input) else declared or ()


def _bind(
    settings: Mapping[str, Any], inputs: Mapping[str, Declared], tensors: Mapping[str, Tensor]
) -> dict[str, Any]:
    """What the spec's names mean, given a tensor for each input of the program."""
    names = dict(settings)
    for name, declared in inputs.items():
        bound = tuple(tensors[x.name] for x in flatten(declared))
        names[name] = bound[0] if isinstance(declared, Input) else bound or None
    return names


def lower(spec: Spec, settings: Mapping[str, Any], inputs: Mapping[str, Declared]) -> Instance:
    """Raises `Misfit` if `forward` does not accept these sizes and options."""
    forward = spec.body.forward
    flat = tuple(x for declared in inputs.values() for x in flatten(declared))
    with Tracer().active() as tracer, refgrad.no_grad():
        tensors = symbolic_inputs(tracer, flat)
        recorder = _Recorder(tensors)
        names = _bind(settings, inputs, tensors)
        result = evaluate(forward, names.__getitem__, recorder.call, recorder.suggest)
    outputs = result if isinstance(result, tuple) else (result,)
    place = forward.place(forward.result)
    if not outputs or not all(isinstance(output, Tensor) for output in outputs):
        raise Misfit(place, "forward must give a tensor, or a tuple of tensors")
    if len(set(outputs)) < len(outputs) or set(outputs) & set(tensors.values()):
        raise Misfit(place, "an output repeats an input or another output; write it as x * 1")
    for index, output in enumerate(outputs):
        recorder.suggest(f"out{index}" if isinstance(result, tuple) else "out", output)
    name = recorder.final_names()
    floats = tuple(name[output] for output in outputs if kind_of(output) == "float")
    if not floats:
        raise Misfit(place, "forward gives no float tensor, so it has no gradient")
    nodes = needed_nodes(recorder.nodes(name), [name[output] for output in outputs])
    program = Program(flat, nodes, tuple(name[output] for output in outputs))
    return Instance(settings, inputs, program, floats, isinstance(result, tuple))


class _Recorder:
    """Runs ops on symbolic tensors, which gives their shapes, and keeps the calls."""

    def __init__(self, inputs: Mapping[str, Tensor]) -> None:
        self.inputs = {tensor: name for name, tensor in inputs.items()}
        self.wanted: dict[Tensor, str] = {}
        self.calls: list[tuple[Node, tuple[Any, ...], tuple[Tensor, ...]]] = []

    def call(self, op: str, *inputs: Any, **options: Any) -> Any:
        returned = on_reference(op, *inputs, **options)
        is_tuple = isinstance(returned, tuple)
        # Fresh objects, because an op that changes nothing may hand back its input.
        results = tuple(Tensor(x.value) for x in (returned if is_tuple else (returned,)))
        if any(result.size > MAX_ELEMENTS for result in results):
            raise ValueError(f"the result of {op} has over {MAX_ELEMENTS} elements")
        self.calls.append((Node(op, (), options, (), is_tuple), inputs, results))
        return results if is_tuple else results[0]

    def suggest(self, name: str, value: Any) -> None:
        if isinstance(value, Tensor):
            self.wanted[value] = name

    def final_names(self) -> dict[Tensor, str]:
        names = dict(self.inputs)
        results = [result for _, _, results in self.calls for result in results]
        for number, result in enumerate(results, 1):
            names[result] = fresh_name(self.wanted.get(result, f"t{number}"), set(names.values()))
        return names

    def nodes(self, names: Mapping[Tensor, str]) -> list[Node]:
        def argument(value: Any) -> Argument:
            if isinstance(value, tuple):
                return tuple(names[item] for item in value)
            return names[value] if isinstance(value, Tensor) else value

        return [
            replace(
                node,
                arguments=tuple(map(argument, inputs)),
                results=tuple(names[result] for result in results),
            )
            for node, inputs, results in self.calls
        ]
