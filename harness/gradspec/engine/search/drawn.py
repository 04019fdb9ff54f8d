"""A drawn structure with its value sets, and the variations of it that a search may need."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch, Trial
from gradspec.engine.search.large import SIZE_EXTRAS, large_batch
from gradspec.engine.tally import ANY_INPUT
from gradspec.generate.discrete import with_controls
from gradspec.generate.masks import MASK_RECIPES, fill_masked
from gradspec.generate.structures import Drawn
from gradspec.generate.values import BATCH, PLAIN_BATCH, fill, recipes_of_turn
from gradspec.oracle.failure import Failure
from gradspec.program.capture.probes import with_probes
from gradspec.program.case import Structure, Values
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.ir import Node, fresh_name
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.script import Runnable
from gradspec.spec.lowering import flatten

_REDRAWS = 2


class _CoveringBatch(CaseBatch):
    """Stops if the ordinary values fail. The others would fail too, and that is slow to judge."""

    def run(
        self, session: Session, mode: Mode, earlier: Sequence[Values] = (), fresh: bool = True
    ) -> Iterator[Trial]:
        for number, trial in enumerate(super().run(session, mode, earlier, fresh)):
            yield trial
            if not number and isinstance(trial.outcome, Failure):
                return


class DrawnCases:
    """A drawn runnable. Its values and their truth are computed when a mode first needs them."""

    def __init__(
        self, drawn: Drawn, optional: Collection[str] = (), turn: int | None = None
    ) -> None:
        """With a `turn`, run only the ordinary values and that turn's special recipes."""
        self.drawn = drawn
        self.kind = drawn.kind
        self.runnable = drawn.structure
        self.optional = optional
        self.turn = turn

    def with_structure(self, structure: Structure) -> "DrawnCases":
        return DrawnCases(replace(self.drawn, structure=structure), turn=self.turn)

    @cached_property
    def without_optional_gradients(self) -> "DrawnCases | None":
        """Return a copy without gradients for optional inputs, which frameworks often refuse."""
        structure, inputs = self.runnable, self.drawn.instance.inputs
        if not isinstance(structure, Structure):
            return None
        optional = {x.name for name in self.optional for x in flatten(inputs[name])}
        kept = set(structure.differentiated) - optional
        if not kept or kept == set(structure.differentiated):
            return None
        stopped = (replace(x, differentiated=x.name in kept) for x in structure.program.inputs)
        program = replace(structure.program, inputs=tuple(stopped))
        return self.with_structure(replace(structure, program=program))

    @cached_property
    def batch(self) -> CaseBatch:
        return self._filled(self.runnable)

    @cached_property
    def forcing_recompute(self) -> CaseBatch | None:
        runnable = self.runnable
        if not isinstance(runnable, Structure) or runnable.constructs:
            return None
        try:
            return self._filled(_with_gain(runnable))
        except SHAPE_ERRORS:  # Another call has other sizes, or the caller changes that output.
            return None

    @cached_property
    def captured(self) -> list[CaseBatch]:
        """The batches that a capture runs: one with graph dumps, and one with every gradient."""
        script = self.runnable.eager
        return [self._filled(replace(script, dumps=True)), self._filled(with_probes(script).script)]

    def can_check(self, inputs: Collection[str], mode: Mode) -> bool:
        """Whether running this structure could check the gradient of one of these inputs."""
        layouts = self.runnable.eager.layouts.values()
        is_split = any(isinstance(placement, int) for layout in layouts for placement in layout)
        return (
            not self.kind.is_extra
            and any(name in inputs for name in (ANY_INPUT, *self.runnable.checked))
            and not any(0 in x.shape for x in self.runnable.slots)
            and (is_split or "sharded" not in mode)
        )

    def _filled(self, runnable: Runnable) -> CaseBatch:
        if self.drawn.extra in SIZE_EXTRAS and isinstance(runnable, Structure):
            return large_batch(runnable, self.drawn.value_seed)
        recipes = PLAIN_BATCH if runnable.is_behaviour else (*BATCH, *MASK_RECIPES)
        batch = (_CoveringBatch if self.drawn.is_covering else CaseBatch)(runnable)
        wanted = list(enumerate(recipes))
        if self.turn is not None:
            # A spec has few structures besides its covering ones, and predicates need both values.
            ordinary = wanted[: 2 if self.drawn.extra or not self.drawn.is_covering else 1]
            special = (*recipes_of_turn(self.turn), [*MASK_RECIPES][self.turn % len(MASK_RECIPES)])
            wanted = [*ordinary, *(job for job in wanted if job[1] in special)]
        for attempt in range(1 + _REDRAWS):
            seed = self.drawn.value_seed
            filled = {job: _fill(runnable, job[1], (seed, job[0], attempt)) for job in wanted}
            sets = {job: values for job, values in filled.items() if values}
            if isinstance(runnable, Structure) and runnable.constructs:
                sets = {job: with_controls(runnable, own, job[0]) for job, own in sets.items()}
            kept = dict(zip(sets, batch.add(list(sets.values())), strict=True))
            if not (wanted := [job for job in wanted if not kept.get(job)]):
                break
        return batch


def _fill(runnable: Runnable, recipe: str, seed: Sequence[int]) -> Values | None:
    return (fill_masked if recipe in MASK_RECIPES else fill)(runnable, recipe, seed)


def _with_gain(structure: Structure) -> Structure:
    """Multiply the program's output by a new input, and put everything in one region.

    A region of linear ops saves nothing, so a checkpoint has no need to run it again. The gradient
    of the new input is the region's own result, which forces the rerun and reveals its value.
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
