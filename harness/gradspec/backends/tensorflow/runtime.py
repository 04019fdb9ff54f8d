"""Helpers that run beside TensorFlow. Generated modules copy them, and `check` imports them.

See `codegen/helpers.py` for what is copied.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

Function = Callable[..., Any]

entries: list[int] = []  # Their sum is the number of recomputations, run or traced.
traces: list[bool] = []  # For each call of a compiled function, whether it really ran compiled.
symbols: list[bool] = []  # For each such call, whether it was traced for an unknown size.


def numpy(tensor: Any) -> Any:
    # NumPy cannot read a scalar tensor of bfloat16 directly.
    return None if tensor is None else np.array(tf.convert_to_tensor(tensor).numpy())


def widened(array: Any, other_dtype: str | None = None) -> Any:
    """Cast bfloat16 to float32, and any other array to `other_dtype` if that is given."""
    if isinstance(array, list):
        return [widened(each, other_dtype) for each in array]
    if array is None:
        return None
    return array.astype("float32" if array.dtype.name == "bfloat16" else other_dtype or array.dtype)


def on_each_device(tensor: Any) -> Any:
    """Return the whole value once for each device, with that device's own shard filled in."""
    if (tensor := dense(tensor)) is None or not dtensor.is_dtensor(tensor):
        return numpy(tensor)
    shards, layout = [numpy(x) for x in dtensor.unpack(tensor)], dtensor.fetch_layout(tensor)
    whole, places = np.zeros(tensor.shape, shards[0].dtype), []
    for shard, location in zip(shards, layout.mesh.local_device_locations(), strict=True):
        pairs = zip(layout.sharding_specs, shard.shape, strict=True)
        starts = [(location.get(name, 0) * count, count) for name, count in pairs]
        places.append(tuple(slice(start, start + count) for start, count in starts))
        whole[places[-1]] = shard
    views = [whole.copy() for _ in shards]
    for view, place, shard in zip(views, places, shards, strict=True):
        view[place] = shard
    return views


def layout_of(tensor: Any) -> dict[str, Any] | None:
    if not dtensor.is_dtensor(tensor := dense(tensor)):
        return None
    found = dtensor.fetch_layout(tensor)
    axes = {name: axis for axis, name in enumerate(found.sharding_specs)}
    placements = [axes.get(name, "replicate") for name in found.mesh.dim_names]
    return {"mesh": list(found.mesh.shape()), "placements": placements}


def dense(gradient: Any) -> Any:
    """Turn `tf.IndexedSlices`, as the gradient of `tf.gather` is, or a variable into a tensor."""
    return None if gradient is None else tf.convert_to_tensor(gradient)


def size_of(tensor: Any, axis: int) -> Any:
    return tf.shape(tensor)[axis] if tensor.shape[axis] is None else tensor.shape[axis]


