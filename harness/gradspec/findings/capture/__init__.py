"""Record a case's graph, the tensors at each vertex, and the op at which it first goes wrong.

A capture runs the case again after it has been judged, so it cannot change a verdict.
"""

from dataclasses import replace

from gradspec.backends.session import Session
from gradspec.findings.capture.failing_step import FailingStep, fault_of
from gradspec.findings.capture.measuring import Measurer, Variant
from gradspec.findings.capture.record import Capture, Direction, Divergence, Flow
from gradspec.findings.capture.wrong_numbers import WrongNumbers
from gradspec.findings.severity import LOUD_KINDS
from gradspec.oracle.failure import Failure
from gradspec.program.capture.dataflow import GRADIENT, Dataflow, Place
from gradspec.program.case import Case, Structure
from gradspec.program.observation import Observation
from gradspec.program.patterns import is_large
from gradspec.program.usage import Derivative, Usage

__all__ = ["Capture", "capture"]


def capture(session: Session, case: Case, outcome: object) -> Capture:
    failure = outcome if isinstance(outcome, Failure) else None
    if isinstance(case.runnable, Structure) and is_large(case.values):
        return _graph_alone(case, failure, "at this size, intermediates are not recorded")
    if not case.usage.is_basic:
        return _graph_alone(
            case, failure, "inside these transformations, intermediates cannot be read"
        )
    return _Capturer(Measurer(session, case, failure)).capture()


def _graph_alone(case: Case, failure: Failure | None, why: str) -> Capture:
    """Record the straight program. Inside a transformation or a loop, no tensor can be read."""
    graph = Dataflow(case.structure.used_as(Usage()).eager)
    divergence = Divergence(f"No op is marked: {why}.")
    if failure and len(graph.calls) == 1:
        (call,) = graph.calls
        divergence = Divergence(f"{call.op} is the only op.", call.results[0])
    return Capture(graph.vertices, {}, divergence=divergence if failure else None)


class _Capturer:
    def __init__(self, measurer: Measurer) -> None:
        self.measurer, self.graph = measurer, measurer.graph
        self.case, self.failure = measurer.case, measurer.failure
        self.is_one_op = len(self.case.runnable.straight_nodes) == 1
        self.notes: list[str] = []

    def capture(self) -> Capture:
        measurer, failure, plain = self.measurer, self.failure, Observation()
        is_reverse = self.case.usage.derivative == Derivative.REVERSE
        if is_reverse and not (failure and failure.kind in LOUD_KINDS):
            plain = measurer.observe(replace(self.graph.script, dumps=True))
            self.note_error("the framework's graphs", plain)
        variant = measurer.detailed(values=not self.is_one_op)
        detailed = self.detailed_run(variant) if not failure or failure.observed else None
        flows = dict(measurer.compared(*(detailed or (variant, plain))))
        divergence = self.divergence(failure, flows, bool(detailed)) if failure else None
        gradients = {place.vertex: flow for place, flow in flows.items() if place.what == GRADIENT}
        others = {place: flow for place, flow in flows.items() if place.what != GRADIENT}
        notes = tuple(self.notes)
        return Capture(self.graph.vertices, gradients, plain.dumps, notes, others, divergence)

    def note_error(self, what: str, observation: Observation) -> None:
        if observation.run_error:
            self.notes.append(f"{what} could not be captured: {observation.run_error.message}")

    def detailed_run(self, variant: Variant) -> tuple[Variant, Observation] | None:
        """Run with all intermediates. If that fails, try with only those that matter most."""
        measurer = self.measurer
        if measurer.shows_fault(whole := measurer.observe(variant.script)):
            return variant, whole
        lost, found = "the intermediates", None
        if not (self.is_one_op or self.case.usage.derivative.is_forward):
            is_forward = bool(self.failure and self.failure.site == "forward")
            variant = measurer.detailed(values=is_forward, gradients=not is_forward)
            if measurer.shows_fault(fewer := measurer.observe(variant.script)):
                lost = f"the intermediate {'gradients' if is_forward else 'values'}"
                found = variant, fewer
        self.note_error(lost, whole)
        if not whole.run_error:
            self.notes.append(f"{lost} are left out, since reading them changed the result")
        return found

    def divergence(
        self, failure: Failure, flows: dict[Place, Flow], is_detailed: bool
    ) -> Divergence:
        wrong = tuple(self.measurer.wrong_in_verdict())
        if self.is_one_op:
            found = self.at_the_only_op(failure, wrong)
        elif not failure.observed or failure.kind == "mutation":
            found = FailingStep(self.measurer, failure).divergence()
        elif is_detailed:
            found = WrongNumbers(self.measurer, flows).divergence()
        else:
            found = Divergence(
                "No op is marked: the fault could not be repeated with the intermediates read."
            )
        if found.vertex is not None and not (found.differs or wrong):
            return replace(found, reason=f"{found.reason} There are no values to compare.")
        return replace(found, differs=found.differs or wrong)

    def at_the_only_op(self, failure: Failure, wrong: tuple[Place, ...]) -> Divergence:
        (call,) = self.graph.calls
        is_backward = "backward" in (failure.site, failure.phase)
        is_backward &= not self.case.usage.derivative.is_forward
        direction: Direction = "backward" if is_backward else "forward"
        vertex = next((x.vertex for x in wrong if x.vertex in call.results), call.results[0])
        has_numbers = failure.observed and failure.kind != "mutation"
        fault = "gives wrong numbers" if has_numbers else fault_of(failure)
        return Divergence(f"{call.op} is the only op, and the program {fault}.", vertex, direction)
