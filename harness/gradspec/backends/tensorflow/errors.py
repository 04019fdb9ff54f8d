"""Read the errors of TensorFlow's graphs, of XLA and of DTensor."""

import re

_LIMITS = (
    # XLA
    r"Detected unsupported operations when trying to compile graph",
    r"XLA compilation requires|XLA does not support",
    # tf.recompute_grad has no derivative of its gradient, and so no forward mode.
    r"recompute_grad tried to transpose grad of",
    # DTensor
    r"only scalars and small integer/string tensors are auto-broadcast",
    r"Stateful random operations are not supported in DTensor",
    # A device other than the CPU has no kernel for the op.
    r"Could not satisfy (explicit )?device specification",
)
LIMITS = re.compile("|".join(_LIMITS))
"""The errors by which a mode or a transformation says that it does not support a call."""

_AUTOGRAPH = re.compile(r"in user code:\n(?s:.*)\n\n    (?P<type>\w+): (?P<message>(?s:.*))")
_WRAPPING = re.compile(
    r"""\{\{function_node\ \S*\}\}\ ?  # The function, whose name has a serial number.
    | Graph\ execution\ error:\s*(Detected\ at\ node(?s:.*?)\n\n(?=\S))*  # Python's stack.
    | \s*\[\[.*\]\]  # The node.
    | \s*tf2xla\ conversion\ failed.*
    | \ ?\[Op:__inference.*
    | (?<=\])\ name:\ ?\S*$
    """,
    re.VERBOSE,
)


def root_cause(exception: str, message: str) -> tuple[str, str]:
    """Remove what a graph adds, so that a fault has the same words in every mode and process."""
    if wrapped := _AUTOGRAPH.match(message):
        exception, message = wrapped["type"], wrapped["message"]
    return exception, _WRAPPING.sub("", message)
