"""Reading Paddle's exceptions. Any that is not a refusal is a finding."""

import re

_REFUSALS = (
    # A kernel that the device lacks in half precision, as eager and static mode put it.
    r"The kernel with key \(\w+, \S+, b?float16\) of kernel `\w+` is not registered",
    r"The data type of '\w+' in \w+ must be .*, but received (float16|uint16)",
    r"op \[\S+_grad\] kernel output args \(0\) defs should equal",
    r"is not implemented for data type `b?float16`",
    # A half dtype that an op says it does not take.
    r"Check data type error for op: \w+, input: \w+, \w+\.dtype: (b?float|uint)16",
    r"dtype must be float32 or float64, but got (float16|uint16)",
    # An op that has no kernel on the device at all.
    r"The kernel `\w+` is not registered",
    r"Check data type error for op: .* and expected_dtype:(?! *\w)",
    # An op that has no second derivative.
    r"The Op \w+ doesn't have any grad op",
    r"Pool op grad grad only supports avgpool",
    r"put_along_axis_double_grad only support reduce = 'add'",
    r"`is_test = True` CANNOT be used in train program",
    # An op that exists only in eager mode.
    r"We only support '\w+\(\)' in dynamic graph mode",
    # Limits that an op states for its arguments.
    r"max should be greater than or equal to min",
    r"'epsilon' in Op\(LayerNorm\) should be between",
    r"'begin_norm_axis' in Op\(LayerNorm\) should be greater than zero",
    r"the attribute of k in the topk must >= 1",
    r"repeats should be larger than zero",
    r"The length of Input\(RepeatsTensor\) can't be 0",
    r"Illegal index value, Input\(input\) value should be at least 0",
    # A reentrant recompute around a region without gradients.
    r"none of output has requires_grad=True",
    r"len\(num_or_sections\) must not be more than",
    r"only support local shape dim is divisible by the mesh dim",
    # A non-reentrant region inside another.
    r"only one pair of hooks is allowed at a time",
    r"dims mapping must be equal to filter channel's dims mapping",
    # What distributed tensors lack, the collectives on the CPU only.
    r"Tensor in indexing only support DenseTensor",
    r"Unimplemented cpu kernel for (CReduceScatterOp|all_to_all)",
)
REFUSAL = re.compile("|".join(_REFUSALS))

# to_static, the Executor and PyLayer wrap what an op raises, which would make one fault two.
_WRAPPERS = (
    re.compile(r"Error message in backward of \S+=+\s+(\w+): (.*?)(?:\n|$)"),
    re.compile(r"^In (?:transformed|user) code:.*\n\n    (\w+): (.*)", re.DOTALL),
)
# The Executor names an error by its code, where eager mode raises a class of Python's.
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
