"""Run one program on a backend with several input sets, and compare each result with the truth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.plain_forward import PlainForward
from gradspec.oracle.comparison import Outcome
from gradspec.oracle.defined import meets_a_boundary
from gradspec.oracle.evidence import MissingEvidence, missing_evidence
from gradspec.oracle.expectation import Expectation, Oracle, Unjudgeable
from gradspec.oracle.facts import structure_notes
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import with_reference_draws
from gradspec.oracle.judge import judge, run_error_failure
from gradspec.program.calls import each_call, values_of_call
from gradspec.program.case import Case, Structure, Values
from gradspec.program.conventions import conjugated_keys
from gradspec.program.dtypes import without_dtypes
from gradspec.program.interpreter.programs import call_reference, interpret
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.observation import Observation
from gradspec.program.script import Runnable
from gradspec.program.stacked import fits_its_dtype
from gradspec.program.usage import Derivative
from refgrad import Tensor

_WRONG_NUMBERS = ("value", "gradient", "precision")


@dataclass(frozen=True)
class Refused:
    reason: str
    needs_moved_api: bool = False


_CHANGE_NOTICED = Refused("backward notices that a tensor which it needs has changed, and raises")


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome | Refused
    unproven: MissingEvidence | None = None
    """Why the observation does not prove that its mode ran. None if it does."""
    notes: tuple[str, ...] = ()
    unrepeated: tuple[str, ...] = ()
    """The messages of errors on this case that a fresh worker did not repeat."""


def _refusal(observation: Observation) -> Refused | None:
    error = observation.run_error
    is_refused = error and error.kind == "unsupported"
    return Refused(error.message, error.needs_moved_api) if error and is_refused else None


class CaseBatch:
    """The value sets of one runnable. The truth of each is computed once and serves every mode."""

    def __init__(self, runnable: Runnable) -> None:
        self.runnable = runnable
        self.oracle = Oracle(runnable)
        self.cases: list[tuple[Values, Expectation | None]] = []
        self.dropped: list[str] = []
        self.eager_refusals: dict[Session, Refused | None] = {}
        self.plain_forward = PlainForward.of(runnable)
        self.dtype_refusals: dict[Session, Refused | None] = {}

    def add(self, sets: Sequence[Values]) -> list[bool]:
        """Keep the value sets that can be judged. Return for each set whether it was kept."""
        runnable = self.runnable
        sets = [runnable.holding(values) for values in sets]
        found = self.oracle.expect([with_reference_draws(runnable, values) for values in sets])
        for index, values in enumerate(sets):
            if not all(fits_its_dtype(x, values[x.name]) for x in runnable.eager.inputs):
                found[index] = Unjudgeable("an integer operand is no whole number")
        for values, expectation in zip(sets, found, strict=True):
            if isinstance(expectation, Unjudgeable):
                self.dropped.append(expectation.reason)
            else:
                self.cases.append((values, None if runnable.eager.draws else expectation))
        return [isinstance(expectation, Expectation) for expectation in found]

    @property
    def has_a_derivative(self) -> bool:
        """Whether some case can be judged, and may have a derivative other than zero."""
        keys = self.oracle.gradient_keys
        return any(
            truth is None or any(truth.bounds[key].truth.any() for key in keys)
            for _, truth in self.cases
        )

    def refusal_in_eager(self, session: Session, mode: Mode) -> Refused | None:
        """Return the refusal if eager mode lacks this case, which no mode must then support."""
        if not mode.parts or self.runnable.is_behaviour or self.runnable.eager.changes_in_place:
            return None
        if session not in self.eager_refusals:
            observation = session.observe(self.runnable, Mode(), [self.cases[0][0]])[0]
            self.eager_refusals[session] = _refusal(observation)
        return self.eager_refusals[session]

    def refusal_of_dtypes(self, session: Session, failed: Values | None = None) -> Refused | None:
        """Return the refusal if a plain forward call shows that the backend lacks these dtypes.

        The first values are tried before anything is compiled, and others once they have `failed`.
        """
        if not (self.plain_forward and self.cases):
            return None
        if failed is None and session in self.dtype_refusals:
            return self.dtype_refusals[session]
        sets = [self.cases[0][0], *([] if failed is None else [failed])]
        reason = self.plain_forward.refusal(session, sets, compares=failed is not None)
        refusal = Refused(reason) if reason else None
        self.dtype_refusals.setdefault(session, refusal)
        return refusal

    def left_open(self, target: Target, values: Values, site: str) -> Unjudgeable | None:
        """Say why a wrong number is no fault, if the framework's docs define no result for it."""
        reasons = []

        def call(node: Node, arguments: Sequence[Any]) -> Any:
            arrays = [x.numpy() if isinstance(x, Tensor) else x for x in arguments]
            reasons.append(target.leaves_open(node, arrays))
            if site == "backward" and meets_a_boundary(node, arguments):
                reasons.append("the op lands on the boundary of one of its comparisons")
            return call_reference(node, arguments)

        calls = each_call(self.runnable) if isinstance(self.runnable, Structure) else ()
        for index, structure in enumerate(calls):
            # Only the backend knows the arguments of the ops that follow a random op.
            program = structure.program
            random = program.downstream(structure.draws)
            nodes = tuple(node for node in program.nodes if random.isdisjoint(node.results))
            program = replace(program, nodes=nodes, outputs=())
            with np.errstate(all="ignore"):
                for own in structure.samples(values_of_call(values, index)):
                    interpret(
                        program,
                        {x.name: Tensor(x.holding(own[x.name])) for x in program.inputs},
                        call,
                    )
        return next((Unjudgeable(reason) for reason in reasons if reason), None)

    def with_convention(self, failure: Failure, target: Target) -> Failure:
        """Say so if the numbers in the message are not those that the backend itself shows."""
        if failure.miss and failure.miss.key in conjugated_keys(self.runnable, target.convention):
            remark = f"{target.name} itself gives the conjugates of these numbers"
            return replace(failure, message=f"{failure.message}; {remark}")
        return failure

    def run(
        self, session: Session, mode: Mode, earlier: Sequence[Values] = (), fresh: bool = True
    ) -> Iterator[Trial]:
        """Yield a trial for each case. An error stops the rest only if it hits the first case."""
        start, runnable = 0, self.runnable
        # Unless `fresh`, the same runnable has just run, and its module is to stay loaded.
        if fresh and (refusal := self.refusal_of_dtypes(session)):
            yield Trial(Case(runnable, mode, self.cases[0][0]), refusal)
            return
        # A missing derivative is a plain error in eager mode, but can crash other modes.
        is_risky = runnable.derivative != Derivative.REVERSE and not session.target.compiles_eagerly
        if is_risky and self.cases and (refusal := self.refusal_in_eager(session, mode)):
            yield Trial(Case(runnable, mode, self.cases[0][0]), refusal)
            return
        while start < len(self.cases):
            cases = self.cases[start:]
            sets = [*earlier, *(values for values, _ in cases)]
            observations = session.observe(runnable, mode, sets, fresh)
            for index, observation in enumerate(observations[len(earlier) :]):
                values, expectation = cases[index]
                case = Case(runnable, mode, values, tuple(sets[: len(earlier) + index]))
                if observation.run_error and (
                    refusal := _refusal(observation) or self.refusal_in_eager(session, mode)
                ):
                    yield Trial(case, refusal)
                elif runnable.usage.changed and any(x.get("raised") for x in observation.evidence):
                    yield Trial(case, _CHANGE_NOTICED)
                else:
                    outcome = judge(self.oracle, values, expectation, observation)
                    if self.plain_forward and (error := observation.run_error):
                        general = replace(error, detail=without_dtypes(error.detail))
                        site = run_error_failure(general).site
                        outcome = replace(run_error_failure(error), site=site)
                    if isinstance(outcome, Failure) and outcome.kind in _WRONG_NUMBERS:
                        outcome = self.left_open(session.target, values, outcome.site) or outcome
                    if isinstance(outcome, Failure):
                        outcome = self.with_convention(outcome, session.target)
                    if isinstance(outcome, Failure) and (fresh or observation.run_error):
                        refusal = self.refusal_of_dtypes(session, values)
                        if refusal:
                            yield Trial(case, refusal)
                            return
                    unproven = missing_evidence(runnable, mode, observation)
                    notes = (*observation.notes, *structure_notes(runnable.eager, observation))
                    yield Trial(case, outcome, unproven, notes, observation.unrepeated)
            done = len(observations) - len(earlier)
            if done <= 0 or (start + done == 1 and observations[-1].run_error):
                return
            start += done
