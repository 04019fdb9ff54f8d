"""Tell a fault of a mode or a usage from a fault of an op, by running control ops.

A compiler that drops second derivatives breaks every op, and is still one fault. So a failure is
tried on simple ops in the same circumstances. If they fail the same way, its op is not to blame.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.engine.search.control_calls import FACTOR, SCALED, calls_for_controls
from gradspec.engine.search.update_controls import update_controls, updates_for_controls
from gradspec.findings.traits import CaseTraits
from gradspec.findings.update_traits import UPDATE_TRAITS
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Structure
from gradspec.program.constructs import Construct, CustomRule, Loop
from gradspec.program.domain import Domain
from gradspec.program.dtypes import WHOLE_DTYPES, Array, is_complex_dtype, is_inexact
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.ir import Input, Node, Program, needed_nodes
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.patterns import is_large, largest_size
from gradspec.program.steps import Placement
from gradspec.program.usage import Batch, Strides, Usage

T = TypeVar("T")
_VALUES = [1.5, 0.5, 2.0, 3.0, 1.25, 2.5, 0.75]
_FAILURES_NEEDED = 2
_USAGE = frozenset(["first call without gradients", "strided", "earlier call"])
_PROGRAM_FORMS = (*UPDATE_TRAITS, "overwritten input", "in place", "unused output")
"""The traits that each need their own control programs."""
_answers: WeakKeyDictionary[Session, dict[Hashable, Any]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Circumstances:
    """Everything about a case except its ops and values."""

    mode: Mode
    dtype: str
    usage: Usage = field(default_factory=Usage, compare=False)
    """The stack of transformations and the constructs, in the names of the control programs."""
    traits: frozenset[str] = frozenset()
    """The traits that the controls reproduce, with at most one of `_PROGRAM_FORMS`."""
    usage_key: str = ""
    """Stands for `usage`, which cannot be hashed."""
    size: int = 0
    """The number of elements, if the case has a large size."""

    @staticmethod
    def of(case: Case) -> "Circumstances | None":
        """Return None if nothing but the ops of the case could be at fault."""
        if not case.runnable.straight_nodes:
            return None
        found = CaseTraits(case).among(_USAGE.union(_PROGRAM_FORMS))
        form = [name for name in _PROGRAM_FORMS if name in found][:1]
        size = largest_size(case.runnable) if is_large(case.values) else 0
        if not (size or case.mode.parts or form or case.usage != Usage()):
            return None
        traits = (found & _USAGE).union(form)
        # The plan also remembers a partial input that shrinking has cut away.
        if "sharded" in case.mode and "partial" in case.structure.plan.placements.values():
            traits |= {"partial"}
        if is_complex_dtype(case.runnable.dtype) and "conjugated" in case.script.strides.values():
            traits |= {"conjugated"}
        if _has_a_constant_carry(case.structure):
            traits |= {"constant carry"}
        counts = (x.control for x in case.structure.constructs if isinstance(x, Loop) and x.control)
        if not all(case.values[name].all() for name in counts):
            traits |= {"no steps"}
        usage = _for_controls(case.structure)
        return Circumstances(case.mode, case.runnable.dtype, usage, traits, repr(usage), size)

    def controls(self) -> Iterator[Case]:
        def node(op: str, *arguments: str | float, out: str = "out", update: bool = False) -> Node:
            return Node(op, arguments, {}, (out,), in_place=update)

        positive = Domain(0, low_open=True)
        x = Input("x", (2, 2), domain=positive, differentiated="constant carry" not in self.traits)
        y = Input("y", (2,), domain=positive, differentiated="overwritten input" not in self.traits)
        if self.size:
            x, y = (replace(own, shape=(self.size,)) for own in (x, y))
        if self.traits.intersection(UPDATE_TRAITS):
            yield from (self.case(*own) for own in update_controls(self.traits, self.usage))
        elif "unused output" in self.traits:
            x = Input("x", (2, 2), domain=Domain(0), differentiated=True)
            for root in (node("sqrt", "x", out="root"), node("pow", "x", 0.5, out="root")):
                yield self.case((x,), (node("multiply", "x", 2.0), root), "root")
        elif "in place" in self.traits:
            for op in ("exp", "tanh", "sigmoid"):
                nodes = (node(op, "x", out="t"), node("multiply", "t", 2.0, update=True))
                yield self.case((x,), nodes)
        else:
            for op in ("multiply", "divide", "pow"):
                if "overwritten input" not in self.traits:
                    yield self.case((x, y), (node(op, "x", "y"),))
                    continue
                update = node("multiply", "y", 10.0, out="later", update=True)
                nodes_ = (node("add", "y", 1.0, out="t"), node(op, "x", "t"), update)
                yield self.case((x, y), nodes_, "later")

    def case(self, inputs: tuple[Input, ...], nodes: tuple[Node, ...], *unused: str) -> Case:
        placement: Placement = "partial" if "partial" in self.traits else 0
        plan = Plan(((0, len(nodes)),), {"x": placement})
        names = ("x", "g_out", "tangent_x") if "strided" in self.traits else ()
        names = () if any(call.strides for call in self.usage.calls) else names
        first_without_gradients = "first call without gradients" in self.traits
        layout: Strides = "conjugated" if "conjugated" in self.traits else "transposed"
        strides = dict.fromkeys(names, layout)
        usage = replace(
            self.usage, strides=strides, first_without_gradients=first_without_gradients
        )
        out = "out"
        if any(isinstance(construct, CustomRule) for construct in usage.constructs):
            out, nodes = "doubled", (*nodes, Node("multiply", ("out", 2.0), {}, ("doubled",)))
        if any(call.numbers for call in usage.calls):
            out, nodes = SCALED, (*nodes, Node("multiply", (out, FACTOR), {}, (SCALED,)))
        if any("y" in (call.differentiated or ()) for call in usage.calls):
            inputs = tuple(replace(x, differentiated=x.name != "y") for x in inputs)
        frozen = {*usage.unasked, *(x for x, own in usage.dtypes.items() if own in WHOLE_DTYPES)}
        inputs = tuple(replace(x, differentiated=False) if x.name in frozen else x for x in inputs)
        if is_complex_dtype(self.dtype):
            inputs = tuple(replace(x, domain=Domain(), is_complex=True) for x in inputs)
        program = Program(inputs, nodes, (out, *unused))
        structure = Structure(program, self.dtype, (out,), plan, usage)
        values = _values(structure)
        if "unused output" in self.traits:
            values["x"].flat[0] = 0
        if "no steps" in self.traits:
            values |= {
                x.name: np.zeros(x.shape, np.int64) for x in structure.slots if x.kind == "int"
            }
        doubled = {name: np.asarray(2 * x) if is_inexact(x) else x for name, x in values.items()}
        earlier = (doubled,) if "earlier call" in self.traits else ()
        return Case(structure, self.mode, values, earlier)


def _has_a_constant_carry(structure: Structure) -> bool:
    """Whether a loop starts from a state without a gradient, as a recurrent layer does."""
    live = {*structure.differentiated, *structure.program.downstream(structure.differentiated)}
    loops = (x for x in structure.constructs if isinstance(x, Loop))
    return any(live.isdisjoint(loop.pairs.values()) for loop in loops)


def _for_controls(structure: Structure) -> Usage:
    """Move a usage onto the controls, in which `out` comes from `x` and `y` and is like `x`."""
    usage, controls = structure.usage, [x.control for x in structure.constructs]

    def batch(own: Batch) -> Batch:
        inputs = {name: 0 for name in own.inputs if name in controls}
        inputs |= {"x": 0} if any(x.name in own.inputs for x in structure.program.inputs) else {}
        return Batch(2, inputs, None if own.seeds is None else 0, own.is_last_in_results)

    def construct(own: Construct) -> Construct:
        if isinstance(own, CustomRule):
            return replace(own, ops=("doubled",))
        if isinstance(own, Loop):
            scanned = ("y",) if own.scanned else ()
            length, pairs = 2 if own.control else min(own.length, 2), {"out": "x"}
            return replace(own, ops=("t", "out"), pairs=pairs, length=length, scanned=scanned)
        return replace(own, ops=("t", "out"), pairs={})

    batches, constructs = map(batch, usage.batches), map(construct, structure.constructs)
    usage = replace(usage, batches=tuple(batches), constructs=tuple(constructs))
    dtypes = {"y" if own in WHOLE_DTYPES else "x": own for own in structure.retyped.values()}
    usage = replace(usage, dtypes=dtypes, unasked=("y",) if structure.unasked else ())
    usage = updates_for_controls(structure, usage)
    usage = replace(usage, calls=calls_for_controls(structure))
    return replace(usage, strides={}, first_without_gradients=False)


def once_per_session(session: Session, key: Hashable, compute: Callable[[], T]) -> T:
    """Cache a result of the controls, which is the same for every spec that asks."""
    answers: dict[Hashable, T] = _answers.setdefault(session, {})
    if key not in answers:
        with session.own_hangs():
            answers[key] = compute()
    return answers[key]


def failing_control(
    session: Session, circumstances: Circumstances, symptom: tuple[str, str]
) -> tuple[Case, Failure] | None:
    """Return the first control that fails with this symptom, if enough do and none passes.

    A control that also fails without the circumstances says nothing about them.
    """
    failed = []
    try:
        controls = list(circumstances.controls())
    except SHAPE_ERRORS:  # Not every usage can be moved onto another program.
        return None
    for case in controls:
        outcome = _outcome(session, case)
        if isinstance(outcome, Agreement):
            return None
        is_alike = isinstance(outcome, Failure) and outcome.symptom == symptom
        if is_alike and isinstance(_outcome(session, _without_circumstances(case)), Agreement):
            failed.append((case, cast(Failure, outcome)))
    return failed[0] if len(failed) >= _FAILURES_NEEDED else None


def adds_a_fault(session: Session, mode: Mode, dtype: str) -> bool:
    """Whether the ops that the generator puts around a spec's own are wrong by themselves."""
    nodes = (Node("subtract", (0.0, "x"), {}, ("t",)), Node("multiply", ("t", 3.0), {}, ("out",)))
    plain = Circumstances(mode, dtype)
    case = plain.case((Input("x", (2, 2), differentiated=True),), nodes)
    return once_per_session(session, plain, lambda: isinstance(_outcome(session, case), Failure))


