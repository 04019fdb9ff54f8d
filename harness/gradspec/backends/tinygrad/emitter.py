"""Write a script as a module that needs only NumPy and tinygrad."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gradspec.backends.tinygrad.in_place import IN_PLACE, LACKS_VIEWS
from gradspec.backends.tinygrad.ops import HELPERS, TEMPLATES
from gradspec.codegen.emitter import Emitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.source import function, listed
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.steps import Backward, Function, Observe, ObserveLayout, Step

_WHY_UNSUPPORTED = {
    "custom": "gradspec does not drive the grad_fxn of tinygrad.function in a behaviour",
    "python condition": "TinyJit replays the kernels of one call, so it cannot branch on a tensor",
    "no_grad": "tinygrad has no no_grad: nothing is recorded apart from the lazy graph itself",
}


class TinygradEmitter(TapeEmitter):
    templates = TEMPLATES
    in_place_forms = IN_PLACE
    lacks_views = LACKS_VIEWS
    snippets: Mapping[str, str] = {
        "scalar": "Tensor({value}, dtype={dtype!r})",
        "seed": "Tensor.manual_seed({seed})",
        "detach": "{x}.detach()",
        "local shapes": "[{x}.uop.shard_shape for _ in {x}.device]",
        "layout": "layout({x})",
        "grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
        "filled grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}])",
        "pullback of a loss": "loss_gradients({function}, [{inputs}], [{cotangents}])",
        "last grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
        "read_gradient": "{x}.grad",
        "clear": "{x}.grad = None",
        "multiply_in_place": "{x} *= {y}",
        "add_in_place": "{x} += {y}",
        "optimizer": "sgd([{arguments}], {rate})",
        "descend": "with Context(TRAINING=1):\n    {x}.step()\n{x}.zero_grad()",
    }

    def lacking(self, snippet: str) -> Unsupported:
        reason = _WHY_UNSUPPORTED.get(snippet)
        return Unsupported(reason) if reason else super().lacking(snippet)

    def module(self) -> str:
        script = self.script
        if script.calls and "static" in self.mode:
            raise Unsupported("a TinyJit replays one step, with fixed shapes and Python numbers")
        if "sharded" in self.mode:
            if len(script.mesh) > 1:
                raise self.lacking(f"mesh of shape {script.mesh}")
            drawn = {x.name: script.layout(x.name)[0] for x in script.inputs}
            if script.is_behaviour and "partial" in drawn.values():
                raise self.lacking("partial sum")
            asked = [x for x in script.inputs if isinstance(drawn[x.name], int)]
            if asked and all(self.split_axis(x) is None for x in asked):
                raise Unsupported("tinygrad splits an axis only into equal shards")
        return super().module()

    def split_axis(self, x: Input) -> int | None:
        """Return the axis to split, or None to replicate an input that tinygrad cannot split."""
        (placement,), (ranks,) = self.script.layout(x.name), self.script.mesh
        return placement if isinstance(placement, int) and not x.shape[placement] % ranks else None

    def tensor(self, x: Input, array: str) -> str:
        tensor = f"leaf({array}, {self.script.dtype_of(x)!r})"
        if "sharded" in self.mode:
            return f"{tensor}.shard(mesh, {self.split_axis(x)}).realize()"
        return tensor

    def composable_custom(self, fn: Function) -> str:
        """Give `tinygrad.function` a `grad_fxn`. Nothing could call a JVP or a batching rule."""
        assert fn.custom
        custom, name = fn.custom, fn.name
        cotangent = custom.backward.parameters[-1]
        rule = [
            f"{cotangent} = Tensor({cotangent})",
            *(f"{x} = Tensor(call.src[{fn.parameters.index(x) + 1}])" for x in custom.saved),
            *self.body(custom.backward),
            f"return {listed(f'{x}.uop' if x else 'None' for x in custom.backward.results)}",
        ]
        blocks = [
            function(f"Backward_{name}", [cotangent, "call"], rule),
            f"@tinygrad.function(grad_fxn=Backward_{name})\n{self.plain_function(fn)}",
        ]
        return "\n\n".join(blocks)

    def wrapped(self, fn: Function, feature: str) -> str:
        """Wrap nothing. No gradient passes through a TinyJit, so `main` compiles all the steps."""
        return ""

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        return ["mesh"] if "sharded" in self.mode else []

    def main(self) -> Iterable[str]:
        lines = super().main()
        given = [x.name for x in (*self.script.inputs, *self.script.cotangents)]
        return [self.as_one_step(given, lines)] if "static" in self.mode else lines

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        is_static = "static" in self.mode
        if isinstance(step, ObserveLayout) and (is_static or step.name in self.inlined):
            return  # A TinyJit returns only tensors, and a gradient's layout is tinygrad's choice.
        if isinstance(step, Observe) and is_static:
            yield from Emitter.statement(self, step, types)
        else:
            yield from super().statement(step, types)

    def observed_value(self, step: Observe, tensor: str) -> str:
        if self.script.is_behaviour:
            tensor = f"snapshot({tensor})"
        elif "static" in self.mode:
            tensor = f"cloned({tensor})"  # A view of an input would not be replayed.
        return tensor if "static" in self.mode else self.to_numpy(tensor)

    def backward(self, step: Backward) -> list[str]:
        if len(step.outputs) == 1:
            return [f"{step.outputs[0]}.backward({', '.join(step.cotangents)})"]
        pairs = zip(step.outputs, step.cotangents, strict=True)
        return [f"({' + '.join(f'({out} * {g}).sum()' for out, g in pairs)}).backward()"]

    def dump_lines(self, backward: Sequence[str], outputs: Sequence[str]) -> Iterable[str]:
        dump = f"observed |= dump([{', '.join(outputs)}], [{', '.join(self.script.leaves)}])"
        return backward if "static" in self.mode else [*backward, dump]

    def to_numpy(self, tensor: str) -> str:
        # tinygrad itself reads bfloat16 as float32. See `Emitter.widened` for the float64.
        widens = self.script.dtypes == ["bfloat16"] and not self.target.lacks_dtype("float64")
        other_dtype = ", 'float64'" if widens else ""
        if "sharded" in self.mode:
            return f"on_each_device({tensor}, mesh{other_dtype})"
        return f"numpy({tensor}{other_dtype})"

    def helpers(self) -> Mapping[str, str]:
        ranks = self.script.mesh[0]
        mesh = f'mesh = tuple(f"{{Device.DEFAULT}}:{{rank}}" for rank in range({ranks}))'
        return {**read_runtime(__file__), "mesh": mesh, "tinygrad": "import tinygrad", **HELPERS}

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("not calls", "False")
