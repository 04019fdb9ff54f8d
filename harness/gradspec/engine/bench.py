"""One setup with its oracle, and the judging of a backend's answers to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gradspec.backends.dialect import Dialect
from gradspec.backends.session import Session
from gradspec.oracle.comparison import Outcome
from gradspec.oracle.evidence import missing_evidence
from gradspec.oracle.expectation import Expectation, Oracle, Unjudgeable
from gradspec.oracle.facts import structure_notes
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import with_reference_draws
from gradspec.oracle.judge import judge
from gradspec.program.case import Case, Structure, Values
from gradspec.program.interpret import call_reference, interpret
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.script import Setup
from gradspec.program.usage import Derivative
from refgrad import Tensor

_WRONG_NUMBERS = ("value", "gradient", "precision")


@dataclass(frozen=True)
class Refused:
    reason: str


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome | Refused
    unproven: str | None = None
    """Why the observation does not show that its mode ran."""
    notes: tuple[str, ...] = ()


class Bench:
    """The truth is computed once for each value set, and serves every mode."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.oracle = Oracle(setup)
        self.cases: list[tuple[Values, Expectation | None]] = []
        self.dropped: list[str] = []
        self.eager_refusals: dict[Session, Refused | None] = {}

    def add(self, sets: Sequence[Values]) -> list[bool]:
        """Keep the value sets that can be judged, and say which those are."""
        setup = self.setup
        found = self.oracle.expect([with_reference_draws(setup, values) for values in sets])
        for values, expectation in zip(sets, found, strict=True):
            if isinstance(expectation, Unjudgeable):
                self.dropped.append(expectation.reason)
            else:
                self.cases.append((values, None if setup.eager.draws else expectation))
        return [isinstance(expectation, Expectation) for expectation in found]

    def refusal_in_eager(self, session: Session, mode: Mode) -> Refused | None:
        """What a framework does not claim to do eagerly is not asked of its other modes."""
        if not mode.parts or self.setup.eager.is_behaviour or self.setup.eager.changes_in_place:
            return None
        if session not in self.eager_refusals:
            mishap = session.observe(self.setup, Mode(), [self.cases[0][0]])[0].mishap
            is_refused = mishap and mishap.kind == "unsupported"
            self.eager_refusals[session] = (
                Refused(mishap.message) if mishap and is_refused else None
            )
        return self.eager_refusals[session]

    def left_open(self, dialect: Dialect, values: Values) -> Unjudgeable | None:
        """Numbers are no fault where the framework's docs promise none for an op's arguments."""
        reasons = []

        def call(node: Node, arguments: Sequence[Any]) -> Any:
            arrays = [x.numpy() if isinstance(x, Tensor) else x for x in arguments]
            reasons.append(dialect.leaves_open(node, arrays))
            return call_reference(node, arguments)

        if isinstance(self.setup, Structure) and not self.setup.eager.draws:
            program = self.setup.program
            with np.errstate(all="ignore"):
                interpret(program, {x.name: Tensor(values[x.name]) for x in program.inputs}, call)
        return next((Unjudgeable(reason) for reason in reasons if reason), None)

    def run(
        self, session: Session, mode: Mode, earlier: Sequence[Values] = (), fresh: bool = True
    ) -> Iterator[Trial]:
        """Each case in turn. After a mishap the rest go on, unless it hit the very first."""
        start, setup = 0, self.setup
        # A missing derivative is a plain error in eager mode, but can cost other modes a worker.
        is_risky = setup.derivative != Derivative.REVERSE and not session.dialect.compiles_eagerly
        if is_risky and self.cases and (refusal := self.refusal_in_eager(session, mode)):
            yield Trial(Case(setup, mode, self.cases[0][0]), refusal)
            return
        while start < len(self.cases):
            cases = self.cases[start:]
            sets = [*earlier, *(values for values, _ in cases)]
            observations = session.observe(setup, mode, sets, fresh)
            for index, observation in enumerate(observations[len(earlier) :]):
                values, expectation = cases[index]
                case = Case(setup, mode, values, tuple(sets[: len(earlier) + index]))
                if observation.mishap and observation.mishap.kind == "unsupported":
                    yield Trial(case, Refused(observation.mishap.message))
                elif observation.mishap and (refusal := self.refusal_in_eager(session, mode)):
                    yield Trial(case, refusal)
                else:
                    outcome = judge(self.oracle, values, expectation, observation)
                    if isinstance(outcome, Failure) and outcome.kind in _WRONG_NUMBERS:
                        outcome = self.left_open(session.dialect, values) or outcome
                    unproven = missing_evidence(setup, mode, observation)
                    notes = (*observation.notes, *structure_notes(setup.eager, observation))
                    yield Trial(case, outcome, unproven, notes)
            done = len(observations) - len(earlier)
            if done <= 0 or (start + done == 1 and observations[-1].mishap):
                return
            start += done
