"""Source for what Paddle programs share. It gathers the evidence of each mode."""

RECOMPUTE = """\
def recompute(function):
    def region(*inputs):
        entries.append(1)
        return function(*inputs)

    def call(*inputs):{before}
        entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant={reentrant})

    return call"""

WARM_UP = """
        function(*inputs)  # If first called without gradients, it would never give any."""

NUMPY = """\
def numpy(tensor):
    if tensor is None:
        return None{gathering}{widening}
    return np.array(tensor.numpy())"""

FETCHABLE = """\
def numpy(tensor):
    if tensor is None:
        return None{widening}
    return tensor"""

GATHERING = """
    if not tensor._is_initialized():
        return None  # This is how a distributed gradient is cleared.
    if tensor.is_dist():
        is_scalar, tensor = not tensor.shape, whole(tensor.detach())._local_value()
        tensor = tensor.reshape([]) if is_scalar else tensor  # An average is held with one axis."""

# NumPy has no bfloat16. A dtype that does not belong leaves as float64, and so shows.
WIDENING = """
    tensor = tensor.astype("float32" if tensor.dtype == paddle.bfloat16 else {other})"""

_DISTINCT = """\
def distinct(outputs):
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]"""

DYNAMIC = {
    "entries": "entries = []",
    "traces": "traces = []",
    "static": """\
def static(function):
    traces.append(paddle.jit.to_static(function, full_graph=True, backend=None))
    return traces[-1]""",
    "distinct": _DISTINCT,
    "leaf": """\
def leaf(tensor):
    tensor.stop_gradient = False
    return tensor""",
    "gradients": """\
def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if not out.stop_gradient]
    found = [None] * len(inputs)
    if pairs:
        outputs, cotangents = map(list, zip(*pairs))
        found = paddle.grad(
            distinct(outputs), inputs, cotangents, create_graph=True, allow_unused=True
        )
    return [paddle.zeros_like(x) if g is None else g for x, g in zip(inputs, found)]""",
    "whole": """\
def whole(tensor):
    replicated = [dist.Replicate()] * mesh.ndim
    return dist.reshard(tensor, mesh, replicated) if tensor.is_dist() else tensor""",
    "relabelled": """\
def relabelled(gradient):
    # The gradient of a Partial tensor is labelled Partial even where each rank holds all of it.
    if gradient is None or not gradient.is_dist() or not gradient.placements[0].is_partial():
        return gradient
    own, total = gradient._local_value(), numpy(gradient)
    if not total.any() or not np.array_equal(2 * numpy(own), total):
        return gradient
    conventions.append("a Partial input's gradient is labelled Partial, and whole on each rank")
    return own""",
    "conventions": "conventions = []",
    "layout": """\
def layout(tensor):
    if not tensor.is_dist():
        return None
    placements = [
        p.get_dim() if p.is_shard() else "partial" if p.is_partial() else "replicate"
        for p in tensor.placements
    ]
    return {"mesh": list(tensor.process_mesh.shape), "placements": placements}""",
    "watch": """\
def watch(tensor):
    gradients = []
    tensor.register_hook(lambda gradient: gradients.append(gradient.detach()))
    return gradients""",
    "vjp": """\
def vjp(function, inputs, cotangents):
    with paddle.enable_grad():
        inputs = [leaf(x.detach()) for x in inputs]
        return paddle.grad(list(function(*inputs)), inputs, cotangents, allow_unused=True)""",
    "dump": """\
import contextlib
import pathlib
import tempfile


@contextlib.contextmanager
def dump(seen):
    with tempfile.TemporaryDirectory() as folder:
        try:
            with paddle.utils.capture_backward_subgraph_guard(folder, need_dump_grad_tensors=True):
                yield
        finally:
            # Else each later backward pass would write to the folder, while a captured node lives.
            paddle.base.core.eager._start_capture_backward_viz_subgraph("", False)
            paddle.base.core.eager._stop_capture_backward_viz_subgraph()
        for path in sorted(pathlib.Path(folder).iterdir()):
            seen["dump: " + path.name.split("_", 2)[-1]] = path.read_text()
    for n, function in enumerate(f for f in traces if f.get_traced_count()):
        seen[f"dump: program_{n}.txt"] = str(function.main_program)""",
}

