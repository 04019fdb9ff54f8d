"""Keep the names of a script from clashing with the names that generated code uses for itself.

The emitter works on a copy of the script in which every tensor and function `x` is called `«x»`.
Every other identifier in the source is then the emitter's own, and needs no entry in any list.
`unmark_source` finally writes `x`, or `x_` if the emitter uses `x` too. Inside a string, as in the
key "gradient of x", the name never changes.
"""

import re
from collections.abc import Collection
from dataclasses import is_dataclass, replace
from typing import Any

from gradspec.program.script import Script
from gradspec.program.steps import Action

_NAME_FIELDS = frozenset(
    {
        *("name", "function", "of", "arguments", "parameters", "results", "inputs", "outputs"),
        *("cotangents", "tangents", "moved", "asides", "saved", "if_needed", "overwritten"),
        "on_copies",
        *("steps", "functions", "custom", "backward", "jvp", "types", "other_types"),
        *("otherwise", "control", "operands", "closed", "carries", "scanned"),
        *("variables", "calls"),
    }
)
"""The fields of a script and of its parts that hold names, directly or in further parts."""

_MARKED = re.compile("«([^»]*)»")
_TOKEN = re.compile(
    r"""'(?:[^'\\\n]|\\.)*' | "(?:[^"\\\n]|\\.)*" | \#.*  # A string or a comment.
    | \.\w+ | \d\w* | \w+=(?!=)  # An attribute, a number, or the keyword of an argument.
    | «(?P<marked>[^»]*)»
    | (?P<own>\w+(?:«[^»]*»)?)  # The emitter derives some names from the script's: `grad_«x»`.
    """,
    re.VERBOSE,
)


def marked(script: Script) -> Script:
    """Return a copy of the script with every name in marks."""
    copy: Script = _marked(script, {})
    return replace(
        copy,
        layouts={f"«{name}»": layout for name, layout in script.layouts.items()},
        strides={f"«{name}»": strides for name, strides in script.strides.items()},
    )


def _marked(value: Any, copies: dict[int, Any]) -> Any:
    """Mark the names in a part of a script. `copies` saves copying a shared table twice."""
    if isinstance(value, str):
        return value and f"«{value}»"
    if isinstance(value, tuple | frozenset):
        return type(value)(_marked(item, copies) for item in value)
    if value is None or isinstance(value, float):
        return value
    if id(value) in copies:
        return copies[id(value)]
    copy: Any
    if not is_dataclass(type(value)):
        copy = {f"«{name}»": _marked(item, copies) for name, item in value.items()}
    else:
        fields = _NAME_FIELDS.intersection(value.__dataclass_fields__)
        changes = {field: _marked(getattr(value, field), copies) for field in fields}
        if isinstance(value, Action) and "function" in value.options:
            changes["options"] = {**value.options, "function": f"«{value.options['function']}»"}
        copy = replace(value, **changes)
    copies[id(value)] = copy
    return copy


def unmarked(text: str) -> str:
    return text.replace("«", "").replace("»", "")


def own_names(source: str) -> set[str]:
    """Return the variables in marked source that do not come from the script."""
    return {unmarked(own) for _, own in set(_TOKEN.findall(source)) if own}


def unmark_source(source: str, taken: Collection[str]) -> str:
    """Remove the marks, adding underscores to each variable of the script that is in `taken`."""
    names, renamed = dict.fromkeys(_MARKED.findall(source)), dict[str, str]()
    for name in (name for name in names if name in taken):
        free = name
        while free in taken or free in names or free in renamed.values():
            free += "_"
        renamed[name] = free
    if renamed:
        source = _TOKEN.sub(lambda token: renamed.get(token["marked"], token[0]), source)
    return unmarked(source)
