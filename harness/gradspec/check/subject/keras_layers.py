"""Find the variables of Keras 3 layers, run them in another dtype, and restore them afterwards.

Keras runs on TensorFlow, JAX or PyTorch, and is never imported here: if the caller has a layer, it
is loaded already. A variable wraps a tensor of the backend, which is what a check replaces.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

VALUE = "_value"
"""The attribute in which a variable keeps its tensor."""
_DTYPE, _POLICY = "_dtype", "_dtype_policy"
_OWN_FUNCTIONS = ("build", "quantize", "train_function", "test_function", "predict_function")
_RECORDS = ("_tracker", "_torch_params")
"""The objects of a layer that list its variables, and change when it is built."""
_STANDARD = ("builtins", "collections")


def _keras() -> Any:
    keras = sys.modules.get("keras")
    return keras if hasattr(keras, "Variable") else None  # Keras 2 is a part of TensorFlow.


def backend() -> str | None:
    """Return the name of the framework that Keras runs on, if Keras is loaded."""
    return str(keras.backend.backend()) if (keras := _keras()) else None


def is_layer(node: Any) -> bool:
    return bool(keras := _keras()) and isinstance(node, keras.Layer)


def is_variable(node: Any) -> bool:
    return bool(keras := _keras()) and isinstance(node, keras.Variable)


def is_seed_generator(node: Any) -> bool:
    return bool(keras := _keras()) and isinstance(node, keras.random.SeedGenerator)


def is_keras(node: Any) -> bool:
    return is_layer(node) or is_variable(node) or is_seed_generator(node)


def is_seed(variable: Any) -> bool:
    return bool(variable.name == "seed_generator_state")


def _require(node: Any, *names: str) -> None:
    if missing := [name for name in names if not hasattr(node, name)]:
        where = f"{type(node).__name__}.{missing[0]}"
        raise TypeError(f"gradspec needs {where}, which Keras {_keras().__version__} does not have")


def layers_in(layer: Any) -> list[Any]:
    """Return a layer and all the layers inside it."""
    _require(layer, "_flatten_layers", _POLICY)
    return list(layer._flatten_layers())


def variables_in(node: Any) -> Iterator[tuple[Any, bool]]:
    """Yield each variable of a layer or a seed generator, with whether an optimizer trains it."""
    if is_layer(node):
        found, trained = [*node.variables, *node.metrics_variables], node.trainable_variables
    else:
        found = [node.state if is_seed_generator(node) else node]
        trained = [x for x in found if x.trainable]
    # In float8 training, the "gradient" of a scale is its next value.
    ids = {id(x) for x in trained if not x.overwrite_with_gradient}
    for variable in found:
        if VALUE not in vars(variable):
            raise TypeError(
                f"{variable.path}: a variable that is shared with NNX cannot be replaced"
            )
        _require(variable, _DTYPE)
        yield variable, id(variable) in ids


def own_attributes(layer: Any) -> list[str]:
    """Name the attributes of a layer that may hold something of the user's."""
    return [key for key in vars(layer) if not key.startswith("_") and key not in _OWN_FUNCTIONS]