PROGRAM = {
    "distinct": _DISTINCT,
    "placeholder": """\
def placeholder(name, shape, dtype, stop_gradient):
    # NumPy has no bfloat16, so that is fed as float32.
    value = paddle.static.data(name, shape, dtype.replace("bfloat16", "float32"))
    value = value.astype(dtype) if dtype == "bfloat16" else value
    value.stop_gradient = stop_gradient
    return value""",
    "backward": """\
def backward(outputs, cotangents, inputs, gradients):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if not out.stop_gradient]
    if not pairs:
        return
    outputs, cotangents = map(list, zip(*pairs))
    found = differentiate(distinct(outputs), list(inputs.values()), cotangents)
    for name, gradient in zip(inputs, found):
        if gradient is not None:
            gradients[name] = gradient + gradients[name] if name in gradients else gradient""",
    "filled": """\
def filled(outputs, inputs, cotangents):
    found = {}
    backward(outputs, cotangents, dict(enumerate(inputs)), found)
    return [found[n] if n in found else paddle.zeros_like(x) for n, x in enumerate(inputs)]""",
    "differentiate": """\
def differentiate(outputs, inputs, cotangents):
    block = paddle.static.default_main_program().global_block()
    before = len(block.ops)
    found = paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)
    for op in block.ops[before:]:
        op.op_role = 1
    return found""",
    "vjp": """\
def vjp(function, inputs, cotangents):
    inputs = [paddle.assign(x) for x in inputs]
    for x in inputs:
        x.stop_gradient = False
    outputs = list(function(*inputs))
    return paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)""",
    "recompute": """\
def recompute(function):
    return lambda *inputs: paddle.distributed.fleet.utils.recompute(function, *inputs)""",
    "recomputes": """\
def recomputes(main):
    # This is the pass with which dist.to_static recomputes the regions that are marked.
    ops = main.global_block().ops
    for op in ops:
        op.op_role = int(op.op_role == 1)
    if not any(op.op_role for op in ops):
        return False
    options = {"refined_ops_patterns": []}
    paddle.distributed.passes.new_pass("auto_parallel_recompute_pir", options).apply([main], [None])
    return reruns(main)""",
    "reruns": """\
def reruns(main):
    copies = [op for op in main.global_block().ops if op.has_attr("bwd_recompute_id")]
    copies = [op for op in copies if op.num_operands()]  # A constant is no recomputation.
    users = [user for op in copies for value in op.results() for user in value.all_used_ops()]
    return any(not user.has_attr("bwd_recompute_id") for user in users)""",
    "pylayer": """\
def pylayer(methods, *inputs):
    ctx = paddle.jit.dy2static.py_layer.StaticPyLayerContext()
    is_stopped = all(x.stop_gradient for x in inputs)
    return paddle.static.nn.static_pylayer(
        lambda *values: methods.forward(ctx, *values),
        list(inputs),
        None if is_stopped else lambda *cotangents: methods.backward(ctx, *cotangents),
    )""",
    "facts": "facts = {}",
    "static": """\
def static(function, key, parameters, closed_over):
    def described(op, names):
        used = paddle.base.libpaddle.pir.get_used_external_value(op)
        tensors = [value for value in used if value.is_dense_tensor_type()]
        uses = [next((name for name, x in names if x.is_same(value)), None) for value in tensors]
        return {"results": op.num_results(), "uses": uses}

    def call(*inputs):
        block = paddle.static.default_main_program().global_block()
        before = len(block.ops)
        outputs = function(*inputs)
        names = [*zip(parameters, inputs), *closed_over.items()]
        nodes = [op for op in block.ops[before:] if op.name() == "pd_op.pylayer"]
        facts.setdefault(key, [described(op, names) for op in nodes])
        return outputs

    return call""",
    "execute": """\
def execute(build, feed):
    paddle.enable_static()
    try:
        if not programs:
            main = paddle.static.Program()
            with paddle.static.program_guard(main, paddle.static.Program()):
                programs.extend([main, build(main), paddle.static.Executor()])
        main, seen, executor = programs
        fetched = {key: x for key, x in seen.items() if isinstance(x, paddle.pir.Value)}
        arrays = executor.run(main, feed=feed, fetch_list=list(fetched.values()))
        return seen | dict(zip(fetched, arrays))
    finally:
        paddle.disable_static()""",
    "programs": "programs = []",
}
