"""Draw a program's plan: the regions to recompute, and the placements of its inputs."""

from dataclasses import replace

from gradspec.generate.chooser import Chooser
from gradspec.program.ir import Input, Program
from gradspec.program.one_call import Plan
from gradspec.program.steps import Placement


def draw_plan(program: Program, choose: Chooser, has_partial_sums: bool) -> Plan:
    # An update that crosses the edge of a region is not done in place, so prefer one region.
    is_whole = choose.chance(70 if any(node.in_place for node in program.nodes) else 20)
    length = len(program.nodes)
    regions = ((0, length),) if is_whole or length == 1 else _regions(length, choose)
    placements = _placements(program, choose)
    if has_partial_sums:
        placements = _with_partial_sums(program, placements, choose)
    return Plan(regions, placements)


def draw_split_plan(program: Program, choose: Chooser) -> Plan:
    """Draw a plan that splits some input, for a structure that a sharded mode gets only once."""
    plan = draw_plan(program, choose, has_partial_sums=False)
    splittable = [x for x in program.inputs if x.shape]
    if not splittable or any(isinstance(x, int) for x in plan.placements.values()):
        return plan
    x = choose.pick(splittable)
    axis = choose.integer(0, len(x.shape) - 1)
    return replace(plan, placements={**plan.placements, x.name: axis})


def _with_partial_sums(
    program: Program, others: dict[str, Placement], choose: Chooser
) -> dict[str, Placement]:
    """Make some inputs partial sums. An op may act on the terms only if it is linear in them."""
    floats = [x.name for x in program.inputs if x.kind == "float"]
    summed = choose.subset(floats) if choose.chance(40) else [choose.pick(floats)]
    return {**(others if choose.chance(25) else {}), **dict.fromkeys(summed, "partial")}


def _regions(length: int, choose: Chooser) -> tuple[tuple[int, int], ...]:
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
            # Data parallelism: split every input whose first size equals the lead's.
            batched = [x for x in splittable if x.shape[0] == lead.shape[0]]
            placements = {x.name: 0 for x in batched}
    return placements
