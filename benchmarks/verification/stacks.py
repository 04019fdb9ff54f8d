"""Turn a number that a stack of transformations gives into a derivative of forward values.

The number is a weighted sum of a function's results. Each transformation, from the outside in,
rewrites that as a weighted sum of the results of the function inside it. With a small number t:

    a VJP, with weights w on the gradient:  d/dt of the cotangents times f(x + t w)
    a JVP, with weights w on the tangent:   d/dt of w times f(x + t tangent)
    a Jacobian, with weights w:             d/dt of the sum over j of w[..., j] times f(x + t e_j)
    a vmap, with weights w:                 the sum over the samples of w[i] times f(x[i])

So the number is the derivative of a sum of terms by one t for each order, where every t is 0.
A weight is a tensor, or the index of one element. An index is not the same as a tensor of zeros
and a one, since another element may be infinite.
"""

import numpy as np

from gradspec.program.steps import Call, Jacobians, Jvp, Pullback, Transformed, Vmap
from precise.forward import one_hot
from refgrad import OPS, Tensor


def weighted(tensor, weight):
    return tensor[weight] * 1.0 if isinstance(weight, tuple) else tensor * weight


def _moved(x, t, way):
    if isinstance(way, tuple):
        return OPS["where"](Tensor(one_hot(x.shape, way) != 0), x + t, x)
    return x + t * way


def _sample(tensor, axis, index):
    return tensor[(slice(None),) * (axis % tensor.ndim) + (index,)]


class Stack:
    """`run(steps, inputs, names)` runs forward steps. `t(n)` is the t of the nth derivative."""

    def __init__(self, functions, run, t):
        self.functions, self.run, self.t = functions, run, t

    def terms(self, name, known, weights, order=0):
        """`known` holds the function's parameters, and `weights` some of its results, by name."""
        function = self.functions[name]
        step = function.steps[0] if len(function.steps) == 1 else None
        if not isinstance(step, Transformed):
            call = Call(name, function.parameters, function.results)
            return list(map(weighted, self.run([call], known, weights), weights.values()))
        inner = self.functions[step.function]
        count = len(inner.results)
        passed = dict(zip(step.results[:count], inner.results, strict=True))
        if isinstance(step, Vmap) or weights.keys() <= passed.keys():
            own = {passed[x]: weight for x, weight in weights.items()}
            parts = _samples(step, known, own) if isinstance(step, Vmap) else [(known, own)]
        else:
            own = {step.results[count:].index(x): weight for x, weight in weights.items()}
            t, order = self.t(order), order + 1
            parts = [
                (known | {x: _moved(known[x], t, way) for x, way in direction.items()}, inside)
                for direction, inside in _directions(step, known, own, inner.results)
            ]
        terms = []
        for given, inside in parts:
            arguments = dict(zip(inner.parameters, map(given.get, step.arguments), strict=True))
            terms += self.terms(step.function, arguments, inside, order)
        return terms


def _samples(step, known, weights):
    axes = {x: axis for x, axis in zip(step.arguments, step.axes, strict=True) if axis is not None}
    (size,) = {known[x].shape[axis] for x, axis in axes.items()}
    for index in range(size):
        own = {}
        for name, weight in weights.items():
            if not isinstance(weight, tuple):
                own[name] = _sample(weight, step.result_axis, index)
            elif weight[step.result_axis] == index:
                own[name] = weight[:-1] if step.result_axis else weight[1:]
        if own:
            yield known | {x: _sample(known[x], axis, index) for x, axis in axes.items()}, own


def _directions(step, known, weights, results):
    """Yield how the arguments move, and the weights on the results of the function inside.

    The given weights are by the position among the step's derivatives.
    """
    match step:
        case Pullback():
            direction = {step.moved[n]: weight for n, weight in weights.items()}
            yield direction, {y: known[g] for y, g in zip(results, step.cotangents, strict=False)}
        case Jvp():
            direction = {x: known[v] for x, v in zip(step.moved, step.tangents, strict=True)}
            yield direction, {results[n]: weight for n, weight in weights.items()}
        case Jacobians():
            for position, x in enumerate(step.moved):
                blocks = {
                    results[n // len(step.moved)]: weight
                    for n, weight in weights.items()
                    if n % len(step.moved) == position
                }
                yield from _columns(x, known[x], blocks)


def _columns(name, x, blocks):
    for column in np.ndindex(x.shape):
        own = {}
        for result, weight in blocks.items():
            if not isinstance(weight, tuple):
                own[result] = weight[(..., *column)]
            elif weight[len(weight) - x.ndim :] == column:
                own[result] = weight[: len(weight) - x.ndim]
        if own:
            yield {name: column}, own
