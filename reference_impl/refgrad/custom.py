"""Functions with a hand-written backward."""

from collections.abc import Callable, Sequence

import numpy as np

from refgrad.autodiff import Tensors, as_tuple, grad
from refgrad.core import is_float
from refgrad.tape import Edge, Node, Saved, no_grad, recording, setting
from refgrad.tensors import Tensor, as_tensor

Several = tuple[Tensor, ...]
Gradients = Sequence[Tensor | None]


def custom_function(
    forward: Callable[..., tuple[Tensors, Sequence[Tensor]]],
    backward: Callable[[Several, Several], Gradients],
) -> Callable[..., Several]:
    """Make a function with a hand-written backward, like `torch.autograd.Function`.

    `forward` returns its outputs and the tensors to save. `backward(saved, cotangents)` returns one
    gradient or None per input. An unused output's cotangent is zeros. A saved input or output keeps
    its history, so `backward` can be differentiated in turn.
    """

    def call(*arguments: Tensor) -> Several:
        inputs = [as_tensor(argument) for argument in arguments]
        with no_grad():
            returned, saved = forward(*inputs)
        outputs = as_tuple(returned)
        if not (recording.get() and any(tensor.requires_grad for tensor in inputs)):
            return tuple(Tensor(output.value) for output in outputs)
        node = _Custom(backward, inputs, outputs, saved)
        return tuple(Tensor(y.value, node.edge_of(index)) for index, y in enumerate(outputs))

    return call


def custom_vjp(
    forward: Callable[..., Tensors], backward: Callable[[Several, Several, Several], Gradients]
) -> Callable[..., Several]:
    """Give `forward` the VJP `backward(inputs, outputs, cotangents)`."""

    def saving_all(*inputs: Tensor) -> tuple[Several, Several]:
        # Fresh objects, so that an output which is an input is still saved as an output.
        outputs = tuple(Tensor(output.value) for output in as_tuple(forward(*inputs)))
        return outputs, (*inputs, *outputs)

    def unpacking(saved: Several, cotangents: Several) -> Gradients:
        count = len(saved) - len(cotangents)
        return backward(saved[:count], saved[count:], cotangents)

    return custom_function(saving_all, unpacking)


def custom_jvp(
    forward: Callable[..., tuple[Tensors, Sequence[Tensor]]],
    jvp: Callable[[Several, Several], Tensors],
) -> Callable[..., Several]:
    """Make a function with a hand-written JVP. Reverse mode uses its transpose.

    `jvp(saved, tangents)` takes a tangent for each float input, and returns one for each output.
    """

    def call(*inputs: Tensor) -> Several:
        types = [(x.shape, x.dtype) for x in map(as_tensor, inputs)]

        def transposed(saved: Several, cotangents: Several) -> Gradients:
            is_differentiable = recording.get()
            probes = [Tensor.leaf(np.zeros(*like), is_float(like[1])) for like in types]
            with setting(recording, True):
                pushed = jvp(saved, tuple(x for x in probes if x.requires_grad))
            return grad(pushed, probes, cotangents, create_graph=is_differentiable)

        return custom_function(forward, transposed)(*inputs)

    return call


class _Custom(Node):
    def __init__(
        self,
        rule: Callable[[Several, Several], Gradients],
        inputs: Sequence[Tensor],
        outputs: Sequence[Tensor],
        saved: Sequence[Tensor],
    ) -> None:
        super().__init__([tensor.edge for tensor in inputs], len(outputs))
        self.rule = rule
        self.input_shapes = [tensor.shape for tensor in inputs]
        self.output_types = [(tensor.shape, tensor.dtype) for tensor in outputs]
        self.saved = {str(index): Saved(tensor.value) for index, tensor in enumerate(saved)}
        # Refer to an output by its index, because an edge to this node would make a cycle.
        origins: dict[Tensor, Edge | int | None] = {y: i for i, y in enumerate(outputs)}
        origins |= {x: x.edge for x in inputs}
        self.origins = [origins.get(tensor) for tensor in saved]

    def edge_of(self, output: int) -> Edge | None:
        return (self, output) if is_float(self.output_types[output][1]) else None

    def backward(self, cotangents: Gradients) -> Gradients:
        saved = tuple(
            Tensor(self.load(str(i)), self.edge_of(origin) if isinstance(origin, int) else origin)
            for i, origin in enumerate(self.origins)
        )
        filled = tuple(
            Tensor(np.zeros(*like)) if cotangent is None else cotangent
            for like, cotangent in zip(self.output_types, cotangents, strict=True)
        )
        gradients, count = self.rule(saved, filled), len(self.input_shapes)
        if len(gradients) != count:
            raise ValueError(f"custom function: {count} inputs, but {len(gradients)} gradients")
        for index, (shape, gradient) in enumerate(zip(self.input_shapes, gradients, strict=True)):
            if gradient is not None and gradient.shape != shape:
                raise ValueError(
                    f"custom function: input {index} has shape {shape}, "
                    f"its gradient {gradient.shape}"
                )
        return gradients
