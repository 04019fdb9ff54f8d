"""Recurrent layers. With D directions, G gates and a state of width H, their inputs are:

x: (time, batch, features), or with the first two axes swapped if `batch_first`.
h0, c0: (num_layers * D, batch, H), with the directions of a layer next to each other.
weight_ih: (D, G * H, features), which the first layer applies to its input.
weight_deep: ((num_layers - 1) * D, G * H, D * H), the same for the later layers.
weight_hh: (num_layers * D, G * H, H).
bias_ih, bias_hh: (num_layers * D, G * H).
lengths: (batch,). Past its length, a sequence keeps its state and gives zeros.

They return the last layer's state at each time, and then the final states. `training` changes no
number, but kernels save other things for the backward pass with it.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from refgrad.core import Shape
from refgrad.ops.activations.basic import relu, sigmoid
from refgrad.ops.define import choose, op
from refgrad.ops.elementwise.basic import expm1, stop_gradient, tanh, where
from refgrad.ops.facts import LOOP_COST, size_along
from refgrad.ops.layers.attention import check_shape
from refgrad.ops.shape.basic import concat, flip, pick, split, stack, unstack
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import expand, permute, regroup, transpose
from refgrad.tensors import Tensor, as_tensor

Cell: TypeAlias = Callable[[Tensor, Tensor, Sequence[Tensor]], Sequence[Tensor]]
"""Maps the projected input, the projected state and the states to the next states."""

_LOOPS_IN_A_STEP = 10


def _loop_size(x: Shape, num_layers: int, batch_first: bool) -> int:
    return size_along(x, int(batch_first)) * num_layers * _LOOPS_IN_A_STEP * LOOP_COST


def _gate(function: Callable[..., Tensor], x: Tensor) -> Tensor:
    """Apply `tanh` or `sigmoid`, and declare that its derivatives may be off by a rounding of it.

    Kernels compute them from the result, as in `1 - y * y`, which cancels where the gate saturates.
    """
    y, zero = function(x), expm1(x - stop_gradient(x))
    # The first and second derivatives need separate errors, or their terms could cancel in a sum.
    first, second = (roundoff(stop_gradient(y)) for _ in range(2))
    gated: Tensor = y + zero * (first + zero * second)
    return gated


def _parts(x: Tensor, count: int) -> tuple[Tensor, ...]:
    return split(x, sizes=(x.shape[-1] // count,) * count, axis=-1)


def _in_each_direction(x: Tensor, directions: int) -> Tensor:
    """Add an axis of directions after that of time. Time runs backwards in the second."""
    return stack([x, flip(x, axis=0)], axis=1) if directions == 2 else expand(x, [1], [1])


def _affine(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    product = x @ transpose(weight)
    return product if bias is None else product + expand(bias, [1], [1])


def _recur(
    cell: Cell,
    gates: int,
    x: Tensor,
    initial: Sequence[Tensor],
    weights: tuple[Tensor, Tensor, Tensor | None],
    biases: tuple[Tensor | None, Tensor | None],
    lengths: Tensor | None,
    num_layers: int,
    bidirectional: bool,
    batch_first: bool,
    weight_hr: Tensor | None = None,
) -> tuple[Tensor, ...]:
    """Run the layers one after another, and the directions of a layer side by side."""
    if x.ndim != 3 or any(state.ndim != 3 for state in initial):
        raise ValueError("x and the initial states must have 3 axes")
    x = permute(x, [1, 0, 2]) if batch_first else x
    (steps, batch, features), directions = x.shape, 1 + bidirectional
    width, hidden, cells = initial[0].shape[-1], initial[-1].shape[-1], num_layers * directions
    if min(steps, num_layers, width) < 1:
        raise ValueError("it needs at least one step, one layer and one hidden feature")
    weight_ih, weight_hh, weight_deep = weights
    if (weight_deep is None) != (num_layers == 1):
        raise ValueError("weight_deep must be given exactly if there are several layers")
    if not (width == hidden if weight_hr is None else width < hidden):
        raise ValueError("h0 must be as wide as c0, or narrower if weight_hr projects it")
    for name, state in zip(("h0", "c0"), initial, strict=False):
        check_shape(name, state, (cells, batch, state.shape[-1]))
    check_shape("weight_ih", weight_ih, (directions, gates * hidden, features))
    check_shape("weight_hh", weight_hh, (cells, gates * hidden, width))
    deep = (cells - directions, gates * hidden, directions * width)
    check_shape("weight_deep", weight_deep, deep)
    check_shape("weight_hr", weight_hr, (cells, width, hidden))
    check_shape("bias_ih", biases[0], (cells, gates * hidden))
    check_shape("bias_hh", biases[1], (cells, gates * hidden))
    check_shape("lengths", lengths, (batch,))
    running: Sequence[Tensor] = ()
    if lengths is not None:
        times = np.stack([np.arange(steps), np.arange(steps)[::-1]][:directions], 1)
        lengths = regroup(lengths, (batch, 1))
        running = [as_tensor(time.reshape(-1, 1, 1)) < lengths for time in times]
        x = where(lengths > steps, math.nan, x)

    finals = []
    for layer in range(num_layers):
        own = np.arange(directions) + layer * directions
        of_input = weight_ih
        if layer and weight_deep is not None:
            of_input = pick(weight_deep, own - directions, 0)
        of_state = pick(weight_hh, own, 0)
        bias_ih, bias_hh, projection = (
            None if tensor is None else pick(tensor, own, 0) for tensor in (*biases, weight_hr)
        )
        states, results = [pick(state, own, 0) for state in initial], []
        inputs = _affine(_in_each_direction(x, directions), of_input, bias_ih)
        for time, given in enumerate(unstack(inputs)):
            new = list(cell(given, _affine(states[0], of_state, bias_hh), states))
            new[0] = new[0] if projection is None else _affine(new[0], projection, None)
            results.append(where(running[time], new[0], 0) if running else new[0])
            if running:
                new = [where(running[time], *both) for both in zip(new, states, strict=True)]
            states = new
        onward, *backward = unstack(stack(results), axis=1)
        x = concat([onward, flip(backward[0], axis=0)], axis=-1) if backward else onward
        finals.append(states)
    x = permute(x, [1, 0, 2]) if batch_first else x
    return x, *(concat(layers) for layers in zip(*finals, strict=True))


@op(table_size=_loop_size)
def rnn(
    x: Tensor,
    h0: Tensor,
    weight_ih: Tensor,
    weight_hh: Tensor,
    weight_deep: Tensor | None = None,
    bias_ih: Tensor | None = None,
    bias_hh: Tensor | None = None,
    lengths: Tensor | None = None,
    *,
    nonlinearity: str = "tanh",
    num_layers: int = 1,
    bidirectional: bool = False,
    batch_first: bool = False,
    training: bool = True,
) -> tuple[Tensor, ...]:
    """An Elman network, which has one gate."""
    functions: dict[str, Callable[..., Tensor]] = {"tanh": partial(_gate, tanh), "relu": relu}
    activate = choose("nonlinearity", nonlinearity, functions)

    def cell(of_input: Tensor, of_state: Tensor, _: Sequence[Tensor]) -> Sequence[Tensor]:
        return (activate(of_input + of_state),)

    weights, biases = (weight_ih, weight_hh, weight_deep), (bias_ih, bias_hh)
    layout = num_layers, bidirectional, batch_first
    return _recur(cell, 1, x, [h0], weights, biases, lengths, *layout)


def _gru_cell(of_input: Tensor, of_state: Tensor, states: Sequence[Tensor]) -> Sequence[Tensor]:
    given, held = _parts(of_input, 3), _parts(of_state, 3)
    reset, update = (_gate(sigmoid, given[gate] + held[gate]) for gate in (0, 1))
    new = _gate(tanh, given[2] + reset * held[2])
    return (new + update * (states[0] - new),)


@op(table_size=_loop_size)
def gru(
    x: Tensor,
    h0: Tensor,
    weight_ih: Tensor,
    weight_hh: Tensor,
    weight_deep: Tensor | None = None,
    bias_ih: Tensor | None = None,
    bias_hh: Tensor | None = None,
    lengths: Tensor | None = None,
    *,
    num_layers: int = 1,
    bidirectional: bool = False,
    batch_first: bool = False,
    training: bool = True,
) -> tuple[Tensor, ...]:
    """The gates are reset, update and new. Reset scales the state after its weight and bias."""
    weights, biases = (weight_ih, weight_hh, weight_deep), (bias_ih, bias_hh)
    layout = num_layers, bidirectional, batch_first
    return _recur(_gru_cell, 3, x, [h0], weights, biases, lengths, *layout)


def _lstm_cell(of_input: Tensor, of_state: Tensor, states: Sequence[Tensor]) -> Sequence[Tensor]:
    admit, keep, new, emit = _parts(of_input + of_state, 4)
    memory = _gate(sigmoid, keep) * states[1] + _gate(sigmoid, admit) * _gate(tanh, new)
    return _gate(sigmoid, emit) * _gate(tanh, memory), memory


@op(table_size=_loop_size)
def lstm(
    x: Tensor,
    h0: Tensor,
    c0: Tensor,
    weight_ih: Tensor,
    weight_hh: Tensor,
    weight_deep: Tensor | None = None,
    bias_ih: Tensor | None = None,
    bias_hh: Tensor | None = None,
    lengths: Tensor | None = None,
    weight_hr: Tensor | None = None,
    *,
    num_layers: int = 1,
    bidirectional: bool = False,
    batch_first: bool = False,
    training: bool = True,
) -> tuple[Tensor, ...]:
    """The gates are input, forget, cell and output.

    `weight_hr`, of shape (num_layers * D, P, H), projects each new `h` to the smaller width P.
    """
    weights, biases = (weight_ih, weight_hh, weight_deep), (bias_ih, bias_hh)
    layout = num_layers, bidirectional, batch_first
    return _recur(_lstm_cell, 4, x, [h0, c0], weights, biases, lengths, *layout, weight_hr)
