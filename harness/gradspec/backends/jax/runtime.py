"""Helpers that run beside JAX. Generated modules copy them, and `gradspec.check` imports them.

See `codegen/helpers.py` for what is copied.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import export, lax

Function = Callable[..., Any]

traces: dict[str, bool] = {}  # For each function under jit, whether it really is compiled.
reruns: list[bool] = []  # Whether the backward pass recomputes.
symbols: list[bool] = []  # For each exported function, whether it has a symbolic size.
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


def pullback(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""
    _, backward, results = jax.vjp(with_aux(function, len(cotangents)), *inputs, has_aux=True)
    return results, backward(tuple(cotangents))


def with_aux(function: Function, count: int) -> Function:
    def split(*moved: Any) -> Any:
        results = function(*moved)
        return results[:count], results

    return split


def loss_gradients(function: Function, inputs: Sequence[Any], weights: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""

    def loss(*moved: Any) -> Any:
        results = function(*moved)
        terms = [(results[index] * weight).sum() for index, weight in enumerate(weights)]
        return sum(terms[1:], terms[0]), results

    found, results = jax.grad(loss, tuple(range(len(inputs))), has_aux=True)(*inputs)
    return results, found


def transposed(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the transpose of the function's linearization."""
    _, linear, results = jax.linearize(with_aux(function, len(cotangents)), *inputs, has_aux=True)
    return results, jax.linear_transpose(linear, *inputs)(tuple(cotangents))


def linearized(function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Any:
    results, linear = jax.linearize(function, *inputs)
    return results, linear(*tangents)


def jacobians(jacobian: Any, function: Function, inputs: Sequence[Any], count: int) -> Any:
    """Return all results, and a Jacobian for each of the first `count` and each input."""
    every = tuple(range(len(inputs)))
    rows, results = jacobian(with_aux(function, count), every, has_aux=True)(*inputs)
    return results, [block for row in rows for block in row]


def scan(
    function: Function, carries: Sequence[Any], scanned: Sequence[Any], length: int, reverse: bool
) -> Any:
    def step(carried: Any, slices: Any) -> Any:
        results = function(*carried, *slices)
        return results[: len(carries)], results[len(carries) :]

    last, stacked = lax.scan(step, tuple(carries), tuple(scanned), length, reverse)
    return (*last, *stacked)


def repeat(function: Function, count: Any, carries: Sequence[Any]) -> Any:
    """Replace the carries by `function(*carries)`, `count` times."""
    return lax.while_loop(
        lambda state: state[0] > 0,
        lambda state: (state[0] - 1, *function(*state[1:])),
        (count, *carries),
    )[1:]


def repeat_at_most(limit: int, function: Function, count: Any, carries: Sequence[Any]) -> Any:
    """Do the same as `repeat` in a loop of fixed length, which reverse mode needs."""

    def step(index: Any, carried: Any) -> Any:
        return lax.cond(index < count, function, lambda *same: same, *carried)

    return lax.fori_loop(0, limit, step, tuple(carries))


def noting_recomputation(function: Function) -> Function:
    """Record in `reruns` whether a backward pass inside the function recomputes."""

    def call(*inputs: Any) -> Any:
        if not reruns:
            reruns.append(recomputes(lambda: function(*inputs)))
        return function(*inputs)

    return call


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


def static_with_numbers(function: Function) -> Function:
    """Do the same as `static`. A float is weakly typed if the ops allow that, or else static."""
    compiled: dict[Any, Function] = {}

    def call(*inputs: Any) -> Any:
        kinds = tuple(type(x) if type(x) in (int, float, tuple) else None for x in inputs)
        if kinds in compiled:
            return compiled[kinds](*inputs)
        fixed = [n for n, kind in enumerate(kinds) if kind in (int, tuple)]
        try:
            jax.jit(function, static_argnums=fixed).trace(*inputs)
        except Exception:  # An op needs the value itself. Any other error will come again.
            fixed = [n for n, kind in enumerate(kinds) if kind]
        compiled[kinds] = jax.jit(function, static_argnums=fixed)
        program = jax.make_jaxpr(compiled[kinds], static_argnums=fixed)(*inputs)
        traces[function.__name__] = [e.primitive.name for e in program.eqns] == ["jit"]
        return compiled[kinds](*inputs)

    return call


def exported(function: Function) -> Function:
    """Export a function with as many symbolic sizes as it allows. Equal sizes share a symbol."""
    programs: dict[str, Function] = {}

    def for_inputs(inputs: Sequence[Any], arrays: Sequence[Any], sizes: Sequence[int]) -> Function:
        fixed = [n for n, x in enumerate(inputs) if type(x) in (int, float, tuple)]
        names = {size: f"n{place} + 1" for place, size in enumerate(sizes)}
        shapes = [", ".join(names.get(size, str(size)) for size in x.shape) for x in arrays]
        if (key := repr([shapes, [inputs[n] for n in fixed]])) not in programs:
            given = iter(export.symbolic_args_specs(arrays, shapes))
            specs = [x if n in fixed else next(given) for n, x in enumerate(inputs)]
            program = export.export(jax.jit(function, static_argnums=fixed))(*specs)
            programs[key] = jax.jit(program.call)  # Or each backward pass would export its VJP.
            traces[function.__name__] = True
            symbols.append(bool(sizes))
        return programs[key]

    def call(*inputs: Any) -> Any:
        arrays = [x for x in inputs if type(x) not in (int, float, tuple)]
        sizes = list(dict.fromkeys(size for x in arrays for size in x.shape if size > 1))
        for chosen in dict.fromkeys([tuple(sizes), *zip(sizes)]):
            try:
                program = for_inputs(inputs, arrays, chosen)
            except Exception:  # JAX leaves it to each op whether it takes a symbolic size.
                continue
            return program(*arrays)
        return for_inputs(inputs, arrays, ())(*arrays)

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
