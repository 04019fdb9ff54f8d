"""A traced forward program, and the number that is asked of it. No gradient rule is involved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import prod

import numpy as np

import refgrad
from precise.interpreter import in_float64, in_mpmath, lifted
from precise.sums import LONG_SUM, error_of_a_loop, length
from refgrad.compilation import Tracer
from refgrad.core import Arithmetic, is_float
from refgrad.graph import Symbol

_STOPS_GRADIENTS = ("stop_gradient", "embedding", "embedding_bag", "rrelu")
_STOPS_GRADIENTS += ("normal", "gumbel_softmax")
"""The ops that mean to hold a value constant. Any other does so only for a shift that cancels."""


class Forward:
    """`function(inputs, call)` returns tensors, and runs each op as `call(name, thunk)`."""

    def __init__(self, function, values):
        self.names = list(values)
        self.stopped = set()
        with Tracer().active() as tracer, refgrad.no_grad():

            def call(op, thunk):
                start, result = len(tracer.record), thunk()
                steps = tracer.record[start:] if op in _STOPS_GRADIENTS else ()
                self.stopped |= {s.result for s in steps if s.primitive.name == "stop_gradient"}
                return result

            inputs = {name: tracer.input(x.shape, x.dtype) for name, x in values.items()}
            outputs = function(inputs, call)
        self.graph = tracer.graph(list(inputs.values()), outputs)
        self.primitives = {step.primitive.name for step in self.graph.instructions}
        self.has_cone = any(step.params.get("cusp") for step in self.graph.instructions)

    def run(
        self,
        point,
        precisely=False,
        held=None,
        signs=None,
        decide=None,
        accumulator=None,
        evaluate=in_float64,
    ):
        """The outputs. `held` gathers the stopped values, and keeps any that it already has.

        `signs` seeds another choice for each sign that a factorisation leaves open.
        `decide(step, operands, result)` may replace the result of a comparison or a rounding.
        With an `accumulator`, each long sum has the error of a plain loop in that dtype.
        `evaluate(step, operands)` computes a primitive, unless that is done `precisely`.
        """
        known = dict(zip(self.graph.inputs, (point[name] for name in self.names), strict=True))
        held = {} if held is None else held
        rng = None if signs is None else np.random.default_rng(signs)

        def read(operand):
            value = known[operand] if isinstance(operand, Symbol) else operand
            return lifted(value) if precisely and value.dtype.kind in "fc" else value

        with np.errstate(all="ignore"):
            for step in self.graph.instructions:
                operands = [*map(read, step.operands)]
                result = (in_mpmath if precisely else evaluate)(step, operands)
                if accumulator and length(step) > LONG_SUM:
                    if step not in held:
                        held[step] = read(error_of_a_loop(step, operands, accumulator))
                    result = np.asarray(result + held[step])
                if decide and step.primitive.arithmetic is Arithmetic.DECIDES:
                    result = decide(step, operands, result)
                if step.result in self.stopped:
                    result = held.setdefault(step.result, result)
                if rng and step.primitive.name == "free_sign":
                    result = np.asarray(result * rng.choice([-1, 1], result.shape), result.dtype)
                known[step.result] = result
        return [read(output) for output in self.graph.outputs]


@dataclass(frozen=True)
class Quantity:
    """The sum of all the outputs' elements, differentiated along each direction in turn.

    A direction maps the name of an input to an array, or to the name of one in the point.
    """

    forward: Forward
    point: Mapping[str, np.ndarray]
    directions: tuple[Mapping[str, np.ndarray | str], ...] = ()
    fixed: frozenset[str] = field(default_factory=frozenset)
    """The names in the point that are no variables of the function, such as cotangents."""
    decided: Mapping[Symbol, tuple[np.ndarray, np.ndarray]] = field(default_factory=dict)
    """Comparisons and roundings that keep their result as the point moves: where, and which."""
    accumulator: type | None = None
    """The dtype in which a plain loop adds up each long sum. None means that sums are exact."""

    @property
    def has_long_sums(self):
        graph = self.forward.graph
        terms = sum(prod(output.shape) for output in graph.outputs)
        return max([terms, *map(length, graph.instructions)]) > LONG_SUM

    @property
    def variables(self):
        return [n for n, x in self.point.items() if is_float(x.dtype) and n not in self.fixed]

    def terms(self, point, precisely=False, held=None, signs=None, evaluate=in_float64):
        outputs = self.forward.run(
            point, precisely, held, signs, self._kept, self.accumulator, evaluate
        )
        terms = np.concatenate([np.zeros(0), *(np.ravel(output) for output in outputs)])
        return lifted(terms) if precisely else terms

    def _kept(self, step, _, result):
        if step.result not in self.decided:
            return result
        return np.where(*self.decided[step.result], result).astype(np.asarray(result).dtype)


def one_hot(shape, index):
    array = np.zeros(shape)
    array[tuple(index)] = 1
    return array
