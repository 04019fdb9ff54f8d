"""The messages with which PyTorch says that it does not do something. All else is a finding."""

import re

_REFUSALS = (
    r"does not have a sharding strategy registered",
    r"not implemented for '(Half|BFloat16)'",
    r"Low precision dtypes not supported",
    r"is not differentiable with respect to argument",
)
REFUSAL = re.compile("|".join(_REFUSALS))
