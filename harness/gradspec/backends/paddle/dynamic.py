"""Write a script for Paddle's eager mode, with `to_static` around compiled functions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from gradspec.backends.paddle.in_place import COPYING_OPS, IN_PLACE
from gradspec.backends.paddle.ops import HELPERS, TEMPLATES
from gradspec.backends.paddle.threads import THREADS
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.tape import TapeEmitter, autograd_class
from gradspec.codegen.target import CPU
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.ir import Input
from gradspec.program.steps import Action, Function, Jacobians, Observe, Pullback, Step

ENABLE_GRAD = "paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off."
_API = "dist.auto_parallel.api"
_IDLE_AUTOCAST = "on the CPU, auto_cast changes no dtype outside compiled code"
_NO_AUTOCAST = f"{_IDLE_AUTOCAST}, so no plain forward pass shows which ops it supports"


class DynamicEmitter(TapeEmitter):
    threads = THREADS
    templates = TEMPLATES
    in_place_forms = IN_PLACE
    copying_ops = COPYING_OPS
    placements_module = "dist."
    wrapping_order = ("static", "recompute")  # Paddle recomputes only in this nesting.
    injected_names = ("_jst",)
    create_graph = False
    """Whether the gradients that are being written are differentiated again."""
    snippets: Mapping[str, str] = {
        "dtype": "{dtype!r}",
        "scalar": "paddle.full([], {value}, {dtype!r})",
        "seed": "paddle.seed({seed})",
        "detach": "{x}.detach()",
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
        "last grad": "gradients([{outputs}], [{inputs}], [{cotangents}], create_graph=False)",
        "pullback": "pullback({function}, [{inputs}], [{cotangents}], {create_graph}{whole})",
        "pullback of a loss": (
            "loss_gradients({function}, [{inputs}], [{cotangents}], {create_graph})"
        ),
        "jacrev": "jacobians({function}, [{inputs}], {count})",
        "cond": "cond({predicate}, {if_true}, {if_false}, [{operands}])",
        "while": "repeat({function}, {count}, [{carries}])",
        "python condition": "{x}",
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

    @cached_property
    def levels(self) -> list[Pullback | Jacobians]:
        """The derivatives of a stack, from the inside out."""
        return [step for step in self.script.every_step() if isinstance(step, Pullback | Jacobians)]

    def is_leaf(self, x: Input) -> bool:
        return x.differentiated or any(x.name in step.moved for step in self.levels)

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        if isinstance(step, Pullback):
            # With `create_graph`, Paddle refuses every op that lacks the next derivative.
            self.create_graph = step is not self.levels[-1]
        yield from super().statement(step, types)

    def snippet(self, name: str, **fields: object) -> str:
        whole = ", whole" if "sharded" in self.mode else ""  # The cotangents are replicated.
        return super().snippet(name, create_graph=self.create_graph, whole=whole, **fields)

    def lacking(self, snippet: str) -> Unsupported:
        return super().lacking("jvp" if snippet == "jacfwd" else snippet)

    def plain_function(self, fn: Function) -> str:
        if self.levels and self.levels[-1] in fn.steps:
            # Otherwise to_static builds the next derivative too.
            fn = replace(fn, asides=tuple(filter(None, fn.results)))
        return super().plain_function(fn)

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
        return f"leaf({tensor})" if self.is_leaf(x) else tensor

    def action(self, step: Action) -> str:
        if step.verb.endswith("in_place") and "y" in step.options:
            # Paddle's in-place ops take tensors only.
            number = f"paddle.full([], {step.options['y']}, {step.arguments[0]}.dtype)"
            step = replace(step, options={"y": number})
        return super().action(step)

    def autocast_evidence(self) -> Iterator[str]:
        for block in () if self.script.is_behaviour else self.script.autocasts:
            if self.target.device == CPU:
                raise Unsupported(_NO_AUTOCAST)
            product = "paddle.ones([1, 1]) @ paddle.ones([1, 1])"
            yield f"with {self.snippet('autocast', **block.options)}:"
            yield f"    observed['autocast'] = ({product}).dtype != paddle.float32"

    def to_numpy(self, tensor: str) -> str:
        tensor = f"gathered({tensor})" if "sharded" in self.mode else tensor
        return f"numpy({self.widened(tensor)})"

    def observed_value(self, step: Observe, tensor: str) -> str:
        is_partial = "sharded" in self.mode and "partial" in self.script.layout(step.of)
        if is_partial and step.role == "gradient":
            tensor = f"relabelled({tensor})"
        return self.to_numpy(tensor)

    def wrapper(self, feature: str) -> str:
        return "static_for_any_sizes" if feature == "static" and self.mode.is_dynamic else feature

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        if feature == "static":
            return []
        if self.mode.variant(feature) != "reentrant":
            return ["reentrant=False"]
        return ["reentrant=True", "warm_up=True"] if "static" in self.mode else ["reentrant=True"]

    def custom(self, fn: Function) -> str:
        name = f"Custom_{fn.name}"
        # A compiled PyLayer unwraps a single result, so none is wrapped here.
        comma = "," if len(fn.results) == 1 else ""
        calling = [f"return {self.applied(name, fn)}{comma}"]
        return "\n".join([*self.layer(fn, name), "", function(fn.name, fn.parameters, calling)])

    def composable_custom(self, fn: Function) -> str:
        """Write a PyLayer. Nothing in Paddle could call a JVP or a batching rule."""
        return self.custom(fn)

    def applied(self, layer: str, fn: Function) -> str:
        return f"{layer}.apply({', '.join(fn.parameters)})"

    def layer(self, fn: Function, name: str) -> list[str]:
        """Define the PyLayer class. It must return None for an input with `stop_gradient`."""
        assert fn.custom
        saved = fn.custom.saved
        passed = ", ".join(x for x in fn.parameters if x in fn.results)
        stopped = ", ".join(f"{x}.stop_gradient" for x in fn.parameters)
        forward = [f"ctx.stopped = [{stopped}]", *self.body(fn)]
        if saved:
            forward.append(f"ctx.save_for_backward({', '.join(saved)})")
        if passed:
            forward += ["if paddle.in_dynamic_mode():", f"    ctx.mark_not_inplace({passed})"]
        forward.append(f"return {', '.join(map(str, fn.results))}")
        gradients = (
            gradient if gradient == "None" else f"None if ctx.stopped[{index}] else {gradient}"
            for index, gradient in enumerate(self.gradients(fn))
        )
        backward = [f"{listed(saved)} = ctx.saved_tensor()"] if saved else []
        backward += [*self.body(fn.custom.backward), f"return {listed(gradients)}"]
        return autograd_class(f"{name}(paddle.autograd.PyLayer)", fn, forward, backward)

    def helpers(self) -> Mapping[str, str]:
        return {**read_runtime(__file__), **HELPERS}

    def setup(self) -> Iterable[str]:
        return [ENABLE_GRAD, *super().setup()]

    def main(self) -> Iterable[str]:
        lines = super().main()
        if not self.script.dumps:
            return lines
        # The guard records the nodes that are made under it, so it must span the forward pass.
        return ["with dump(observed):", *indented(lines)]

    def evidence(self) -> Mapping[str, str]:
        compiled = "any(_.get_traced_count() for _ in traces)"
        evidence = self.mode_evidence(compiled, "sum(entries) > 0")
        if "sharded" in self.mode and any("partial" in x for x in self.script.layouts.values()):
            evidence["conventions"] = "conventions[-1:]"
        if self.script.autocasts and self.target.device == CPU:
            evidence["notes"] = repr([_IDLE_AUTOCAST])
        return evidence
