"""What to tell the author of a PyTorch op whose derivatives are missing or wrong."""

from gradspec.program.further import Further

_WRAP_BACKWARD = (
    "write backward with differentiable ops, or as an autograd.Function that has a backward itself"
)
_WRAP_KERNEL = (
    "code outside PyTorch must run in the forward of an autograd.Function that has its own"
    " backward, jvp and vmap"
)
COMPLEX_CONVENTION = (
    "In PyTorch, backward multiplies by the conjugate of the derivative, as in grad * w.conj() for"
    " z * w, and a real loss L gives z = x + iy the gradient dL/dx + i dL/dy"
)
MISSING_RULES = {
    "marked with @once_differentiable": f"remove @once_differentiable, and {_WRAP_BACKWARD}",
    "must implement the jvp function": (
        "add a static method jvp(ctx, *tangents), and save its tensors with ctx.save_for_forward"
    ),
    "must override the setup_context": (
        "take ctx out of forward, and add a static method setup_context(ctx, inputs, output); a"
        " torch.library op needs such an autograd.Function around it"
    ),
    "does not have vmap support": (
        "set generate_vmap_rule = True, or add a static method vmap(info, in_dims, *args)"
    ),
    "no autograd formula was registered": "give that op a backward with register_autograd",
    "Batching rule not implemented": "give that op a rule with torch.library.register_vmap",
    r"derivative for .* is not implemented|forward AD with .* that does not support it": (
        "PyTorch lacks this derivative, so use another op"
    ),
    r"Can't call numpy\(\) on Tensor that requires grad": _WRAP_BACKWARD,
    "Cannot access (data pointer|storage)": _WRAP_KERNEL,
    r"^vmap: |vmap over|not yet implemented|Batch norm got a batched tensor|out= .*vmap": "",
    r"NYI: |functorch|torch\.func|use_reentrant=True": "",
}
CAUSES = {
    (Further.SECOND_ORDER, "all"): (
        "autograd does not record backward, which runs under no_grad, on detached tensors, or in"
        f" NumPy or a kernel; {_WRAP_BACKWARD}"
    ),
    (Further.SECOND_ORDER, "part"): (
        "if backward uses a tensor without history, such as an intermediate that forward saved or"
        " the result of detach(), its term is lost; compute it again from the saved inputs, or"
        " return it from forward. Otherwise the backward of backward is wrong"
    ),
    (Further.FORWARD, "all"): (
        "the tangent is lost: jvp returns zeros or None, or the op has no forward rule, as a"
        " torch.library op has none; wrap such an op in an autograd.Function with a jvp"
    ),
}
