from against_opinfo.translation import functional, named

_LOSSES = """
    mse_loss l1_loss smooth_l1_loss huber_loss nll_loss cross_entropy binary_cross_entropy
    binary_cross_entropy_with_logits kl_div
"""
_FUNCTIONAL = {
    **{op: named(op, "target") for op in _LOSSES.split()},
}
TRANSLATIONS = functional(_FUNCTIONAL)
