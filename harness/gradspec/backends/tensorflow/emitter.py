"""Write a script as a module that needs only NumPy and TensorFlow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from gradspec.backends.tensorflow import layouts
from gradspec.backends.tensorflow.custom import custom_gradient
from gradspec.backends.tensorflow.devices import device_name
from gradspec.backends.tensorflow.ops import HELPERS, TEMPLATES
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.source import indented, listed
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.script import SEED
from gradspec.program.steps import (
    Action,
    Cond,
    Function,
    Grad,
    Layout,
    Observe,
    ObserveLayout,
    Step,
    While,
    callees,
    flattened,
)

_SIZE = re.compile(r"(«\w+»)\.shape\[(\d+)\]")
_WHY_UNSUPPORTED = {
    "needs gradient": "tf.custom_gradient does not say which inputs need a gradient",
    **dict.fromkeys(["to_local", "from_local"], "dtensor.pack and unpack are not differentiable"),
}


class TensorFlowEmitter(FunctionalEmitter):
    """A `tf.GradientTape` records only inside its block, so it is used as `jax.vjp` is."""

    has_aux = True
    templates = TEMPLATES
    lacks_views = "has no views: its tensors are immutable"
    injected_names = ("ag__", "fscope", "do_return", "retval_")
    snippets: Mapping[str, str] = {
        "scalar": "tf.constant({value}, tf.{dtype})",
        "pull": "pull({function}, [{inputs}], [{cotangents}])",
        "vjp": "pullback({function}, [{inputs}], [{cotangents}])[1]",
        "filled grad": "pullback({function}, [{inputs}], [{cotangents}])[1]",
        "last grad": "pullback({function}, [{inputs}], [{cotangents}], [{unasked}])[1]",
        "jvp": "jvp({function}, [{inputs}], [{tangents}])",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}])",
        "pullback of a loss": "loss_gradients({function}, [{inputs}], [{cotangents}])",
        "jacrev": "jacrev({function}, [{inputs}], {count})",
        "jacfwd": "jacfwd({function}, [{inputs}], {count})",
        "vmap": "vmap({function}, {axes}, {result_axis})({inputs})",
        "cond": "cond({predicate}, {if_true}, {if_false}, [{operands}])",
        "scan": "scan({function}, [{carries}], [{scanned}], {length}, {reverse})",
        "while": "repeat({function}, {count}, [{carries}], {limit})",
        "python condition": "{x}",
        "local shapes": "[_.shape.as_list() for _ in dtensor.unpack(dense({x}))]",
        "layout": "layout_of({x})",
        "redistribute": "dtensor.relayout({x}, {placed})",
    }

    @cached_property
    def is_one_step(self) -> bool:
        """Whether forward and backward are traced together, as in a training step."""
        script = self.script
        outermost = {name for step in flattened(script.steps) for name in callees(step)}
        compiled = {fn.name for fn in script.functions.values() if "static" in fn.marks}
        is_apart = script.is_behaviour or script.calls or script.draws or self.mode.is_dynamic
        return "static" in self.mode and compiled <= outermost and not is_apart

    @cached_property
    def split(self) -> dict[str, Layout]:
        return layouts.placed(self.script) if "sharded" in self.mode else {}

    @cached_property
    def variables(self) -> set[str]:
        """The parameters. A checkpoint differentiates what it closes over only if it is one."""
        script = self.script
        closed = {x for fn in script.functions.values() for x in script.closed_over(fn)}
        parameters = closed.intersection(script.leaves) | script.trained
        return parameters if script.is_behaviour else set()

    def lacking(self, snippet: str) -> Unsupported:
        reason = _WHY_UNSUPPORTED.get(snippet)
        return Unsupported(reason) if reason else super().lacking(snippet)

    def needs_tape(self, what: str) -> Unsupported:
        if what == "autocast":
            return self.lacking(what)
        return Unsupported(f"gradspec gives each backward pass its own tape, so it lacks: {what}")

    def tensor(self, x: Input, array: str) -> str:
        is_bfloat16 = self.script.dtype_of(x) == "bfloat16"
        tensor = f"tf.constant({array}{', tf.bfloat16' * is_bfloat16})"
        return self.as_variable(x, self.distributed(x, tensor))

    def distributed(self, x: Input, tensor: str) -> str:
        if "sharded" not in self.mode:
            return tensor
        layout = layouts.layout_source(self.split.get(x.name, ()), len(x.shape))
        return self.snippet("redistribute", x=tensor, placed=layout)

    def as_variable(self, x: Input, tensor: str) -> str:
        kind = "dtensor.DVariable" if "sharded" in self.mode else "tf.Variable"
        return f"{kind}({tensor})" if x.name in self.variables else tensor

    def sgd_step(self, x: Input, gradient: str, rate: float) -> str:
        updated = self.as_variable(x, super().sgd_step(x, gradient, rate))
        return f"{x.name} if {gradient} is None else {updated}"

    def setup(self) -> Iterator[str]:
        if self.script.draws:
            yield f"tf.random.set_seed(int({SEED}))"

    def is_closure(self, fn: Function) -> bool:
        """A graph keeps the seed with which it was traced, so each seed needs its own functions."""
        return bool(self.script.draws) or super().is_closure(fn)

    def action(self, step: Action) -> str:
        if step.verb == "redistribute":
            x, layout = Input("", step.options["shape"]), step.options["layout"]
            if fault := layouts.fault_of(x, layout, self.script.mesh):
                raise Unsupported(fault)
            placed = layouts.layout_source(layout, len(x.shape))
            step = replace(step, options={"placed": placed})
        return super().action(step)

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        yield from super().statement(
            replace(step, is_last=False) if isinstance(step, Grad) else step, types
        )

    def unasked(self, step: Grad) -> list[str]:
        """Return the inputs that the tape watches, although their gradients are not asked for."""
        differentiated = (x.name for x in self.script.inputs if x.differentiated)
        return [x for x in differentiated if x not in step.inputs and not self.script.is_behaviour]

    def differentiable_gradients(self, step: Grad, **fields: object) -> str:
        if self.script.draws:
            raise Unsupported("the function would run twice, and draw other random numbers")
        if unasked := self.unasked(step):
            return self.snippet("last grad", unasked=", ".join(unasked), **fields)
        return super().differentiable_gradients(step, **fields)

    def body(self, fn: Function) -> list[str]:
        return self.reading_sizes(super().body(fn))

    def reading_sizes(self, lines: Sequence[str]) -> list[str]:
        """In a graph for unknown sizes, `x.shape[0]` is None."""
        return [_SIZE.sub(r"size_of(\1, \2)", x) if self.mode.is_dynamic else x for x in lines]

    def custom(self, fn: Function) -> str:
        self.check_custom(fn)
        return custom_gradient(fn, self.body, self.gradients(fn), listed(map(str, fn.results)))

    def composable_custom(self, fn: Function) -> str:
        return self.custom(fn)

    def check_custom(self, fn: Function) -> None:
        if None in fn.results:
            raise Unsupported("tf.custom_gradient takes only functions that return tensors")
        if set(self.script.closed_over(fn)).intersection(self.script.leaves):
            raise Unsupported("tf.custom_gradient needs a rule for each variable that it reads")

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature == "recompute" and None in fn.results:
            raise Unsupported("tf.recompute_grad takes only functions that return tensors")
        return "" if feature == "static" and self.is_one_step else super().wrapped(fn, feature)

    def wrapper(self, feature: str) -> str:
        return "dynamic" if feature == "static" and self.mode.is_dynamic else feature

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        if feature != "static":
            return []
        device = [] if self.target.device == CPU else [repr(device_name(self.target))]
        return [*device, *self.compiler_options, *["autograph=False"] * (not self.needs_autograph)]

    @property
    def compiler_options(self) -> list[str]:
        return ["jit_compile=True"] if self.mode.variant("static") == "xla" else []

    @property
    def needs_autograph(self) -> bool:
        """AutoGraph is slow, and changes only Python's control flow on a tensor."""
        return any(isinstance(x, Cond | While) and x.in_python for x in self.script.every_step())

    def main(self) -> Iterator[str]:
        lines = list(super().main())
        if self.is_one_step:
            lines = [self.as_one_step([x.name for x in self.script.slots], lines)]
        if "sharded" in self.mode:
            lines = ["with dtensor.default_mesh(mesh):", *indented(lines)]
        yield from lines
        if self.script.dumps:
            yield "observed |= graphs"

    def observe(self, step: Observe | ObserveLayout) -> Iterator[str]:
        # The layout of a gradient is the compiler's own choice.
        if isinstance(step, Observe) or step.name not in self.inlined:
            yield from super().observe(step)

    def observed_value(self, step: Observe, tensor: str) -> str:
        return tensor if self.is_one_step else super().observed_value(step, tensor)

    def dump_lines(self, name: str, inputs: list[str], cotangents: list[str]) -> list[str]:
        return [f"graphs.update(dump({name}, [{', '.join(inputs)}], [{', '.join(cotangents)}]))"]

    def to_numpy(self, tensor: str) -> str:
        return self.widened(f"{'on_each_device' if 'sharded' in self.mode else 'numpy'}({tensor})")

    def helpers(self) -> Mapping[str, str]:
        own = {"mesh": layouts.mesh_source(self.script.mesh), "graphs": "graphs = {}"}
        return {**read_runtime(__file__), **own, **HELPERS}

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("bool(traces) and all(traces)", "sum(entries) > 0")
