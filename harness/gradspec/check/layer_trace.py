"""Judge the gradients that enter and leave one layer while the whole module runs.

A shift is a tensor of zeros that is added to an input or output of the layer. Its gradient is the
gradient at that place, so finite differences can verify it like that of any other argument.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from gradspec.check.cases.sizes import Dimensions
from gradspec.check.cases.variations import CheckCases
from gradspec.check.differences.verification import verify_by_differences
from gradspec.check.running.calls import CaseFailed, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject import trees
from gradspec.check.subject.function import FunctionUnderTest, NothingToCheck
from gradspec.compare.divergence import Trace, TraceEntry
from gradspec.program.modes import Mode

_CLEARLY_WRONG = 8
"""In tolerances. A smaller error may have come from a later layer, and gone unnoticed there."""


def layer_trace(subject: FunctionUnderTest, call: PassInputs, name: str, turn: int) -> Trace:
    """Trace call number `turn` of a layer: an entry for each input, and last one for the layer.

    The inputs are judged only if the layer receives a right gradient.
    """
    framework, layer = subject.framework, subject.captures.modules[name]
    zeros: dict[str, dict[str, Any]] = {}

    def record(side: str, node: Any) -> Any:
        zeros[side], leaves = {}, trees.leaves(node, "", framework)
        for path, x in trees.deep_leaves(node, "", framework).items():
            if not (framework.is_tensor(x) and framework.is_trainable(x)):
                continue
            if path in leaves and framework.is_float(x):
                shape = (*x.shape, 2) if framework.is_complex(x) else tuple(x.shape)
                shift = framework.tensor(np.zeros(shape), framework.dtype(x), x)
                zeros[side][path] = framework.leaf(shift, shift, True)
            elif side == "outputs":
                raise NothingToCheck(f"a gradient reaches {name} where no shift can be added")
        return node

    def with_shifts(fn: Any, shifts: Any, /, *args: Any, **kwargs: Any) -> Any:
        def add(side: str, node: Any) -> Any:
            def added(x: Any, path: str) -> Any:
                shift = shifts[side].get(path)  # A shape may depend on the values.
                return x if shift is None or shift.shape != x.shape else x + shift

            return trees.mapped(node, framework, added)

        with _intercepted(layer, turn, add):
            return fn(*args, **kwargs)

    with _intercepted(layer, turn, record):
        LocalRunner(subject, "fn", Mode()).run(replace(call, cotangents=None))
    if not (zeros.get("inputs") and zeros.get("outputs")):
        return []
    arguments = (subject.fn, zeros, *subject.args)
    shifted = FunctionUnderTest(framework, with_shifts, arguments, subject.kwargs)
    shifted.ops, shifted.searches_output_objects = subject.ops, subject.searches_output_objects
    names = {id(slot.original): slot.name for slot in shifted.slots.values()}
    kept = (slot for slot in subject.slots.values() if id(slot.original) in names)
    renamed = {slot.name: names[id(slot.original)] for slot in kept}
    inputs = [names[id(x)] for x in zeros["inputs"].values()]
    outputs = [names[id(x)] for x in zeros["outputs"].values()]
    values = shifted.examples | {new: call.values[old] for old, new in renamed.items()}
    wanted = [renamed[x] for x in call.wanted or subject.differentiated if x in renamed]
    call = replace(call, values=values, wanted=frozenset([*wanted, *inputs, *outputs]))
    runner = LocalRunner(shifted, "fn", Mode())
    cases, result = CheckCases(shifted, Dimensions(None, shifted), 0), runner.run(call)[0]

    def agrees(shift: str) -> bool | None:
        try:
            found = verify_by_differences(cases, runner, call, result, [shift])[shift]
        except CaseFailed as failed:
            error, allowed = failed.finding.error or 0, failed.finding.allowed or 0
            return None if error < _CLEARLY_WRONG * allowed else False
        return True if found.estimate < 1 or found.is_flat else None

    received = set(map(agrees, outputs))
    if received != {True}:
        return [TraceEntry(name, (), False if False in received else None)]
    entries = [TraceEntry(shift, (), agrees(shift)) for shift in inputs]
    return [*entries, TraceEntry(name, range(len(entries)), True)]


@contextmanager
def _intercepted(layer: Any, turn: int, change: Callable[[str, Any], Any]) -> Iterator[None]:
    """Pass the "inputs" and "outputs" of one call of a layer through `change`."""
    own, forward, turns = vars(layer).get("forward"), layer.forward, count()

    def intercepted(*args: Any, **kwargs: Any) -> Any:
        if next(turns) != turn:
            return forward(*args, **kwargs)
        args, kwargs = change("inputs", (args, kwargs))
        return change("outputs", forward(*args, **kwargs))

    vars(layer)["forward"] = intercepted
    try:
        yield
    finally:
        del vars(layer)["forward"]
        if own:
            vars(layer)["forward"] = own
