"""Find the faults of an adapter that its description shows, without calling it."""

import difflib
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

import refgrad
from gradspec.backends.adapter.describe import MEMBERS, METHODS, OF_EXTRAS
from gradspec.errors import CannotRun, unknown
from gradspec.program.dtypes import parse_dtype

_REQUIRED = ("array", "numpy", "vjp")
_DISCRETE = re.compile(r"u?int\d*|bool")


def float_dtypes(names: Iterable[str]) -> tuple[list[str], list[str]]:
    """Return the float dtypes among the names, and a fault for each name that is unknown."""
    dtypes, faults = [], []
    for name in (name for name in names if not _DISCRETE.fullmatch(name)):
        try:
            dtypes.append(parse_dtype(name))
        except CannotRun as error:
            faults.append(f"dtypes: {error}")
    return list(dict.fromkeys(dtypes)), faults


def described_faults(description: Mapping[str, Any]) -> Iterator[str]:
    methods, faults = description["methods"], description["faults"]
    yield from faults.values()
    yield from _member_faults(description["members"], methods)
    dtypes, dtype_faults = float_dtypes(description["dtypes"])
    yield from dtype_faults
    if not (dtypes or dtype_faults or "dtypes" in faults):
        yield "dtypes names no float dtype"
    if not (description["ops"] or any(key.startswith("ops") for key in faults)):
        yield "ops is empty; gradspec.array_api_ops(namespace) gives those of the array API"


def unknown_ops(names: Iterable[str], defined: Container[str]) -> Iterator[str]:
    """These are no faults, since a spec of another run may define them."""
    for op in (op for op in names if op not in refgrad.OPS and op not in defined):
        yield f"ops: {unknown('op', op, refgrad.OPS)}"


def _member_faults(members: list[str], methods: list[str]) -> Iterator[str]:
    """Report missing and misspelt members. A misspelt one would silently turn its mode off."""
    others = [name for name in members if name not in MEMBERS and not name.startswith("_")]
    required = (*_REQUIRED, "local_shapes") if "distribute" in methods else _REQUIRED
    for absent in (x for x in MEMBERS if x not in (methods if x in METHODS else members)):
        if absent in OF_EXTRAS:  # The report lists the extras that need it as unsupported.
            continue
        is_required = absent in required
        alike = [name for name in others if sorted(name.lower()) == sorted(absent)]
        alike += difflib.get_close_matches(absent, others, 1, 0.6 if is_required else 0.8)
        if is_required:
            yield f"it does not define {absent}" + "".join(f"; is {x!r} meant?" for x in alike[:1])
        elif alike:
            yield f"{alike[0]!r} is never used; did you mean {absent!r}? If not, begin it with _"
