"""Tell Paddle's refusals from its other exceptions, which are findings.

A refusal says that Paddle has not implemented something, or enforces a documented limit.
An error for arguments that the docs allow is a finding, however deliberate it looks.
"""

import re
from collections.abc import Sequence

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.program.ir import Node

_REFUSALS = (
    # Not implemented: a kernel in half precision, or for complex numbers.
    r"The kernel with key \(\w+, \S+, (b?float16|complex\d+)\) of kernel `\w+` is not registered",
    r"is not implemented for data type `(b?float16|complex\d+)`",
    r"Data type \(complex\d+\) is not supported when casting",
    r"The data type of '\w+' in \w+ must be .*, but received complex",
    r"Check data type error for op: \w+, input: \w+, \w+\.dtype: complex",
    # The Executor reports a missing backward kernel as one that has no outputs.
    r"op \[\S+_grad\] kernel output args \(0\) defs should equal",
    # Not implemented: the error lists the dtypes that the op has, and no half dtype is among them.
    r"The data type of '\w+' in \w+ must be .*, but received (float16|uint16)",
    r"Check data type error for op: \w+, input: \w+, \w+\.dtype: (b?float|uint)16",
    r"dtype must be float32 or float64, but got (float16|uint16)",
    r"The data type of input must be one of \[.*\], but got paddle\.bfloat16",
    # The same list, which is also in the op's docs, for an integer operand.
    r"The data type of '\w+' in \w+ must be .*, but received (int32|int64|bool)",
    # Docs of local_response_norm: the dtype is float16 or float32. Only a static graph checks it.
    r"The data type of 'x' in local_response_norm must be",
    # Not implemented: an op that has no kernel on the device at all.
    r"The kernel `\w+` is not registered",
    r"is not registered\.(?s:.*)FLAGS_enable_api_kernel_fallback\(bool, default true\) is false",
    # The same when compiled. Docs: rms_norm is a "CUDA implementation".
    r"Check data type error for op: rms_norm, .* and expected_dtype:(?! *\w)",
    # Not implemented: a second derivative. The last is that of batch_norm outside training.
    r"The Op \w+ doesn't have any grad op",
    r"op '\S+_grad' has no grad op",
    r"Pool op grad grad only supports avgpool",
    r"put_along_axis_double_grad only support reduce = 'add'",
    r"`is_test = True` CANNOT be used in train program",
    # Not implemented: an op outside eager mode.
    r"We only support '\w+\(\)' in dynamic graph mode",
    # Docs of cross_entropy: a label lies in [0, C - 1], and a negative ignore_index ignores none.
    r"Illegal index value, Input\(input\) value should be at least 0",
    # Not implemented, as each of these errors says: no filters, and no channels.
    r"the size of filter at axis 0 should be greater than 0",
    r"less than or equal to the number of channels\. .* channels is \[0\]",
    # Not implemented, as the error says: a negative slope in rrelu.
    r"The lower value must be no less than zero",
    # Not implemented, as the error says.
    r"lu without pivoting is not implemented on the CPU",
    # Not implemented, as the error says: as_complex of parts that do not lie side by side.
    r"Expected the stride of last dimension of input\(X\) to be 1",
    # Docs of split: the list "must not be larger than" the size of the axis.
    r"len\(num_or_sections\) must not be more than",
    # Docs of broadcast_tensors: "we only support tensors with rank no greater than 5".
    r"Maximum supported rank for broadcast is",
    # A reentrant recompute around a region without gradients: there is nothing to differentiate.
    r"none of output has requires_grad=True",
    # Not implemented: a non-reentrant region inside another.
    r"only one pair of hooks is allowed at a time",
    # Not implemented, as the error says: a second backward pass through a non-reentrant region.
    r"Not supported to retrieve a tensor saved by autograd multiple times",
    # Not implemented for distributed tensors; the collectives on the CPU only.
    r"only support local shape dim is divisible by the mesh dim",
    r"Tensor in indexing only support DenseTensor",
    r"Unimplemented cpu kernel for (CReduceScatterOp|all_to_all)",
)
REFUSAL = re.compile("|".join(_REFUSALS))
_ONLY_REAL = """
    cholesky_inverse cholesky_solve cond cumulative_trapezoid l1_loss ldexp lstsq matrix_exp
    matrix_norm nan_to_num normalize pairwise_distance sinc std trapezoid triplet_margin_loss var
    var_mean vector_norm
"""
ONLY_REAL = frozenset(_ONLY_REAL.split())
"""Ops whose docs list only real dtypes, and which may not refuse complex input clearly."""

# to_static, the Executor and PyLayer wrap what an op raises, so one fault would look like two.
_WRAPPERS = (
    re.compile(r"Error message in backward of \S+=+\s+(\w+): (.*?)(?:\n|$)"),
    re.compile(r"^In (?:transformed|user) code:.*\n\n    (\w+): (.*)", re.DOTALL),
)
# The Executor names an error by its code, where eager mode raises a Python exception.
_RAISED_AS = {
    "InvalidArgument": "ValueError",
    "OutOfRange": "IndexError",
    "Unimplemented": "NotImplementedError",
    **dict.fromkeys(("NotFound", "PreconditionNotMet", "Unavailable"), "RuntimeError"),
}
_EXECUTOR_ERROR = re.compile(f"({'|'.join(_RAISED_AS)})Error")
_DECORATION = re.compile(r"\s*\[Hint: .*\]|\s*\(at /\S+\)|\s*\[operator < \S+ > error\]")
_SERIAL_NAME = re.compile(r"generated_tensor_\d+")


def root_cause(exception: str, message: str) -> tuple[str, str]:
    for wrapper in _WRAPPERS:
        if wrapped := wrapper.search(message):
            exception, message = wrapped.groups()
    if code := _EXECUTOR_ERROR.fullmatch(exception):
        exception, message = _RAISED_AS[code[1]], f"({code[1]}) {message}"
    return exception, _SERIAL_NAME.sub("a tensor", _DECORATION.sub("", message))


def leaves_open(node: Node, arguments: Sequence[Array]) -> str | None:
    """Say why Paddle's docs define no result for a call, or return None if they do.

    They give no formula for `eps` in cosine_similarity, which is "to avoid division by zero". So
    only the cosine of vectors longer than `eps` is defined.
    """
    if node.op == "lp_pool2d" and np.isinf(power := node.options["norm_type"]):
        # The docs name no infinite power. Only the maximum of nonnegative elements is undisputed.
        is_open = power < 0 or (arguments[0] < 0).any()
        return "Paddle documents no result for an infinite norm_type" if is_open else None
    if node.op != "cosine_similarity" or not node.options["eps"]:
        return None
    norms = (np.linalg.norm(x, axis=node.options["axis"]) for x in np.broadcast_arrays(*arguments))
    is_short = any((norm <= node.options["eps"]).any() for norm in norms)
    return "Paddle documents no result for a vector within eps of zero" if is_short else None
