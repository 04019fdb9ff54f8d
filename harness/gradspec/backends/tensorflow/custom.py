"""Write a custom function with `tf.custom_gradient`."""

from collections.abc import Callable, Sequence

from gradspec.codegen.source import function
from gradspec.program.steps import Function


def custom_gradient(
    fn: Function,
    body: Callable[[Function], Sequence[str]],
    gradients: Sequence[str],
    results: str,
) -> str:
    """Return the source. The rule is a closure, and that is how it saves tensors.

    Forward mode transposes the same rule, so a declared JVP has no place.
    """
    assert fn.custom
    backward, saved = fn.custom.backward, fn.custom.saved
    cotangents, name = backward.parameters[len(saved) :], f"grad_of_{fn.name}"
    # A cotangent may come as `tf.IndexedSlices`, which has no arithmetic.
    rule = [f"{g} = tf.convert_to_tensor({g})" for g in cotangents]
    rule += [*body(backward), f"return {', '.join(gradients)}"]
    lines = [*body(fn), function(name, cotangents, rule), f"return ({results}), {name}"]
    return f"@tf.custom_gradient\n{function(fn.name, fn.parameters, lines)}"
