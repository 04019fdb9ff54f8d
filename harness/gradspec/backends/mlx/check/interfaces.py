"""MLX's function transformations, and what to tell the author of an op that fails under them."""

from collections.abc import Callable, Mapping
from typing import Any

import mlx.core as mx

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.program.further import Further

COMPLEX_CONVENTION = (
    "In MLX, as in PyTorch, a vjp multiplies by the conjugate of the derivative, as in"
    " g * w.conj() for z * w"
)
MISSING_RULES = {
    r"\[Primitive::(vjp|jvp|vmap)\] Not implemented for (Custom)?Kernel": (
        "wrap the kernel in an mx.custom_function, and give that a rule for this transformation"
    ),
}
CAUSES = {
    (Further.SECOND_ORDER, "all"): "the rule's result goes through stop_gradient",
    (Further.SECOND_ORDER, "part"): (
        "MLX differentiates the rule itself, so a term is lost if a value in it goes through"
        " stop_gradient or NumPy. Otherwise a custom rule that this rule calls is wrong"
    ),
}


def random_key() -> int:
    """Return the seed with which `mx.random.seed` restores the present state."""
    high, low = next(iter(mx.random.state)).tolist()
    return int(high << 32 | low)


def _on_lists(function: TensorMap, primals: Tensors, names: list[str]) -> Callable[..., list[Any]]:
    """`mx.vjp` and `mx.jvp` take flat lists. The names of the outputs are put in `names`."""

    def flat(*arrays: Any) -> list[Any]:
        outputs = function(dict(zip(primals, arrays, strict=True)))
        names[:] = outputs
        return list(outputs.values())

    return flat


def gradients(function: TensorMap, primals: Tensors, cotangents: Tensors) -> Tensors:
    """Run forward and backward. An output without a cotangent is not differentiated."""

    def used(*arrays: Any) -> list[Any]:
        outputs = function(dict(zip(primals, arrays, strict=True)))
        # `mx.vjp` drops a cotangent if one array is returned twice, so each output is a new one.
        return [mx.contiguous(outputs[name]) for name in cotangents]

    found = mx.vjp(used, list(primals.values()), list(cotangents.values()))[1]
    return dict(zip(primals, found, strict=True))


class Transformations(AutodiffInterface):
    name = "mlx"
    has_vmap = True

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        """`mx.vjp` wants the cotangents at once, so it has to run the function again."""
        key = random_key()
        outputs = function(primals)

        def pull(cotangents: Tensors) -> Tensors:
            mx.random.seed(key)
            seeds = {name: g.astype(outputs[name].dtype) for name, g in cotangents.items()}
            return gradients(function, primals, seeds)

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        names: list[str] = []
        flat, moved = _on_lists(function, primals, names), [tangents[name] for name in primals]
        outputs, found = mx.jvp(flat, list(primals.values()), moved)
        return dict(zip(names, outputs, strict=True)), dict(zip(names, found, strict=True))

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        def of_one_sample(*arrays: Any) -> Tensors:
            return function(dict(zip(axes, arrays, strict=True)))

        def batched(tensors: Tensors) -> Tensors:
            return dict(mx.vmap(of_one_sample, tuple(axes.values()))(*map(tensors.get, axes)))

        return batched
