"""Get the Keras layers of a call ready for a check, and leave them as they were."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from gradspec.backends.framework import Framework
from gradspec.check.subject import keras_layers
from gradspec.check.subject.captures import Captures
from gradspec.check.subject.random_state import RandomGenerators

_Arguments = tuple[Sequence[Any], Mapping[str, Any]]


@contextmanager
def keras_prepared(
    framework: Framework, functions: Sequence[Any], arguments: _Arguments, seed: int
) -> Iterator[_Arguments]:
    """Build the layers that are not built yet. Yield the arguments, with tensors for NumPy's."""
    if keras_layers.backend() != framework.name:
        yield arguments
        return
    held = Captures(framework)
    for node in (*functions, *arguments[0], *arguments[1].values()):
        held.add(node, "")
    if held.keras_layers or held.keras_variables:
        arguments = keras_layers.with_tensors(arguments, held.keras_layers)
    with keras_layers.plain_errors(), ExitStack() as stack:
        # A traced function keeps the variables that it has used, so its layers must stay built.
        keeps_built = held.has_compiled and framework.is_mutable
        if keeps_built:
            _build(held, functions, arguments, seed)
        stack.enter_context(keras_layers.attributes_preserved(held.keras_layers))
        if not keeps_built:
            _build(held, functions, arguments, seed)
        yield arguments


def _build(held: Captures, functions: Sequence[Any], arguments: _Arguments, seed: int) -> None:
    if all(layer.built for layer in held.keras_layers):
        return
    generators = RandomGenerators(held.framework, held.generators)
    variables = held.keras_variables.values()
    with generators.preserved(), keras_layers.values_preserved(variables):
        generators.seed(seed)
        for function in functions:
            with suppress(Exception), held.framework.uncompiled():  # The check reports the error.
                function(*arguments[0], **arguments[1])
