"""Rewrite a reproducer's calls of an adapter as calls of the library, so that others can run it."""

import builtins
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gradspec.codegen.helpers import global_names, needed_helpers
from gradspec.codegen.source import indented
from gradspec.errors import Unsupported

_OP = re.compile(r"\bbackend\.ops\['(\w+)'\]")
_MEMBER = re.compile(r"\b(?:backend|self)\.(\w+)")
_CLASS = "Backend"


@dataclass(frozen=True)
class Excerpts:
    """What `excerpts.py` has read from the adapter's module."""

    imports: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The statements that bind each imported name."""
    folders: Mapping[str, str] = field(default_factory=dict)
    """For each imported name, the folder on `sys.path` that it comes from."""
    functions: Mapping[str, str] = field(default_factory=dict)
    """The library's name for each op that is one of its functions, such as "mx.linalg.inv"."""
    wrappers: Mapping[str, str] = field(default_factory=dict)
    """A lambda for each op that is one expression."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """The module's own constants and functions."""
    members: Mapping[str, str] | None = None
    """The source of the adapter's members, or None if none can be copied.

    It is empty for a member that does arithmetic, and so may hold the fault itself.
    """
    setup: Sequence[str] = ()
    has_state: bool = False
    """Whether the adapter has instance attributes."""


@dataclass(frozen=True)
class Rewritten:
    imported: Sequence[str]
    """The names that it needs from `Excerpts.imports`."""
    preamble: Sequence[str]
    lines: Sequence[str]


def with_own_names(lines: Sequence[str], excerpts: Excerpts, taken: Collection[str]) -> Rewritten:
    """Call the ops that are the library's functions by their names, unless a name is `taken`."""
    imported: dict[str, None] = {}

    def own(call: re.Match[str]) -> str:
        name = excerpts.functions.get(call[1])
        if not name or (root := name.partition(".")[0]) in taken:
            return call[0]
        imported[root] = None
        return name

    lines = [_OP.sub(own, line) for line in lines]
    return Rewritten([*imported], [], lines)


def without_the_adapter(
    lines: Sequence[str], helpers: Iterable[str], excerpts: Excerpts, taken: Collection[str]
) -> Rewritten:
    """Copy the members that the lines and their helpers call, or raise `Unsupported`."""
    named = with_own_names(lines, excerpts, taken)
    wrappers = {}

    def wrapper(call: re.Match[str]) -> str:
        if call[1] not in excerpts.wrappers:
            raise Unsupported(f"the op {call[1]} is the adapter's own code")
        wrappers[f"{call[1]}_op"] = excerpts.wrappers[call[1]]
        return f"{call[1]}_op"

    lines = [_OP.sub(wrapper, line) for line in named.lines]
    preamble = [
        *excerpts.setup,
        *_class_with_members("\n".join([*helpers, *lines]), excerpts),
        *(f"{name} = {text}" for name, text in wrappers.items()),
    ]
    made = {_CLASS, "backend", *wrappers}
    wanted = global_names("\n".join(preamble)) - made
    definitions, used = needed_helpers(excerpts.definitions, wanted)
    imported = [name for name in excerpts.imports if name in used or name in named.imported]
    # A class or a function of the adapter's module may be the very code that has the fault.
    copied = {
        name for name in used if not excerpts.definitions.get(name, "def ").startswith("def ")
    }
    if used - {*copied, *imported, *dir(builtins)} or "super" in used or used & {*taken, *made}:
        raise Unsupported("the adapter's members need more of its module")
    return Rewritten(imported, [*definitions, *preamble], lines)


def _class_with_members(text: str, excerpts: Excerpts) -> list[str]:
    members = excerpts.members
    if members is None or (excerpts.has_state and "__init__" not in members):
        raise Unsupported("the adapter's class cannot be copied")
    needed = [*dict.fromkeys([*({"__init__"} & members.keys()), *_MEMBER.findall(text)])]
    for name in needed:
        if name == "ops" or members.get(name) == "":
            raise Unsupported(f"the adapter's {name} cannot be copied")
        # Any other name is an instance attribute, or a method that does nothing by default.
        needed += [x for x in _MEMBER.findall(members.get(name, "")) if x not in needed]
    body = indented([source for name, source in members.items() if name in needed])
    return [f"class {_CLASS}:", *body, f"backend = {_CLASS}()"]
