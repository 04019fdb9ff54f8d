"""Helpers that run beside PyTorch. Generated modules copy them, and `gradspec.check` imports them.

See `codegen/helpers.py` for what is copied.
"""

import uuid
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import torch
from torch.autograd import forward_ad
from torch.utils.checkpoint import checkpoint

if TYPE_CHECKING:
    # This import is slow, so only the prelude of a rank makes it.
    from torch.distributed.tensor import DTensor, Partial, Replicate

Function = Callable[..., Any]

entries: list[int] = []  # Their sum is the number of recomputations.
traces: list[bool] = []  # For each call of a compiled function, whether it really ran compiled.
symbols: list[bool] = []  # For each such call, whether the compiled code has a symbolic size.


def numpy(tensor: Any) -> Any:
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def widened(tensor: Any, other_dtype: Any = None) -> Any:
    """Cast bfloat16 to float32, and any other tensor to `other_dtype` if that is given."""
    if tensor is None:
        return None
    dtype = torch.float32 if tensor.dtype == torch.bfloat16 else other_dtype or tensor.dtype
    return tensor.detach().to(dtype)


def whole(tensor: Any) -> Any:
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def layout(tensor: Any) -> dict[str, Any] | None:
    if not isinstance(tensor, DTensor):
        return None
    kinds = {Replicate(): "replicate", Partial(): "partial"}
    placements = [p.dim if p.is_shard() else kinds.get(p, str(p)) for p in tensor.placements]
    return {"mesh": list(tensor.device_mesh.shape), "placements": placements}


def watch(tensor: Any) -> list[Any]:
    """Return a list that collects each gradient of the tensor."""
    gradients: list[Any] = []
    tensor.register_hook(lambda gradient: gradients.append(gradient.clone()))
    return gradients


