"""Source for what PyTorch programs share. It gathers the evidence of each mode."""

from gradspec.codegen.source import function, jvp_helper

_RECOMPUTE = """\
def recompute(function):
    def region(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(1)
        return function(*inputs)

    def call(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return checkpoint(region, *inputs, use_reentrant={reentrant})

    return call"""

_STATIC = """\
def static(function):
    @torch.compile(backend={compiler!r}, fullgraph=True, dynamic=False{options})
    def compiled(*inputs):
        return function(*inputs), torch.compiler.is_compiling()

    def call(*inputs):
        outputs, traced = compiled(*inputs)
        traces.append(traced){after}
        return outputs

    return call"""

# AOTAutograd's cache erases the marks that `recomputes` reads, and it is off when these are.
# Compiled kernels are still cached.
_WITHOUT_GRAPH_CACHE = ', options={"fx_graph_cache": False, "fx_graph_remote_cache": False}'

# A compiled region is entered once, so the proof is a forward op inside the backward graph.
# A placeholder has the same mark, but stands for a tensor that was saved.
_RECOMPUTES = """\
def recomputes(outputs):
    graphs = [native_backward_graph(out.grad_fn) for out in outputs if out is not None]
    nodes = [n for g in graphs if g for n in g.graph.nodes if n.op != "placeholder"]
    return any(n.meta.get("recompute") for n in nodes)"""

_BACKWARD_GRAPH = """\
def native_backward_graph(node):
    info = getattr(getattr(node, "_forward_cls", None), "_lazy_backward_info", None)
    is_from_cache = hasattr(info, "bw_module_fn")
    return info and (info.bw_module_fn() if is_from_cache else info.bw_module)"""

_FIXED = {
    "checkpoint": "from torch.utils.checkpoint import checkpoint",
    "entries": "entries = []",
    "traces": "traces = []",
    "recomputes": _RECOMPUTES,
    "native_backward_graph": _BACKWARD_GRAPH,
    "whole": """\
def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor""",
    "layout": """\
def layout(tensor):
    if not isinstance(tensor, DTensor):
        return None
    kinds = {Replicate(): "replicate", Partial(): "partial"}
    placements = [p.dim if p.is_shard() else kinds.get(p, str(p)) for p in tensor.placements]
    return {"mesh": list(tensor.device_mesh.shape), "placements": placements}""",
    "watch": """\
def watch(tensor):
    gradients = []
    tensor.register_hook(lambda gradient: gradients.append(gradient.clone()))
    return gradients""",
    "vjp": """\
def vjp(function, inputs, cotangents):
    with torch.enable_grad():
        inputs = [x.detach().requires_grad_() for x in inputs]
        return torch.autograd.grad(function(*inputs), inputs, cotangents, allow_unused=True)""",
    "jvp": jvp_helper("torch.func.jvp"),
    "gradients": """\
def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if out.requires_grad]
    if not pairs:
        return [torch.zeros_like(x) for x in inputs]
    outputs, cotangents = zip(*pairs)
    return torch.autograd.grad(
        outputs, inputs, cotangents, create_graph=True, materialize_grads=True
    )""",
    "dump": """\
def dump(outputs):
    nodes = list({out.grad_fn: None for out in outputs if out.grad_fn})
    edges, code = [], []
    for index, node in enumerate(nodes):
        for earlier in filter(None, (function for function, _ in node.next_functions)):
            nodes += [earlier] * (earlier not in nodes)
            edges.append(f"{index} -> {nodes.index(earlier)}")
        graph = native_backward_graph(node)
        code += [graph.code] if graph else []
    labels = [f'{index} [label="{node.name()}"]' for index, node in enumerate(nodes)]
    return {
        "dump: autograd.dot": "\\n".join(["digraph {", *labels, *edges, "}"]),
        **{f"dump: compiled_backward_{index}.txt": text for index, text in enumerate(code)},
    }""",
}


def helpers(compiler: str, checkpoint: str | None, reading: str) -> dict[str, str]:
    """`reading` is the expression for the NumPy value of `tensor`."""
    after = "\n        entries.extend([1] * recomputes(outputs))" if checkpoint else ""
    options = _WITHOUT_GRAPH_CACHE if checkpoint and compiler == "inductor" else ""
    return _FIXED | {
        "recompute": _RECOMPUTE.format(reentrant=checkpoint == "reentrant"),
        "static": _STATIC.format(compiler=compiler, options=options, after=after),
        "numpy": function("numpy", ["tensor"], [f"return None if tensor is None else {reading}"]),
    }
