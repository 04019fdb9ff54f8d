"""Helpers that run beside Paddle. Generated modules copy them, and `gradspec.check` imports them.

See `codegen/helpers.py` for what is copied. The helpers for eager mode and `to_static` come first,
then those that build a Program, then those that train.
"""

import contextlib
import pathlib
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import paddle
import paddle.distributed as dist

if TYPE_CHECKING:
    mesh: Any = None  # The prelude of a rank defines it.

Function = Callable[..., Any]
Tensors = Sequence[Any]

entries: list[int] = []  # Their sum is the number of recomputations.
traces: list[Any] = []  # The functions that to_static has returned.
symbols: list[bool] = []  # For each of those, whether its Program has an unknown size.
conventions: list[str] = []
facts: dict[str, Any] = {}  # What was read while the Program was built.
programs: list[Any] = []  # The Program, its results and its Executor, once they exist.


def leaf(tensor: Any) -> Any:
    tensor.stop_gradient = False
    return tensor


def numpy(tensor: Any) -> Any:
    return None if tensor is None else np.array(tensor.numpy())


def widened(tensor: Any, other_dtype: str | None = None) -> Any:
    """Cast bfloat16 to float32, and any other tensor to `other_dtype` if that is given."""
    if tensor is None:
        return None
    is_bfloat16 = tensor.dtype == paddle.bfloat16
    return tensor.astype("float32" if is_bfloat16 else other_dtype or tensor.dtype)


def whole(tensor: Any) -> Any:
    replicated = [dist.Replicate()] * mesh.ndim
    return dist.reshard(tensor, mesh, replicated) if tensor.is_dist() else tensor


def gathered(tensor: Any) -> Any:
    """Return the whole value of a distributed tensor as a local tensor."""
    if tensor is None or not tensor._is_initialized():
        return None  # A distributed gradient that was cleared is uninitialized.
    if not tensor.is_dist():
        return tensor
    local = whole(tensor.detach())._local_value()
    return local if tensor.shape else local.reshape([])  # Paddle stores a mean with one axis.


def relabelled(gradient: Any) -> Any:
    """Return this rank's part of a gradient if that part is already the whole gradient."""
    # The gradient of a Partial tensor is labelled Partial even where each rank holds all of it.
    if gradient is None or not gradient.is_dist() or not gradient.placements[0].is_partial():
        return gradient
    own, total = gradient._local_value(), numpy(widened(gathered(gradient)))
    if not total.any() or not np.array_equal(2 * numpy(widened(own)), total):
        return gradient
    conventions.append("a Partial input's gradient is labelled Partial, and whole on each rank")
    return own


def layout(tensor: Any) -> dict[str, Any] | None:
    if not tensor.is_dist():
        return None
    placements = [
        p.get_dim() if p.is_shard() else "partial" if p.is_partial() else "replicate"
        for p in tensor.placements
    ]
    return {"mesh": list(tensor.process_mesh.shape), "placements": placements}


def watch(tensor: Any) -> list[Any]:
    """Return a list that collects each gradient of the tensor."""
    gradients: list[Any] = []
    tensor.register_hook(lambda gradient: gradients.append(gradient.detach()))
    return gradients


def distinct(outputs: Tensors) -> Tensors:
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]


def vjp(function: Function, inputs: Tensors, cotangents: Tensors) -> Any:
    with paddle.enable_grad():
        inputs = [leaf(x.detach()) for x in inputs]
        return paddle.grad(list(function(*inputs)), inputs, cotangents, allow_unused=True)


def gradients(
    outputs: Tensors, inputs: Tensors, cotangents: Tensors, create_graph: bool = True
) -> Tensors:
    """Return the gradients, with zeros for inputs that the outputs do not use."""
    # to_static rewrites this function, and its `zip` takes no `strict`.
    live = [n for n, out in enumerate(outputs) if not out.stop_gradient]
    found = [None] * len(inputs)
    if live:
        outputs, cotangents = distinct([outputs[n] for n in live]), [cotangents[n] for n in live]
        found = paddle.grad(
            outputs, inputs, cotangents, create_graph=create_graph, allow_unused=True
        )
    return [paddle.zeros_like(x) if found[n] is None else found[n] for n, x in enumerate(inputs)]


