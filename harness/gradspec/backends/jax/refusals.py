"""Tell JAX's refusals from its other exceptions, which are findings."""

import re

_REFUSALS = (
    # Not implemented: LAPACK has no half precision.
    r"Unsupported dtype b?float16",
    r"A\.dtype=b?float16 is not supported",
    # Nor have jaxlib's GPU solvers, as in "Unsupported dtype F16 in getrf".
    r"Unsupported dtype B?F16 in \w+",
    # Docs of ndtr, log_ndtr and ndtri: they take float32 and float64.
    r"x\.dtype=b?float16 is not supported",
    # Not implemented: a second derivative of gammainc that involves its first argument.
    r"Differentiation rule for 'igamma_grad_a' not implemented",
    # Not implemented, as each of these errors says.
    r"symbolic dimension|[Ss]hape polymorphism|polymorphic shape",
    r"Singular value decomposition JVP not implemented for full matrices",
    r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",
    r"reduce_window jvp does not support non-zero init_value_tangent",
    r"scatter_mul gradients are only implemented if `unique_indices=True`",
    # Docs of meshgrid: it takes "1-dimensional vectors".
    r"Arguments to jax\.numpy\.meshgrid must be 1D",
)
REFUSAL = re.compile("|".join(_REFUSALS))
