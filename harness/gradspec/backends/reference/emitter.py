"""Source that runs a script on refgrad's tape. Ops and modes still go through the adapter."""

from collections.abc import Mapping
from types import MappingProxyType

from gradspec.backends.adapter.emitter import BackendEmitter
from gradspec.codegen.tape import TapeEmitter
from gradspec.program.ir import Input
from gradspec.program.modes import RANKS

# A function that closes over tensors is compiled anew for each value set, so its body always runs.
_STATIC = """\
def static(function):
    def program(*inputs):
        traces.append(refgrad.is_tracing())
        return function(*inputs)

    return backend.static(program)"""

_HELPERS = {
    "refgrad": "import refgrad\nfrom refgrad import Partial, Replicate, Shard",
    "numpy_type": "from gradspec.program.dtypes import numpy_type",
    "traces": "traces = []",
    "layout": """\
def layout(tensor):
    if tensor is None or not refgrad.placements(tensor):
        return None
    kinds = {Replicate(): "replicate", Partial(): "partial"}
    placements = [kinds.get(p) or p.axis for p in refgrad.placements(tensor)]
    return {"mesh": list(tensor.value.mesh.shape), "placements": placements}""",
    "watch": """\
def watch(tensor):
    gradients = []
    tensor.register_hook(gradients.append)
    return gradients""",
}


class ReferenceEmitter(BackendEmitter, TapeEmitter):
    snippets = MappingProxyType(
        {
            "local shapes": "[piece.shape for piece in refgrad.local_arrays({x})]",
            "layout": "layout({x})",
            "needs gradient": "{x}.requires_grad",
            "backward": "refgrad.backward({x}, {cotangents}{retain})",
            "backward of several": "refgrad.backward({outputs}, {cotangents}{retain})",
            "grad": "refgrad.grad([{outputs}], [{inputs}], [{cotangents}], create_graph=True)",
            "vjp": "refgrad.vjp({function}, [{inputs}], [{cotangents}])[1]",
            "no_grad": "refgrad.no_grad()",
            "autocast": "refgrad.autocast(numpy_type({dtype!r}))",
            "autocast acts": (
                "refgrad.matmul(*[backend.array([1], 'float32')] * 2).dtype.name == {dtype!r}"
            ),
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
    )

    def tensor(self, x: Input, array: str) -> str:
        script = self.script
        tensor = f"backend.array({array}, {script.dtype_of(x)!r})"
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
        return {**_HELPERS, "mesh": f"mesh = {mesh}", **super().helpers(), "static": _STATIC}

    def evidence(self) -> Mapping[str, str]:
        return self.proofs("bool(traces) and all(traces)", "bool(entries)")