def pullback(
    function: Function, inputs: Tensors, cotangents: Tensors, create_graph: bool, gather: Any = None
) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""
    results = function(*inputs)
    outputs = [y if gather is None else gather(y) for y in results[: len(cotangents)]]
    return results, gradients(outputs, inputs, cotangents, create_graph)


def loss_gradients(
    function: Function, inputs: Tensors, weights: Tensors, create_graph: bool
) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""
    results = function(*inputs)
    terms = [(results[n] * weight).sum() for n, weight in enumerate(weights)]
    return results, gradients([sum(terms[1:], terms[0])], inputs, [None], create_graph)


def jacobians(function: Function, inputs: Tensors, count: int) -> Any:
    """Return all results, and a Jacobian for each of the first `count` and each input."""
    flat = [x.reshape([-1]) for x in inputs]  # Paddle's jacobian takes only vectors.
    results = function(*[flat[n].reshape(x.shape) for n, x in enumerate(inputs)])
    return results, [
        jacobian(y, flat[n], [*y.shape, *x.shape])
        for y in results[:count]
        for n, x in enumerate(inputs)
    ]


def jacobian(output: Any, vector: Any, shape: Sequence[int]) -> Any:
    if output.stop_gradient or 0 in shape:
        return paddle.zeros(shape, vector.dtype)
    return paddle.autograd.jacobian(output.reshape([-1]), vector)[:].reshape(shape)


def cond(predicate: Any, if_true: Function, if_false: Function, operands: Tensors) -> Any:
    return paddle.static.nn.cond(predicate, lambda: if_true(*operands), lambda: if_false(*operands))


def repeat(function: Function, count: Any, carries: Tensors) -> Any:
    """Replace the carries by `function(*carries)`, `count` times."""
    if paddle.in_dynamic_mode():
        # while_loop is documented for static graphs. In eager mode it overwrites its arguments.
        for _ in range(int(count)):
            carries = function(*carries)
        return carries
    return paddle.static.nn.while_loop(
        lambda left, *carried: left > 0,
        lambda left, *carried: [left - 1, *function(*carried)],
        [count, *carries],
    )[1:]


def recompute(function: Function, reentrant: bool, warm_up: bool = False) -> Function:
    """Checkpoint a function, and count its recomputations in `entries`."""

    def region(*inputs: Any) -> Any:
        entries.append(1)
        return function(*inputs)

    def call(*inputs: Any) -> Any:
        if warm_up:  # A compiled function that is first called without gradients never gives any.
            function(*inputs)
        entries.append(-1)  # This cancels the forward pass.
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=reentrant)

    return call


def to_static(function: Function, input_spec: Any = None) -> Any:
    return paddle.jit.to_static(function, input_spec, full_graph=True, backend=None)


def static(function: Function) -> Any:
    traces.append(to_static(function))
    return traces[-1]


def static_for_any_sizes(function: Function) -> Function:
    """Compile a function for unknown sizes: all, or those of the first axes, or else none."""
    compiled: dict[str, Any] = {}

    def spec(x: Any, unknown: int) -> Any:
        if not paddle.is_tensor(x):
            return x
        shape = [None if axis < unknown else size for axis, size in enumerate(x.shape)]
        return paddle.static.InputSpec(shape, x.dtype, stop_gradient=x.stop_gradient)

    def for_inputs(inputs: Tensors, unknown: int) -> Any:
        specs = [spec(x, unknown) for x in inputs]
        if (key := repr(specs)) not in compiled:
            candidate = to_static(function, specs)
            ops = candidate.concrete_program.main_program.global_block().ops
            symbols.append(any(-1 in op.result(0).shape for op in ops if op.name() == "pd_op.data"))
            traces.append(candidate)
            compiled[key] = candidate
        return compiled[key]

    def call(*inputs: Any) -> Any:
        for unknown in (99, 1):
            try:
                program = for_inputs(inputs, unknown)
            except Exception:  # Some ops need a size, such as that of the channels.
                continue
            return program(*inputs)
        return for_inputs(inputs, 0)(*inputs)

    return call


