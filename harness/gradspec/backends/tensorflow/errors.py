"""Read the errors of TensorFlow's graphs, of XLA and of DTensor."""

import re

_DECLINING = (
    r"(?i:not (yet )?(supported|implemented)|un(supported|implemented)|only supports?|must be)"
)
_LIMITS = (
    r"has not been implemented for input with unknown",
    # XLA
    r"Detected unsupported operations when trying to compile graph",
    r"XLA compilation requires|XLA does not support",
    # tf.recompute_grad has no derivative of its gradient, and so no forward mode.
    r"recompute_grad tried to transpose grad of",
    # DTensor runs an op for which it has no rule only on replicated tensors.
    r"Trying to copy a non-single-device and non-replicated DTensor is not supported",
    r"op does not implement layout propagation",
    r"only scalars and small integer/string tensors are auto-broadcast",
    r"op requires dimension \d+ to be divisible by sharding",
    # The rule of an op declines a layout. The next line names the rule's source file.
    rf"error: .*{_DECLINING}.*\n+\s*tensorflow/dtensor/",
    # A device other than the CPU has no kernel for the op.
    r"Could not satisfy (explicit )?device specification",
)
LIMITS = re.compile("|".join(_LIMITS))
"""The errors by which a mode or a transformation says that it does not support a call."""

_AUTOGRAPH = re.compile(r"in user code:\n(?s:.*)\n\n    (?P<type>\w+): (?P<message>(?s:.*))")
_MLIR = re.compile(r"\S+: error: (loc\(.*?\]\): )?(?P<message>.*)")
"""DTensor's compiler reports a place, the error, and then the whole program."""
_WRAPPING = re.compile(
    r"""\{\{function_node\ \S*\}\}\ ?  # The function, whose name has a serial number.
    | Graph\ execution\ error:\s*(Detected\ at\ node(?s:.*?)\n\n(?=\S))*  # Python's stack.
    | \s*\[\[(\{\{)?[a-zA-Z].*\]\]  # The node.
    | \s*(tf2xla\ conversion\ failed|The\ op\ is\ created\ at:)(?s:.*)
    | \ ?\[Op:__(inference|forward).*
    | (?<=\])\ name:\ ?\S*$
    """,
    re.VERBOSE,
)


def root_cause(exception: str, message: str) -> tuple[str, str]:
    """Remove what a graph adds, so that a fault has the same words in every mode and process."""
    if wrapped := _AUTOGRAPH.match(message):
        exception, message = wrapped["type"], wrapped["message"]
    message = _WRAPPING.sub("", message)
    reported = _MLIR.match(message)
    return exception, reported["message"] if reported else message
