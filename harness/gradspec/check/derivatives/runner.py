"""What the runners of further derivatives share: the function as a map of all its tensors."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.backends.framework import Function
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode


def pure(subject: FunctionUnderTest, flat: Function) -> TensorMap:
    """Turn `flat` into a function of every slot, since a transformation sees only arguments."""
    passed, captures = [slot.name for slot in subject.passed], subject.captures
    captured = {key: slot.name for key, slot in subject.captured.items()}
    # `torch.func` forbids writing to a tensor from outside, as a batch norm does to its buffers.
    buffers = [name for name in captured.values() if not subject.slots[name].is_differentiated]

    def call(tensors: Tensors) -> Tensors:
        before = captures.current()
        own = {**tensors, **{name: subject.framework.copy(tensors[name]) for name in buffers}}
        captures.put({key: own[name] for key, name in captured.items()})
        try:
            return flat(*[own[name] for name in passed])
        finally:
            captures.put(before)

    return call


def of_some(function: TensorMap, tensors: Tensors) -> TensorMap:
    """Return `function` as a function of a few tensors, with the others fixed."""
    return lambda some: function({**tensors, **some})


class DerivativeRunner(LocalRunner):
    """Runs a transformed function. `call.way` may choose the interface."""

    phases: dict[str, str]
    """What to call the forward and the backward pass in an error."""

    def __init__(self, subject: FunctionUnderTest, which: str, mode: Mode) -> None:
        super().__init__(subject, which, mode)
        self.interface = self.interfaces()[0]
        self._in_mode: dict[Hashable, Function] = {}

    def interfaces(self) -> Sequence[AutodiffInterface]:
        return [x for x in self.framework.interfaces if x.compiles or "static" not in self.mode]

    def interface_of(self, call: PassInputs) -> AutodiffInterface:
        return call.way.interface if call.way else self.interface

    def in_mode(self, key: Hashable, make: Callable[[], Function]) -> Function:
        """Compile or checkpoint a transformed function, once for each key."""
        if key not in self._in_mode:
            self._in_mode[key] = self.framework.around(make(), self.mode, self.evidence)
        return self._in_mode[key]

    def evaluated(
        self, call: PassInputs, function: Function, seeds: Callable[[Tensors], list[Any]]
    ) -> tuple[dict[str, Array], dict[str, str]]:
        """Call `function` on every slot and then on `seeds`. Return the values and dtypes."""
        self.evidence.clear()
        call = replace(call, wanted=frozenset(), uses_originals=False)
        with self._prepared(call) as inputs:
            tensors = [*inputs.tensors.values(), *seeds(inputs.tensors)]
            with self._catching("forward"):
                found = function(*tensors)
            dtypes = {name: self.framework.dtype(x) for name, x in found.items()}
            return self._per_rank(found)[0], dtypes

    @contextmanager
    def _catching(self, phase: str) -> Iterator[None]:
        try:
            with super()._catching(phase):
                yield
        except PassError as error:
            error.phase, text = self.phases[phase], str(error.__cause__)
            for pattern, advice in self.framework.missing_rules.items():
                if re.search(pattern, text):
                    error.is_refusal = True
                    summary = error.summary.removesuffix(".")
                    error.summary = f"{summary}. To fix this, {advice}" if advice else summary
                    break
            raise
