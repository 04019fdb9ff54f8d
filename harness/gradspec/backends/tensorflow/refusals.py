"""Tell TensorFlow's refusals from its other exceptions, which are findings."""

import re

_REFUSALS = (
    # Not implemented: the op has no kernel for this dtype, or no gradient.
    r"Could not find device for node",
    r"No OpKernel was registered to support Op",
    r"Value for attr '\w+' of \w+ is not in the list of allowed values",
    r"Value passed to parameter '\w+' has DataType \w+ not in list of allowed values",
    r"gradient registry has no entry for",
    r"No gradient defined for operation",
)
REFUSAL = re.compile("|".join(_REFUSALS))
