"""Source that runs a script on Paddle's tape, with `to_static` for what is compiled."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import ClassVar

from gradspec.backends.paddle import helpers
from gradspec.backends.paddle.ops import TEMPLATES
from gradspec.codegen.emitter import Types
from gradspec.codegen.source import function, indented, listed, literal
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import render
from gradspec.program.ir import Input, Node
from gradspec.program.script import SEED
from gradspec.program.steps import Action, Block, Function, Observe

_API = "dist.auto_parallel.api"
_IDLE_AUTOCAST = "on the CPU, auto_cast changes no dtype outside compiled code"
# Paddle says that `x[key] = value` "should not be used" in a Program, and offers this function.
_IN_A_PROGRAM = TEMPLATES | {"setitem": "paddle.static.setitem({x}.clone(), {key}, {value})"}


class DynamicEmitter(TapeEmitter):
    placements_module = "dist."
    snippets: ClassVar[Mapping[str, str]] = MappingProxyType(
        {
            "aside": "{x}.detach()",
            "whole": "whole({x})",
            "local shapes": "[list({x}._local_shape)]",
            "layout": "layout({x})",
            "needs gradient": "not {x}.stop_gradient",
            "backward": "{x}.backward({cotangent}{retain})",
            "backward of several": (
                "paddle.autograd.backward(distinct({outputs}), {cotangents}{retain})"
            ),
            "grad": "paddle.grad([{outputs}], [{inputs}], [{cotangents}], create_graph=True)",
            "vjp": "vjp({function}, [{inputs}], [{cotangents}])",
            "filled grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
            "reordered": "{x}.transpose({order}).contiguous().transpose({back})",
            "stepped": "paddle.stack([{x}] * 2, -1)[..., 1]",
            "no_grad": "paddle.no_grad()",
            "autocast": "paddle.amp.auto_cast(level='O1', dtype={dtype!r})",
            "read_gradient": "{x}.grad",
            "clear": "{x}.clear_gradient(False)",
            "hook": "{x}.register_hook(lambda g: {function}(g)[0])",
            "unhook": "{x}.remove()",
            "watch": "watch({x})",
            # Paddle documents that in compiled code these only return their result.
            "multiply_in_place": "{x} = {x}.multiply_({y})",
            "add_in_place": "{x} = {x}.add_({y})",
            "to_local": _API + ".dtensor_to_local({x}, mesh, {layout})",
            "from_local": _API + ".dtensor_from_local({x}, mesh, {layout})",
            "redistribute": "dist.reshard({x}, mesh, {layout})",
            "optimizer": "paddle.optimizer.SGD({rate}, parameters=[{arguments}])",
            "descend": "{x}.step()\n{x}.clear_grad(set_to_zero=False)",
        }
    )

    def call(self, node: Node, types: Types) -> str:
        dtype = self.dtype_at(node, types)

        def constant(value: float) -> str:
            return f"paddle.full([], {literal(value)}, {dtype!r})"

        templates = _IN_A_PROGRAM if ("static", "program") in self.mode.parts else TEMPLATES
        return render(templates[node.op], node, types, dtype, constant)

    def tensor(self, x: Input, array: str) -> str:
        script = self.script
        tensor = self.strided(x, f"paddle.to_tensor({array}, {script.dtype_of(x)!r})")
        closed_over = {name for f in script.functions.values() for name in script.closed_over(f)}
        if x.kind == "float" and x.name in script.trained | closed_over:
            tensor = f"paddle.nn.Parameter({tensor}, requires_grad={x.differentiated})"
        if "sharded" in self.mode:
            layout = script.layout(x.name)
            if "partial" in layout:
                term = f"{tensor} * (2, -1)[dist.get_rank()]"
                tensor = f"{_API}.dtensor_from_local({term}, mesh, {self.placements(layout)})"
            else:
                tensor = f"dist.shard_tensor({tensor}, mesh, {self.placements(layout)})"
        return f"leaf({tensor})" if x.differentiated else tensor

    def action(self, step: Action) -> str:
        if step.verb.endswith("in_place") and "y" in step.options:
            # Paddle's in-place ops take tensors only.
            number = f"paddle.full([], {step.options['y']}, {step.arguments[0]}.dtype)"
            step = replace(step, options={"y": number})
        return super().action(step)

    def read(self, show: Observe, tensor: str) -> str:
        is_partial = "sharded" in self.mode and "partial" in self.script.layout(show.of)
        if is_partial and show.role == "gradient":
            return f"numpy(relabelled({tensor}))"
        return super().read(show, tensor)

    def definition(self, own: Function, gap: str = "\n\n\n") -> str:
        """Only a recomputation around a compiled function runs again, so that goes outside."""
        source = self.custom(own) if own.custom else self.plain(own)
        features = [f for f in ("static", "recompute") if f in own.marks and f in self.mode]
        wrapping = "\n".join(self.wrapped(own, feature) for feature in features)
        return gap.join(filter(None, [source, wrapping]))

    def custom(self, own: Function) -> str:
        name = f"Custom_{own.name}"
        # A compiled PyLayer unwraps a single result, so none is wrapped here.
        calling = [f"return {self.applied(name, own)}{',' * (len(own.results) == 1)}"]
        return "\n".join([*self.layer(own, name), "", function(own.name, own.parameters, calling)])

    def applied(self, layer: str, own: Function) -> str:
        return f"{layer}.apply({', '.join(own.parameters)})"

    def layer(self, own: Function, name: str) -> list[str]:
        """Paddle demands None for the gradient of an input that is stopped."""
        assert own.custom
        saved, backward = own.custom.saved, own.custom.backward
        passed = ", ".join(x for x in own.parameters if x in own.results)
        forward_lines = [
            f"ctx.stopped = [{', '.join(f'{x}.stop_gradient' for x in own.parameters)}]",
            *self.body(own),
            *[f"ctx.save_for_backward({', '.join(saved)})"] * bool(saved),
            *[f"if paddle.in_dynamic_mode():\n    ctx.mark_not_inplace({passed})"] * bool(passed),
            f"return {', '.join(map(str, own.results))}",
        ]
        gradients = (
            gradient if gradient == "None" else f"None if ctx.stopped[{index}] else {gradient}"
            for index, gradient in enumerate(self.gradients(own))
        )
        backward_lines = [
            *[f"{listed(saved)} = ctx.saved_tensor()"] * bool(saved),
            *self.body(backward),
            f"return {listed(gradients)}",
        ]
        methods = [
            "@staticmethod",
            function("forward", ["ctx", *own.parameters], forward_lines),
            "",
            "@staticmethod",
            function("backward", ["ctx", *backward.parameters[len(saved) :]], backward_lines),
        ]
        return [f"class {name}(paddle.autograd.PyLayer):", *indented(methods)]

    def widening(self) -> str:
        dtypes = self.script.dtypes
        other = "tensor.dtype" if len(dtypes) > 1 else '"float64"'
        return helpers.WIDENING.format(other=other) * ("bfloat16" in dtypes)

    def helpers(self) -> Mapping[str, str]:
        is_compiled = "static" in self.mode
        is_reentrant = ("recompute", "reentrant") in self.mode.parts
        gathering = helpers.GATHERING * ("sharded" in self.mode)
        return helpers.DYNAMIC | {
            "recompute": helpers.RECOMPUTE.format(
                before=helpers.WARM_UP * (is_compiled and is_reentrant), reentrant=is_reentrant
            ),
            "numpy": helpers.NUMPY.format(gathering=gathering, widening=self.widening()),
        }

    def opening(self) -> Iterable[str]:
        yield "paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off."
        yield from [f"paddle.seed(int({SEED}))"] * bool(self.script.draws)
        yield from ["entries.clear()"] * ("recompute" in self.mode)

    def main(self) -> Iterable[str]:
        lines = super().main()
        if not self.script.dumps:
            return lines
        # The guard records the nodes that are made under it, so it must span the forward pass.
        return ["with dump(seen):", *indented(lines)]

    def evidence(self) -> Mapping[str, str]:
        evidence = self.proofs("any(f.get_traced_count() for f in traces)", "sum(entries) > 0")
        if "sharded" in self.mode and any("partial" in x for x in self.script.layouts.values()):
            evidence["conventions"] = "conventions[-1:]"
        casts = any(isinstance(s, Block) and s.kind == "autocast" for s in self.script.every_step())
        if casts and self.target.device == CPU:
            evidence["notes"] = repr([_IDLE_AUTOCAST])
        return evidence
