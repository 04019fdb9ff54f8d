"""Reading PyTorch's exceptions. Any that is not a refusal is a finding."""

import re

_REFUSALS = (
    r"not implemented for '(Half|BFloat16)'",
    r"dimensions of float, double, cfloat or cdouble types",
    r"Low precision dtypes not supported",
    r"quantile\(\) input tensor must be either float or double",
    r"is not differentiable with respect to argument",
    r"input image \(.*\) smaller than kernel size",
    r"Expected more than 1 value per channel",
    # An op that has no forward mode, or no second derivative.
    r"Trying to use forward AD with \S+ that does not support it",
    r"derivative for '?[\w:]+'? is not implemented",
    r"Double backward is unsupported for",
    r"in-place operation \(.*\) that would mutate a captured Tensor",
    # A reentrant checkpoint around a region without gradients.
    r"none of output has requires_grad=True",
    r"checkpoint is incompatible with \.grad\(\)",
    # The compiler.
    r"does not currently support double backward",
    r"Dynamo does not support tracing",
    r"compiled with non-empty donated buffers",
    r"Could not guard on data-dependent expression",
    # DTensor.
    r"torch.compile is currently being used with tensor subclass inputs",
    r"does not have a sharding strategy registered",
    r"Please redistribute the (input|tensor)",
    r"in-place operations that require placement changes are not supported",
    r"cannot be evenly sharded",
    r"^aten\.masked_select\.default\n",  # All that it says of a shape that depends on values.
    r"cannot be performed without redistribution",
    r"for tensor parallel convolution",
    r"Expected a DTensor tangent but got a plain Tensor",
)
REFUSAL = re.compile("|".join(_REFUSALS))

# The compiler wraps what an op raises, which would make one fault look like two.
WRAPPERS = (
    re.compile(r"^backend='\w+' raised:\s+(?P<type>\w+): (?P<message>.*)"),
    re.compile(r"Dynamo failed to run FX node.*: got (?P<type>\w+)\(['\"](?P<message>.*)['\"]\)"),
)
