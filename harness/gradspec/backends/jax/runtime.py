"""Helpers that run beside JAX. Generated modules copy them, and `gradspec.check` imports them.

See `codegen/helpers.py` for what is copied.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

Function = Callable[..., Any]

traces: dict[str, bool] = {}  # For each function under jit, whether it really is compiled.
reruns: list[bool] = []  # Whether the backward pass recomputes.
shard_shapes: dict[str, Any] = {}  # Of the inputs that are split inside jit.
traced: dict[str, Any] = {}  # What was read during tracing, which later calls do not repeat.


def numpy(tensor: Any) -> list[Any]:
    return [np.array(tensor)]


def on_each_device(tensor: Any) -> list[Any]:
    """Return the whole value once for each device, with that device's own shard filled in."""
    views = [np.array(tensor) for _ in tensor.addressable_shards]
    for view, shard in zip(views, tensor.addressable_shards, strict=True):
        view[shard.index] = np.asarray(shard.data)
    return views


def widened(arrays: Sequence[Any], other_dtype: str | None = None) -> list[Any]:
    """Cast bfloat16 to float32, and any other array to `other_dtype` if that is given."""
    return [
        x.astype("float32" if x.dtype == jnp.bfloat16 else other_dtype or x.dtype) for x in arrays
    ]


def layout(sharding: Any) -> dict[str, Any] | None:
    if not isinstance(sharding, jax.NamedSharding):
        return None
    groups = [(part,) if isinstance(part, str) else part or () for part in sharding.spec]
    axes = {name: axis for axis, group in enumerate(groups) for name in group}
    placements = [axes.get(name, "replicate") for name in sharding.mesh.axis_names]
    return {"mesh": list(sharding.mesh.devices.shape), "placements": placements}


def constrained(name: str, tensor: Any, sharding: Any) -> Any:
    """Split an input inside jit, and record the shape of its shards in `shard_shapes`.

    An array with unequal shards exists only inside the compiler, so the compiler is asked.
    """

    def record(chosen: Any) -> None:
        found: Any = layout(chosen)
        counts = [1] * tensor.ndim
        for axis, count in zip(found["placements"], sharding.mesh.devices.shape, strict=False):
            if axis != "replicate":
                counts[axis] *= count
        shard_shapes[name] = [[-(-size // n) for size, n in zip(tensor.shape, counts, strict=True)]]

    tensor = lax.with_sharding_constraint(tensor, sharding)
    jax.debug.inspect_array_sharding(tensor, callback=record)
    return tensor


def pull(function: Function, inputs: Sequence[Any], cotangents: Any) -> Any:
    """Return the outputs, the gradients, and the results that are not differentiated."""
    outputs, backward, asides = jax.vjp(function, *inputs, has_aux=True)
    return outputs, backward(cotangents), asides


def pull_recomputing(function: Function, inputs: Sequence[Any], cotangents: Any) -> Any:
    """Do the same as `pull`, and record in `reruns` whether the backward pass recomputes."""
    outputs, backward, asides = jax.vjp(function, *inputs, has_aux=True)
    if not reruns:
        reruns.append(recomputes(backward, cotangents))
    return outputs, backward(cotangents), asides


def recomputes(function: Function, *inputs: Any) -> bool:
    """Tell whether the backward pass inside `function` repeats a forward op.

    Counting calls cannot show this, because JAX runs a checkpoint's Python code only once.
    """
    text = jax.make_jaxpr(function)(*inputs).pretty_print(name_stack=True)
    return "rematted_computation" in text


def is_compiled(function: Function, *inputs: Any) -> bool:
    """Tell whether a call of a function from `jax.jit` is one compiled call and nothing else."""
    equations = jax.make_jaxpr(function)(*inputs).eqns
    found = [(e.primitive.name, e.params.get("name")) for e in equations]
    return found == [("jit", function.__name__)]


def static(function: Function) -> Function:
    """Compile a function, and record in `traces` that it really is compiled."""
    compiled = jax.jit(function)

    def call(*inputs: Any) -> Any:
        if function.__name__ not in traces:
            traces[function.__name__] = is_compiled(compiled, *inputs)
        return compiled(*inputs)

    return call


def custom_nodes(
    function: Function, key: str, parameters: Sequence[str], closed_over: Mapping[str, Any]
) -> Function:
    """Record in `traced[key]` which values each custom_vjp call inside the function reads."""

    def call(*inputs: Any) -> Any:
        if key not in traced:
            program = jax.make_jaxpr(function)(*inputs)
            given = {id(tensor): name for name, tensor in closed_over.items()}
            names: Any = dict(zip(map(id, program.jaxpr.invars), parameters, strict=False))
            for variable, value in zip(program.jaxpr.constvars, program.consts, strict=True):
                names[id(variable)] = given.get(id(value))
            traced[key] = []
            for node in (e for e in program.eqns if e.primitive.name == "custom_vjp_call"):
                values, hoisted = list(map(id, node.invars)), node.params["num_consts"]
                uses = dict.fromkeys([*values[hoisted:], *filter(names.get, values[:hoisted])])
                traced[key].append({"results": len(node.outvars), "uses": [*map(names.get, uses)]})
        return function(*inputs)

    return call


def instantiated(cotangent: Any) -> Any:
    """Replace a symbolic zero with an array of zeros."""
    is_symbolic = isinstance(cotangent, jax.custom_derivatives.SymbolicZero)
    return jnp.zeros(cotangent.shape, cotangent.dtype) if is_symbolic else cotangent


def dump(function: Function, inputs: Sequence[Any], cotangents: Any) -> dict[str, str]:
    """Return the jaxprs of the function and of its gradient as text."""

    def both(inputs: Sequence[Any], cotangents: Any) -> Any:
        return jax.vjp(function, *inputs, has_aux=True)[1](cotangents)

    programs = {
        "forward": jax.make_jaxpr(function)(*inputs),
        "gradient": jax.make_jaxpr(both)(inputs, cotangents),
    }
    return {
        f"dump: {name}.jaxpr.txt": program.pretty_print(name_stack=True, use_color=False)
        for name, program in programs.items()
    }
