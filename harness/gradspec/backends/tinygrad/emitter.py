"""Source that runs a script in tinygrad. It needs only NumPy and tinygrad."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from gradspec.backends.tinygrad.helpers import helpers
from gradspec.backends.tinygrad.ops import HELPERS, TEMPLATES
from gradspec.codegen.emitter import Emitter, Types
from gradspec.codegen.source import function, literal
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.templates import render
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.script import SEED
from gradspec.program.steps import Backward, Function, Observe, ObserveLayout, Step

_NOT_DRIVEN = {
    "custom": "gradspec does not drive the grad_fxn of tinygrad.function",
    "no_grad": "tinygrad has no no_grad: nothing is recorded apart from the lazy graph itself",
}


class TinygradEmitter(TapeEmitter):
    snippets = MappingProxyType(
        {
            "aside": "{x}.detach()",
            "local shapes": "[{x}.uop.shard_shape for _ in {x}.device]",
            "layout": "layout({x})",
            "grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
            "filled grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
            "read_gradient": "{x}.grad",
            "clear": "{x}.grad = None",
            "multiply_in_place": "{x} *= {y}",
            "add_in_place": "{x} += {y}",
            "optimizer": "native_sgd([{arguments}], {rate})",
            "descend": "with Context(TRAINING=1):\n    {x}.step()\n{x}.zero_grad()",
        }
    )
    step = ""
    """In a static mode, the function that holds all the steps."""

    def lacking(self, snippet: str) -> Unsupported:
        reason = _NOT_DRIVEN.get(snippet)
        return Unsupported(reason) if reason else super().lacking(snippet)

    def module(self) -> str:
        script = self.script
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
        """What tinygrad cannot lay out as it was drawn is replicated."""
        (placement,), (ranks,) = self.script.layout(x.name), self.script.mesh
        return placement if isinstance(placement, int) and not x.shape[placement] % ranks else None

    def call(self, node: Node, types: Types) -> str:
        dtype = self.dtype_at(node, types)

        def constant(value: float) -> str:
            return f"Tensor({literal(value)}, dtype={dtype!r})"

        return render(TEMPLATES[node.op], node, types, dtype, constant)

    def tensor(self, x: Input, array: str) -> str:
        axis = self.split_axis(x) if "sharded" in self.mode else None
        return f"leaf({array}, {self.script.dtype_of(x)!r}{f', {axis=}' * (axis is not None)})"

    def wrapped(self, function: Function, feature: str) -> str:
        """No gradient passes through a TinyJit, so one goes around all the steps instead."""
        return ""

    def opening(self) -> Iterable[str]:
        return [f"Tensor.manual_seed(int({SEED}))"] * bool(self.script.draws)

    def main(self) -> Iterable[str]:
        lines = super().main()
        if "static" not in self.mode:
            return lines
        given = [x.name for x in (*self.script.inputs, *self.script.cotangents)]
        self.step = f"@static\n{function('step', given, ['seen = {}', *lines, 'return seen'])}"
        return [f"seen |= {{key: numpy(x) for key, x in step({', '.join(given)}).items()}}"]

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        is_static = "static" in self.mode
        if isinstance(step, ObserveLayout) and (is_static or step.name in self.readings):
            return  # A TinyJit returns only tensors, and a gradient's layout is tinygrad's choice.
        if isinstance(step, Observe) and is_static:
            yield from Emitter.statement(self, step, types)
        else:
            yield from super().statement(step, types)

    def read(self, show: Observe, tensor: str) -> str:
        if self.script.is_behaviour:
            tensor = f"native_snapshot({tensor})"
        elif "static" in self.mode:
            tensor = f"native_copy({tensor})"  # A view of an input would not be replayed.
        return tensor if "static" in self.mode else f"numpy({tensor})"

    def backward(self, step: Backward) -> list[str]:
        if len(step.outputs) == 1:
            return [f"{step.outputs[0]}.backward({', '.join(step.cotangents)})"]
        pairs = zip(step.outputs, step.cotangents, strict=True)
        return [f"({' + '.join(f'({out} * {g}).sum()' for out, g in pairs)}).backward()"]

    def dumping(self, backward: Sequence[str], outputs: Sequence[str]) -> Iterable[str]:
        dump = f"seen |= dump([{', '.join(outputs)}], [{', '.join(self.script.leaves)}])"
        return [*backward, *[dump] * ("static" not in self.mode)]

    def helpers(self) -> Mapping[str, str]:
        # tinygrad reads bfloat16 as float32. A dtype that does not belong leaves as float64.
        cast = ".cast({0}.dtype if 'bfloat16' in str({0}.dtype) else 'float64')"
        is_sharded = "sharded" in self.mode
        cast = cast.format("view" if is_sharded else "tensor") * (
            self.script.dtypes == ["bfloat16"]
        )
        shared = helpers(self.script.mesh[0] if is_sharded else None, cast)
        return {**shared, **HELPERS, **({"step": self.step} if self.step else {})}

    def evidence(self) -> Mapping[str, str]:
        return self.proofs("not calls", "False")
