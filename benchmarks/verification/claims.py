"""From a case and the key of a wrong tensor, to the quantity that its forward program defines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count, takewhile

import numpy as np

from gradspec.oracle.graphs import observed_key
from gradspec.program.case import Structure
from gradspec.program.differentiation import SECOND_ORDER, cotangent_name, gradient_key
from gradspec.program.dtypes import Format
from gradspec.program.interpreter.programs import call_reference
from gradspec.program.ir import Node
from gradspec.program.steps import (
    PLACING,
    Action,
    Backward,
    Block,
    Call,
    Observe,
    ObserveLayout,
)
from gradspec.program.usage import HIGHEST_ORDER
from precise.forward import Forward, Quantity, one_hot
from refgrad import OPS, Tensor
from refgrad.autodiff import as_tuple
from refgrad.core import is_float
from refgrad.ops.define import REPLAYS
from refgrad.tensors import as_tensor
from verification.execution import Execution, NotCheckable
from verification.stacks import Stack, weighted

_T = [f"t of derivative {n + 1}" for n in range(HIGHEST_ORDER)]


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


@dataclass(frozen=True)
class Claim:
    """One number of a case, and what rounding may move in it."""

    quantity: Quantity
    format: Format
    rounded: Mapping[str, np.ndarray]
    """The inputs, cotangents and tangents, other than those that a backend gets as integers."""
    intermediates: Mapping[str, np.ndarray]
    """If there are several ops: each result, under the name of the ones that multiply it."""


class Claims:
    """The numbers of one call. `draws` holds the observed results of its random ops."""

    def __init__(self, case, draws=None):
        self.runnable = runnable = case.runnable
        self.script = script = runnable.eager
        given = (*script.inputs, *script.cotangents)
        self.values = {x.name: np.asarray(case.values[x.name]) for x in given}
        self.draws = {observed_key(key): draws[key].astype(np.float64) for key in script.draws}
        self.whole = {x.name for x in given if x.kind != "float" or x.passed_as}
        self.controls = {getattr(step, "control", None) for step in script.every_step()}
        self.is_a_stack = not runnable.usage.calls_backward
        self.has_several_ops = len(runnable.nodes) > 1 or any(self.controls)
        if isinstance(runnable, Structure):
            # What the caller changes after the call has no part in the right gradient.
            self.steps = [next(step for step in script.steps if isinstance(step, Call))]
            self.used, self.cotangents = runnable.used, list(map(cotangent_name, runnable.used))
        elif is_one_call_and_backward(script):
            before = takewhile(lambda step: not isinstance(step, Backward), script.steps)
            self.steps = [step for step in before if not isinstance(step, Observe | ObserveLayout)]
            (backward,) = (step for step in script.steps if isinstance(step, Backward))
            self.used, self.cotangents = backward.outputs, backward.cotangents
        else:
            raise NotCheckable("its script is not one plain call and one backward pass")

    def _terms(self, weights, inputs, call, after_each, t):
        """`weights(inputs)` gives a weight for some of the results, as in `stacks.py`."""
        inputs = inputs | {x: Tensor(self.values[x]) for x in self.controls & self.values.keys()}
        draws = (inputs[name] for name in self.draws)

        def plain(node, arguments):
            if node.op in REPLAYS:
                return REPLAYS[node.op](next(draws), *map(as_tensor, arguments), **node.options)
            return arguments[0] if node.op == "astype" else call_reference(node, arguments)

        def op(node, arguments):
            results = as_tuple(call(node.op, lambda: plain(node, arguments)))
            return [after_each(y) if is_float(y.dtype) else y for y in results]

        def hold(x):
            return call("stop_gradient", lambda: OPS["stop_gradient"](x))

        def run(steps, known, names):
            return Execution(self.script, known, op, hold).tensors(steps, names)

        own = weights(inputs)
        if self.is_a_stack:
            return Stack(self.script.functions, run, t).terms(self.steps[0].function, inputs, own)
        return list(map(weighted, run(self.steps, inputs, own), own.values()))

    def _claim(self, weights, *directions):
        """Run once in float64, to learn the order and the intermediates, and then trace."""
        intermediates, orders = {}, {}

        def record(result):
            if self.has_several_ops:
                intermediates[f"rounding {len(intermediates)}"] = result.numpy()
            return result

        point = self.values | self.draws
        inputs = {name: Tensor(x) for name, x in point.items()}
        self._terms(
            weights,
            inputs,
            lambda _, thunk: thunk(),
            record,
            lambda n: orders.setdefault(_T[n], 0.0),
        )
        point |= {name: np.ones(x.shape) for name, x in intermediates.items()}
        point |= {name: np.zeros(()) for name in orders}
        directions += tuple({name: np.ones(())} for name in orders)

        def function(inputs, call):
            numbers = count()

            def rounded(y):
                return y * inputs[f"rounding {next(numbers)}"] if intermediates else y

            return self._terms(weights, inputs, call, rounded, lambda n: inputs[_T[n]])

        fixed = point.keys() - {x.name for x in self.script.inputs} | self.whole
        quantity = Quantity(Forward(function, point), point, directions, frozenset(fixed))
        rounded = {name: x for name, x in self.values.items() if name not in self.whole}
        return Claim(quantity, self.runnable.format, rounded, intermediates)

    def _cotangents(self, inputs):
        weights = [inputs[name] for name in self.cotangents] or [1.0]
        summed = dict.fromkeys(self.used, 0.0)
        for name, weight in zip(self.used, weights, strict=True):
            summed[name] = summed[name] + weight
        return summed

    def outputs(self):
        types = self.script.types
        return self._claim(lambda _: {x: Tensor(np.ones(types[x].shape)) for x in self.used})

    @property
    def gradients(self):
        """The steps that observe a first derivative in reverse mode, by the name of its input."""
        return {s.of: s for s in self.runnable.observe_steps if s.key.startswith(gradient_key(""))}

    @property
    def has_gradients_like_the_inputs(self):
        """A vmap around the derivative gives each gradient an axis, perhaps in another place."""
        return not self.runnable.derivative.nests(["vmap"], ["reverse"])

    def gradient_along(self, direction):
        if not self.is_a_stack:
            return self._claim(self._cotangents, direction)
        weights = {self.gradients[name].name: Tensor(x) for name, x in direction.items()}
        return self._claim(lambda _: weights)

    def element(self, key, index):
        step = next((step for step in self.runnable.observe_steps if step.key == key), None)
        if not step:
            raise NotCheckable(f"{key} is neither a result nor a derivative")
        shape, index = self.script.types[step.name].shape, tuple(index)
        if len(index) != len(shape) or any(np.greater_equal(index, shape)):
            raise NotCheckable(f"{key} has no element {list(index)}")
        if self.is_a_stack or step.role != "gradient":
            return self._claim(lambda _: {step.name: index})
        directions = [{step.of: one_hot(shape, index)}]
        if key.startswith(SECOND_ORDER):
            directions.append({x: cotangent_name(s.name) for x, s in self.gradients.items()})
        return self._claim(self._cotangents, *directions)
