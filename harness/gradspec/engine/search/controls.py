"""Telling a fault of a mode or a usage from the fault of an op.

A compiler that drops second derivatives spoils every op, and is still one fault. So a failure is
tried on plain ops in the same circumstances. If they all fail alike, its own op is not to blame.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Plan, Structure
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input, Node, Program, needed_nodes
from gradspec.program.modes import Mode
from gradspec.program.steps import Placement
from gradspec.program.usage import Derivative, Usage

T = TypeVar("T")
_VALUES = [1.5, 0.5, 2.0, 3.0, 1.25, 2.5, 0.75]
_NEEDED = 2
_answers: WeakKeyDictionary[Session, dict[Hashable, Any]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Circumstances:
    """All that a case holds beside its ops and values."""

    mode: Mode
    dtype: str
    derivative: Derivative
    first_without_gradients: bool
    is_strided: bool
    is_partial: bool
    extra: str
    """ "overwritten input", "updated result", "unused output", or nothing."""
    earlier_calls: int

    @staticmethod
    def of(case: Case) -> "Circumstances | None":
        """None if there is nothing but its ops that could be at fault."""
        if not case.runnable.straight_nodes:
            return None
        script, usage = case.script, case.usage
        extras = {
            "overwritten input": script.overwritten,
            "updated result": script.changes_in_place,
            "unused output": case.runnable.idle_nodes,
        }
        extra = next((name for name, holds in extras.items() if holds), "")
        if not (case.mode.parts or extra or usage != Usage()):
            return None
        return Circumstances(
            case.mode,
            case.runnable.dtype,
            usage.derivative,
            usage.first_without_gradients,
            bool(script.strides),
            "sharded" in case.mode and "partial" in case.structure.plan.placements.values(),
            extra,
            min(len(case.earlier), 1),
        )

    def controls(self) -> Iterator[Case]:
        def node(op: str, *arguments: str | float, out: str = "out", update: bool = False) -> Node:
            return Node(op, arguments, {}, (out,), in_place=update)

        positive = Domain(0, low_open=True)
        x = Input("x", (2, 2), domain=positive, differentiated=True)
        y = Input("y", (2,), domain=positive, differentiated=self.extra != "overwritten input")
        if self.extra == "unused output":
            x = Input("x", (2, 2), domain=Domain(0), differentiated=True)
            for root in (node("sqrt", "x", out="root"), node("pow", "x", 0.5, out="root")):
                yield self.case((x,), (node("multiply", "x", 2.0), root), "root")
        elif self.extra == "updated result":
            for op in ("exp", "tanh", "sigmoid"):
                nodes = (node(op, "x", out="t"), node("multiply", "t", 2.0, update=True))
                yield self.case((x,), nodes)
        else:
            for op in ("multiply", "divide", "pow"):
                if not self.extra:
                    yield self.case((x, y), (node(op, "x", "y"),))
                    continue
                update = node("multiply", "y", 10.0, out="later", update=True)
                nodes_ = (node("add", "y", 1.0, out="t"), node(op, "x", "t"), update)
                yield self.case((x, y), nodes_, "later")

    def case(self, inputs: tuple[Input, ...], nodes: tuple[Node, ...], *unused: str) -> Case:
        placement: Placement = "partial" if self.is_partial else 0
        plan = Plan(((0, len(nodes)),), {"x": placement})
        names = ("x", "g_out", "tangent_x") if self.is_strided else ()
        usage = Usage(
            self.derivative, dict.fromkeys(names, "transposed"), self.first_without_gradients
        )
        program = Program(inputs, nodes, ("out", *unused))
        structure = Structure(program, self.dtype, ("out",), plan, usage)
        values = _values(structure)
        if self.extra == "unused output":
            values["x"][0, 0] = 0
        earlier = {name: 2 * array for name, array in values.items()}
        return Case(structure, self.mode, values, (earlier,) * self.earlier_calls)


def asked_once(session: Session, key: Hashable, ask: Callable[[], T]) -> T:
    """What controls show is the same for every spec, and every op meets such a fault."""
    answers: dict[Hashable, T] = _answers.setdefault(session, {})
    if key not in answers:
        with session.own_hangs():
            answers[key] = ask()
    return answers[key]


def failing_control(
    session: Session, circumstances: Circumstances, symptom: tuple[str, str]
) -> tuple[Case, Failure] | None:
    """The first plain op that fails with this symptom, if all do that can be judged.

    One that is wrong without the circumstances too says nothing about them.
    """
    failed = []
    for case in circumstances.controls():
        outcome = _outcome(session, case)
        if isinstance(outcome, Agreement):
            return None
        is_alike = isinstance(outcome, Failure) and outcome.symptom == symptom
        if is_alike and isinstance(_outcome(session, _plainly(case)), Agreement):
            failed.append((case, cast(Failure, outcome)))
    return failed[0] if len(failed) >= _NEEDED else None


def adds_a_fault(session: Session, mode: Mode, dtype: str) -> bool:
    """Whether the ops that the generator puts around a spec's own are wrong by themselves."""
    nodes = (Node("subtract", (0.0, "x"), {}, ("t",)), Node("multiply", ("t", 3.0), {}, ("out",)))
    plain = Circumstances(mode, dtype, Derivative.REVERSE, False, False, False, "", 0)
    case = plain.case((Input("x", (2, 2), differentiated=True),), nodes)
    return asked_once(session, plain, lambda: isinstance(_outcome(session, case), Failure))


def _values(structure: Structure) -> dict[str, Array]:
    """They differ from tensor to tensor, or the tangent of a quotient would be zero."""
    return {x.name: np.resize(np.roll(_VALUES, n), x.shape) for n, x in enumerate(structure.slots)}


def _plainly(case: Case) -> Case:
    old = case.structure
    nodes = (replace(node, in_place=False) for node in needed_nodes(old.program.nodes, old.used))
    program = replace(old.program, nodes=tuple(nodes), outputs=old.used)
    structure = Structure(program, old.dtype, old.used, Plan())
    return Case(structure, Mode(), _values(structure))


def _outcome(session: Session, case: Case) -> object:
    batch = CaseBatch(case.runnable)
    batch.add([case.values])
    return next((trial.outcome for trial in batch.run(session, case.mode, case.earlier)), None)