def pairs(ours: Sequence[Any], theirs: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Pair the variables of two layers in order: by name and shape, and the rest by shape.

    Their paths differ, because Keras numbers its layers, as in `dense_1/kernel`.
    """
    left, unpaired = list(ours), list(theirs)
    for by_name in (True, False):

        def key(x: Any, by_name: bool = by_name) -> tuple[Any, ...]:
            return x.name if by_name else x.trainable, tuple(x.shape), is_seed(x)

        for other in list(unpaired):
            if (own := next((x for x in left if key(x) == key(other)), None)) is not None:
                left = [x for x in left if x is not own]
                unpaired = [x for x in unpaired if x is not other]
                yield own, other


def with_tensors(arguments: Any, layers: Sequence[Any]) -> Any:
    """Convert NumPy arrays as a layer would. A float64 array does not ask for float64."""
    keras = _keras()
    is_double = any(layer.input_dtype == "float64" for layer in layers)

    def converted(x: Any) -> Any:
        if not (isinstance(x, np.ndarray) and x.dtype.kind in "fiub"):
            return x
        dtype = ("float64" if is_double else "float32") if x.dtype == np.float64 else None
        return keras.ops.convert_to_tensor(x, dtype)

    has_arrays = any(isinstance(x, np.ndarray) for x in keras.tree.flatten(arguments))
    return keras.tree.map_structure(converted, arguments) if has_arrays else arguments


@contextmanager
def computing_in(dtype: str, layers: Iterable[Any], variables: Iterable[Any]) -> Iterator[None]:
    """Let Keras compute in `dtype`. A layer would cast its inputs back to that of its policy."""
    keras = _keras()
    with ExitStack() as stack:

        def change(table: dict[str, Any], key: str, value: Any) -> None:
            stack.callback(table.__setitem__, key, table[key])
            table[key] = value

        # The setter of the 64-bit mode would also change JAX's flags, for good.
        settings = vars(sys.modules[keras.config.floatx.__module__])
        if dtype == "float64" and "_X64_MODE" in settings:
            change(settings, "_X64_MODE", "explicit_x64")
        stack.callback(keras.config.set_floatx, keras.config.floatx())
        keras.config.set_floatx(dtype)
        policy = keras.DTypePolicy(dtype)
        for layer in layers:
            if keras.backend.is_float_dtype(layer.compute_dtype) and not layer.quantization_mode:
                change(vars(layer), _POLICY, policy)
        for variable in variables:
            if variable.dtype in ("float16", "bfloat16", "float32", "float64"):
                change(vars(variable), _DTYPE, dtype)
        yield


class GlobalSeed:
    """The generator behind `keras.random` without a `seed`, with the methods of `random.Random`."""

    def _state(self) -> Any:
        return sys.modules[_keras().random.SeedGenerator.__module__].global_seed_generator().state

    def seed(self, seed: int) -> None:
        self._state().assign(np.array([seed, 0]))

    def getstate(self) -> Any:
        return self._state().numpy()

    def setstate(self, state: Any) -> None:
        self._state().assign(state)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Keras would start each error with a paragraph that only names the layer."""
    config = _keras().config
    was_filtering = config.is_traceback_filtering_enabled()
    config.disable_traceback_filtering()
    try:
        yield
    finally:
        if was_filtering:
            config.enable_traceback_filtering()


@contextmanager
def values_preserved(variables: Iterable[Any]) -> Iterator[None]:
    before = [(variable, np.array(variable.numpy())) for variable in variables]
    try:
        yield
    finally:
        for variable, values in before:
            if variable.numpy().tobytes() != values.tobytes():
                variable.assign(values)


@contextmanager
def attributes_preserved(layers: Iterable[Any]) -> Iterator[None]:
    """Undo what calls leave in layers: losses, caches, and the weights of one that was unbuilt."""
    saved: list[tuple[Any, Any, Any]] = []

    def save(node: Any, depth: int) -> None:
        # The methods of the base class bypass those with which Keras tracks new variables.
        kinds = (base for base in type(node).__mro__ if base.__module__ in _STANDARD)
        # TensorFlow's wrapper of a list keeps its items elsewhere.
        is_wrapper = type(node).__module__.startswith("tensorflow.")
        if depth and not is_wrapper and issubclass(kind := next(kinds), dict | list | set):
            saved.append((kind, node, kind.copy(node)))
            for item in list(node.values()) if isinstance(node, dict) else ():
                save(item, depth - 1)

    for layer in layers:
        for owner in (layer, *(vars(layer)[key] for key in _RECORDS if key in vars(layer))):
            save(vars(owner), 3)
    try:
        yield
    finally:
        for kind, node, content in saved:
            kind.clear(node)
            (kind.extend if kind is list else kind.update)(node, content)
