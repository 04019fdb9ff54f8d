"""The limits of Triton's interpreter, which runs kernels on the CPU with NumPy."""

import os
import sys
import traceback

_MODULE = "triton.runtime.interpreter"
CANNOT_COMPILE = (
    "torch.compile cannot trace a kernel in Triton's interpreter; check this mode on a GPU"
)
NO_BFLOAT16 = (
    "Triton's interpreter computes on the bits of bfloat16 as if they were integers, so a right"
    " kernel may be wrong there; check it in float16 or float32, or on a GPU"
)


def is_on() -> bool:
    setting = os.environ.get("TRITON_INTERPRET", "").lower()
    return _MODULE in sys.modules and setting in ("1", "true", "on", "yes", "y")


def is_launching() -> bool:
    """Tell whether the interpreter is a caller. It uses PyTorch's ops to copy the arguments."""
    frames = traceback.walk_stack(None) if is_on() else ()
    return any(frame.f_globals.get("__name__") == _MODULE for frame, _ in frames)
