"""Write a script for refgrad's tape. Ops and modes still go through the adapter's methods."""

from collections.abc import Mapping

from gradspec.backends.adapter.emitter import COMPOSITION, BackendEmitter
from gradspec.codegen.helpers import read_runtime
from gradspec.codegen.names import unmarked
from gradspec.codegen.source import dictionary
from gradspec.codegen.tape import TapeEmitter
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.defined import DefinedOp
from gradspec.program.ir import Input, Node
from gradspec.program.modes import RANKS
from gradspec.program.steps import Function
from gradspec.program.updates import CALLEE
from refgrad.ops.facts import FACTS


class ReferenceEmitter(BackendEmitter, TapeEmitter):
    placements_module = "refgrad."
    snippets: Mapping[str, str] = {
        **COMPOSITION,
        "local shapes": "[_.shape for _ in refgrad.local_arrays({x})]",
        "layout": "layout({x})",
        "needs gradient": "{x}.requires_grad",
        "backward": "refgrad.backward({x}, {cotangents}{retain})",
        "backward of several": "refgrad.backward({outputs}, {cotangents}{retain})",
        "grad": "refgrad.grad([{outputs}], [{inputs}], [{cotangents}], create_graph=True)",
        "last grad": "refgrad.grad([{outputs}], [{inputs}], [{cotangents}])",
        "filled grad": "filled_gradients([{outputs}], [{inputs}], [{cotangents}])",
        "vjp": "refgrad.vjp({function}, [{inputs}], [{cotangents}])[1]",
        "no_grad": "refgrad.no_grad()",
        "read_gradient": "{x}.grad",
        "clear": "{x}.grad = None",
        "hook": "{x}.register_hook(lambda g: {function}(g)[0])",
        "unhook": "{x}()",
        "watch": "watch({x})",
        "multiply_in_place": "{x}.assign({x} * {y})",
        "add_in_place": "{x}.assign({x} + {y})",
        "to_local": "refgrad.to_local({x}, mesh, {layout})",
        "from_local": "refgrad.from_local({x}, mesh, {layout})",
        "redistribute": "refgrad.redistribute({x}, mesh, {layout})",
        "optimizer": "[{arguments}], {rate}",
        "descend": "refgrad.descend(*{x})",
    }

    def call(self, node: Node, types: Types) -> str:
        call = super().call(node, types)
        if not (self.script.needs_views and FACTS[node.op].view):
            return call
        options = dictionary(self.arguments(node, types)[1])
        return f"backend.as_view({call}, {node.arguments[0]}, {node.op!r}, {options})"

    def in_place(self, node: Node, types: Types) -> str:
        if isinstance(node.op, DefinedOp):
            raise Unsupported(f"{self.target.name} has no in-place form of {node.op}")
        return super().in_place(node, types)

    def wrapped(self, fn: Function, feature: str) -> str:
        return self.with_aliases_kept(fn, feature, feature) or super().wrapped(fn, feature)

    def with_aliases_kept(self, fn: Function, feature: str, wrapper: str) -> str | None:
        if (
            feature != "static"
            or not self.script.needs_views
            or not unmarked(fn.name).startswith(CALLEE)
        ):
            return None
        return f"{fn.name} = backend.keeping_aliases({wrapper}, {fn.name})"

    def tensor(self, x: Input, array: str) -> str:
        script = self.script
        tensor = f"backend.array({array}, {script.dtype_of(x)!r})"
        if script.calls and self.is_strided(x):
            tensor = super().tensor(x, array)
        if "sharded" in self.mode and x in script.inputs:
            if script.mesh == (RANKS,):
                tensor = super().tensor(x, array)
            else:
                placements = self.placements(script.layout(x.name))
                tensor = f"refgrad.distribute({tensor}, mesh, {placements})"
        return f"refgrad.Tensor.leaf({tensor}.value, True)" if x.differentiated else tensor

    def helpers(self) -> Mapping[str, str]:
        shape = self.script.mesh
        mesh = "backend.mesh" if shape == (RANKS,) else f"refgrad.Mesh(*{shape})"
        own = {**read_runtime(__file__), "mesh": f"mesh = {mesh}"}
        return own | {name: text for name, text in super().helpers().items() if name not in own}

    def evidence(self) -> Mapping[str, str]:
        return self.mode_evidence("bool(traces) and all(traces)", "bool(entries)")
