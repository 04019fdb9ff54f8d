"""Describe the options of an op for `gradspec list`: the type of each, and what is drawn."""

import re
from collections.abc import Iterator

from gradspec.program.limits.options import option_type
from gradspec.program.signature import signature
from gradspec.spec.loader import Spec
from gradspec.spec.model import ParamSpec

_FROM_AN_INPUT = {
    "axis_of": ("int", "an axis of {}"),
    "axes_of": ("int | tuple | None", "None, an axis or a tuple of axes of {}"),
    "permutation_of": ("tuple", "an order of the axes of {}"),
    "reshape_of": ("tuple", "a shape with the size of {}"),
    "subscript_of": ("tuple", "a subscript of {}"),
}


def option_lines(spec: Spec) -> Iterator[str]:
    """Yield a line for each option of the spec's op, or else for each of its params."""
    body, op = spec.body, spec.op
    sources = {parameter: name for name, own, parameter in spec.passed_on() if own == op}
    for option in signature(op).options if op else body.params:
        name = sources.get(option, option)
        usual = body.params.get(name)
        rare = [entry.params[name] for entry in body.rarely if name in entry.params]
        kind = option_type(op, option) if op and not spec.defined else _type([usual, *rare])
        drawn = [_drawn(usual)] if usual else []
        drawn += [f"rarely {', or '.join(dict.fromkeys(map(_drawn, rare)))}"] if rare else []
        yield f"{option}: {'; '.join(filter(None, [kind, *drawn]))}"


def _type(params: list[ParamSpec | None]) -> str:
    """Return the types that the draws show, or nothing if one of them is an expression."""
    kinds: list[str] = []
    for param in filter(None, params):
        ends = [end.text for end in (param.min, param.max) if end]
        if param.choices:
            kinds += ["None" if x is None else type(x).__name__ for x in param.choices]
        elif ends and all(re.fullmatch(r"[-+.e\d]+", end) for end in ends):
            kinds.append("int" if all(re.fullmatch(r"-?\d+", end) for end in ends) else "float")
        elif way := next((way for way in _FROM_AN_INPUT if getattr(param, way)), None):
            kinds += _FROM_AN_INPUT[way][0].split(" | ")
        else:
            return ""
        kinds += ["tuple"] if param.per_axis else []
    return " | ".join(dict.fromkeys(kinds))


def _drawn(param: ParamSpec) -> str:
    if param.min and param.max:
        text = f"from {param.min.text} to {param.max.text}"
    elif param.choices or param.one_of or param.value:
        formulas = filter(None, (*(param.one_of or ()), param.value))
        written = [*map(repr, param.choices or ()), *(" ".join(x.text.split()) for x in formulas)]
        *others, last = dict.fromkeys(written)
        text = f"{', '.join(others)} or {last}" if others else last
    else:
        way = next(way for way in _FROM_AN_INPUT if getattr(param, way))
        text = _FROM_AN_INPUT[way][1].format(getattr(param, way).text)
    return f"{text}, or a tuple of {param.per_axis.text} of those" if param.per_axis else text