def _values(structure: Structure) -> dict[str, Array]:
    """Give each tensor different values, or the tangent of a quotient would be zero."""
    pools: dict[str, Sequence[float]] = {"float": _VALUES, "int": [2], "bool": [True, False]}
    pools |= {"int64": [2.0, 3.0], "int32": [2.0, 3.0]}

    def pool(x: Input) -> Sequence[complex]:
        if x.is_complex:
            return list(map(complex, _VALUES, _VALUES[::-1]))
        return [1.0] if x.passed_as == "bool" else pools[x.passed_as or x.kind]

    slots = enumerate(structure.slots)
    return {x.name: np.resize(np.roll(pool(x), n), x.shape) for n, x in slots}


def _without_circumstances(case: Case) -> Case:
    old = case.structure
    nodes = (replace(node, in_place=False) for node in needed_nodes(old.program.nodes, old.used))
    small = (replace(x, shape=tuple(min(n, 2) for n in x.shape)) for x in old.program.inputs)
    inputs = tuple(small) if is_large(case.values) else old.program.inputs
    program = replace(old.program, inputs=inputs, nodes=tuple(nodes), outputs=old.used)
    structure = Structure(program, old.dtype, old.used, Plan())
    return Case(structure, Mode(), _values(structure))


def _outcome(session: Session, case: Case) -> object:
    batch = CaseBatch(case.runnable)
    batch.add([case.values])
    return next((trial.outcome for trial in batch.run(session, case.mode, case.earlier)), None)
