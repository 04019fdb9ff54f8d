"""Write a script as a module that needs only NumPy and MLX."""

from collections.abc import Iterator, Mapping, Sequence

from gradspec.backends.mlx.custom import custom_function
from gradspec.backends.mlx.in_place import IN_PLACE, LACKS_VIEWS
from gradspec.backends.mlx.ops import HELPERS, TEMPLATES
from gradspec.codegen.functional import FunctionalEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.labels import in_phase
from gradspec.codegen.source import listed
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.script import SEED, Script
from gradspec.program.steps import (
    Backward,
    Call,
    Function,
    Grad,
    Observe,
    Step,
    callees,
    flattened,
    makes,
)
from refgrad.ops.facts import FACTS

_UNCOMPILED = "inside a transformation, MLX runs a compiled function uncompiled"


def dtype_source(dtype: str) -> str:
    return "mx.bool_" if dtype == "bool" else f"mx.{dtype}"


class MlxEmitter(FunctionalEmitter):
    has_aux = True
    templates = TEMPLATES
    in_place_forms = IN_PLACE
    lacks_views = LACKS_VIEWS
    snippets: Mapping[str, str] = {
        "scalar": "mx.array({value}, mx.{dtype})",
        "dtype": "mx.{dtype}",
        "pull": "pull({function}, [{inputs}], [{cotangents}])",
        "vjp": "mx.vjp({function}, [{inputs}], [{cotangents}])[1]",
        "filled grad": "mx.vjp({function}, [{inputs}], [{cotangents}])[1]",
        "jvp": "mx.jvp({function}, [{inputs}], [{tangents}])",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}])",
        "pullback of a loss": "loss_gradients({function}, [{inputs}], [{cotangents}])",
        "vmap": "mx.vmap({function}, {axes}, {result_axis})({inputs})",
        "multiply_in_place": "{x} *= {y}",
        "add_in_place": "{x} += {y}",
        # A slice or a transpose shares the memory of its input, although it is not a view.
        "stepped": "mx.stack([{x}, mx.full_like({x}, 7)], -1)[..., 0]",
        "reordered": "mx.contiguous({x}.transpose({order})).transpose({back})",
    }

    def module(self) -> str:
        if "static" in self.mode:
            self.check_for_compile()
        return super().module()

    @property
    def shares_a_step(self) -> bool:
        """Whether calls that differ go through one compiled function, instead of into one graph."""
        return "static" in self.mode and bool(self.script.calls)

    @property
    def is_one_step(self) -> bool:
        return "static" in self.mode and not self.script.calls

    def check_for_compile(self) -> None:
        script, steps = self.script, list(flattened(self.script.steps))
        outermost = {name for step in steps for name in callees(step)}
        marked = {fn.name for fn in script.functions.values() if "static" in fn.marks}
        is_inside = not (script.is_behaviour or marked <= outermost)
        if is_inside or (script.calls and any(isinstance(step, Grad) for step in steps)):
            raise Unsupported(_UNCOMPILED)
        if self.mode.is_dynamic and script.calls and not _suits_any_size(script):
            raise Unsupported(
                "a shapeless function need not be right for other sizes than its first"
            )

    def backward(self, step: Backward) -> Iterator[str]:
        if not self.shares_a_step:
            yield from super().backward(step)
            return
        call, *others = self.steps_for(step.outputs)
        if others or not isinstance(call, Call):
            raise Unsupported(_UNCOMPILED)
        leaves = [x for x in call.arguments if x in self.script.leaves]
        places = (
            tuple(map(call.arguments.index, leaves)),
            tuple(map(call.results.index, step.outputs)),
        )
        tensors = self.call_arguments(call.arguments, self.script.types), step.cotangents
        arguments = ", ".join([*(f"[{', '.join(names)}]" for names in tensors), *map(str, places)])
        targets = f"({listed(makes(call))}), ({listed(f'grad_{x}' for x in leaves)})"
        yield in_phase(f"{targets} = step_{call.function}({arguments})", "backward")
        self.bound.update(makes(call))
        self.passes.update(leaves)

    def tensor(self, x: Input, array: str) -> str:
        """Without the dtype, float64 would silently become float32."""
        return self.strided(x, f"mx.array({array}, {dtype_source(self.script.dtype_of(x))})")

    def setup(self) -> Iterator[str]:
        if self.script.draws:
            yield f"mx.random.seed(int({SEED}))"

    def differentiable_gradients(self, step: Grad, **fields: object) -> str:
        if self.script.draws:
            raise Unsupported("here the function runs twice, and MLX would draw other numbers")
        return super().differentiable_gradients(step, **fields)

    def needs_tape(self, what: str) -> Unsupported:
        return self.lacking(what) if what == "autocast" else super().needs_tape(what)

    def custom(self, fn: Function) -> str:
        assert fn.custom
        if fn.custom.if_needed:
            raise self.lacking("needs gradient")
        if set(self.script.leaves).intersection(self.script.closed_over(fn)):
            # Docs: "any variables captured will be treated as constants".
            raise Unsupported(
                "mx.custom_function cannot close over a tensor that is differentiated"
            )
        return custom_function(fn, self.statement)

    def composable_custom(self, fn: Function) -> str:
        return self.custom(fn)

    def wrapped(self, fn: Function, feature: str) -> str:
        if feature != "static":
            return super().wrapped(fn, feature)
        if self.is_one_step:
            return ""
        arguments = ", ".join([f"with_gradients({fn.name})", *self.wrapper_arguments(feature)])
        return f"step_{fn.name} = static({arguments})\n{super().wrapped(fn, feature)}"

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        return ["shapeless=True"] if feature == "static" and self.mode.is_dynamic else []

    def main(self) -> Iterator[str]:
        lines = list(super().main())
        if self.is_one_step:
            tensors = (*self.script.inputs, *self.script.cotangents)
            lines = [self.as_one_step([x.name for x in tensors], lines)]
        yield from lines
        if self.script.dumps:
            yield "observed |= traced"

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        for line in super().statement(step, types):
            # MLX computes an array when it is read, so that is where a kernel raises.
            if isinstance(step, Observe) and step.role in ("output", "gradient"):
                yield in_phase(line, "forward" if step.role == "output" else "backward")
            else:
                yield line

    def observed_value(self, step: Observe, tensor: str) -> str:
        return tensor if self.is_one_step else self.to_numpy(tensor)

    def dump_lines(self, name: str, inputs: list[str], cotangents: list[str]) -> list[str]:
        return [f"traced.update(dump({name}, [{', '.join(inputs)}], [{', '.join(cotangents)}]))"]

    def to_numpy(self, tensor: str) -> str:
        return f"numpy({self.widened(tensor, 'mx.float64')})"

    def helpers(self) -> Mapping[str, str]:
        return {**read_runtime(__file__), **HELPERS}

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("bool(traces) and all(traces)", "any(reruns)")


def _suits_any_size(script: Script) -> bool:
    """Docs: with `shapeless`, a graph that depends on the shapes "will not work as expected".

    Most gradients do, as that of a sum or of a broadcast.
    """
    shapes = [[x.shape for x in script.inputs if x.name in names] for names in script.calls]
    is_elementwise = all(FACTS[op].family == "elementwise" for op in script.ops)
    is_pointwise = is_elementwise and all(len(set(own)) == 1 for own in shapes)
    return is_pointwise or all(own == shapes[0] for own in shapes)
