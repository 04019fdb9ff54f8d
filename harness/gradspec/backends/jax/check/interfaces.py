"""JAX's function transformations, and what to tell the author of an op that fails under them."""

from collections.abc import Mapping

import jax
import jax.numpy as jnp

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.program.further import Further

COMPLEX_CONVENTION = (
    "In JAX, unlike PyTorch, a vjp multiplies by the derivative itself, as in g * w for z * w, and"
    " a real loss L gives z = x + iy the gradient dL/dx - i dL/dy"
)
MISSING_RULES = {
    r"forward-mode autodiff \(jvp\) to a custom_vjp": (
        "define the rule with jax.custom_jvp instead, from which JAX derives reverse mode too"
    ),
    "do not support JVP|cannot be differentiated|Differentiation rule for .* not implemented": (
        "give the kernel that the rule calls a custom_jvp or custom_vjp of its own"
    ),
    "vmap_method|Batching rule for .* not implemented": (
        "pass a vmap_method, or add a rule with jax.custom_batching.custom_vmap"
    ),
    "Reverse-mode differentiation does not work|Linearization failed": (
        "give the code that the rule calls a custom_vjp of its own"
    ),
}
CAUSES = {
    (Further.SECOND_ORDER, "all"): "the rule's result goes through stop_gradient",
    (Further.SECOND_ORDER, "part"): (
        "JAX differentiates the rule itself, so a term is lost if a residual goes through"
        " stop_gradient or rounding. Otherwise a custom rule that this rule calls is wrong"
    ),
}


class Transformations(AutodiffInterface):
    name = "jax"
    has_vmap = True

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        outputs, backward = jax.vjp(function, primals)

        def pull(cotangents: Tensors) -> Tensors:
            seeds = {
                name: cotangents[name].astype(y.dtype) if name in cotangents else jnp.zeros_like(y)
                for name, y in outputs.items()
            }
            return dict(backward(seeds)[0])

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        outputs, moved = jax.jvp(function, (primals,), (tangents,))
        return outputs, moved

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        batched: TensorMap = jax.vmap(function, (dict(axes),))
        return batched
