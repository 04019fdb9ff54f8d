"""Tell MLX's refusals from its other exceptions, which are findings."""

import re

# "Cannot calculate VJP with respect to indices" is not here. gradspec never asks for that.
_REFUSALS = (
    # Not implemented, as each of these errors says.
    r"\[Primitive::(vjp|jvp|vmap)\] Not implemented for",
    r"JVP is not implemented for cumulative prod/min/max",
    r"\[scatter\] (JVP not yet implemented|VJP not implemented for scatter_prod)",
    r"\[SliceUpdate\] JVP for product, minimum and maximum not implemented",
    r"vmap over start indices not yet supported",
    r"Vmap over padding value is not supported",
    r"\[logcumsumexp\] JVP is not supported for complex inputs",
    r"\[nan_to_num\] Does not yet support given type",
    r"Can only handle groups != 1 in 1D or 2D convolutions",
    # An op that takes only some dtypes says so.
    r"Not supported for complex64|Complex (type|inputs are) not supported",
    r"Only real floating point types are supported",
    r"Convolution currently only supports|\[Convolution::eval\] got unsupported data type",
    r"\[uniform\] Unsupported type",
    r"(Arrays must have type|must promote to) float32(, | or )float64",
    r"float64 is not supported on the GPU|not yet supported on the GPU|GPU scatter does not yet",
    # Docs of compile: "Not all functions can be compiled with shapeless enabled".
    r"cannot infer output shapes",
)
REFUSAL = re.compile("|".join(_REFUSALS))
