"""Source for what tinygrad programs share. It gathers the evidence of each mode."""

# Given a NumPy array of rank 0, tinygrad makes a constant, which has no gradient.
_LEAF = """\
def leaf(array, dtype):
    return Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()"""

_SHARDED_LEAF = """\
def leaf(array, dtype, axis=None):
    tensor = Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()
    return tensor.shard(mesh, axis).realize()"""

# TinyJit runs a function once as it is, and once to capture it. Both get zeros here, so that
# every result comes from a replay, on values which the capture has not seen.
_STATIC = """\
def static(function):
    @TinyJit
    def compiled(*inputs):
        calls.append(1)
        return function(*inputs)

    def call(*inputs):
        while compiled.cnt < 2:
            compiled(*(leaf(np.zeros(x.shape, "float32"), x.dtype{axis}) for x in inputs))
        calls.clear()
        return compiled(*inputs)

    return call"""

# A constant has no device, and tinygrad would read it through one that needs clang.
_NUMPY = """\
def numpy(tensor):
    if tensor is None:
        return None
    return (tensor if tensor.device else native_copy(tensor)){cast}.numpy().copy()"""

_SHARDED_NUMPY = """\
def numpy(tensor):
    if tensor is None:
        return None
    if not isinstance(tensor.device, tuple) or 0 in tensor.shape:
        views = [tensor if tensor.device else native_copy(tensor)]
    elif tensor.realize().uop.axis is None:
        views = [Tensor(tensor.uop.mselect(rank)) for rank in range(len(mesh))]
    else:
        views = [tensor.to(mesh[0])]
    return [view{cast}.numpy().copy() for view in views]"""

_FIXED = {
    "calls": "calls = [1]  # Of the function under TinyJit. Only a compiled call empties it.",
    "native_copy": """\
def native_copy(tensor):
    if tensor is None or 0 in tensor.shape:
        return tensor
    return tensor.clone(tensor.device or Device.DEFAULT)""",
    # A tensor that has been realized passes no gradient on, so it is a copy that gets read.
    "native_snapshot": """\
def native_snapshot(tensor):
    return None if tensor is None else native_copy(tensor).realize()""",
    "gradients": """\
def gradients(outputs, inputs, cotangents):
    each = [out.gradient(*inputs, gradient=g) for out, g in zip(outputs, cotangents)]
    return [sum(terms[1:], terms[0]) for terms in zip(*each)]""",
    "layout": """\
def layout(tensor):
    if not isinstance(tensor.device, tuple):
        return None
    axis = tensor.uop.axis
    return {"mesh": [len(tensor.device)], "placements": ["replicate" if axis is None else axis]}""",
    "native_sgd": """\
def native_sgd(parameters, rate):
    from tinygrad.nn.optim import SGD

    with Context(DEFAULT_FLOAT=parameters[0].dtype):  # It is the dtype of the rate.
        return SGD(parameters, lr=rate)""",
    "dump": """\
def dump(outputs, inputs):
    graphs = {"forward": outputs, "gradient": [x.grad for x in inputs if x.grad is not None]}
    return {
        f"dump: {name}.uops.txt": "\\n".join(str(tensor.uop) for tensor in tensors)
        for name, tensors in graphs.items()
    }""",
}


def helpers(ranks: int | None, cast: str) -> dict[str, str]:
    """`cast` is appended to a tensor before it is read. `ranks` is None outside sharded modes."""
    return _FIXED | {
        "mesh": f'mesh = tuple(f"{{Device.DEFAULT}}:{{rank}}" for rank in range({ranks}))',
        "leaf": _SHARDED_LEAF if ranks else _LEAF,
        "static": _STATIC.format(axis=", x.uop.axis" * bool(ranks)),
        "numpy": (_SHARDED_NUMPY if ranks else _NUMPY).format(cast=cast),
    }
