"""The traits of a case that shares memory, or changes a tensor before its backward pass."""

from gradspec.program.case import Case, Structure
from gradspec.program.memory import ALIASED, OWN_FORM, STALE_VIEW, THROUGH_A_VIEW, VIEW_OP

CHANGED_INPUT, CHANGED_OUTPUT = "input changed before backward", "output changed before backward"
UPDATE_TRAITS = (
    *(CHANGED_INPUT, CHANGED_OUTPUT, ALIASED),
    *(VIEW_OP, THROUGH_A_VIEW, STALE_VIEW, OWN_FORM),
)
"""Of those that a case has, the first chooses its control programs."""


def update_traits(case: Case) -> set[str]:
    if not isinstance(structure := case.runnable, Structure):
        return set()
    changed, program = structure.usage.changed, structure.program
    if not changed or changed.name not in program.names:
        return structure.memory.traits
    is_output = changed.name in structure.memory.made_at
    return {*structure.memory.traits, CHANGED_OUTPUT if is_output else CHANGED_INPUT}