def vjp(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    with torch.enable_grad():
        inputs = [x.detach().requires_grad_() for x in inputs]
        return torch.autograd.grad(function(*inputs), inputs, cotangents, allow_unused=True)


def gradients(
    outputs: Sequence[Any],
    inputs: Sequence[Any],
    cotangents: Sequence[Any],
    create_graph: bool = True,
) -> Any:
    """Return the gradients, with zeros for inputs that the outputs do not use."""
    pairs = [(out, g) for out, g in zip(outputs, cotangents, strict=True) if out.requires_grad]
    if not pairs:
        return [torch.zeros_like(x) for x in inputs]
    outputs, cotangents = zip(*pairs, strict=True)
    return torch.autograd.grad(
        outputs, inputs, cotangents, create_graph=create_graph, materialize_grads=True
    )


def pullback(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""

    def split(*moved: Any) -> Any:
        results = function(*moved)
        return results[: len(cotangents)], results

    pulled = torch.func.vjp(split, *inputs, has_aux=True)
    return pulled[-1], pulled[1](tuple(cotangents))


def loss_gradients(function: Function, inputs: Sequence[Any], weights: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""

    def loss(*moved: Any) -> Any:
        results = function(*moved)
        terms = [(results[index] * weight).sum() for index, weight in enumerate(weights)]
        return sum(terms[1:], terms[0]), results

    found, results = torch.func.grad(loss, tuple(range(len(inputs))), has_aux=True)(*inputs)
    return results, found


def pullback_on_tape(
    function: Function, inputs: Sequence[Any], cotangents: Sequence[Any], gather: Any = None
) -> Any:
    results = function(*inputs)
    outputs = results[: len(cotangents)]
    if gather:
        outputs, cotangents = [*map(gather, outputs)], [*map(gather, cotangents)]
    return results, gradients(outputs, inputs, cotangents)


def with_duals(function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Any:
    """Return the results and their tangents, with zeros where there is none."""
    with forward_ad.dual_level():
        duals = [forward_ad.make_dual(x, tangents[index]) for index, x in enumerate(inputs)]
        pairs = [forward_ad.unpack_dual(result) for result in function(*duals)]
    pushed = [torch.zeros_like(y) if tangent is None else tangent for y, tangent in pairs]
    return [y for y, _ in pairs], pushed


def jacobians(jacobian: Any, function: Function, inputs: Sequence[Any], count: int) -> Any:
    """Return all results, and a Jacobian for each of the first `count` and each input."""

    def split(*moved: Any) -> Any:
        results = function(*moved)
        return results[:count], results

    rows, results = jacobian(split, tuple(range(len(inputs))), has_aux=True)(*inputs)
    return results, [block for row in rows for block in row]


def jacobians_on_tape(strategy: str, function: Function, inputs: Sequence[Any], count: int) -> Any:
    rows = torch.autograd.functional.jacobian(
        lambda *moved: function(*moved)[:count], tuple(inputs), vectorize=True, strategy=strategy
    )
    return function(*inputs), [block for row in rows for block in row]


def dense(x: Any) -> Any:
    """Copy a tensor unless it has the strides of a new one, also along axes of size 1."""
    is_dense = x.stride() == x.new_empty(x.shape).stride()
    return x if is_dense else x.clone(memory_format=torch.contiguous_format)


def cond(predicate: Any, if_true: Function, if_false: Function, operands: Sequence[Any]) -> Any:
    # The results of both branches must have the same strides.
    return torch.cond(
        predicate,
        lambda *given: [dense(y) for y in if_true(*given)],
        lambda *given: [dense(y) for y in if_false(*given)],
        operands,
    )


def scan(
    function: Function, carries: Sequence[Any], scanned: Sequence[Any], length: int, reverse: bool
) -> Any:
    def step(carried: Any, slices: Any) -> Any:
        results = function(*carried, *slices[: len(scanned)])
        return [dense(y) for y in results[: len(carries)]], list(results[len(carries) :])

    # PyTorch's scan needs something to slice.
    sliced = list(scanned) or [carries[0].new_zeros(length)]
    # A carry must keep its strides.
    last, stacked = torch._higher_order_ops.scan(
        step, [dense(x) for x in carries], sliced, reverse=reverse
    )
    return (*last, *stacked)


def repeat(function: Function, count: Any, carries: Sequence[Any]) -> Any:
    """Replace the carries by `function(*carries)`, `count` times."""
    # A carry must keep its strides.
    return torch.while_loop(
        lambda left, *carried: left > 0,
        lambda left, *carried: (left - 1, *[dense(y) for y in function(*carried)]),
        (count, *[dense(x) for x in carries]),
    )[1:]


def recompute(function: Function, reentrant: bool) -> Function:
    """Checkpoint a function, and count its recomputations in `entries`."""

    def region(*inputs: Any) -> Any:
        if not torch.compiler.is_compiling():
            entries.append(1)
        return function(*inputs)

    def call(*inputs: Any) -> Any:
        if not torch.compiler.is_compiling():
            entries.append(-1)  # This cancels the forward pass.
        return checkpoint(region, *inputs, use_reentrant=reentrant)

    return call


def compile_for_fixed_shapes(function: Function, compiler: str, **arguments: Any) -> Any:
    return torch.compile(function, backend=compiler, dynamic=False, **arguments)


def static(
    function: Function, compiler: str, options: dict[str, Any] | None = None, fullgraph: bool = True
) -> Function:
    """Compile a function, and record in `traces` that the compiled code ran."""

    def traced(*inputs: Any) -> Any:
        return function(*inputs), torch.compiler.is_compiling()

    compiled = compile_for_fixed_shapes(traced, compiler, fullgraph=fullgraph, options=options)

    def call(*inputs: Any) -> Any:
        outputs, was_traced = compiled(*inputs)
        traces.append(was_traced)
        return outputs

    return call


def static_for_any_call(function: Function, compiler: str, **arguments: Any) -> Function:
    """Do the same as `static`, but let sizes and floats become symbolic."""
    from torch.fx.experimental.symbolic_shapes import has_static_value  # This import is slow.

    def traced(*inputs: Any) -> Any:
        outputs = function(*inputs)
        sizes = [size for x in inputs if isinstance(x, torch.Tensor) for size in x.shape]
        is_fixed = all(has_static_value(size) for size in sizes)
        return outputs, torch.compiler.is_compiling(), not is_fixed

    # Start as on a new machine. The compiler remembers what has changed between calls, and it
    # keeps graphs on disk, so other scripts could decide whether a fault shows.
    torch.compiler.reset()
    tag, compiled = uuid.uuid4().hex, torch.compile(traced, backend=compiler, **arguments)

    def call(*inputs: Any) -> Any:
        with torch.compiler.config.patch(cache_key_tag=tag):
            outputs, was_traced, is_symbolic = compiled(*inputs)
        traces.append(was_traced)
        symbols.append(is_symbolic)
        return outputs

    return call


def note_if_not_compiled() -> None:
    # After a graph break, the compiler may leave a whole branch to Python.
    if not torch.compiler.is_compiling():
        traces.append(False)


def count_recomputation(compiled: Function) -> Function:
    """Add to `entries` after each call whose compiled backward graph recomputes."""

    def call(*inputs: Any) -> Any:
        outputs = compiled(*inputs)
        if recomputes([out.grad_fn for out in outputs if out is not None]):
            entries.append(1)
        return outputs

    return call


def recomputes(nodes: Iterable[Any]) -> bool:
    """Tell whether the compiled backward graph of some autograd node repeats a forward op.

    Counting calls cannot show this, because the compiler runs a region's Python code only once.
    A placeholder carries the same mark, but stands for a tensor that was saved.
    """
    graphs = [compiled_backward_graph(node) for node in nodes]
    ops = [op for g in graphs if g for op in g.graph.nodes if op.op != "placeholder"]
    return any(op.meta.get("recompute") for op in ops)


def compiled_backward_graph(node: Any) -> Any:
    """Return the FX graph behind an autograd node, or None if the node was not compiled."""
    if node is None or node.name() != "CompiledFunctionBackward":
        return None
    info = node._forward_cls._lazy_backward_info
    is_from_cache = hasattr(info, "bw_module_fn")
    return info and (info.bw_module_fn() if is_from_cache else info.bw_module)


def autograd_nodes(outputs: Iterable[Any]) -> list[Any]:
    """Return each node of the outputs' autograd graph once, breadth first."""
    nodes = list({out.grad_fn: None for out in outputs if out.grad_fn})
    known = set(nodes)
    for node in nodes:
        for earlier, _ in node.next_functions:
            if earlier and earlier not in known:
                known.add(earlier)
                nodes.append(earlier)
    return nodes


def dump(outputs: Sequence[Any]) -> dict[str, str]:
    """Return the autograd graph and the compiled backward graphs as text."""
    numbers = {node: number for number, node in enumerate(autograd_nodes(outputs))}
    lines = [f'{number} [label="{node.name()}"]' for node, number in numbers.items()]
    for node, number in numbers.items():
        lines += [f"{number} -> {numbers[other]}" for other, _ in node.next_functions if other]
    graphs = filter(None, map(compiled_backward_graph, numbers))
    return {
        "dump: autograd.dot": "\n".join(["digraph {", *lines, "}"]),
        **{f"dump: compiled_backward_{n}.txt": graph.code for n, graph in enumerate(graphs)},
    }
