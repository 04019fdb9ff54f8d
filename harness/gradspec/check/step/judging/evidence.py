"""What is known about a step that failed, and the form in which a cause is told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.check.step.judging import patterns
from gradspec.check.step.judging.comparer import Comparer
from gradspec.check.step.judging.comparison import Comparison
from gradspec.check.step.layout.observation import LOSS, WEIGHTS
from gradspec.text import first_few


@dataclass(frozen=True)
class Cause:
    facts: Sequence[str]
    tensor: Comparison
    layer: str | None = None
    guesses: Sequence[str] = ()
    """The usual reasons for these facts."""
    factor: float | None = None
    """The factor by which every gradient is off, if there is one."""


def owner(name: str) -> str | None:
    return name.rpartition(".")[0] or None


def listed(tensors: Sequence[Comparison]) -> str:
    names = [one.name for one in tensors]
    return " and ".join(names) if len(names) == 2 else first_few(names)


def noun(one: Comparison) -> str:
    return {"weights": "new value", "buffer": "value"}.get(one.stage.quantity, one.stage.quantity)


def error_sentence(one: Comparison) -> str:
    what = "the loss" if one.stage == LOSS else f"the {noun(one)} of {one.name}"
    error, allowed = one.excess
    return f"{what} has a relative error of {error:.2g}, and rounding allows {allowed:.2g}"


class Evidence:
    def __init__(self, comparer: Comparer, comparisons: Sequence[Comparison]) -> None:
        """`comparisons` are in forward order within each stage."""
        self.comparer, self.observed = comparer, comparer.observed
        self.loss = next((one for one in comparisons if one.stage == LOSS), None)
        # What is wrong at a later stage may only follow from the first.
        first = next((one for one in comparisons if one.is_wrong and one.stage != LOSS), None)
        self.stage = first.stage if first else LOSS
        self.tensors = [one for one in comparisons if one.stage == self.stage]
        self.wrong = [one for one in self.tensors if one.is_wrong]
        self.sharp = [one for one in self.tensors if one.is_sharp]
        self.is_all_wrong = len(self.sharp) > 1 and all(one.is_wrong for one in self.sharp)

    @property
    def last_wrong(self) -> Comparison:
        """The main weight of the last layer, in forward order, that has a wrong tensor."""
        own = [one for one in self.wrong if owner(one.name) == owner(self.wrong[-1].name)]
        return next((one for one in own if one.name.endswith(("weight", "kernel"))), own[-1])

    @property
    def micro_batches(self) -> int | None:
        counts = [x.backward_passes for x in self.observed.recordings]
        if None in counts:
            return None
        return max(filter(None, counts), default=0) // max(self.observed.optimizer_steps, 1)

    @property
    def splits_the_batch(self) -> bool:
        return len(self.observed.recordings) > 1 or self.micro_batches != 1

    def disagreement(self) -> list[str]:
        if not (disputed := [one for one in self.wrong if patterns.ranks_disagree(one)][::-1]):
            return []
        if len(disputed) > 2 and len(disputed) >= len(self.sharp):
            which = f"every {'weight' if self.stage == WEIGHTS else noun(disputed[0])}"
        else:
            which = listed(sorted(disputed, key=lambda one: one is not self.last_wrong))
        sentences = [f"the ranks disagree on {which}"]
        ways = {patterns.right_over_ranks(one) for one in disputed if one.is_sharp}
        if self.stage.quantity == "gradient" and len(ways) == 1 and (way := ways.pop()):
            sentences.append(f"the {way} over the ranks is right, so an all-reduce is missing")
        return sentences

    def loss_sentence(self) -> str:
        assert self.loss and self.loss.truth is not None
        if not self.loss.is_wrong:
            return "the loss is right"
        digits = min(8, 3 - int(math.log10(min(self.loss.excess[0], 1) or 1)))

        def shown(values: Sequence[float]) -> str:
            return first_few([f"{x:.{digits + 1}g}" for x in values])

        texts = {x.rank: shown(x.values.tolist()) for x in self.loss.pieces}
        own = " and ".join(f"{text} on rank {rank}" for rank, text in texts.items())
        own = own if len(set(texts.values())) > 1 else next(iter(texts.values()))
        return f"the loss is {own}, and should be {shown(self.loss.truth.tolist())}"
