"""Run the forward steps of a script: calls, control flow, custom functions and updates in place.

The reference has its own code for each of these. That code is under test, so none of it is used.
"""

from dataclasses import dataclass

import numpy as np

from gradspec.program.interpreter.programs import call_reference, resolve
from gradspec.program.ir import Node
from gradspec.program.steps import PLACING, Action, Block, Call, Cond, Scan, While
from refgrad import OPS, Tensor
from refgrad.autodiff import as_tuple
from refgrad.ops.facts import FACTS


class NotCheckable(Exception):
    """Why a case does not stand for a derivative of forward values."""


@dataclass
class _Memory:
    contents: Tensor


@dataclass(frozen=True)
class _Stored:
    """A tensor as the positions of its elements in a memory, or as all of that memory."""

    memory: _Memory
    positions: np.ndarray | None = None

    def read(self):
        return self.memory.contents if self.positions is None else self._flat()[self.positions]

    def write(self, new):
        if self.positions is not None:
            flat = OPS["setitem"](self._flat(), new, key=self.positions)
            new = OPS["reshape"](flat, shape=self.memory.contents.shape)
        self.memory.contents = new

    def views(self, node):
        whole = self.memory.contents
        own = np.arange(whole.size).reshape(whole.shape)
        given = Tensor(np.asarray(own if self.positions is None else self.positions, float))
        parts = as_tuple(call_reference(node, [given]))
        return [_Stored(self.memory, np.asarray(part.numpy(), int)) for part in parts]

    def _flat(self):
        return OPS["reshape"](self.memory.contents, shape=(self.memory.contents.size,))


def _stored(tensors):
    return [_Stored(_Memory(x)) for x in tensors]


class Execution:
    """`op(node, arguments)` gives an op's results. `hold(x)` gives `x` with no slope.

    Predicates and numbers of steps must be concrete. All other tensors may be symbolic.
    """

    def __init__(self, script, inputs, op, hold):
        self.script, self.op, self.hold = script, op, hold
        self.inputs = dict(zip(inputs, _stored(inputs.values()), strict=True))

    def tensors(self, steps, names):
        """Run steps outside the functions, and read some tensors afterwards."""
        known = dict(self.inputs)
        self._run(steps, known)
        return [known[name].read() for name in names]

    def _run(self, steps, known):
        for step in steps:
            if isinstance(step, Block) and step.kind == "autocast":
                self._run(step.steps, known)
            else:
                results = self._step(step, known)
                known.update(zip(step.results, results, strict=True))

    def _step(self, step, known):
        def each(*names):
            return [known[name] for name in names]

        match step:
            case Node():
                return self._node(step, known)
            case Call():
                return self._call(step.function, each(*step.arguments))
            case Cond():
                taken = step.function if known[step.control].read().numpy() else step.otherwise
                return self._call(taken, each(*step.operands, *step.closed))
            case While():
                carries = each(*step.carries)
                for _ in range(int(known[step.control].read().numpy())):
                    carries = self._call(step.function, [*carries, *each(*step.closed)])
                return carries
            case Scan():
                return self._scan(
                    step, *(each(*x) for x in (step.carries, step.scanned, step.closed))
                )
            case Action() if step.verb in PLACING:
                return each(step.arguments[0])
        raise NotCheckable(f"its forward program has a step of the kind {type(step).__name__}")

    def _node(self, node, known):
        # Without `has_updates`, an op runs in place only where nothing can tell.
        is_shared = self.script.has_updates and node.results[0] not in self.script.on_copies
        if is_shared and FACTS[node.op].view:
            return known[node.arguments[0]].views(node)
        tensors = {name: known[name].read() for name in node.reads}
        results = self.op(node, [resolve(x, tensors) for x in node.arguments])
        if not (is_shared and node.in_place):
            return _stored(results)
        known[node.arguments[0]].write(*results)
        return [known[node.arguments[0]]]

    def _scan(self, step, carries, scanned, closed):
        rows = [None] * step.length
        for index in sorted(range(step.length), reverse=step.reverse):
            slices = _stored(x.read()[index] for x in scanned)
            results = self._call(step.function, [*carries, *slices, *closed])
            carries, rows[index] = results[: len(carries)], results[len(carries) :]
        columns = ([x.read() for x in column] for column in zip(*rows, strict=True))
        return [*carries, *_stored(OPS["stack"](column, axis=0) for column in columns)]

    def _call(self, name, arguments):
        function = self.script.functions[name]
        results = self._body(function, arguments)
        return self._as_declared(function, arguments, *results) if function.custom else results

    def _body(self, function, arguments):
        known = self.inputs | dict(zip(function.parameters, arguments, strict=True))
        self._run(function.steps, known)
        return [known[name] if name else None for name in function.results]

    def _as_declared(self, function, arguments, result):
        """The op's value, held constant, plus the integral of the declared slope from the point.

        That has the declared derivative, and its derivatives too. The slope is constant or linear,
        so its value in the middle of the way gives the integral exactly.
        """
        x = arguments[0].read()
        start = self.hold(x)
        middle, way = _stored([(x + start) / 2, x - start])
        given = dict(zip(function.parameters, [middle, *arguments[1:]], strict=True))
        saved = [given[name] for name in function.custom.saved]
        integral, *_ = self._body(function.custom.backward, [*saved, way])
        return _stored([self.hold(result.read()) + integral.read()])
