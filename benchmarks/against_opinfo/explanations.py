"""Automatic tests that explain why refgrad and PyTorch differ on a sample."""

import numpy as np

import refgrad as rg
from against_opinfo.pair import TOLERANCE, differing, disagreements
from precise.differences import InMpmath
from precise.forward import Forward, Quantity, one_hot
from precise.interpreter import OutOfReach
from precise.span import span

_STEP = 1e-6
_VECTOR_AXES = {"qr": {0: -1, 1: -2}, "eigh": {1: -1}, "svd": {0: -1, 2: -2}}
"""For each result that holds vectors, the axis that counts them."""


def explanation(pair, differences):
    """Return the reason for the differences, or None if some element is left unexplained."""
    if pair.has_phases or any(map(np.iscomplexobj, pair.cotangents)):
        reasons = {_by_differences(pair, *difference) for difference in differences}
        return None if None in reasons else "; ".join(sorted(reasons))
    if pair.translation.op in _VECTOR_AXES and _agree_up_to_signs(pair):
        return "the signs of a factorisation's vectors, or the further vectors of a full one"
    reasons = set()
    try:
        for difference in differences:
            if not (reason := _by_mpmath(pair, *difference)):
                return None
            reasons.add(reason)
    except OutOfReach:
        return None
    return "; ".join(sorted(reasons))


def _agree_up_to_signs(pair):
    """Compare again with PyTorch's signs, and with no cotangent on the extra vectors."""
    axes, count = _VECTOR_AXES[pair.translation.op], min(pair.values["x0"].shape[-2:])
    cotangents = [g.copy() for g in pair.cotangents]
    for position, axis in axes.items():
        cotangents[position].swapaxes(axis, -1)[..., count:] = 0
    theirs, ours = pair.theirs(cotangents), pair.ours(cotangents)
    first = min(axes)
    signs = np.sign((ours.outputs[first] * theirs.outputs[first])[..., :count].sum(-2))
    for position, axis in axes.items():
        vectors = ours.outputs[position].swapaxes(axis, -1)
        size = vectors.shape[-1]
        if size > count and differing(vectors.mT @ vectors, np.eye(size)).any():
            return False

    def aligned(outputs):
        outputs = list(outputs)
        for position, axis in axes.items():
            size = outputs[position].shape[axis]
            factors = np.concatenate([signs, np.zeros((*signs.shape[:-1], size - count))], -1)
            factors = np.expand_dims(factors, -3 - axis)
            is_further = np.expand_dims(np.arange(size) >= count, -3 - axis)
            further = theirs.outputs[position]
            outputs[position] = rg.where(is_further, further, outputs[position] * factors)
        return outputs

    return not disagreements(pair.ours(cotangents, aligned), theirs)


def _by_mpmath(pair, key, index, ours, theirs):
    is_output = isinstance(key, int)

    def terms(inputs, call):
        outputs = call(pair.translation.op, lambda: pair.call_reference(inputs))
        if is_output:
            return [outputs[key][tuple(map(int, index))]]
        return [y * g for y, g in zip(outputs, pair.cotangents, strict=True)]

    directions = () if is_output else ({key: one_hot(pair.values[key].shape, index)},)
    quantity = Quantity(Forward(terms, pair.values), pair.values, directions)
    right = span(quantity, InMpmath(quantity))
    if is_output or not right.exists:
        return None  # mpmath runs refgrad's own formula, so it cannot judge a value.
    slack = right.error + TOLERANCE * max(abs(right.low), abs(right.high)) / 100
    if right.distance(ours) > slack:
        return None
    if right.distance(theirs) <= slack:
        return "a kink, where both gradients lie between the one-sided derivatives"
    return "PyTorch's gradient disagrees with differences in mpmath, and refgrad's agrees"


def _by_differences(pair, key, index, ours, theirs):
    """For complex numbers, take central differences of PyTorch's own forward along each part."""
    if isinstance(key, int):
        return None
    x, right = pair.values[key], 0
    for unit in (1, 1j) if np.iscomplexobj(x) else (1,):
        move = _STEP * unit * one_hot(x.shape, index)
        up, down = (pair.their_loss({**pair.values, key: x + side * move}) for side in (1, -1))
        right += unit * (up - down) / (2 * _STEP)
    is_ours_right, is_theirs_right = np.isclose([ours, theirs], right, _STEP, _STEP)
    if is_ours_right and not is_theirs_right:
        return "PyTorch's complex gradient disagrees with differences of its own forward"
    is_zero = is_ours_right and max(abs(ours), abs(theirs)) < _STEP**2
    return "both gradients are the rounding error of a zero" if is_zero else None
