"""Source that runs a script in PyTorch. It needs only NumPy and PyTorch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import prod
from types import MappingProxyType

from gradspec.backends.torch.helpers import helpers
from gradspec.backends.torch.ops import TEMPLATES
from gradspec.codegen.emitter import Types
from gradspec.codegen.source import function, indented, listed, literal
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import render
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.script import SEED
from gradspec.program.steps import Action, Function


class TorchEmitter(TapeEmitter):
    # Gradients go through `backward`, because reentrant checkpoints reject `autograd.grad`.
    snippets = MappingProxyType(
        {
            "aside": "{x}.detach()",
            "whole": "whole({x})",
            "local shapes": "[{x}.to_local().shape]",
            "layout": "layout({x})",
            "needs gradient": "{x}.requires_grad",
            "backward": "{x}.backward({cotangent}{retain})",
            "backward of several": "torch.autograd.backward({outputs}, {cotangents}{retain})",
            "grad": (
                "torch.autograd.grad([{outputs}], [{inputs}], [{cotangents}], create_graph=True)"
            ),
            "vjp": "vjp({function}, [{inputs}], [{cotangents}])",
            "filled grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
            "jvp": "jvp({function}, ({inputs}), ({tangents}))",
            "reordered": "{x}.permute({order}).contiguous().permute({back}).detach()",
            "stepped": "{x}[..., None].repeat_interleave(2, -1)[..., 1].detach()",
            "no_grad": "torch.no_grad()",
            "autocast": "torch.autocast({kind!r}, torch.{dtype})",
            "autocast acts": "(torch.ones(1, 1{on}) @ torch.ones(1, 1{on})).dtype == torch.{dtype}",
            "read_gradient": "{x}.grad",
            "clear": "{x}.grad = None",
            "hook": "{x}.register_hook(lambda g: {function}(g)[0])",
            "unhook": "{x}.remove()",
            "watch": "watch({x})",
            "multiply_in_place": "{x}.mul_({y})",
            "add_in_place": "{x}.add_({y})",
            "to_local": "{x}.to_local()",
            "from_local": (
                "DTensor.from_local({x}, mesh, {layout}, shape={shape}, stride={strides})"
            ),
            "redistribute": "{x}.redistribute(mesh, {layout})",
            "optimizer": "torch.optim.SGD([{arguments}], lr={rate})",
            "descend": "{x}.step()\n{x}.zero_grad()",
        }
    )

    @property
    def on(self) -> str:
        """The argument that puts a new tensor on the device."""
        return ", device=native_device" * (self.target.device != CPU)

    def snippet(self, name: str, **fields: object) -> str:
        if name == "jvp" and "sharded" in self.mode:
            # Its docs promise none, and a distributed tensor cannot even be given a tangent.
            raise Unsupported("DTensor has no forward mode")
        if name == "filled grad" and ("static", "inductor") in self.mode.parts:
            raise Unsupported(
                "torch.compile has no double backward, as aot_eager shows at less cost"
            )
        return super().snippet(name, kind=self.target.device_kind, on=self.on, **fields)

    def call(self, node: Node, types: Types) -> str:
        dtype = self.dtype_at(node, types)

        def constant(value: float) -> str:
            tensor = f"torch.tensor({literal(value)}, dtype=torch.{dtype}{self.on})"
            return f"DTensor.from_local({tensor}, mesh)" if "sharded" in self.mode else tensor

        return render(TEMPLATES[node.op], node, types, dtype, constant)

    def action(self, step: Action) -> str:
        if step.verb == "from_local":
            # Without these, PyTorch takes all shards to be as large as this rank's.
            shape = step.options["shape"]
            strides = tuple(prod(shape[axis + 1 :]) for axis in range(len(shape)))
            step = replace(step, options={**step.options, "strides": strides})
        return super().action(step)

    def tensor(self, x: Input, array: str) -> str:
        dtype = f", dtype=torch.{self.script.dtype_of(x)}" * (x.kind == "float")
        tensor = self.strided(x, f"torch.tensor({array}{dtype}{self.on})")
        if "sharded" in self.mode and x in self.script.inputs:
            layout = self.script.layout(x.name)
            placements = self.placements(layout)
            if "partial" in layout:
                term = f"{tensor} * (2, -1)[mesh.get_rank()]"
                tensor = f"DTensor.from_local({term}, mesh, {placements})"
            else:
                tensor = f"distribute_tensor({tensor}, mesh, {placements}, src_data_rank=None)"
        return tensor + ".requires_grad_()" * x.differentiated

    def custom(self, own: Function) -> str:
        assert own.custom
        saved, backward = own.custom.saved, own.custom.backward
        forward_lines = [*self.body(own), f"ctx.save_for_backward({', '.join(saved)})"]
        backward_lines = [f"{listed(saved)} = ctx.saved_tensors"] * bool(saved) + self.body(
            backward
        )
        methods = [
            "@staticmethod",
            function(
                "forward",
                ["ctx", *own.parameters],
                [*forward_lines, f"return {listed(map(str, own.results))}"],
            ),
            "",
            "@staticmethod",
            function(
                "backward",
                ["ctx", *backward.parameters[len(saved) :]],
                [*backward_lines, f"return {listed(self.gradients(own))}"],
            ),
        ]
        name, parameters = f"Custom_{own.name}", ", ".join(own.parameters)
        # A plain function, because the compiler cannot take the method `apply` as an argument.
        calling = function(own.name, own.parameters, [f"return {name}.apply({parameters})"])
        return "\n".join(
            [f"class {name}(torch.autograd.Function):", *indented(methods), "", calling]
        )

    def helpers(self) -> Mapping[str, str]:
        variants, dtypes = dict(self.mode.parts), self.script.dtypes
        reading = f"{'whole(tensor)' if 'sharded' in self.mode else 'tensor'}.detach()"
        if "bfloat16" in dtypes:
            # NumPy has no bfloat16. A dtype that does not belong leaves as float64, and so shows.
            other = "tensor.dtype" if len(dtypes) > 1 else "torch.float64"
            reading += f".to(torch.float32 if tensor.dtype == torch.bfloat16 else {other})"
        reading += ".numpy(force=True).copy()"
        return helpers(variants.get("static", ""), variants.get("recompute"), reading)

    def opening(self) -> Iterable[str]:
        yield from [f"torch.manual_seed(int({SEED}))"] * bool(self.script.draws)
        yield from ["entries.clear()"] * ("recompute" in self.mode)

    def evidence(self) -> Mapping[str, str]:
        return self.proofs("bool(traces) and all(traces)", "sum(entries) > 0")

    def dumping(self, backward: Sequence[str], outputs: Sequence[str]) -> Iterable[str]:
        return [f"seen |= dump([{', '.join(outputs)}])", *backward]
