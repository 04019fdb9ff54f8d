"""A case in the notation of specs, for people to read."""

from gradspec.program.case import Case
from gradspec.program.dtypes import Array
from gradspec.program.ir import Argument, Node
from gradspec.program.signature import signature

_ELEMENTS_SHOWN = 24


def listing(case: Case) -> list[str]:
    structure, plan = case.structure, case.structure.plan
    lines = []
    for x in structure.program.inputs:
        placement = plan.placement(x.name) if "sharded" in case.mode else "replicate"
        remarks = {"replicate": "", "partial": "  # a partial sum on each rank"}
        remark = remarks.get(str(placement), f"  # split along axis {placement}")
        lines.append(f"{x.name} = {_elements(case.values[x.name])}{remark}")
    for index, node in enumerate(structure.program.nodes):
        recomputed = "recompute" in case.mode and any(a <= index < b for a, b in plan.regions)
        lines.append(_statement(node) + "  # recomputed" * recomputed)
    return lines + [f"{g.name} = {_elements(case.values[g.name])}" for g in structure.cotangents]


def _elements(array: Array) -> str:
    def nested(part: object) -> str:
        if isinstance(part, list):
            return f"[{', '.join(map(nested, part))}]"
        return f"{part:.6g}" if isinstance(part, float) else str(part)

    return nested(array.tolist()) if 0 < array.size <= _ELEMENTS_SHOWN else f"<shape {array.shape}>"


def _statement(node: Node) -> str:
    def operand(argument: Argument) -> str:
        return f"[{', '.join(argument)}]" if isinstance(argument, tuple) else str(argument)

    arguments = [operand(argument) for argument in node.arguments]
    while node.arguments[len(arguments) - 1] is None:
        arguments.pop()
    defaults = signature(node.op).options
    options = [
        f"{name}={value!r}" for name, value in node.options.items() if value != defaults[name]
    ]
    return f"{', '.join(node.results)} = {node.op}({', '.join([*arguments, *options])})"
