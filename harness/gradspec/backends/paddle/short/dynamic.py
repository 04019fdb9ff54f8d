"""Write a short reproducer in eager mode, with `to_static` around compiled functions."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from gradspec.backends.paddle.devices import NO_FALLBACK
from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.backends.paddle.ops import HELPERS
from gradspec.backends.paddle.short import calls, control, ranks
from gradspec.backends.paddle.short.stacks import level_lines
from gradspec.backends.paddle.short.stopped import stopped_parameters
from gradspec.codegen.short.brief import Assertion, Tolerance
from gradspec.codegen.short.stacks import transformation_in
from gradspec.codegen.short.tape import ShortTapeWriter, one
from gradspec.codegen.short.tidy import comment
from gradspec.codegen.short.writer import elements, wrappable
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.tape import autograd_class
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import Types
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mesh
from gradspec.program.script import replicated
from gradspec.program.steps import (
    Backward,
    Call,
    Cond,
    ControlFlow,
    Function,
    Grad,
    Observe,
    Step,
    Transformed,
    Vjp,
    While,
    callees,
)

ASSERTION = Assertion(defaults={"float64": Tolerance(1e-7, 0)}, takes_none=False)
_OPTIONS_OF_TO_STATIC = "full_graph=True, backend=None"
_WARMED_UP = function(
    "warm_recompute",
    ["compiled", "*args"],
    [
        comment("A compiled function that is first called without gradients never gives any."),
        "compiled(*args)",
        "return recompute(compiled, *args)",
    ],
)
_FULL_PRECISION = [
    "paddle.base.core.set_cublas_switch(False)",
    "paddle.base.core.set_cudnn_switch(False)",
]


class DynamicWriter(ShortTapeWriter):
    emitter: DynamicEmitter
    imports = {  # noqa: RUF012
        **ranks.IMPORTS,
        "np": "import numpy as np",
        "paddle": "import paddle",
        "dist": "import paddle.distributed as dist",
        "F": "import paddle.nn.functional as F",
        "partial": "from functools import partial",
        "InputSpec": "from paddle.static import InputSpec",
        "recompute": "from paddle.distributed.fleet.utils import recompute",
        **{
            name: f"from paddle.distributed.auto_parallel.api import {name}"
            for name in ("dtensor_from_local", "dtensor_to_local")
        },
    }
    snippets = {  # noqa: RUF012
        "hook": "{x}.register_hook({function})",
        "watch": "[]\n{x}.register_hook(lambda g: {result}.append(g.detach()))",
        "finite": "np.isfinite({x}).all()",
        "to_local": "dtensor_to_local({x}, mesh, {layout})",
        "from_local": "dtensor_from_local({x}, mesh, {layout})",
    }
    keywords = calls.KEYWORDS
    lambdas = False

    def lines(self) -> Iterable[str]:
        step = self.observed
        if "sharded" in self.mode:
            is_here = self.emitter.target.device == CPU and sys.platform == "linux"
            self.require(is_here or self.is_on_one_rank, "ranks on the CPU of Linux")
            # Such a gradient may be whole on each rank although it is labelled Partial.
            is_ambiguous = step and "partial" in self.script.layout(step.of)
            self.require(not is_ambiguous, "a gradient that is not of a Partial tensor")
        return [*self.settings(), *super().lines()]

    def settings(self) -> Iterator[str]:
        """Name the device even if it is the CPU, since a build for GPUs would choose another."""
        target = self.emitter.target
        device = CPU if target.device == CPU else f"{target.device_kind}:{target.device_index}"
        yield f"paddle.set_device({device!r})"
        if target.device != CPU:
            yield NO_FALLBACK
        if target.device_kind == "gpu":
            yield from _FULL_PRECISION
        if self.brief.crashes:
            yield "paddle.disable_signal_handler()"  # It can turn a crash into a hang.
        has_layers = any(fn.custom for fn in self.functions.values())
        if "static" in self.mode and (has_layers or self.brief.follows_the_run):
            # With threads, the executor crashes at random on a PyLayer.
            yield "paddle.set_flags({'FLAGS_new_executor_serial_run': True})"

    @property
    def is_on_one_rank(self) -> bool:
        """Most exceptions and crashes need a distributed tensor, but no second process."""
        script, brief = self.script, self.brief
        is_uneven = any(
            isinstance(axis, int) and x.shape[axis] % count
            for x in script.inputs
            for axis, count in zip(script.layout(x.name), script.mesh, strict=True)
        )
        return brief.method == "run" and not (brief.timeout or brief.follows_the_run or is_uneven)

    @property
    def mesh(self) -> Mesh:
        return (1,) * len(self.script.mesh) if self.is_on_one_rank else self.script.mesh

    def on_ranks(self, lines: Sequence[str]) -> Iterable[str]:
        return ranks.on_ranks(lines, self.mesh)

    def single_pass(self) -> list[str]:
        lines = super().single_pass()
        if self.brief.method == "run" and "sharded" in self.mode and self.brief.follows_the_run:
            # The fault may show only when a result is gathered.
            outputs = (self.actual(step) for step in self.reported if not step.of)
            lines += [f"{tensor}.numpy()" for tensor in dict.fromkeys(outputs)]
        return lines

    def literal(self, array: Array, dtype: str, *options: str) -> str:
        is_implied = dtype in ("float32", "int64", "bool")
        if not options and ((array.size > 2 and np.all(array == 1)) or not array.size):
            call, is_implied = f"paddle.ones({list(array.shape)}", dtype == "float32"
        else:
            call = f"paddle.to_tensor({elements(array)}"
        return f"{', '.join([call, *([] if is_implied else [f'dtype={dtype!r}']), *options])})"

    def tensor(self, x: Input, needs_gradient: bool) -> str:
        script = self.script
        array, dtype = self.values[x.name].astype(script.carrier_of(x)), script.dtype_of(x)
        if self.is_stack:
            needs_gradient = self.emitter.is_leaf(x) and (needs_gradient or not self.is_placed(x))
        elif self.brief.is_forward_only and not (self.mode.parts or self.brief.follows_the_run):
            needs_gradient &= script.is_behaviour or self.brief.method == "run"
        plain = self.literal(array, dtype)
        tensor = self.emitter.strided(x, plain)
        closed_over = {name for fn in script.functions.values() for name in script.closed_over(fn)}
        if x.kind == "float" and x.name in script.trained | closed_over:
            option = "" if x.differentiated else ", requires_grad=False"
            return f"paddle.nn.Parameter({tensor}{option})"
        if needs_gradient and tensor == plain and plain.startswith("paddle.to_tensor"):
            return self.literal(array, dtype, "stop_gradient=False")
        return f"{tensor}.requires_grad_()" if needs_gradient else tensor

    def is_placed(self, x: Input) -> bool:
        return "sharded" in self.mode and x in self.script.inputs

    def distributed(self, x: Input, whole: str) -> str:
        layout = self.script.layout(x.name)
        placements = self.emitter.placements(layout)
        if "partial" in layout:
            term = whole if self.is_on_one_rank else f"{whole} * (2, -1)[dist.get_rank()]"
            tensor = f"dtensor_from_local({term}, mesh, {placements})"
        else:
            tensor = f"dist.shard_tensor({whole}, mesh, {placements})"
        is_leaf = not self.emitter.is_leaf(x) or x.name in self.script.trained
        return tensor if is_leaf else f"{tensor}.requires_grad_()"

    def gathered(self, name: str) -> str:
        placements = self.emitter.placements(replicated(self.script.mesh))
        return name if self.is_whole(name) else f"dist.reshard({name}, mesh, {placements})"

    def actual(self, step: Observe | None = None) -> str:
        """Return the tensor as it is, since `numpy()` gathers a distributed one."""
        step = step or self.observed
        assert step
        return self.emitter.inlined.get(step.name, step.name)

    def dtype_of(self, step: Observe) -> str:
        return self.script.dtype_of(self.script.types[step.name])

    def as_array(self, tensor: str, step: Observe) -> str:
        """NumPy has no bfloat16, and `numpy()` would give its bits."""
        widening = ".astype('float32')" if self.dtype_of(step) == "bfloat16" else ""
        return f"{tensor}{widening}.numpy()"

    def assertion_line(self, actual: str, expected: str | None = None) -> str:
        step, claim = self.observed, self.brief.claim
        assert step and claim
        if self.brief.method == "shape" and self.brief.follows_the_run:
            return f"assert {actual}.dtype == paddle.{self.dtype_of(step)}"
        if self.brief.method in ("shape", "exists"):
            return super().assertion_line(actual)
        arrays = self.as_array(actual, step), expected and self.as_array(expected, step)
        is_zero = step.key in self.brief.zeros and not claim.right.any() and claim.index is None
        if is_zero and step.role == "gradient" and self.brief.method != "finite":
            # Once the fault is gone, Paddle may give no gradient in place of zeros.
            self.require(self.brief.method == "constants", "a gradient that is not None")
            arrays = f"(0.0 if {actual} is None else {arrays[0]})", None
        return super().assertion_line(*arrays).replace(", atol=0)", ")")

    def bounded_sum(self, tensor_of: Callable[[Observe], str]) -> list[str]:
        return super().bounded_sum(lambda step: self.as_array(tensor_of(step), step))

    def omitted_in(self, node: Node) -> Collection[str]:
        is_assembled = self.emitter.target.assembles(node.op)
        return () if is_assembled else calls.omitted(node)

    def op_lines(self, node: Node, types: Types) -> Iterator[str]:
        for line in super().op_lines(self.without_relabelling(node, types), types):
            yield from calls.spelled_out(line)

    def without_relabelling(self, node: Node, types: Types) -> Node:
        """If no label is the negative `ignore_index`, name the unused class that replaces it."""
        if node.op != "cross_entropy" or node.options["label_smoothing"]:
            return node
        x, target = node.arguments[:2]
        ignored, labels = node.options["ignore_index"], self.values.get(str(target))
        is_an_input = labels is not None and not self.script.is_behaviour
        if (
            ignored >= 0
            or not is_an_input
            or np.any(labels == ignored)
            or not types[str(x)].shape[1:]
        ):
            return node
        return replace(node, options={**node.options, "ignore_index": types[str(x)].shape[1]})

    def op_helpers(self) -> Mapping[str, str]:
        return {"warm_recompute": _WARMED_UP, **HELPERS}

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Grad(_, _, inputs, results):
                arguments = [self.outputs(step), one(inputs), *self.given_cotangents(step)]
                arguments += [] if step.is_last else ["create_graph=True"]
                call = f"paddle.grad({', '.join(arguments)}"
                if step.fills and (self.brief.follows_the_run or self.has_idle_inputs):
                    yield f"found = zip(({listed(inputs)}), {call}, allow_unused=True))"
                    call = "(paddle.zeros_like(t) if g is None else g for t, g in found"
                yield f"{wrappable(listed(results))} = {call})"
            case Vjp(name, arguments, cotangents, results):
                call = self.called(self.functions[name], ["*leaves"])
                gradients = f"paddle.grad({call}, leaves, {one(cotangents)}, allow_unused=True)"
                yield f"leaves = [t.detach().requires_grad_() for t in ({listed(arguments)})]"
                yield from (
                    "with paddle.enable_grad():",
                    f"    {wrappable(listed(results))} = {gradients}",
                )
            case _:
                yield from super().statement(step, types)

    def level(self, fn: Function, step: Transformed) -> Iterable[str]:
        return level_lines(self, fn, step) or super().level(fn, step)

    def gradient_call(self, arguments: Sequence[str], create_graph: bool, may_be_none: bool) -> str:
        options = ["create_graph=True"] * create_graph + ["allow_unused=True"] * may_be_none
        return f"paddle.grad({', '.join([*arguments, *options])})"

    def passed_to_helpers(self) -> set[str]:
        """A PyLayer returns a single result bare."""
        return {name for name in super().passed_to_helpers() if not self.functions[name].custom}

    def is_direct(self, step: ControlFlow) -> bool:
        """Only the run's helper suits a loop that may run both compiled and in eager mode."""
        is_mixed = "recompute" in self.mode or self.brief.method == "eager"
        if isinstance(step, While) and "static" in self.mode and is_mixed:
            return False
        return isinstance(step, Cond | While) and not step.in_python

    def control_flow(self, step: ControlFlow) -> Iterable[str]:
        if isinstance(step, Cond):
            return [control.cond(step)]
        assert isinstance(step, While)
        return control.loop(step, "static" in self.mode)

    @property
    def has_idle_inputs(self) -> bool:
        """Whether no output may depend on some input, for which `paddle.grad` would raise."""
        runnable = self.brief.case.runnable
        return bool(runnable.idle_nodes) or "stop_gradient" in runnable.ops

    def outputs(self, step: Backward | Grad) -> str:
        """Copy the outputs that may be one tensor, since Paddle refuses a list with a repeat."""
        returned = ([x for x in fn.results if x] for fn in self.functions.values())
        may_repeat = any(len(set(names)) < len(names) for names in returned)
        first, *others = map(self.gathered, step.outputs)
        return one([first, *(f"{x}.clone()" if may_repeat else x for x in others)])

    def given_cotangents(self, step: Backward | Grad) -> list[str]:
        """Return the argument for the cotangents, or none if they are Paddle's default of ones."""
        is_implied = all(map(self.is_ones, step.cotangents)) and not self.brief.follows_the_run
        return [] if is_implied or not step.cotangents else [self.cotangents(step)]

    def cotangent(self, output: str, name: str) -> str:
        if not self.is_ones(name):
            return self.gathered(name)
        return self.tensor(self.script.types[name], False)

    def backward(self, step: Backward) -> str:
        arguments = [*self.given_cotangents(step), *(["retain_graph=True"] if step.retain else [])]
        if len(step.outputs) == 1:
            return f"{self.outputs(step)}.backward({', '.join(arguments)})"
        return f"paddle.autograd.backward({', '.join([self.outputs(step), *arguments])})"

    @property
    def has_changing_specs(self) -> bool:
        """Whether each call needs an `input_spec` of its own, since that holds its numbers."""
        return self.mode.is_dynamic and bool(self.script.numbers)

    @property
    def needs_helpers(self) -> bool:
        return super().needs_helpers or self.has_changing_specs

    def options_of_to_static(self, fn: Function) -> str:
        if not self.mode.is_dynamic:
            return _OPTIONS_OF_TO_STATIC
        specs = (
            f"InputSpec({[None] * len(x.shape)}, {self.script.dtype_of(x)!r})"
            for x in (fn.types[name] for name in fn.parameters)
        )
        return f"input_spec=[{', '.join(specs)}], {_OPTIONS_OF_TO_STATIC}"

    def wrapped(self, fn: Function, inner: str, feature: str) -> str:
        if feature == "static" and self.has_changing_specs:
            return f"{self.emitter.wrapper(feature)}({inner})"
        if feature == "static":
            return f"paddle.jit.to_static({inner}, {self.options_of_to_static(fn)})"
        if self.mode.variant(feature) == "non_reentrant":
            return f"partial(recompute, {inner}, use_reentrant=False)"
        is_warmed = ("static", "to_static") in self.mode.parts or self.mode.is_dynamic
        return f"partial({'warm_recompute' if is_warmed else 'recompute'}, {inner})"

    def definitions(self, steps: Sequence[Step]) -> Iterator[str]:
        for fn in self.called_by(steps):
            if self.features(fn) == ["static"] and not (fn.custom or self.has_changing_specs):
                options = self.options_of_to_static(fn)
                yield f"@paddle.jit.to_static({options})\n{self.definition(fn)}"
                continue
            yield self.definition(fn)
            if self.features(fn):
                yield f"{fn.name} = {self.in_mode(fn)}"

    def called(self, fn: Function, arguments: Sequence[str]) -> str:
        if fn.custom and not self.needs_a_function(fn):
            return f"{layer_name(fn)}.apply({', '.join(arguments)})"
        return super().called(fn, arguments)

    def needs_a_function(self, fn: Function) -> bool:
        """Whether a PyLayer is passed as a function, to a wrapper or as a hook."""
        others = (x for x in self.script.every_step() if not isinstance(x, Call | Vjp))
        return bool(self.features(fn)) or any(fn.name in callees(step) for step in others)

    def applying(self, fn: Function) -> list[str]:
        """Return the body of the function that calls a PyLayer."""
        return [f"return {layer_name(fn)}.apply({', '.join(fn.parameters)})"]

    @cached_property
    def stopped(self) -> set[tuple[str, str]]:
        return stopped_parameters(self.script)

    def definition(self, fn: Function) -> str:
        if transformation_in(fn) and not self.is_narrowed:
            return self.emitter.plain_function(fn)
        if not fn.custom:
            return super().definition(fn)
        saved, forward = fn.custom.saved, list[str]()
        gradients = self.emitter.gradients(fn)
        for n, x in enumerate(fn.parameters):
            # A backward must return None for an input with `stop_gradient`.
            if ((fn.name, x) in self.stopped or fn.custom.composes) and gradients[n] != "None":
                forward.append(f"ctx.stopped{n} = {x}.stop_gradient")
                gradients[n] = f"None if ctx.stopped{n} else {gradients[n]}"
        forward += self.body(fn)
        if saved:
            forward.append(f"ctx.save_for_backward({', '.join(saved)})")
        if passed := ", ".join(x for x in fn.parameters if x in fn.results):
            marking = [f"ctx.mark_not_inplace({passed})"]
            is_compiled = "static" in self.mode
            forward += (
                ["if paddle.in_dynamic_mode():", *indented(marking)] if is_compiled else marking
            )
        forward.append(f"return {', '.join(map(str, fn.results))}")
        backward = [f"{listed(saved)} = ctx.saved_tensor()"] if saved else []
        backward += [*self.body(fn.custom.backward), f"return {', '.join(gradients)}"]
        lines = autograd_class(f"{layer_name(fn)}(paddle.autograd.PyLayer)", fn, forward, backward)
        if self.needs_a_function(fn):
            lines.append(function(fn.name, fn.parameters, self.applying(fn)))
        return "\n".join(lines)


def layer_name(fn: Function) -> str:
    return f"Custom_{fn.name}"
