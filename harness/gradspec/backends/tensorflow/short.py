"""Write a short reproducer as a TensorFlow maintainer would."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from gradspec.backends.tensorflow import devices, layouts, short_stacks
from gradspec.backends.tensorflow.custom import custom_gradient
from gradspec.backends.tensorflow.emitter import TensorFlowEmitter
from gradspec.backends.tensorflow.short_stacks import ZEROS, accumulated, recorded
from gradspec.codegen.short.brief import Assertion, Tolerance
from gradspec.codegen.short.functional import ShortFunctionalWriter
from gradspec.codegen.short.stacks import sources_of
from gradspec.codegen.short.steps import MAIN
from gradspec.codegen.short.tape import one
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.templates import Types
from gradspec.program.dtypes import format_of
from gradspec.program.ir import Input
from gradspec.program.patterns import is_large
from gradspec.program.script import SEED
from gradspec.program.steps import (
    PLACING,
    Backward,
    Call,
    ControlFlow,
    Function,
    Grad,
    Names,
    Step,
    Transformed,
    Vjp,
)

ASSERTION = Assertion(
    defaults=dict.fromkeys(("float32", "float64"), Tolerance(1e-7, 0)),
    differences_error="Not equal to tolerance",
    takes_none=False,
)
_GIVING_SLICES = re.compile(r"tf\.(gather|gather_nd|boolean_mask|repeat|nn\.embedding_lookup)\(")
"""The functions whose gradient may be `tf.IndexedSlices`."""


class TensorFlowWriter(ShortFunctionalWriter):
    emitter: TensorFlowEmitter
    module = "tf."
    imports = {  # noqa: RUF012
        "tf": "import tensorflow as tf",
        "dtensor": "from tensorflow.experimental import dtensor",
    }
    snippets = {"finite": "np.isfinite({x}).all()"}  # noqa: RUF012
    keywords = ("keepdims=False", "axis=None")
    needs_helpers = True
    depth = 0
    """The number of tapes around the statement that is being written."""

    @property
    def is_basic(self) -> bool:
        """A tensor that a function closes over would not have unknown sizes."""
        return super().is_basic and not self.mode.is_dynamic

    def runtime_helpers(self, text: str) -> Mapping[str, str]:
        return {name: x for name, x in super().runtime_helpers(text).items() if name != "np"}

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        self.require(method != "reverse", "a function for Jacobians in forward mode")
        self.require(not (self.script.trained and "recompute" in self.mode), "constant parameters")
        if method == "differences":
            lines = self.finite_differences()
        else:
            lines, results = self.computation()
            if self.script.draws:
                lines.insert(0, f"tf.random.set_seed({self.brief.case.values[SEED]})")
            if self.emitter.is_one_step or "sharded" in self.mode or method == "eager":
                lines = self.as_step(lines, results)
            lines += self.ending(results)
        tensors = [f"{x.name} = {self.tensor(x)}" for x in self.slots_in(lines)]
        return [*self.deadline(), *self.settings(), *tensors, *lines]

    def computation(self) -> tuple[list[str], list[str]]:
        """For an error, run both passes and return both, since a graph drops what is unused."""
        lines, results = super().computation()
        passes = [step for step in self.script.steps if isinstance(step, Backward)]
        if self.brief.method != "run" or len(passes) != 1:
            return lines, results
        if not any(x.role == "gradient" for x in self.reported) and self.script.is_behaviour:
            results = [f"grad_{x}" for x in self.script.leaves]
            lines += self.backward(passes[0], self.script.leaves, results)
        outputs = passes[0].outputs if self.emitter.is_one_step else ()
        return lines, [*dict.fromkeys([*outputs, *results])]

    def settings(self) -> Iterator[str]:
        if self.brief.follows_the_run or is_large(self.brief.case.values):
            yield from devices.THREADS
        ranks = prod(self.script.mesh) if "sharded" in self.mode else 1
        yield from devices.selection(self.emitter.target, ranks)
        if "sharded" in self.mode:
            yield layouts.mesh_source(self.script.mesh)

    def slots_in(self, lines: Sequence[str]) -> list[Input]:
        slots = (*self.script.inputs, *self.script.cotangents)
        return [x for x in slots if any(x.name in line for line in lines)]

    def tensor(self, x: Input) -> str:
        array, dtype = self.values[x.name], self.script.dtype_of(x)
        ending = ")" if dtype == "float32" else f", tf.{dtype})"
        if not array.size or (array.size > 2 and (array == 1).all()):
            tensor = f"tf.ones({list(x.shape)}{ending}"
        else:
            tensor = f"tf.constant({elements(array.astype(self.script.carrier_of(x)))}{ending}"
        is_variable = x.name in self.emitter.variables and "sharded" not in self.mode
        return f"tf.Variable({tensor})" if is_variable else tensor

    def finite_differences(self) -> list[str]:
        """Check the gradient of the weighted sum, for which the reference has vouched."""
        main, emitter = self.functions[MAIN], self.emitter
        self.require(self.order == 1 and not main.results[1:], "the first derivative of one result")
        (cotangent,) = next(x for x in self.script.steps if isinstance(x, Backward)).cotangents
        weighted = f"{main.results[0]}{'' if self.is_ones(cotangent) else f' * {cotangent}'}"
        body = [*emitter.reading_sizes(self.body(main)), f"return tf.reduce_sum({weighted})"]
        inputs = f"[{', '.join(main.parameters)}]"
        compared = "np.hstack(derived), np.hstack(numerical)"
        return [
            function(MAIN, main.parameters, body),
            f"derived, numerical = tf.test.compute_gradient({MAIN}, {inputs}, delta=1e-6)",
            f"{self.assertion}({compared}, rtol=1e-4, atol=1e-4)",
        ]

    def ending(self, results: Sequence[str]) -> list[str]:
        if self.brief.method == "subgradient":
            return self.bounded_sum(lambda step: step.name)
        if not self.observed:
            return [f"print({', '.join(results)})"]
        dtype = self.script.dtype_of(self.script.types[self.observed.name])
        is_compared = self.brief.method in ("eager", "constants")
        is_half = is_compared and "float" in dtype and format_of(dtype).is_half
        read = "tf.cast({}, tf.float32)" if is_half else "{}"  # NumPy would compare in half too.
        expected = read.format("expected") if self.brief.method == "eager" else None
        return [self.assertion_line(read.format(results[0]), expected)]

    def as_step(self, body: Sequence[str], results: Sequence[str]) -> list[str]:
        """Make the steps a function of all their tensors, so that no optimizer folds one."""
        slots, returned = self.slots_in([*body, *results]), ", ".join(results)
        arguments = [x.name for x in slots]
        wrapping = [self.wrapping(fn) for fn in self.functions.values() if self.wrappers(fn)]
        extra = ["wrap"] if self.brief.method == "eager" and wrapping else []
        lines = [function("step", [*arguments, *extra], [*body, f"return {returned}"])]
        if self.brief.method == "eager":
            self.require(not wrapping[1:], "one function on which the mode acts")
            verbs = {getattr(step, "verb", "") for step in self.script.every_step()}
            self.require("sharded" not in self.mode or verbs.isdisjoint(PLACING), "whole tensors")
            lines.append(f"expected = step({', '.join(arguments + ['lambda f: f'] * len(extra))})")
            arguments += [
                re.sub(r"^lambda f: ([\w.]+)\(f\)$", r"\1", f"lambda f: {x.format('f')}")
                for x in wrapping
            ]
        name = self.compiled("step") if self.emitter.is_one_step else "step"
        call = f"{returned} = {name}({', '.join(arguments)})"
        return [*lines, *(self.on_mesh(slots, call, results) if "sharded" in self.mode else [call])]

    def on_mesh(self, slots: Sequence[Input], call: str, results: Sequence[str]) -> Iterator[str]:
        emitter = self.emitter
        for x in slots:
            yield f"{x.name} = {emitter.as_variable(x, emitter.distributed(x, x.name))}"
        yield from ["with dtensor.default_mesh(mesh):", *indented([call])]
        for y in results if self.brief.method not in ("run", "exists", "shape") else ():
            yield f"{y} = dtensor.relayout({y}, dtensor.Layout.replicated(mesh, {y}.ndim))"

    def compiled(self, inner: str, *options: str) -> str:
        emitter = self.emitter
        is_as_run = self.brief.follows_the_run and not emitter.needs_autograph
        given = [inner, *options, *emitter.compiler_options, *["autograph=False"] * is_as_run]
        return f"tf.function({', '.join(given)})"

    def wrapping(self, fn: Function) -> str:
        """Return a format string that applies the mode to a function."""
        text, given = "{}", [fn.types[x] for x in fn.parameters]
        has_numbers = any(x.number is not None for x in given)
        if "recompute" in self.features(fn):
            text = "recompute({})" if has_numbers else "tf.recompute_grad({})"
        if "static" not in self.features(fn) or self.emitter.is_one_step:
            return text
        if not self.mode.is_dynamic:
            return self.compiled(text)
        if has_numbers or self.brief.follows_the_run:  # The helper tries which sizes can be None.
            return f"dynamic({', '.join([text, *self.emitter.wrapper_arguments('static')])})"
        specs = (
            f"tf.TensorSpec({[None] * len(x.shape)}, tf.{self.script.dtype_of(x)})" for x in given
        )
        return self.compiled(text, f"[{', '.join(specs)}]")

    def wrappers(self, fn: Function) -> Sequence[str]:
        if (text := self.wrapping(fn)) == "{}":
            return []
        return [("wrap({})" if self.brief.method == "eager" else text).format(fn.name)]

    def body(self, fn: Function) -> list[str]:
        return self.emitter.reading_sizes(super().body(fn))

    def definition(self, fn: Function) -> str:
        if not fn.custom or fn.custom.composes:
            return super().definition(fn)
        results = (listed if fn.name in self.keeping_tuples else ", ".join)([*map(str, fn.results)])
        return custom_gradient(fn, self.body, self.emitter.gradients(fn), results)

    def forward(self, names: Sequence[str]) -> list[str]:
        return self.statements(self.emitter.steps_for(names))

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Call(name) if name == MAIN and not self.is_scripted:
                main = self.functions[MAIN]
                yield from (
                    super().statement(step, types) if self.wrappers(main) else self.body(main)
                )
            case Grad(outputs, cotangents, inputs, results):
                steps = self.emitter.steps_for(outputs)
                watched = [*inputs, *self.emitter.unasked(step)]
                yield from self.taped(steps, outputs, watched, inputs, cotangents, results, True)
            case Vjp(name, arguments, cotangents, results):
                outputs = tuple(f"y{index}" for index in range(len(cotangents)))
                call = [Call(name, arguments, outputs)]
                yield from self.taped(
                    call, outputs, arguments, arguments, cotangents, results, True
                )
            case _:
                yield from super().statement(step, types)

    def backward(self, step: Backward, wanted: Sequence[str], results: Sequence[str]) -> list[str]:
        own = self.script.of_the_same_call(step.outputs[0])
        leaves = [x for x in self.script.leaves if x in own]
        watched = leaves if self.brief.follows_the_run else wanted
        steps, before = map(self.emitter.steps_for, (step.outputs, step.cotangents))
        may_be_none = self.brief.zeros or self.brief.bounded or self.script.trained
        fills = self.brief.method != "exists" and bool(may_be_none)
        taped = self.taped(steps, step.outputs, watched, wanted, step.cotangents, results, fills)
        return [*self.statements(before), *taped]

    def taped(
        self,
        steps: Sequence[Step],
        outputs: Names,
        watched: Sequence[str],
        sources: Sequence[str],
        cotangents: Names,
        results: Sequence[str],
        fills: bool,
    ) -> list[str]:
        """Run steps under a tape, and put the gradients of `sources` in `results`."""
        tape = "inner_" * self.depth + "tape"
        self.depth += 1
        lines = recorded(tape, watched, self.statements(steps))
        self.depth -= 1
        arguments = [one(outputs), one(sources)]
        arguments += [one(cotangents)] if cotangents and not self.are_ones(cotangents) else []
        found = f"{tape}.gradient({', '.join(arguments + [ZEROS] * fills)})"
        if self.depth or self.brief.method not in ("run", "exists"):
            found = self.dense(len(sources)).format(found)
        return [*lines, f"{', '.join(results)} = {found}"]

    @cached_property
    def may_give_slices(self) -> bool:
        case, target = self.brief.case, self.emitter.target
        return self.brief.follows_the_run or bool(
            _GIVING_SLICES.search(target.body(case.script, case.mode))
        )

    def dense(self, count: int) -> str:
        """Return a format string that makes tensors of so many gradients."""
        if not self.may_give_slices:
            return "{}"
        return "tf.convert_to_tensor({})" if count == 1 else "[*map(tf.convert_to_tensor, {})]"

    def tangent_functions(self, fn: Function, module: str = "") -> tuple[str, list[str]]:
        name, tangents, lines = MAIN, iter(self.script.cotangents), []
        shown = self.observed.name.count("tangent") if self.observed else self.order
        for number, outer in enumerate(("df", "ddf")[: self.order]):
            own = [next(tangents).name for _ in fn.parameters]
            body = accumulated(fn.parameters, own, f"y = {name}({', '.join(fn.parameters)})")
            # The claim may be about a lower derivative.
            returned = f"acc.jvp(y, {ZEROS})" if number < shown else "y"
            lines.append(function(name := outer, fn.parameters, [*body, f"return {returned}"]))
        return name, lines

    def level(self, fn: Function, step: Transformed) -> Iterable[str]:
        wanted = tuple(map(str, fn.results))
        inner = sources_of(step, wanted)
        return short_stacks.level(step, wanted, inner, self.dense(len(wanted)))

    def is_direct(self, step: ControlFlow) -> bool:
        return short_stacks.is_direct(step)

    def control_flow(self, step: ControlFlow) -> Iterable[str]:
        return [short_stacks.control_flow(step)]
