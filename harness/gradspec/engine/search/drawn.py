"""A drawn structure with its value sets, and the variations of it that a search may need."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.tally import ANY_INPUT
from gradspec.generate.structures import Drawn
from gradspec.generate.values import BATCH, PLAIN_BATCH, fill, recipes_of_turn
from gradspec.oracle.failure import Failure
from gradspec.program.capture.probes import with_probes
from gradspec.program.case import Plan, Structure, Values
from gradspec.program.ir import Node, fresh_name
from gradspec.program.modes import Mode
from gradspec.program.script import Runnable
from gradspec.spec.lowering import flatten

_REDRAWS = 2


class _CoveringBatch(CaseBatch):
    """If ordinary values fail already, the others would only repeat that, and failures are slow."""

    def run(
        self, session: Session, mode: Mode, earlier: Sequence[Values] = (), fresh: bool = True
    ) -> Iterator[Trial]:
        for number, trial in enumerate(super().run(session, mode, earlier, fresh)):
            yield trial
            if not number and isinstance(trial.outcome, Failure):
                return


class DrawnCases:
    """A drawn setup, whose values and truth are made when a mode first needs them."""

    def __init__(
        self, drawn: Drawn, optional: Collection[str] = (), turn: int | None = None
    ) -> None:
        """With a `turn` it runs ordinary values and only that turn's other recipes."""
        self.drawn = drawn
        self.runnable = drawn.structure
        self.optional = optional
        self.turn = turn

    @cached_property
    def modest(self) -> "DrawnCases | None":
        """The same without gradients for optional inputs, which frameworks often refuse."""
        structure, inputs = self.runnable, self.drawn.instance.inputs
        if not isinstance(structure, Structure):
            return None
        optional = {x.name for name in self.optional for x in flatten(inputs[name])}
        kept = set(structure.differentiated) - optional
        if not kept or kept == set(structure.differentiated):
            return None
        stopped = (replace(x, differentiated=x.name in kept) for x in structure.program.inputs)
        program = replace(structure.program, inputs=tuple(stopped))
        drawn = replace(self.drawn, structure=replace(structure, program=program))
        return DrawnCases(drawn, turn=self.turn)

    @cached_property
    def batch(self) -> CaseBatch:
        return self._filled(self.runnable)

    @cached_property
    def witnessed(self) -> CaseBatch | None:
        return (
            self._filled(with_witness(self.runnable))
            if isinstance(self.runnable, Structure)
            else None
        )

    @cached_property
    def captured(self) -> list[CaseBatch]:
        """As a capture runs it: with the framework's dumps on, and with every gradient shown."""
        script = self.runnable.eager
        return [self._filled(replace(script, dumps=True)), self._filled(with_probes(script).script)]

    def can_show(self, inputs: Collection[str], mode: Mode) -> bool:
        """Whether running it could check the gradient of one of these inputs."""
        layouts = self.runnable.eager.layouts.values()
        is_split = any(isinstance(placement, int) for layout in layouts for placement in layout)
        return (
            not self.drawn.kind.is_extra
            and any(name in inputs for name in (ANY_INPUT, *self.runnable.checked))
            and not any(0 in x.shape for x in self.runnable.slots)
            and (is_split or "sharded" not in mode)
        )

    def _filled(self, runnable: Runnable) -> CaseBatch:
        recipes = PLAIN_BATCH if runnable.is_behaviour else BATCH
        batch = (_CoveringBatch if self.drawn.is_covering else CaseBatch)(runnable)
        wanted = list(enumerate(recipes))
        if self.turn is not None:
            wanted = [wanted[0], *(job for job in wanted if job[1] in recipes_of_turn(self.turn))]
        for attempt in range(1 + _REDRAWS):
            filled = {
                job: fill(runnable, job[1], (self.drawn.value_seed, job[0], attempt))
                for job in wanted
            }
            sets = {job: values for job, values in filled.items() if values}
            kept = dict(zip(sets, batch.add(list(sets.values())), strict=True))
            if not (wanted := [job for job in wanted if not kept.get(job)]):
                break
        return batch


def with_witness(structure: Structure) -> Structure:
    """The program times a gain, in one region.

    A region of linear ops saves nothing, so a checkpoint has no need to run it again. The gradient
    of the gain is the region's own result, which forces the rerun and shows what it gave.
    """
    program, output = structure.program, structure.used[0]
    gain, scaled = (fresh_name(name, program.names) for name in ("gain", "scaled"))
    inputs = (*program.inputs, replace(structure.types[output], name=gain, differentiated=True))
    nodes = (*program.nodes, Node("multiply", (output, gain), {}, (scaled,)))

    def renamed(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(scaled if name == output else name for name in names)

    return Structure(
        replace(program, inputs=inputs, nodes=nodes, outputs=renamed(program.outputs)),
        structure.dtype,
        renamed(structure.used),
        Plan(((0, len(nodes)),), structure.plan.placements),
        structure.usage,
    )
