"""TensorFlow's further derivatives, and what to tell the author of an op that fails under them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from logging import ERROR
from typing import Any

import tensorflow as tf

from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.backends.tensorflow.check.modes import functions_run_eagerly
from gradspec.program.further import Further

COMPLEX_CONVENTION = (
    "In TensorFlow a gradient function multiplies by the conjugate of the derivative, as in"
    " upstream * tf.math.conj(w) for z * w"
)
MISSING_RULES = {
    "gradient registry has no entry for|No gradient defined for operation": (
        "give the op that the gradient function calls a gradient of its own, with"
        " tf.custom_gradient or tf.RegisterGradient"
    ),
    "recompute_grad tried to transpose": "take this derivative without tf.recompute_grad",
    "object has no attribute 'numpy'": (
        "use TensorFlow's ops instead of .numpy(), because this derivative traces the function"
    ),
}
CAUSES = {
    (Further.SECOND_ORDER, "all"): (
        "the gradient function's result goes through NumPy or tf.stop_gradient"
    ),
    (Further.SECOND_ORDER, "part"): (
        "TensorFlow differentiates the gradient function itself, so a term is lost if a value that"
        " it uses went through NumPy or tf.stop_gradient. Otherwise a custom gradient that it"
        " calls is wrong"
    ),
}


def _or_zeros(found: Any, like: Any) -> Any:
    return tf.zeros_like(like) if found is None else tf.convert_to_tensor(found)


def _distinct(primals: Tensors) -> Tensors:
    """A tape knows a tensor by its identity, and the function may hold it under another name."""
    return {n: x if isinstance(x, tf.Variable) else tf.identity(x) for n, x in primals.items()}


class Tapes(AutodiffInterface):
    name = "tf.GradientTape"
    has_vmap = True

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        primals = _distinct(primals)
        with tf.GradientTape(persistent=True) as tape:
            tape.watch(primals)
            outputs = {name: tf.convert_to_tensor(y) for name, y in function(primals).items()}

        def pull(cotangents: Tensors) -> Tensors:
            seeds = [tf.cast(g, outputs[name].dtype) for name, g in cotangents.items()]
            found = tape.gradient([outputs[name] for name in cotangents], primals, seeds)
            return {name: _or_zeros(found[name], x) for name, x in primals.items()}

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        primals = _distinct(primals)
        with tf.autodiff.ForwardAccumulator(primals, tangents) as accumulator:
            outputs = {name: tf.convert_to_tensor(y) for name, y in function(primals).items()}
        return outputs, {name: _or_zeros(accumulator.jvp(y), y) for name, y in outputs.items()}

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        def batched(tensors: Tensors) -> Tensors:
            names: list[str] = []

            @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
            def one(sample: Tensors) -> list[Any]:
                with functions_run_eagerly():  # A sample of a weight must not enter their traces.
                    outputs = function({**tensors, **sample})
                names[:] = outputs
                return list(outputs.values())

            moved = {n: _to_front(tensors[n], axis) for n, axis in axes.items() if axis is not None}
            results = tf.vectorized_map(one, moved)
            return dict(zip(names, results, strict=True))

        return batched

    @contextmanager
    def quiet(self) -> Iterator[None]:
        logger = tf.get_logger()
        level = logger.level
        logger.setLevel(ERROR)
        try:
            yield
        finally:
            logger.setLevel(level)


def _to_front(tensor: Any, axis: int) -> Any:
    others = (n for n in range(len(tensor.shape)) if n != axis)
    return tf.transpose(tensor, [axis, *others])
