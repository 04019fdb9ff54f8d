"""Drawing structures: an instance of a spec, what is differentiated, and the plan for the modes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gradspec.generate.chooser import Chooser, derive_seed, draw
from gradspec.generate.instances import draw_instance
from gradspec.generate.numbers import with_python_number
from gradspec.program.case import Plan, Structure
from gradspec.program.ir import Input, Program
from gradspec.program.script import Setup
from gradspec.program.steps import Placement
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance
from gradspec.spec.place import Misfit, SpecError
from gradspec.spec.staging import Staging

_PER_RUN = 4
_ATTEMPTS = 12
_EMPTY_RUNS = 4


@dataclass(frozen=True)
class Drawn:
    instance: Instance | Staging
    structure: Setup
    value_seed: int


def draw_structures(
    spec: Spec, dtype: str, seed: int, count: int, pinned: Mapping[str, Any] | None = None
) -> list[Drawn]:
    return list(draw_lazily(spec, dtype, seed, count, pinned or {}))


def draw_lazily(
    spec: Spec, dtype: str, seed: int, count: int, pinned: Mapping[str, Any]
) -> Iterator[Drawn]:
    """The same for the same arguments, and a longer sequence starts with the shorter one.

    Raises `SpecError` if no draw fits.
    """
    done, misfits = 0, list[SpecError]()
    for run in range(count + _EMPTY_RUNS):
        if done >= count or (run >= _EMPTY_RUNS and not done):
            break
        build = partial(_draw_some, spec, dtype, pinned, min(count - done, _PER_RUN), misfits)
        drawn = draw(build, derive_seed(seed, spec.id, dtype, run))
        done += len(drawn)
        yield from drawn
    if not done:
        # The draw that got furthest says most about what is wrong.
        raise max(misfits, key=lambda misfit: misfit.place)


def _draw_some(
    spec: Spec,
    dtype: str,
    pinned: Mapping[str, Any],
    wanted: int,
    misfits: list[SpecError],
    choose: Chooser,
) -> list[Drawn]:
    drawn: list[Drawn] = []
    for _ in range(_ATTEMPTS):
        try:
            instance = draw_instance(spec, choose, pinned)
            structure: Setup = instance.structure(dtype)
            if isinstance(instance, Instance):
                structure = _draw_structure(spec, instance, dtype, choose, len(drawn))
        except SpecError as error:
            misfits.append(error)
            continue
        drawn.append(Drawn(instance, structure, choose.integer(0, 2**32)))
        if len(drawn) == wanted:
            break
    return drawn


def _draw_structure(
    spec: Spec, instance: Instance, dtype: str, choose: Chooser, position: int
) -> Structure:
    # By position and not by chance, because a compiled mode runs only the first few structures.
    program = (
        with_python_number(spec, instance, dtype, choose) if position == 1 else instance.program
    )

    def reached(names: list[str]) -> list[str]:
        return [name for name in instance.float_outputs if name in program.downstream(names)]

    differentiated = [x.name for x in program.inputs if x.differentiated]
    if not reached(differentiated):
        raise Misfit(spec.body.forward.place(), "no output depends on a differentiated input")
    if choose.chance(30) and reached(fewer := choose.subset(differentiated)):
        differentiated = fewer
    used = choose.subset(reached(differentiated)) if choose.chance(40) else reached(differentiated)
    inputs = tuple(replace(x, differentiated=x.name in differentiated) for x in program.inputs)
    program = replace(program, inputs=inputs)
    plan = Plan(_regions(len(program.nodes), choose), _placements(program, choose))
    return Structure(program, dtype, tuple(used), plan)


def _regions(length: int, choose: Chooser) -> tuple[tuple[int, int], ...]:
    if length == 1 or choose.chance(20):
        return ((0, length),)
    regions, start = [], choose.integer(0, length // 2)
    while start < length:
        stop = choose.integer(start + 1, length)
        regions.append((start, stop))
        start = choose.integer(stop, length)
    return tuple(regions)


def _placements(program: Program, choose: Chooser) -> dict[str, Placement]:
    def split(x: Input) -> int:
        return choose.integer(0, len(x.shape) - 1)

    placements: dict[str, Placement] = {}
    for x in program.inputs:
        if x.kind == "float" and choose.chance(15):
            placements[x.name] = "partial"
        elif x.shape and choose.chance(40):
            placements[x.name] = split(x)
    if (splittable := [x for x in program.inputs if x.shape]) and choose.chance(85):
        lead = choose.pick(splittable)
        placements[lead.name] = split(lead)
        if choose.chance(40):
            # Data parallelism: all that have the lead's first size are split along it.
            batched = [x for x in splittable if x.shape[0] == lead.shape[0]]
            placements = {x.name: 0 for x in batched}
    return placements