@contextlib.contextmanager
def dump(observed: dict[str, Any]) -> Iterator[None]:
    """Add the backward graph of the block, and each compiled Program, to `observed` as text."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            with paddle.utils.capture_backward_subgraph_guard(folder, need_dump_grad_tensors=True):
                yield
        finally:
            # Otherwise later backward passes write to the folder while a captured node is alive.
            paddle.base.core.eager._start_capture_backward_viz_subgraph("", False)
            paddle.base.core.eager._stop_capture_backward_viz_subgraph()
        for path in sorted(pathlib.Path(folder).iterdir()):
            observed["dump: " + path.name.split("_", 2)[-1]] = path.read_text()
    for n, function in enumerate(f for f in traces if f.get_traced_count()):
        observed[f"dump: program_{n}.txt"] = str(function.main_program)


def placeholder(name: str, shape: Sequence[int], dtype: str, stop_gradient: bool) -> Any:
    # NumPy has no bfloat16, so that is fed as float32.
    value = paddle.static.data(name, shape, dtype.replace("bfloat16", "float32"))
    value = value.astype(dtype) if dtype == "bfloat16" else value
    value.stop_gradient = stop_gradient
    return value


def differentiate(outputs: Tensors, inputs: Tensors, cotangents: Tensors) -> Any:
    """Add the ops for the gradients to the Program, marked as backward ops."""
    block = paddle.static.default_main_program().global_block()
    before = len(block.ops)
    found = paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)
    for op in block.ops[before:]:
        op.op_role = 1
    return found


def backward(
    outputs: Tensors, cotangents: Tensors, inputs: Mapping[Any, Any], gradients: dict[Any, Any]
) -> None:
    """Accumulate the gradient of each input in `gradients`, under the input's key."""
    pairs = [(out, g) for out, g in zip(outputs, cotangents, strict=True) if not out.stop_gradient]
    if not pairs:
        return
    outputs, cotangents = map(list, zip(*pairs, strict=True))
    found = differentiate(distinct(outputs), list(inputs.values()), cotangents)
    for name, gradient in zip(inputs, found, strict=False):
        if gradient is not None:
            gradients[name] = gradient + gradients[name] if name in gradients else gradient


def static_gradients(outputs: Tensors, inputs: Tensors, cotangents: Tensors) -> Tensors:
    """Do in a Program what `gradients` does in eager mode."""
    found: dict[int, Any] = {}
    backward(outputs, cotangents, dict(enumerate(inputs)), found)
    return [found[n] if n in found else paddle.zeros_like(x) for n, x in enumerate(inputs)]


def static_pullback(function: Function, inputs: Tensors, cotangents: Tensors) -> Any:
    results = function(*inputs)
    return results, static_gradients(results[: len(cotangents)], inputs, cotangents)


def static_vjp(function: Function, inputs: Tensors, cotangents: Tensors) -> Any:
    inputs = [leaf(paddle.assign(x)) for x in inputs]
    outputs = list(function(*inputs))
    return paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)


def mark_region(function: Function) -> Function:
    """Mark the ops of a function for the recompute pass."""
    return lambda *inputs: paddle.distributed.fleet.utils.recompute(function, *inputs)


def apply_recompute_pass(main: Any) -> bool:
    """Apply the pass that `dist.to_static` uses, and tell whether the Program then recomputes."""
    ops = main.global_block().ops
    for op in ops:
        op.op_role = int(op.op_role == 1)
    if not any(op.op_role for op in ops):
        return False
    options: dict[str, Any] = {"refined_ops_patterns": []}
    paddle.distributed.passes.new_pass("auto_parallel_recompute_pir", options).apply([main], [None])
    return recomputes(main)


def recomputes(main: Any) -> bool:
    """Tell whether the backward ops of a Program use a copy of a forward op."""
    copies = [op for op in main.global_block().ops if op.has_attr("bwd_recompute_id")]
    copies = [op for op in copies if op.num_operands()]  # Copying a constant recomputes nothing.
    users = [user for op in copies for value in op.results() for user in value.all_used_ops()]
    return any(not user.has_attr("bwd_recompute_id") for user in users)


