"""Write an adapter's steps with literal inputs, and without gathering results or evidence."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from gradspec.backends.adapter.emitter import AdapterEmitter, BackendEmitter
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import needed_helpers
from gradspec.codegen.names import own_names
from gradspec.codegen.short.steps import up_to
from gradspec.codegen.source import array_source
from gradspec.codegen.templates import Types
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.steps import Function, Observe, ObserveLayout, Step


class PlainEmitter(BackendEmitter):
    """Goes before an emitter in a class's bases, which supplies the differentiation."""

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature == "static" and self.is_one_step:
            return ""
        return f"{fn.name} = {self.wrapping(fn.name, feature)}"

    def wrapping(self, name: str, feature: str) -> str:
        further = self.wrapper_arguments(feature)
        return f"backend.{'dynamic' if further else feature}({', '.join([name, *further])})"

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        if not isinstance(step, Observe | ObserveLayout):
            yield from super().statement(step, types)

    def slot_lines(self, x: Input, values: Array) -> Iterator[str]:
        array = values.astype(self.script.carrier_of(x))
        text = array_source(array)
        if array.size > 2 and np.all(array == 1):
            text = f"np.ones({array.shape}, {array.dtype.name!r})"
        if "sharded" in self.mode and "partial" in self.script.layout(x.name):
            yield f"{x.name} = {text}"  # Each term of the sum is made from it.
            text = x.name
        yield f"{x.name} = {self.tensor(x, text)}"

    def filled(self, x: Input, value: float) -> str:
        return self.tensor(x, array_source(np.full(x.shape, value, self.script.carrier_of(x))))

    def definitions(self, functions: Iterable[Function]) -> list[str]:
        return [self.definition(fn, "\n") for fn in functions]

    def steps_up_to(self, last: Observe | None) -> list[str]:
        """Return the functions and the steps of the script, as far as they lead to a tensor."""
        self.script = script = replace(self.script, steps=tuple(up_to(self.script.steps, last)))
        top_level = (fn for fn in script.called(script.steps) if not self.is_closure(fn))
        return [*self.definitions(top_level), *self.main()]

    def preamble(self, lines: Iterable[str]) -> list[str]:
        """Define the constant tensors and the like that the lines use."""
        return needed_helpers(self.plain_helpers(), own_names("\n".join(lines)))[0]

    def plain_helpers(self) -> Mapping[str, str]:
        return {name: f"{name} = {tensor}" for tensor, name in self.constants.items()}


class PlainAdapterEmitter(PlainEmitter, AdapterEmitter):
    def main(self) -> Iterator[str]:
        return FunctionalEmitter.main(self)  # The writer decides what a compiled step returns.
