"""Paddle's differentiable backward pass, and what to tell the author of an op that breaks it."""

from typing import Any

import paddle

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.program.further import Further

COMPLEX_CONVENTION = (
    "In Paddle, backward multiplies by the conjugate of the derivative, as in grad * w.conj() for"
    " z * w, and a real loss L gives z = x + iy the gradient dL/dx + i dL/dy"
)
MISSING_RULES = {
    "doesn't have any grad ?op|higher order derivatives": (
        "Paddle lacks the second derivative of that op, so use another"
    ),
}
CAUSES = {
    (Further.SECOND_ORDER, "all"): (
        "autograd does not record backward, which runs under no_grad, on detached tensors, or in"
        " NumPy or a kernel; write it with differentiable ops"
    ),
    (Further.SECOND_ORDER, "part"): (
        "if backward uses a tensor without history, such as an intermediate that forward saved or"
        " the result of detach(), its term is lost; compute it again from the saved inputs"
    ),
}


def _product(output: Any, cotangent: Any) -> Any:
    """Return the real number whose gradient with respect to `output` is `cotangent`."""
    cotangent = cotangent.astype(output.dtype)
    if output.is_complex():
        output, cotangent = paddle.as_real(output), paddle.as_real(cotangent)
    return (output * cotangent).sum()


class Grad(AutodiffInterface):
    name = "paddle.grad"

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        outputs = function(primals)

        def pull(cotangents: Tensors) -> Tensors:
            live = [name for name in cotangents if not outputs[name].stop_gradient]
            # Paddle copies a cotangent that it is given without its history, so use a product.
            total = sum(_product(outputs[n], cotangents[n]) for n in live)
            found = paddle.grad(total, list(primals.values()), create_graph=True, allow_unused=True)
            gradients = {}
            for (name, x), gradient in zip(primals.items(), found, strict=True):
                # A gradient without history is judged too: a larger loss takes it as constant.
                zero = paddle.zeros_like(x)
                zero.stop_gradient = False
                gradients[name] = zero + (0 if gradient is None else gradient)
            return gradients

        return outputs, pull
