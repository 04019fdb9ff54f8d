"""Source that runs a program in PyTorch. It needs only NumPy and PyTorch."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gradspec.backends.dialect import Dialect
from gradspec.backends.source import Syntax, function, listed, literal
from gradspec.backends.templates import parameters, render
from gradspec.backends.torch.ops import TEMPLATES
from gradspec.backends.torch.refusals import REFUSAL, WRAPPERS
from gradspec.program.case import SEED, Structure, cotangent_name
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input, Node
from gradspec.program.modes import RANKS, Mode

IMPORTS = """\
import numpy as np
import torch
import torch.nn.functional as F"""

DESCRIBE = """\
def run():
    return {"version": str(torch.__version__)}"""

_JOIN = f"""\
import os

{IMPORTS}
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor

os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if os.uname().sysname == "Darwin" else "lo"
torch.distributed.init_process_group(
    "gloo",
    store=torch.distributed.FileStore(os.environ["GRADSPEC_FOLDER"] + "/store", {RANKS}),
    rank=int(os.environ["GRADSPEC_RANK"]),
    world_size={RANKS},
)
mesh = torch.distributed.device_mesh.init_device_mesh("cpu", ({RANKS},))"""

_WHOLE = """\
def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor"""

# A compiled region is entered once, so the proof is a forward op inside the backward graph.
_RECOMPUTES = """\
def recomputes(outputs):
    compiled = [getattr(out.grad_fn, "_forward_cls", None) for out in outputs]
    graphs = [getattr(function, "_lazy_backward_info", None) for function in compiled]
    return any(n.meta.get("recompute") for g in graphs if g for n in g.bw_module.graph.nodes)"""


class TorchDialect(Dialect):
    name = "torch"
    dtypes = tuple(FORMATS)
    ranks_are_processes = True

    def __init__(self, description: Mapping[str, Any]) -> None:
        self.version = description["version"]
        self.variants = {
            "static": ("aot_eager", "inductor"),
            "recompute": ("non_reentrant", "reentrant"),
            "sharded": (),
        }

    def takes(self, op: str) -> Collection[str] | None:
        return parameters(TEMPLATES[op]) if op in TEMPLATES else None

    def prelude(self, with_ranks: bool) -> str:
        return _JOIN if with_ranks else IMPORTS

    def body(self, structure: Structure, mode: Mode) -> str:
        return _TorchSyntax(self, structure, self.resolved(mode)).module()

    def closing(self, with_ranks: bool) -> list[str]:
        return ["torch.distributed.destroy_process_group()"] * with_ranks

    def root_cause(self, exception: str, message: str) -> tuple[str, str]:
        wrapped = next(filter(None, (wrapper.search(message) for wrapper in WRAPPERS)), None)
        return (wrapped["type"], wrapped["message"]) if wrapped else (exception, message)

    def is_refusal(self, message: str) -> bool:
        return bool(REFUSAL.search(message))

    def cost(self, mode: Mode) -> int:
        return 8 if ("static", "inductor") in mode.parts else super().cost(mode)


DIALECT = TorchDialect


class _TorchSyntax(Syntax):
    def __init__(self, dialect: TorchDialect, structure: Structure, mode: Mode) -> None:
        super().__init__(structure, mode)
        self.dialect = dialect
        self.dtype = f"torch.{structure.dtype}"

    def call(self, node: Node) -> str:
        self.dialect.check_call(node)
        return render(TEMPLATES[node.op], node, self.structure, self.constant)

    def constant(self, value: float) -> str:
        tensor = f"torch.tensor({literal(value)}, dtype={self.dtype})"
        return f"DTensor.from_local({tensor}, mesh)" if "sharded" in self.mode else tensor

    def recomputed(self, region: str, arguments: Sequence[str]) -> str:
        reentrant = self.mode.variant("recompute") == "reentrant"
        return f"checkpoint({', '.join([region, *arguments])}, use_reentrant={reentrant})"

    def on_entry(self, counter: str) -> list[str]:
        return [] if "static" in self.mode else [f"{counter}.append(1)"]

    def aside(self, draw: str) -> str:
        return f"{draw}.detach()"

    def tensor(self, x: Input) -> str:
        dtype = f", dtype={self.dtype}" * (x.kind == "float")
        tensor = f"torch.tensor({x.name}{dtype})"
        if "sharded" in self.mode and x in self.structure.program.inputs:
            placement = self.structure.plan.placement(x.name)
            if placement == "partial":
                term = f"{tensor} * (2, -1)[mesh.get_rank()]"
                tensor = f"DTensor.from_local({term}, mesh, [Partial()])"
            else:
                how = "Replicate()" if placement == "replicate" else f"Shard({placement})"
                tensor = f"distribute_tensor({tensor}, mesh, [{how}], src_data_rank=None)"
        return tensor + ".requires_grad_()" * x.differentiated

    def module(self) -> str:
        is_static = "static" in self.mode
        blocks = ["from torch.utils.checkpoint import checkpoint"] if self.regions else []
        blocks += ["entries = []"] if self.regions and not is_static else []
        blocks += self.program_functions()
        if is_static:
            inputs = ", ".join(self.inputs)
            options = f"backend={self.mode.variant('static')!r}, fullgraph=True, dynamic=False"
            body = [f"return program({inputs}), torch.compiler.is_compiling()"]
            blocks.append(f"@torch.compile({options})\n{function('compiled', self.inputs, body)}")
            blocks += [_RECOMPUTES] if self.regions else []
        blocks += [_WHOLE] if "sharded" in self.mode else []
        return "\n\n\n".join([*blocks, self.reader(), self.run()])

    def whole(self, tensor: str) -> str:
        return f"whole({tensor})" if "sharded" in self.mode else tensor

    def reader(self) -> str:
        whole = f"{self.whole('tensor')}.detach()"
        if self.structure.dtype == "bfloat16":
            # NumPy has no bfloat16. Any other dtype leaves as float64, and so shows as wrong.
            whole += ".to(torch.float32 if tensor.dtype == torch.bfloat16 else torch.float64)"
        return function(
            "numpy", ["tensor"], [f"return None if tensor is None else {whole}.numpy()"]
        )

    def run(self) -> str:
        structure, shown = self.structure, listed(self.structure.shown)
        lines = [
            f"{x.name} = {self.tensor(x)}"
            for x in (*structure.program.inputs, *structure.cotangents)
        ]
        lines += [f"torch.manual_seed(int({SEED}))"] * bool(structure.draws)
        evidence = {}
        if "static" in self.mode:
            lines.append(f"({shown}), traced = compiled({', '.join(self.inputs)})")
            evidence["compiled"] = "traced"
            if self.regions:
                lines.append(f"evidence = recomputes([{shown.rstrip(',')}])")
                evidence["recomputed"] = "evidence"
        else:
            lines.append(f"{shown} = program({', '.join(self.inputs)})")
            if self.regions:
                evidence["recomputed"] = "bool(entries)"
        if "sharded" in self.mode:
            shapes = ", ".join(f"{x!r}: [{x}.to_local().shape]" for x in self.inputs)
            evidence["local shapes"] = f"{{{shapes}}}"
        gradients = [f"{name}.grad" for name in structure.differentiated]
        return self.run_function([*lines, *self.backward()], structure.shown, gradients, evidence)

    def backward(self) -> list[str]:
        """Through `backward`, because reentrant checkpoints reject `autograd.grad`."""
        match self.structure.used:
            case [name]:
                call = f"{self.whole(name)}.backward({cotangent_name(name)})"
                return [f"if {name}.requires_grad:", f"    {call}"]
        pairs = ", ".join(
            f"({self.whole(name)}, {cotangent_name(name)})" for name in self.structure.used
        )
        return [
            f"pairs = [(out, g) for out, g in [{pairs}] if out.requires_grad]",
            "torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])",
        ]
