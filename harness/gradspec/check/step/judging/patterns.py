"""Recognise the usual ways in which the tensors of a step are wrong."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.judging.distance import Distance, distance


def ranks_disagree(one: Comparison) -> bool:
    wholes = [x for x in one.pieces if x.target is None]
    # The stages of a pipeline each hold a tied weight under a name of their own.
    is_held_once = len({x.rank for x in wholes}) == len(wholes)
    pairs = (
        (a, b)
        for a, b in combinations(wholes, 2)
        if a.rank != b.rank and (is_held_once or a.held_as == b.held_as)
    )
    return any(distance(a.values, b.values).norm > one.allowance.norm for a, b in pairs)


def right_over_ranks(one: Comparison) -> str | None:
    """Return "sum" or "mean" if that over the ranks would be right."""
    values = [x.values for x in one.pieces if x.target is None]
    for word, divisor in (("sum", 1), ("mean", len(values))) if len(values) > 1 else ():
        if distance(np.sum(values, 0) / divisor, one.truth).norm <= 2 * one.allowance.norm:
            return word
    return None


def untied_names(one: Comparison, tied: Sequence[str]) -> list[str]:
    """Return the names of a tied weight under which one rank has separate tensors."""
    for rank in {x.rank for x in one.pieces}:
        names = [
            name for name in tied if any(x.rank == rank and x.held_as == name for x in one.pieces)
        ]
        if len(names) > 1:
            return names
    return []


def common_factors(tensors: Sequence[Comparison]) -> dict[int, float]:
    """Return for each rank the one factor by which all of these are off, if there is one."""
    by_rank: dict[int, list[tuple[Distance, float]]] = {}
    for one in tensors:
        if one.lacks_elements:
            return {}
        for piece, own in zip(one.pieces, one.distances, strict=True):
            by_rank.setdefault(piece.rank, []).append((own, one.allowance.norm))
    factors = {}
    for rank, found in sorted(by_rank.items()):
        factor = factors[rank] = sum((own for own, _ in found), Distance()).factor
        slack = [2 * allowed * abs(factor) + 1e-7 * own.norm for own, allowed in found]
        residues = (own.norm_against(factor) for own, _ in found)
        if not math.isfinite(factor) or any(
            x > most for x, most in zip(residues, slack, strict=True)
        ):
            return {}
    return factors


def factor_text(factor: float) -> str:
    """Show enough digits to tell the factor from 1."""
    digits = 3 + max(0, -int(math.log10(abs(factor - 1) or 1)))
    return f"{factor:.0f}" if abs(factor) >= 1000 else f"{factor:.{min(digits, 8)}g}"


def times_the_right_one(factors: dict[int, float]) -> str:
    texts = {rank: factor_text(factor) for rank, factor in factors.items()}
    if len(set(texts.values())) == 1:
        text = next(iter(texts.values()))
        return "zero" if text == "0" else f"{text} times the right one"
    (rank, text), *others = texts.items()
    rest = "".join(f", and {text} times on rank {rank}" for rank, text in others)
    return f"{text} times the right one on rank {rank}{rest}"


def is_too_small(one: Comparison) -> bool:
    """Tell apart faults with equal errors, such as a missing gradient and a doubled one."""
    if one.truth is None or not math.isfinite(one.worst.norm):
        return False
    return not one.pieces or max(common_factors([one]).values(), default=1) < 1


def remark(one: Comparison) -> str:
    """Describe a wrong tensor in a few words."""
    if not one.pieces:
        return "missing"
    if not math.isfinite(one.worst.norm):
        return "not finite"
    if one.truth is None:
        return "ref has none"
    if one.lacks_elements:
        return "missing in part"
    if one.stage.quantity == "loss":
        return ""
    if ranks_disagree(one):
        return "the ranks disagree"
    factors = common_factors([one]) if one.stage.quantity != "weights" else {}
    return times_the_right_one(factors) if factors else ""
