"""Name the arrays of a pytree, and make the copies that one run of a step is given."""

from collections import Counter
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.result import ModelTensor
from gradspec.recording.setup import Setup, is_movable

_STATISTICS = "batch_stats."
"""Where Flax keeps the buffers of a model."""


def is_float(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array | np.ndarray | np.generic) and jnp.issubdtype(
        leaf.dtype, jnp.floating
    )


def as_array(leaf: Any) -> Any:
    """JAX differentiates with respect to a Python float too."""
    return np.asarray(leaf) if type(leaf) is float else leaf


def _name(path: tuple[Any, ...]) -> str:
    # A variable of Flax NNX is a node with one leaf.
    is_boxed = len(path) > 1 and path[-1] == jax.tree_util.GetAttrKey("value")
    return str(jax.tree_util.keystr(path[:-1] if is_boxed else path, simple=True, separator="."))


def named_leaves(tree: Any) -> list[tuple[str, Any]]:
    return [(_name(path) or "parameters", x) for path, x in jax.tree.leaves_with_path(tree)]


def float_leaves(tree: Any) -> dict[str, Any]:
    return {name: leaf for name, leaf in named_leaves(tree) if is_float(leaf)}


def is_buffer(name: str) -> bool:
    return name.startswith(_STATISTICS)


def values_of(leaf: Any) -> Array:
    """Return what JAX computes with. Without x64, it rounds a NumPy array of float64."""
    if jnp.iscomplexobj(leaf):
        return np.stack([values_of(leaf.real), values_of(leaf.imag)], -1)
    is_double = jax.dtypes.canonicalize_dtype(leaf.dtype) == np.float64
    return np.asarray(leaf, np.float64 if is_double else np.float32)


def _is_trainable(name: str, values: Array) -> bool:
    """A pytree does not say what is frozen. Whole numbers that vary are a mask or a table."""
    is_constant = bool(values.size) and bool(np.isfinite(values).all()) and not np.ptp(values)
    return not is_buffer(name) and (is_constant or is_movable(values, is_trainable=False))


def model_tensors(model: Any) -> list[ModelTensor]:
    leaves = named_leaves(model)
    if any(isinstance(leaf, jax.core.Tracer) for _, leaf in leaves):
        raise TypeError("its arrays are being traced, so call check_step outside jit and grad")
    if twice := [name for name, count in Counter(name for name, _ in leaves).items() if count > 1]:
        raise TypeError(f"two of its leaves have the path {twice[0]}")
    found = []
    for name, leaf in leaves:
        if isinstance(leaf, jax.Array) and leaf.is_deleted():
            raise TypeError(f"{name} was deleted, as when it is donated to a jitted function")
        if isinstance(leaf, jax.Array | np.ndarray | np.generic | complex) and jnp.iscomplexobj(
            leaf
        ):
            raise TypeError(f"{name} is complex; store its two parts as real arrays")
        if is_float(leaf):
            values = values_of(leaf)
            axis = 0 if name.rpartition(".")[2] == "kernel" and values.ndim == 2 else None
            is_trainable = _is_trainable(name, values)
            found.append(ModelTensor((name,), values, is_trainable, is_buffer(name), axis))
        elif type(leaf) is float:  # It may as well be a setting, such as an epsilon.
            found.append(ModelTensor((name,), values_of(as_array(leaf)), False, is_buffer(name)))
    return found


def _dtype(leaf: Any, setup: Setup) -> Any:
    is_narrow = setup.precision and leaf.dtype.itemsize < np.dtype(setup.precision).itemsize
    return setup.precision if is_narrow else leaf.dtype


def _placed(values: Array, like: Any) -> Any:
    return jax.device_put(values, like.sharding if getattr(like, "committed", False) else None)


def without_half(dtype: Any) -> Any:
    is_coarse = jnp.issubdtype(dtype, jnp.floating) and np.dtype(dtype).itemsize < 4
    return np.dtype(np.float32) if is_coarse else dtype


class _NeverHalf(np.ndarray[Any, Any]):
    """JAX does not see `x.astype(jnp.bfloat16)` if `x` is a NumPy array."""

    def astype(self, dtype: Any, *args: Any, **kwargs: Any) -> Any:
        return super().astype(without_half(dtype), *args, **kwargs)


def _copied(leaf: Any, setup: Setup) -> Any:
    if isinstance(leaf, np.ndarray):
        own = leaf.astype(_dtype(leaf, setup) if is_float(leaf) else leaf.dtype)
        return own.view(_NeverHalf) if setup.precision and type(own) is np.ndarray else own
    if not isinstance(leaf, jax.Array):
        return leaf
    if jnp.issubdtype(leaf.dtype, jax.dtypes.prng_key) or leaf.weak_type:
        return leaf.copy()
    return _placed(np.array(leaf, _dtype(leaf, setup) if is_float(leaf) else None), leaf)


def copied_batch(batch: Any, setup: Setup) -> Any:
    return jax.tree.map(lambda leaf: _copied(leaf, setup), batch)


def copied_model(model: Any, setup: Setup) -> tuple[Any, dict[str, Array]]:
    """Return a copy with the weights of the setup, and their values. The step may delete its."""
    leaves, given = [], {}
    for number, (name, leaf) in enumerate(named_leaves(model)):
        values = (setup.weights or {}).get(name)
        if type(leaf) is float:
            leaves.append(leaf if values is None else float(values))
            given[name] = values_of(as_array(leaves[-1]))
            continue
        if not is_float(leaf):
            leaves.append(_copied(leaf, setup))
            continue
        dtype = jax.dtypes.canonicalize_dtype(_dtype(leaf, setup))
        values = values_of(leaf) if values is None else values
        if setup.jitter and _is_trainable(name, values):
            setup.move(values := np.array(values, order="C"), number)
        given[name] = values_of(np.asarray(values, dtype))
        leaves.append(_placed(np.array(values, dtype), leaf))
    return jax.tree.unflatten(jax.tree.structure(model), leaves), given
