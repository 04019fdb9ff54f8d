"""Decide whether a wrong derivative is explained by a wrong tensor of lower order beside it.

A function that is wrong on a whole region has wrong derivatives there too. A value at one isolated
point says nothing about the derivatives at that point, and a finite error causes no NaN.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.findings.traits import value_traits
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array

_MOST_TRIES = 3
"""How many alike cases are run again before the lower order is taken to explain them all."""
_MOVE = 2.0**-4
"""Several roundings even in bfloat16."""
_BITS_OF_A_ROUND_NUMBER = 4


class FurtherFaults:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.tries: Counter[object] = Counter()
        self.proven: set[object] = set()

    def of(self, case: Case, failure: Failure) -> Iterator[Failure]:
        """Yield the failures of higher order that are faults of their own."""
        for lower, higher in pairwise(failure.parts):
            if higher.kind != "nan" and not _has_special_point(case):
                continue
            group = (*case.runnable.ops, lower.order, higher.order, higher.kind, value_traits(case))
            if group not in self.proven and self.tries[group] < _MOST_TRIES:
                self.tries[group] += 1
                if self.is_own_fault(case, lower, higher):
                    self.proven.add(group)
            if group in self.proven:
                yield higher

    def is_own_fault(self, case: Case, lower: Failure, higher: Failure) -> bool:
        """Run other inputs, to see if the lower failure is isolated or comes without the NaN."""
        nearby = self.wrong_parts(case, [_moved(case, sign) for sign in (1, -1)])
        if nearby and not any(part.order <= lower.order for parts in nearby for part in parts):
            return True
        if higher.kind != "nan" or not (ordinary := fill(case.runnable, "ordinary", (0,))):
            return False
        # An underflow may give both a wrong norm and a NaN gradient, but not on ordinary input.
        return any(
            parts and parts[0].order <= lower.order and all(x.kind != "nan" for x in parts)
            for parts in self.wrong_parts(case, [ordinary])
        )

    def wrong_parts(self, case: Case, sets: Sequence[Values]) -> list[Sequence[Failure]]:
        """Run the case with other values, and list the failures of each set that was judged."""
        batch = CaseBatch(case.runnable)
        batch.add(sets)
        outcomes = (trial.outcome for trial in batch.run(self.session, case.mode, case.earlier))
        judged = (x for x in outcomes if isinstance(x, Agreement | Failure))
        return [x.parts if isinstance(x, Failure) else () for x in judged]


def _floats(case: Case) -> dict[str, Array]:
    return {x.name: case.values[x.name] for x in case.runnable.eager.inputs if x.kind == "float"}


def _has_special_point(case: Case) -> bool:
    """Whether the inputs hold a round number or a tie. Drawn values meet no other single point."""
    values = np.concatenate([[], *(x.ravel() for x in _floats(case).values())])
    with np.errstate(invalid="ignore"):
        is_round = np.frexp(np.abs(values))[0] * 2**_BITS_OF_A_ROUND_NUMBER % 1 == 0
    return bool(is_round.any()) or len(np.unique(values)) < len(values)


def _moved(case: Case, sign: int) -> Values:
    """Move each input a little, and by its own amount, so that ties break too."""
    rng, moved = np.random.default_rng(0), dict(case.values)
    domains = {x.name: x.domain for x in case.runnable.eager.inputs}
    for name, x in _floats(case).items():
        size = np.where(np.isfinite(x), np.where(x == 0, 1, np.abs(x)), 0)
        step = sign * _MOVE * size * rng.uniform(0.5, 1, x.shape) * rng.choice([-1, 1], x.shape)
        for new in map(case.runnable.format.as_input, (x - step, x + step)):
            moved[name] = np.where(domains[name].holds(new), new, moved[name])
    return moved