def pylayer(methods: Any, *inputs: Any) -> Any:
    """Add a call of a PyLayer class to the Program."""
    ctx = paddle.jit.dy2static.py_layer.StaticPyLayerContext()
    is_stopped = all(x.stop_gradient for x in inputs)
    return paddle.static.nn.static_pylayer(
        lambda *values: methods.forward(ctx, *values),
        list(inputs),
        None if is_stopped else lambda *cotangents: methods.backward(ctx, *cotangents),
    )


def custom_nodes(
    function: Function, key: str, parameters: Sequence[str], closed_over: Mapping[str, Any]
) -> Function:
    """Record in `facts[key]` which values each PyLayer op inside the function reads."""

    def described(op: Any, names: Sequence[tuple[str, Any]]) -> dict[str, Any]:
        used = paddle.base.libpaddle.pir.get_used_external_value(op)
        tensors = [value for value in used if value.is_dense_tensor_type()]
        uses = [next((name for name, x in names if x.is_same(value)), None) for value in tensors]
        return {"results": op.num_results(), "uses": uses}

    def call(*inputs: Any) -> Any:
        block = paddle.static.default_main_program().global_block()
        before = len(block.ops)
        outputs = function(*inputs)
        names = [*zip(parameters, inputs, strict=True), *closed_over.items()]
        nodes = [op for op in block.ops[before:] if op.name() == "pd_op.pylayer"]
        facts.setdefault(key, [described(op, names) for op in nodes])
        return outputs

    return call


def execute(build: Function, feed: Mapping[str, Any]) -> Any:
    """Build the Program at the first call, run it, and fetch the values that `build` returned."""
    paddle.enable_static()
    try:
        if not programs:
            main = paddle.static.Program()
            with paddle.static.program_guard(main, paddle.static.Program()):
                programs.extend([main, build(main), paddle.static.Executor()])
        main, observed, executor = programs
        fetched = {key: x for key, x in observed.items() if isinstance(x, paddle.pir.Value)}
        arrays = executor.run(main, feed=feed, fetch_list=list(fetched.values()))
        return observed | dict(zip(fetched, arrays, strict=False))
    finally:
        paddle.disable_static()


def trainable(array: Any) -> Any:
    start = paddle.nn.initializer.Assign(array)
    return paddle.create_parameter(array.shape, array.dtype.name, default_initializer=start)


def minimizing(build: Function, feed: Mapping[str, Any], steps: int) -> list[Any]:
    """Build a Program that trains, and return the loss and the weights after each step."""
    paddle.enable_static()
    try:
        main, startup = paddle.static.Program(), paddle.static.Program()
        with paddle.static.program_guard(main, startup):
            loss, weights = build(main)
        executor = paddle.static.Executor()
        scope, history = paddle.static.Scope(), []
        with paddle.static.scope_guard(scope):
            executor.run(startup)
            for _ in range(steps):
                (value,) = executor.run(main, feed=feed, fetch_list=[loss])
                found = [np.array(scope.find_var(x.name).get_tensor()) for x in weights]
                history.append([value, *found])
        return history
    finally:
        paddle.disable_static()


def trainer(layer: Any, weights: Tensors, batch: Tensors, rate: float, checkpoint: bool) -> Any:
    """Compile a layer and an SGD step with `dist.to_static`."""
    for number, weight in enumerate(weights):
        layer.add_parameter(f"weight{number}", weight)
    describe = dist.auto_parallel.static.dist_input_spec.DistributedInputSpec.from_dtensor
    # The layer returns the loss itself. Paddle demands a label all the same.
    inputs = [describe(x, f"input{n}") for n, x in enumerate(batch)]
    specs = [inputs, [describe(batch[0], "label")]]
    optimizer = paddle.optimizer.SGD(rate, parameters=weights)
    strategy = dist.Strategy({"recompute": {"enable": checkpoint}})
    try:
        model = dist.to_static(layer, None, lambda loss, label: loss, optimizer, strategy, specs)
        model.train()
    finally:
        paddle.disable_static()
    return model
