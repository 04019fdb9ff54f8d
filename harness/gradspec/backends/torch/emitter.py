"""Write a script as a module that needs only NumPy and PyTorch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import prod

from gradspec.backends.torch.aliasing import aliased_results
from gradspec.backends.torch.compilers import compiler_of
from gradspec.backends.torch.custom import with_context, with_setup_context
from gradspec.backends.torch.in_place import IN_PLACE
from gradspec.backends.torch.limits import NO_DOUBLE_BACKWARD, lacking
from gradspec.backends.torch.numbers import takes_its_numbers
from gradspec.backends.torch.ops import HELPERS, TEMPLATES
from gradspec.backends.torch.threads import THREADS
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.source import function, listed, literal
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import Types, render
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.steps import Action, ControlFlow, Function, Scan, callees

# AOTAutograd's cache erases the marks that the helper `recomputes` reads. These options turn that
# cache off. Compiled kernels are still cached.
_WITHOUT_GRAPH_CACHE = {"fx_graph_cache": False, "fx_graph_remote_cache": False}
# Control flow compiles functions of PyTorch's own, even in eager mode. They would remember the
# shapes of earlier cases, and make those that differ dynamic.
_FORGETTING = "torch.compiler.reset()"
_NOT_FOR_DTENSOR = {
    **dict.fromkeys(["jvp", "jvp on tape", "jacfwd", "jacfwd on tape"], "forward mode"),
    **dict.fromkeys(["pullback", "pullback of a loss", "jacrev"], "support for torch.func"),
    **dict.fromkeys(["vmap", "jacrev on tape"], "support for vmap"),
    **dict.fromkeys(["cond", "scan", "while", "python condition"], "control flow"),
}


def _is_in_python(step: ControlFlow) -> bool:
    return not isinstance(step, Scan) and step.in_python


class TorchEmitter(TapeEmitter):
    threads = THREADS
    templates = TEMPLATES
    in_place_forms = IN_PLACE
    # Gradients go through `backward`, because reentrant checkpoints reject `autograd.grad`.
    snippets: Mapping[str, str] = {
        "scalar": "torch.tensor({value}, dtype=torch.{dtype}{on})",
        "dtype": "torch.{dtype}",
        "conjugated": "{x}.conj_physical().conj().detach()",
        "seed": "torch.manual_seed({seed})",
        "detach": "{x}.detach()",
        "whole": "whole({x})",
        "local shapes": "[{x}.to_local().shape]",
        "layout": "layout({x})",
        "needs gradient": "{x}.requires_grad",
        "backward": "{x}.backward({cotangent}{retain})",
        "backward of several": "torch.autograd.backward({outputs}, {cotangents}{retain})",
        "grad": ("torch.autograd.grad([{outputs}], [{inputs}], [{cotangents}], create_graph=True)"),
        "vjp": "vjp({function}, [{inputs}], [{cotangents}])",
        "filled grad": "gradients([{outputs}], [{inputs}], [{cotangents}])",
        "last grad": "gradients([{outputs}], [{inputs}], [{cotangents}], create_graph=False)",
        "jvp": "torch.func.jvp({function}, ({inputs}), ({tangents}))",
        "jvp on tape": "with_duals({function}, [{inputs}], [{tangents}])",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}])",
        "pullback of a loss": "loss_gradients({function}, [{inputs}], [{cotangents}])",
        "pullback on tape": "pullback_on_tape({function}, [{inputs}], [{cotangents}]{whole})",
        "jacrev": "jacobians(torch.func.jacrev, {function}, [{inputs}], {count})",
        "jacfwd": "jacobians(torch.func.jacfwd, {function}, [{inputs}], {count})",
        "jacrev on tape": "jacobians_on_tape('reverse-mode', {function}, [{inputs}], {count})",
        "jacfwd on tape": "jacobians_on_tape('forward-mode', {function}, [{inputs}], {count})",
        "vmap": "torch.vmap({function}, {axes}, {result_axis})({inputs})",
        "cond": "cond({predicate}, {if_true}, {if_false}, ({operands}))",
        "scan": "scan({function}, [{carries}], [{scanned}], {length}, {reverse})",
        "while": "repeat({function}, {count}, [{carries}])",
        "python condition": "{x}",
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
        "from_local": ("DTensor.from_local({x}, mesh, {layout}, shape={shape}, stride={strides})"),
        "redistribute": "{x}.redistribute(mesh, {layout})",
        "optimizer": "torch.optim.SGD([{arguments}], lr={rate})",
        "descend": "{x}.step()\n{x}.zero_grad()",
    }

    @property
    def device_argument(self) -> str:
        return "" if self.target.device == CPU else ", device=device"

    @cached_property
    def control_flow(self) -> list[ControlFlow]:
        return [step for step in self.script.every_step() if isinstance(step, ControlFlow)]

    def module(self) -> str:
        source = super().module()
        if reason := lacking(self.script, self.mode):
            raise Unsupported(reason)
        return f"{_FORGETTING}\n\n\n{source}" if self.control_flow else source

    def plain_function(self, fn: Function) -> str:
        callers = [step for step in self.control_flow if fn.name in callees(step)]
        if not callers:
            return super().plain_function(fn)
        if _is_in_python(callers[0]):
            noting = ["note_if_not_compiled()"] if "static" in self.mode else []
            lines = [*noting, *self.body(fn), f"return {listed(map(str, fn.results))}"]
        else:
            aliased = zip(fn.results, aliased_results(self.script, fn), strict=True)
            results = (
                f"{name}.clone()" if is_aliased else str(name) for name, is_aliased in aliased
            )
            lines = [*self.body(fn), f"return {listed(results)}"]
        return function(fn.name, fn.parameters, lines)

    def snippet(self, name: str, **fields: object) -> str:
        if name in _NOT_FOR_DTENSOR and "sharded" in self.mode:
            # PyTorch's docs do not promise it, and a DTensor cannot even be given a tangent.
            raise Unsupported(f"DTensor has no {_NOT_FOR_DTENSOR[name]}")
        if name == "filled grad" and compiler_of(self.mode) == "inductor":
            raise Unsupported(NO_DOUBLE_BACKWARD)
        device = {"kind": self.target.device_kind, "on": self.device_argument}
        whole = ", whole" if "sharded" in self.mode else ""
        return super().snippet(name, **device, whole=whole, **fields)

    def scalar(self, value: float, dtype: str) -> str:
        tensor = super().scalar(value, dtype)
        return f"DTensor.from_local({tensor}, mesh)" if "sharded" in self.mode else tensor

    def wrapper(self, feature: str) -> str:
        may_change = feature == "static" and (self.script.calls or self.mode.is_dynamic)
        return "static_for_any_call" if may_change else feature

    def call(self, node: Node, types: Types) -> str:
        if not (node.variables and takes_its_numbers(node)):
            return super().call(node, types)
        dtype = self.compute_dtype(node, types)
        return render(self.template(node), node, types, dtype, lambda x, _: literal(x))

    def action(self, step: Action) -> str:
        if step.verb == "from_local":
            # Without a shape and strides, PyTorch assumes that all shards are equally large.
            shape = step.options["shape"]
            strides = tuple(prod(shape[axis + 1 :]) for axis in range(len(shape)))
            step = replace(step, options={**step.options, "strides": strides})
        return super().action(step)

    def tensor(self, x: Input, array: str) -> str:
        dtype = f", dtype=torch.{self.script.dtype_of(x)}" if x.kind == "float" else ""
        tensor = self.strided(x, f"torch.tensor({array}{dtype}{self.device_argument})")
        if "sharded" in self.mode and x in self.script.inputs:
            layout = self.script.layout(x.name)
            placements = self.placements(layout)
            if "partial" in layout:
                term = f"{tensor} * (2, -1)[mesh.get_rank()]"
                tensor = f"DTensor.from_local({term}, mesh, {placements})"
            else:
                tensor = f"distribute_tensor({tensor}, mesh, {placements}, src_data_rank=None)"
        return f"{tensor}.requires_grad_()" if x.differentiated else tensor

    def custom(self, fn: Function) -> str:
        return with_context(self, fn)

    def composable_custom(self, fn: Function) -> str:
        return with_setup_context(self, fn)

    def helpers(self) -> Mapping[str, str]:
        return {**read_runtime(__file__), **HELPERS}

    def to_numpy(self, tensor: str) -> str:
        tensor = f"whole({tensor})" if "sharded" in self.mode else tensor
        return f"numpy({self.widened(tensor, 'torch.float64')})"

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        variant = self.mode.variant(feature)
        if feature == "recompute":
            return [f"reentrant={variant == 'reentrant'}"]
        arguments = [repr(compiler := compiler_of(self.mode))]
        if compiler == "inductor" and "recompute" in self.mode:
            arguments.append(f"options={_WITHOUT_GRAPH_CACHE}")
        if any(map(_is_in_python, self.control_flow)):
            arguments.append("fullgraph=False")
        elif self.script.calls or self.mode.is_dynamic:
            arguments.append("fullgraph=True")
        if self.mode.is_dynamic:
            arguments.append("dynamic=True")
        return arguments

    def wrapped(self, fn: Function, feature: str) -> str:
        line = super().wrapped(fn, feature)
        if feature == "static" and "recompute" in self.mode:
            return f"{line}\n{fn.name} = count_recomputation({fn.name})"
        return line

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("bool(traces) and all(traces)", "sum(entries) > 0")

    def dump_lines(self, backward: Sequence[str], outputs: Sequence[str]) -> Iterable[str]:
        return [f"observed |= dump([{', '.join(outputs)}])", *backward]
