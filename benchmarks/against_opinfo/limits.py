"""Arguments that PyTorch accepts and refgrad's ops deliberately reject."""

import numpy as np

from against_opinfo.translation import Unmapped


def _broadcasts_a_contracted_axis(x, y, axes):
    of_x, of_y = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    pairs = [{x.shape[a], y.shape[b]} for a, b in zip(of_x, of_y, strict=True)]
    return any(len(sizes) > 1 and 1 in sizes for sizes in pairs)


_LIMITS = {
    "cross_entropy": (
        "`cross_entropy` with probabilities as its target",
        lambda x, target, **_: np.issubdtype(target.dtype, np.floating),
    ),
    "pad": (
        "negative padding that is not constant",
        lambda x, pad, mode="constant", **_: mode != "constant" and min(pad) < 0,
    ),
    "ldexp": ("`ldexp` with a complex exponent", lambda x, y: np.iscomplexobj(y.numpy())),
    "alpha_dropout": ("`alpha_dropout` of channels without any", lambda x, **_: x.ndim < 2),
    "batch_norm": ("`batch_norm` of an empty vector", lambda x, *_, **__: x.shape == (0,)),
    "tensordot": ("`tensordot` that broadcasts a contracted axis", _broadcasts_a_contracted_axis),
}
"""For an op: the description of its limit, and a test of whether a call is beyond it."""


def call_within_limits(op, function, /, *inputs, **options):
    """Call an op. Raise `Unmapped` if it rejects the call because of a known limit."""
    try:
        return function(*inputs, **options)
    except ValueError:
        reason, applies = _LIMITS.get(op, (None, None))
        if applies and applies(*inputs, **options):
            raise Unmapped(reason) from None
        raise
