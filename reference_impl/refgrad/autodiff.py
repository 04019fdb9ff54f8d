"""Reverse mode on the tape, and forward mode as reverse mode applied twice."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

import numpy as np

from refgrad.core import is_float
from refgrad.primitives.elementwise import convert
from refgrad.sharding.array import Sharded
from refgrad.sharding.mesh import of_gradient
from refgrad.tape import Edge, Hook, Node, recording, setting
from refgrad.tensors import Leaf, Operand, Tensor, as_tensor, is_tracing

Tensors: TypeAlias = Tensor | Sequence[Tensor]


def as_tuple(tensors: Tensors) -> tuple[Tensor, ...]:
    return (tensors,) if isinstance(tensors, Tensor) else tuple(tensors)


def zeros_like(tensor: Tensor) -> Tensor:
    return Tensor(np.zeros(tensor.shape, tensor.dtype))


def grad(
    outputs: Tensors,
    inputs: Tensors,
    cotangents: Sequence[Operand | None] | None = None,
    *,
    create_graph: bool = False,
    retain_graph: bool = False,
) -> list[Tensor | None]:
    """Return the gradient for each input, or None where the outputs do not depend on it.

    Cotangents default to ones, and None marks an unused output. With `create_graph`, the gradients
    can be differentiated in turn.
    """
    wanted = [as_tensor(tensor) for tensor in as_tuple(inputs)]
    edges = {tensor.edge for tensor in wanted if tensor.edge}
    found = _propagate(as_tuple(outputs), cotangents, edges, create_graph, retain_graph)
    return [_placed_like(found[t.edge], t) if t.edge in found else None for t in wanted]


def backward(
    outputs: Tensors,
    cotangents: Sequence[Operand | None] | None = None,
    *,
    retain_graph: bool = False,
) -> None:
    """Add the gradient of every leaf to its `grad`."""
    nodes = _ancestors(as_tuple(outputs))
    leaves = [
        leaf for node in nodes if isinstance(node, Leaf) and (leaf := node.owner()) is not None
    ]
    gradients = grad(outputs, leaves, cotangents, retain_graph=retain_graph)
    for leaf, gradient in zip(leaves, gradients, strict=True):
        if gradient is not None:
            leaf.grad = gradient if leaf.grad is None else leaf.grad + gradient


def descend(parameters: Sequence[Tensor], rate: float) -> None:
    """Take one step of gradient descent in place, and clear the gradients."""
    with setting(recording, False):
        for parameter in parameters:
            if parameter.grad is not None:
                parameter.assign(parameter - rate * parameter.grad)
                parameter.grad = None


def vjp(
    function: Callable[..., Tensors], inputs: Sequence[Tensor], cotangents: Sequence[Operand | None]
) -> tuple[tuple[Tensor, ...], list[Tensor | None]]:
    """Return the outputs of `function(*inputs)`, and the gradient for each input."""
    leaves = [Tensor.leaf(as_tensor(tensor).value, True) for tensor in inputs]
    with setting(recording, True):
        outputs = as_tuple(function(*leaves))
    return outputs, grad(outputs, leaves, cotangents)


def jvp(
    function: Callable[..., Tensors], inputs: Sequence[Tensor], tangents: Sequence[Operand]
) -> tuple[tuple[Tensor, ...], list[Tensor]]:
    """Return the outputs and their derivatives along `tangents`.

    A VJP is linear in its cotangent, so its own VJP with respect to that cotangent is the JVP.
    Calls can be nested, also with `grad`.
    """
    if len(tangents) != len(inputs):
        raise ValueError(f"jvp: {len(inputs)} inputs, but {len(tangents)} tangents")
    for index, (x, tangent) in enumerate(zip(inputs, map(as_tensor, tangents), strict=True)):
        if tangent.shape != x.shape:
            raise ValueError(f"jvp: input {index} has shape {x.shape}, its tangent {tangent.shape}")
    with setting(recording, True):
        # Copy each input, so that a tensor that is passed twice, or also closed over, gets only its
        # own tangent.
        moved = [t * 1 if t.requires_grad else Tensor.leaf(t.value, True) for t in inputs]
        outputs = as_tuple(function(*moved))
        probes = [Tensor.leaf(zeros_like(t).value, is_float(t.dtype)) for t in outputs]
        pulled = grad(outputs, moved, probes, create_graph=True)
        pairs = [(p, tangent) for p, tangent in zip(pulled, tangents, strict=True) if p is not None]
        pushed = grad([p for p, _ in pairs], probes, [t for _, t in pairs], create_graph=True)
    return outputs, [
        zeros_like(y) if t is None else t for y, t in zip(outputs, pushed, strict=True)
    ]


def _ancestors(outputs: Sequence[Tensor]) -> list[Node]:
    """Return every node that the outputs depend on, earliest first."""
    seen = {output.edge[0] for output in outputs if output.edge}
    frontier = list(seen)
    while frontier:
        for edge in frontier.pop().edges:
            if edge and edge[0] not in seen:
                seen.add(edge[0])
                frontier.append(edge[0])
    return sorted(seen, key=lambda node: node.order)


def _propagate(
    outputs: Sequence[Tensor],
    cotangents: Sequence[Operand | None] | None,
    wanted: Collection[Edge],
    create_graph: bool,
    retain_graph: bool,
) -> dict[Edge, Tensor]:
    nodes, useful = _ancestors(outputs), set[Node]()
    for node in nodes:
        if any(edge and (edge in wanted or edge[0] in useful) for edge in node.edges):
            useful.add(node)
    sums: dict[Edge, Tensor] = {}
    # While tracing, keep the graph: `static` still has to build its own backward from it.
    keep = create_graph or retain_graph or is_tracing()

    def accumulate(edge: Edge | None, term: Tensor | None) -> None:
        if edge and term is not None:
            sums[edge] = sums[edge] + term if edge in sums else term

    with setting(recording, create_graph):
        for output, seed in zip(outputs, _seeds(outputs, cotangents), strict=True):
            accumulate(output.edge, seed)
        for node in reversed(nodes):
            for index, hook in list(node.hooks.values()):
                if (edge := (node, index)) in sums and (node in useful or edge in wanted):
                    sums[edge] = _hooked(hook, node, sums[edge])
            if node not in useful:
                continue
            results = [(node, index) for index in range(node.result_count)]
            incoming = [sums.get(e) if e in wanted else sums.pop(e, None) for e in results]
            if any(cotangent is not None for cotangent in incoming):
                for source, term in zip(node.edges, node.backward(incoming), strict=True):
                    accumulate(source, term)
            if node.saved and not keep:
                node.saved = None
    return sums


def _hooked(hook: Hook, node: Node, gradient: Tensor) -> Tensor:
    if isinstance(node, Leaf) and (owner := node.owner()) is not None:
        gradient = _placed_like(gradient, owner)
    replaced = hook(gradient)
    if replaced is not None and replaced.shape != gradient.shape:
        raise ValueError(f"a hook turned a gradient of shape {gradient.shape} to {replaced.shape}")
    return gradient if replaced is None else replaced


def _seeds(
    outputs: Sequence[Tensor], cotangents: Sequence[Operand | None] | None
) -> list[Tensor | None]:
    if cotangents is None:
        return [Tensor(np.ones(output.shape, output.dtype)) for output in outputs]
    if len(cotangents) != len(outputs):
        raise ValueError(f"grad: {len(outputs)} outputs, but {len(cotangents)} cotangents")
    seeds = [None if cotangent is None else as_tensor(cotangent) for cotangent in cotangents]
    for index, (output, seed) in enumerate(zip(outputs, seeds, strict=True)):
        if seed is not None and seed.shape != output.shape:
            raise ValueError(
                f"grad: output {index} has shape {output.shape}, its cotangent {seed.shape}"
            )
    return [
        None if seed is None else convert(seed, output.dtype)
        for output, seed in zip(outputs, seeds, strict=True)
    ]


def _placed_like(gradient: Tensor, primal: Tensor) -> Tensor:
    """Give a gradient the placements of its input. This is data parallelism's all-reduce."""
    if not isinstance(primal.value, Sharded):
        return gradient
    placements = of_gradient(primal.value.placements)
    return Tensor(Sharded.on(primal.value.mesh, gradient.value).placed(placements), gradient.edge)
