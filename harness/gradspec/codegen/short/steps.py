"""Leave out the steps and functions that a short reproducer does not need."""

from collections.abc import Sequence
from dataclasses import replace

from gradspec.codegen.names import unmarked
from gradspec.program.script import PROGRAM
from gradspec.program.steps import Block, Call, Function, Observe, Step, flattened

MAIN = f"«{PROGRAM}»"


def up_to(steps: Sequence[Step], last: Observe | None) -> list[Step]:
    """Return the steps up to and including `last`, or all of them."""
    kept: list[Step] = []
    for step in steps:
        is_last = any(inner is last for inner in flattened([step]))
        if is_last and isinstance(step, Block):
            step = replace(step, steps=tuple(up_to(step.steps, last)))
        kept.append(step)
        if is_last:
            break
    return kept


def without_forwarding(functions: dict[str, Function]) -> dict[str, Function]:
    """Merge the program with its recomputed region, if that is all that it calls."""
    main = functions.get(MAIN)
    match main and main.steps:
        case (Call(name, _, results),) if (
            unmarked(name) == "region1" and main and set(results) == set(main.results)
        ):
            region = functions.pop(name)
            types, *others = ({**main.types, **own} for own in (region.types, *region.other_types))
            merged = replace(main, steps=region.steps, marks=main.marks | region.marks)
            functions[MAIN] = replace(merged, types=types, other_types=tuple(others))
    return functions
