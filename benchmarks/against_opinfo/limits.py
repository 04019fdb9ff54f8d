"""Arguments that PyTorch accepts and refgrad's ops deliberately reject."""

import numpy as np

from against_opinfo.translation import Unmapped


def _broadcasts_a_contracted_axis(x, y, axes):
    of_x, of_y = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    pairs = [{x.shape[a], y.shape[b]} for a, b in zip(of_x, of_y, strict=True)]
    return any(len(sizes) > 1 and 1 in sizes for sizes in pairs)


_EMPTY_SOFTMAX = "a softmax over an empty axis", lambda x, axis=-1: not x.shape[axis]
_LOW_ORDER = "a norm of order below 1"
_LIMITS = {
    "diff": ("`diff` with `n=0`", lambda *_, n=1, **__: n == 0),
    "softmax": _EMPTY_SOFTMAX,
    "log_softmax": _EMPTY_SOFTMAX,
    "cross_entropy": (
        "`cross_entropy` with probabilities as its target",
        lambda x, target, **_: np.issubdtype(target.dtype, np.floating),
    ),
    "vector_norm": (_LOW_ORDER, lambda x, ord=2, **_: -np.inf < ord < 1),
    "normalize": (_LOW_ORDER, lambda x, p=2, **_: -np.inf < p < 1),
    "pad": (
        "negative padding that is not constant",
        lambda x, pad, mode="constant", **_: mode != "constant" and min(pad) < 0,
    ),
    "batch_norm": ("`batch_norm` of an empty vector", lambda x, *_, **__: x.shape == (0,)),
    "hardshrink": ("`hardshrink` with a negative `lambd`", lambda x, lambd=0.5: lambd < 0),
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
