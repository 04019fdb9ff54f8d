"""From a case and the key of a wrong tensor, to the quantity that its forward program defines."""

from dataclasses import replace
from functools import cached_property
from itertools import count

import numpy as np

from gradspec.oracle.graphs import observed_key
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import call_reference, interpret
from gradspec.program.interpreter.scripts import interpret_script
from gradspec.program.ir import Node
from gradspec.program.steps import (
    PLACING,
    Action,
    Backward,
    Block,
    Call,
    Observe,
    ObserveLayout,
    makes,
)
from precise.forward import Forward, Quantity, one_hot
from refgrad import Tensor
from refgrad.autodiff import as_tuple
from refgrad.core import is_float
from refgrad.ops.define import REPLAYS
from refgrad.tensors import as_tensor


def is_one_call_and_backward(script):
    """Whether its gradients are derivatives of its values: nothing hooks, stops or accumulates."""

    def is_plain(step):
        if isinstance(step, Action):
            return step.verb in ("read_gradient", *PLACING)
        if isinstance(step, Block):
            return step.kind == "autocast"
        return isinstance(step, Node | Call | Observe | ObserveLayout | Backward)

    backwards = [step for step in script.every_step() if isinstance(step, Backward)]
    if len(backwards) != 1 or backwards[0] not in script.steps:
        return False
    position = script.steps.index(backwards[0])
    return (
        all(map(is_plain, script.every_step()))
        and not any(function.custom for function in script.functions.values())
        and not replace(script, steps=script.steps[:position]).operands("read_gradient")
        and all(
            isinstance(s, Observe | ObserveLayout | Action) for s in script.steps[position + 1 :]
        )
    )


class Claims:
    """The quantities of one case. `draws` holds the observed results of its random ops."""

    def __init__(self, case, draws=None):
        self.runnable = case.runnable
        self.script = script = case.runnable.eager
        given = (*script.inputs, *script.cotangents)
        self.values = {x.name: np.asarray(case.values[x.name]) for x in given}
        self.draws = {observed_key(key): draws[key].astype(np.float64) for key in script.draws}
        if isinstance(self.runnable, Structure):
            self.used = self.runnable.used
            self.cotangents = [f"g_{name}" for name in self.used]
            self.moved = self.runnable.differentiated
        else:
            (self.backward,) = (step for step in script.steps if isinstance(step, Backward))
            self.used, self.cotangents = self.backward.outputs, self.backward.cotangents
            self.moved = [x.name for x in script.inputs if x.differentiated]

    def _tensors(self, inputs, call, after_each):
        draws = (inputs[name] for name in self.draws)

        def plain(node, arguments):
            if node.op in REPLAYS:
                return REPLAYS[node.op](next(draws), *map(as_tensor, arguments), **node.options)
            return arguments[0] if node.op == "astype" else call_reference(node, arguments)

        def op(node, arguments):
            results = as_tuple(call(node.op, lambda: plain(node, arguments)))
            return tuple(after_each(y) if is_float(y.dtype) else y for y in results)

        if isinstance(self.runnable, Structure):
            return interpret(self.runnable.program, inputs, op)
        steps = [
            s for s in self.script.steps if not isinstance(s, Observe | ObserveLayout | Backward)
        ]
        shows = [Observe(name, name) for name in self._made(steps)]
        return inputs | interpret_script(replace(self.script, steps=(*steps, *shows)), inputs, op)

    def _made(self, steps):
        for step in steps:
            yield from self._made(step.steps) if isinstance(step, Block) else makes(step)

    @cached_property
    def intermediates(self):
        """The result of each op in float64, if there are several ops."""
        found = []

        def record(result):
            found.append(result.numpy())
            return result

        inputs = {name: Tensor(x) for name, x in (self.values | self.draws).items()}
        self._tensors(inputs, lambda _, thunk: thunk(), record)
        return found if len(self.runnable.nodes) > 1 else []

    @cached_property
    def roundings(self):
        """For each intermediate, the name of an input of ones that multiplies it."""
        return {f"rounding {i}": x for i, x in enumerate(self.intermediates)}

    def _quantity(self, terms, *directions):
        ones = {name: np.ones(x.shape) for name, x in self.roundings.items()}
        point = self.values | self.draws | ones

        def function(inputs, call):
            numbers = count()

            def rounded(y):
                return y * inputs[f"rounding {next(numbers)}"] if ones else y

            return terms(inputs | self._tensors(inputs, call, rounded))

        fixed = point.keys() - {x.name for x in self.script.inputs}
        return Quantity(Forward(function, point), point, directions, frozenset(fixed))

    def _weighted(self, tensors):
        weights = [tensors[name] for name in self.cotangents] or [1.0]
        return [tensors[name] * g for name, g in zip(self.used, weights, strict=True)]

    def _along(self, prefix):
        return {name: prefix + name for name in self.moved}

    def outputs(self):
        return self._quantity(lambda tensors: [tensors[name] * 1.0 for name in self.used])

    def gradient_along(self, direction):
        return self._quantity(self._weighted, direction)

    def show(self, key):
        return next(step for step in self.runnable.observe_steps if step.key == key)

    def element(self, key, index):
        step, is_second = self.show(key), key.startswith("second-order ")
        if step.role == "gradient":
            unit = {step.of: one_hot(self.values[step.of].shape, index)}
            return self._quantity(
                self._weighted, unit, *([self._along("g_first_grad_")] if is_second else [])
            )
        prefixes = ("tangent_", "tangent2_")[: 1 + is_second] if step.role == "tangent" else ()
        return self._quantity(
            lambda tensors: [tensors[step.of or step.name][tuple(index)] * 1.0],
            *map(self._along, prefixes),
        )
