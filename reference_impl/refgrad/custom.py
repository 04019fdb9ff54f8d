"""Functions with a hand-written backward."""

from collections.abc import Callable, Sequence

from refgrad.autodiff import Tensors, as_tuple, zeros_like
from refgrad.core import Value, is_float
from refgrad.tape import Node, Saved, no_grad, recording
from refgrad.tensors import Tensor, as_tensor

Backward = Callable[
    [tuple[Tensor, ...], tuple[Tensor, ...], tuple[Tensor, ...]], Sequence[Tensor | None]
]


def custom_vjp(
    forward: Callable[..., Tensors], backward: Backward
) -> Callable[..., tuple[Tensor, ...]]:
    """`forward`, differentiated by `backward(inputs, outputs, cotangents)`.

    `backward` returns one gradient or None per input. An unused output's cotangent is zeros.
    """

    def call(*arguments: Tensor) -> tuple[Tensor, ...]:
        inputs = [as_tensor(argument) for argument in arguments]
        with no_grad():
            outputs = as_tuple(forward(*inputs))
        if not (recording.get() and any(tensor.requires_grad for tensor in inputs)):
            return tuple(Tensor(output.value) for output in outputs)
        return _attach(_Custom(backward, inputs, outputs), [output.value for output in outputs])

    return call


def _attach(node: Node, values: Sequence[Value]) -> tuple[Tensor, ...]:
    return tuple(Tensor(v, (node, i) if is_float(v.dtype) else None) for i, v in enumerate(values))


class _Custom(Node):
    def __init__(self, rule: Backward, inputs: Sequence[Tensor], outputs: Sequence[Tensor]) -> None:
        super().__init__([tensor.edge for tensor in inputs], len(outputs))
        self.rule = rule
        self.saved = {f"in{i}": Saved(tensor.value) for i, tensor in enumerate(inputs)}
        self.saved |= {f"out{i}": Saved(tensor.value) for i, tensor in enumerate(outputs)}

    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        inputs = tuple(Tensor(self.load(f"in{i}"), edge) for i, edge in enumerate(self.edges))
        outputs = _attach(self, [self.load(f"out{i}") for i in range(self.result_count)])
        filled = tuple(
            zeros_like(output) if cotangent is None else cotangent
            for output, cotangent in zip(outputs, cotangents, strict=True)
        )
        gradients = self.rule(inputs, outputs, filled)
        if len(gradients) != len(inputs):
            raise ValueError(f"custom_vjp: {len(inputs)} inputs, but {len(gradients)} gradients")
        for index, (primal, gradient) in enumerate(zip(inputs, gradients, strict=True)):
            if gradient is not None and gradient.shape != primal.shape:
                raise ValueError(
                    f"custom_vjp: input {index} has shape {primal.shape}, "
                    f"its gradient {gradient.shape}"
                )
        return gradients
