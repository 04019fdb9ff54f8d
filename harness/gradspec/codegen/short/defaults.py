"""Leave out the arguments of an op call that only repeat the framework's defaults."""

import ast
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from gradspec.codegen.source import literal
from gradspec.errors import Unsupported
from gradspec.program.ir import Node
from gradspec.program.signature import signature

_MARKS = str.maketrans({"«": "Ѧ", "»": "Ѫ"})
"""Two letters that stand in for the marks around names, so that Python can parse the source."""
_UNMARKS = str.maketrans({"Ѧ": "«", "Ѫ": "»"})


def without_defaults(node: Node, write: Callable[[Node], str], omitted: Collection[str]) -> str:
    """Write a call without the inputs and options in `omitted` that are at their defaults.

    Only keyword arguments and the last positional ones can go. An option's argument is found by
    writing the call again with another value, since a template may be any function.
    """

    def parsed(call: Node) -> ast.expr:
        return ast.parse(write(call).translate(_MARKS), mode="eval").body

    call, op = parsed(node), signature(node.op)
    if not isinstance(call, ast.Call):
        return write(node)
    texts = _arguments(call)
    variants = [
        (literal(value), replace(node, options={**node.options, name: _other_than(value)}))
        for name, value in node.options.items()
        if name in omitted and value == op.options[name]
    ]
    variants += [
        ("None", replace(node, arguments=(*node.arguments[:n], 1.0, *node.arguments[n + 1 :])))
        for n, name in enumerate(op.inputs)
        if name in omitted and node.arguments[n] is None
    ]
    spare = set[int | str | None]()
    for default, variant in variants:
        try:
            other = parsed(variant)
        except (Unsupported, LookupError, TypeError, ValueError):
            continue  # The template computes something from this option.
        others = _arguments(other) if isinstance(other, ast.Call) else {}
        changed = [place for place in texts if texts[place] != others.get(place)]
        spare.update(changed if [texts[place] for place in changed] == [default] else ())
    call.keywords = [keyword for keyword in call.keywords if keyword.arg not in spare]
    while len(call.args) - 1 in spare:
        call.args.pop()
    return ast.unparse(call).translate(_UNMARKS)


def without_keywords(source: str, keywords: Collection[str]) -> str:
    """Remove keyword arguments such as "keepdims=False" from every call in `source`."""
    for keyword in map(re.escape, keywords):
        source = re.sub(rf", {keyword}(?=[,)])|(?<=\(){keyword}(, |(?=\)))", "", source)
    return source


def _arguments(call: ast.Call) -> dict[int | str | None, str]:
    places = [*enumerate(call.args), *((keyword.arg, keyword.value) for keyword in call.keywords)]
    return {place: ast.unparse(value) for place, value in places}


def _other_than(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    return (
        f"{value}_"
        if isinstance(value, str)
        else value + 1
        if isinstance(value, int | float)
        else 7
    )
