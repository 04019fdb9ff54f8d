"""Tell PyTorch's refusals from its other exceptions, which are findings.

A refusal says that PyTorch has not implemented something, or enforces a documented limit.
An error for arguments that the docs allow is a finding, however deliberate it looks.
"""

import re

_REFUSALS = (
    # Not implemented: half precision.
    r"not implemented for '(Half|BFloat16)'",
    r"dimensions of float, double, cfloat or cdouble types",
    r"Unsupported dtype (Half|BFloat16)",
    r"Low precision dtypes not supported",
    r"quantile\(\) input tensor must be either float or double",
    # Not implemented: complex numbers.
    r"not implemented for 'Complex(Float|Double|Half)'",
    r"does not support automatic differentiation for outputs with complex dtype",
    r"on CPU does not support complex inputs",
    r"imag is not implemented for tensors with non-complex dtypes",
    r"view_as_real doesn't work on unresolved conjugated tensors",
    # Docs of view_as_complex: the two parts of each number lie side by side.
    r"Tensor must have a (last dimension with stride 1|stride divisible by 2|storage_offset div)",
    # Docs of eig, eigh and svd: the loss must not depend on the phase of the vectors.
    r"specified up to multiplication by e\^\{i phi\}",
    # Not implemented: a convolution without filters.
    r"expected weight to be at least \d+ at dimension 0, but got weight of size \[0,",
    r"non-empty \dD or \dD weight tensor expected",
    r"non-empty 5D \(.*\) tensor expected for weight",
    # Docs: only CUDA has LU without pivoting, and its only driver of lstsq is gels.
    r"LU without pivoting is not implemented on the CPU",
    r"`driver` other than `gels` is not supported on CUDA",
    # Not implemented: a kernel for the device, or float64 on MPS.
    r"is not currently (implemented|supported) (for|on) the MPS (device|backend)",
    r"Could not run '\S+' with arguments from the '(CUDA|MPS|XPU|MTIA)' backend",
    r"MPS framework doesn't support float64",
    # Not implemented: the gradient for one argument, such as class weights.
    r"is not differentiable with respect to argument",
    r"derivative for 'igammac?: input' is not implemented",
    # Not implemented: forward mode, or a second derivative.
    r"Trying to use forward AD with \S+ that does not support it",
    r"derivative for '?[\w:]+'? is not implemented",
    r"Double backward is unsupported for",
    r"in-place operation \(.*\) that would mutate a captured Tensor",
    r"You must implement the jvp function for custom autograd.Function",
    # Not implemented in torch.func, or a limit that its docs list.
    r"Batching rule not implemented for",
    r"vmap: We do not (yet )?support",
    r"vmap: It looks like you're (calling \.item|attempting to use a Tensor in some data-dep)",
    r"vmap: Attempted to vmap over .* We cannot support this",
    r"don't yet support saved tensor hooks",
    r"it must override the setup_context staticmethod",
    r"inside of a function being transformed by a functorch transform",
    r"call a compiled backward function within vmap",
    # Not implemented for cond, scan and while_loop, or a limit that their docs list.
    r"could not find kernel for HigherOrderOperator",
    r"no rule registered for HigherOrderOperator",
    r"Higher order ops do not support (aliasing|input mutation)",
    # Docs of checkpoint: the reentrant variant needs an output with a gradient, and `backward`.
    r"none of output has requires_grad=True",
    r"checkpoint is incompatible with \.grad\(\)",
    # Not implemented in the compiler. Its docs make any graph break an error under `fullgraph`.
    r"does not currently support double backward",
    r"Dynamo does not support tracing",
    r"compiled with non-empty donated buffers",
    r"Could not (guard on|extract specialized integer from) data-dependent expression",
    # Not implemented for DTensor. Each error states the limit, and most give a workaround.
    r"torch.compile is currently being used with tensor subclass inputs",
    r"does not have a sharding strategy registered",
    r"Please redistribute the (input|tensor)",
    r"in-place operations that require placement changes are not supported",
    r"cannot be evenly sharded",
    r"as_strided not supported with DTensor",
    r"^aten\.masked_select\.default\n",  # The whole message for a data-dependent shape.
    r"cannot be performed without redistribution",
    r"for tensor parallel convolution",
    r"Expected a DTensor tangent but got a plain Tensor",
)
REFUSAL = re.compile("|".join(_REFUSALS))

# A report keeps the first paragraph of a message. In these, the cause is in the second.
ANNOUNCEMENT = re.compile(
    r"This higher order operator doesn't work unless .* Got graph break/error:\s+"
    r"|(?<=but found:)\s+"
)

# The compiler wraps what an op raises, which would make one fault look like two.
WRAPPERS = (
    re.compile(r"^backend='\w+' raised:\s+(?P<type>\w+): (?P<message>.*)"),
    re.compile(
        r"Dynamo failed to run FX node(?s:.*?): got (?P<type>\w+)\(['\"](?P<message>.*)['\"]\)"
    ),
)