def pull(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return the outputs, the gradients, and the results that are not differentiated."""
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        outputs, asides = function(*inputs)
    return outputs, [dense(g) for g in tape.gradient(list(outputs), inputs, cotangents)], asides


def distinct(inputs: Sequence[Any]) -> list[Any]:
    # A tape knows a tensor by its identity, and a function may also read it under another name.
    return [x if isinstance(x, tf.Variable) else tf.identity(x) for x in inputs]


def pullback(
    function: Function, inputs: Sequence[Any], cotangents: Sequence[Any], unasked: Any = ()
) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""
    inputs = distinct(inputs)
    with tf.GradientTape() as tape:
        tape.watch([*inputs, *unasked])
        results = function(*inputs)
    found = tape.gradient(list(results[: len(cotangents)]), inputs, cotangents, "zero")
    return results, [dense(g) for g in found]


def loss_gradients(function: Function, inputs: Sequence[Any], weights: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""
    inputs = distinct(inputs)
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        results = function(*inputs)
        terms = [tf.reduce_sum(results[index] * weight) for index, weight in enumerate(weights)]
    return results, [dense(g) for g in tape.gradient(terms, inputs, None, "zero")]


def jvp(function: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Any:
    """Return the results and their tangents, with zeros where there is none."""
    inputs = distinct(inputs)
    with tf.autodiff.ForwardAccumulator(inputs, list(tangents)) as accumulator:
        results = function(*inputs)
    return results, tf.nest.map_structure(dense, accumulator.jvp(results, "zero"))


def jacrev(function: Function, inputs: Sequence[Any], count: int) -> Any:
    """Return all results, and a Jacobian for each of the first `count` and each input."""
    inputs = distinct(inputs)
    with tf.GradientTape(persistent=count > 1) as tape:
        tape.watch(inputs)
        results = function(*inputs)
    return results, [block for y in results[:count] for block in tape.jacobian(y, inputs, "zero")]


def jacfwd(function: Function, inputs: Sequence[Any], count: int) -> Any:
    """Do the same as `jacrev`, by mapping forward mode over the unit tangents of each input."""

    def blocks(place: int, x: Any) -> Any:
        def moved(own: Any) -> Any:
            return function(*inputs[:place], own, *inputs[place + 1 :])[:count]

        total = tf.size(x)
        units = tf.reshape(tf.eye(total, dtype=x.dtype), tf.concat([[total], tf.shape(x)], 0))
        columns = vmap(lambda unit: jvp(moved, [x], [unit])[1], (0,), -1)(units)
        return [tf.reshape(y, tf.concat([tf.shape(y)[:-1], tf.shape(x)], 0)) for y in columns]

    found = [blocks(place, x) for place, x in enumerate(inputs)]
    return function(*inputs), [own[index] for index in range(count) for own in found]


def moveaxis(x: Any, source: int, destination: int) -> Any:
    order = list(range(x.shape.rank))
    order.insert(destination % len(order), order.pop(source))
    return x if order == sorted(order) else tf.transpose(x, order)


def vmap(function: Function, axes: Sequence[int | None], result_axis: int) -> Function:
    """`tf.vectorized_map` maps the first axis of each tensor, so the others are closed over."""

    def call(*inputs: Any) -> Any:
        def sample(slices: Any) -> Any:
            return function(*[slices.get(place, x) for place, x in enumerate(inputs)])

        mapped = {
            n: moveaxis(inputs[n], axis, 0) for n, axis in enumerate(axes) if axis is not None
        }
        results = tf.vectorized_map(sample, mapped, warn=False)
        return tf.nest.map_structure(lambda y: moveaxis(y, 0, result_axis), results)

    return call


def cond(predicate: Any, if_true: Function, if_false: Function, operands: Sequence[Any]) -> Any:
    def branch(function: Function) -> Function:
        return lambda: dict(enumerate(function(*operands)))  # `tf.cond` unpacks a tuple of one.

    return list(tf.cond(predicate, branch(if_true), branch(if_false)).values())


def scan(
    function: Function, carries: Sequence[Any], scanned: Sequence[Any], length: int, reverse: bool
) -> Any:
    # `tf.scan` stacks its state, so the further results are part of it, and need a first value.
    further = function(*carries, *[x[0] for x in scanned])[len(carries) :]
    stacked = tf.scan(
        lambda state, slices: function(*state[: len(carries)], *slices[: len(scanned)]),
        tuple(scanned) or (tf.range(length),),
        (*carries, *[tf.zeros_like(y) for y in further]),
        reverse=reverse,
    )
    return (*[y[0 if reverse else -1] for y in stacked[: len(carries)]], *stacked[len(carries) :])


def repeat(function: Function, count: Any, carries: Sequence[Any], limit: int) -> Any:
    """Replace the carries by `function(*carries)`, `count` times."""
    return tf.while_loop(
        lambda left, *carried: left > 0,
        lambda left, *carried: (left - 1, *function(*carried)),
        (count, *carries),
        maximum_iterations=limit,  # XLA needs it for the backward pass.
    )[1:]


def with_tensors(inputs: Sequence[Any], tensors: Sequence[Any]) -> list[Any]:
    """Replace the tensors among the inputs, and keep the Python numbers."""
    given = iter(tensors)
    return [next(given) if tf.is_tensor(x) else x for x in inputs]


def recompute(function: Function) -> Function:
    """Checkpoint a function, and count its recomputations in `entries`."""

    def call(*inputs: Any) -> Any:
        def region(*tensors: Any) -> Any:
            entries.append(1)
            return function(*with_tensors(inputs, tensors))

        entries.append(-1)  # This cancels the forward pass.
        return tf.recompute_grad(region)(*filter(tf.is_tensor, inputs))

    return call


def static(function: Function, device: str = "", **options: Any) -> Function:
    """Trace a function with `tf.function`, and record in `traces` that the graph ran."""
    compiled = tf.function(noting_traces(function, device), **options)

    def call(*inputs: Any) -> Any:
        results = compiled(*inputs)
        if options.get("jit_compile"):
            # TensorFlow compiles a function that has this mark with XLA, or else raises.
            traces.append(compiled.get_concrete_function(*inputs).function_def.attr[XLA_MARK].b)
        return results

    return call


XLA_MARK = "_XlaMustCompile"


def noting_traces(function: Function, device: str) -> Function:
    def traced(*inputs: Any) -> Any:
        traces.append(tf.inside_function())
        with tf.device(device):  # Without it, an op of a graph may fall back to the CPU.
            return function(*inputs)

    return traced


def dynamic(function: Function, device: str = "", **options: Any) -> Function:
    """Do the same as `static`, with as many unknown sizes as the function can be traced for."""
    compiled = tf.function(noting_traces(function, device), **options)

    def call(*inputs: Any) -> Any:
        tensors = [x for x in inputs if tf.is_tensor(x)]
        sizes = list(dict.fromkeys(count for x in tensors for count in x.shape))
        for unknown in dict.fromkeys([tuple(sizes), *zip(sizes)]):
            shapes = [[None if count in unknown else count for count in x.shape] for x in tensors]
            specs = map(tf.TensorSpec, shapes, [x.dtype for x in tensors])
            try:
                # After an error, `tf.scan` leaves a setting in the scope that breaks checkpoints.
                with tf.compat.v1.variable_scope("", auxiliary_name_scope=False):
                    graph = compiled.get_concrete_function(*with_tensors(inputs, [*specs]))
            except Exception:  # TensorFlow leaves it to each op whether it takes an unknown size.
                continue
            symbols.append(bool(unknown))
            return graph(*inputs)
        return compiled(*inputs)

    return call


def dump(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> dict[str, str]:
    """Return the graphs of the function and of its gradient as text."""
    functions = {"forward": function, "gradient": lambda *own: pull(function, own, cotangents)[1]}
    found = {}
    for name, traced in functions.items():
        graph = tf.function(traced, autograph=False).get_concrete_function(*inputs).graph
        found[f"dump: {name}.pbtxt"] = str(graph.as_graph_def())
    return found
