"""The messages with which PyTorch says that it does not do something. All else is a finding."""

import re

_REFUSALS = (
    r"not implemented for '(Half|BFloat16)'",
    r"Low precision dtypes not supported",
    r"is not differentiable with respect to argument",
    # A reentrant checkpoint around a region without gradients.
    r"none of output has requires_grad=True",
    # DTensor.
    r"does not have a sharding strategy registered",
    r"Please redistribute the (input|tensor)",
    r"in-place operations that require placement changes are not supported",
    r"cannot be evenly sharded",
    r"for tensor parallel convolution",
)
REFUSAL = re.compile("|".join(_REFUSALS))
