"""Parse a file into YAML nodes within size limits, and explain syntax errors."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from gradspec.errors import unknown
from gradspec.spec.place import BadSpecs, Place, SpecError, capped

MAX_DEPTH = 40
TAG = "tag:yaml.org,2002:"
_TAGS = {TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")}
_TOO_DEEP = f"nested over the limit of {MAX_DEPTH} levels"
_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]|[\u200b\ufeff]")
_LINE_END = re.compile(r"\r\n?")


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    DEFAULT_SCALAR_TAG = "?"  # This tells a written `!!str` from no tag.


@dataclass(frozen=True)
class FileKind:
    """What a file should contain, and how large it may be, also with its aliases expanded."""

    name: str
    needs: str
    max_bytes: int
    max_values: int


def place_of(mark: Any, file: str) -> Place:
    return Place(file, mark.line + 1, mark.column + 1)


def read_source(path: Path, file_kind: FileKind) -> str:
    """Read a file as text, or raise `SpecError`."""
    try:
        with path.open("rb") as file:
            raw = file.read(file_kind.max_bytes + 1)
    except OSError as error:
        raise SpecError(Place(str(path)), f"cannot read the file: {error.strerror}") from None
    if len(raw) > file_kind.max_bytes:
        cause = f"the file is over the limit of {file_kind.max_bytes:,} bytes"
        raise SpecError(Place(str(path)), cause)
    encoding = json.detect_encoding(raw)  # YAML and JSON detect encodings by the same rule.
    try:
        text = _LINE_END.sub("\n", raw.decode(encoding))
    except UnicodeDecodeError as error:
        place = _end_of(error.object[: error.start].decode(encoding, "replace"), str(path))
        raise SpecError(place, "the file is not UTF-8 or UTF-16 text; save it as UTF-8") from None
    # PyYAML treats a tab in a blank line, or before a comment, as indentation and rejects it.
    return re.sub(r"(?m)^[ \t]++(?=#|$)", lambda blank: " " * len(blank[0]), text)


def parse(source: str, file: str, file_kind: FileKind) -> yaml.Node:
    """Parse one YAML document, or raise `SpecError` or `BadSpecs`."""
    try:
        _check_limits(source, file, file_kind)
        roots = [root for root in yaml.compose_all(source, _Loader) if root.value != ""]
    except yaml.MarkedYAMLError as error:
        raise BadSpecs(capped(_syntax_errors(error, source.splitlines(), file))) from None
    except yaml.reader.ReaderError as error:
        place = _end_of(source.partition(chr(error.character))[0], file)
        raise SpecError(place, f"not valid YAML: {error.reason}") from None
    if not roots:
        cause = f"the file is empty; a {file_kind.name} needs {file_kind.needs}"
        raise SpecError(Place(file), cause)
    if len(roots) > 1:
        cause = f"a file holds one {file_kind.name}; this is a second"
        raise SpecError(place_of(roots[1].start_mark, file), cause)
    root: yaml.Node = roots[0]
    return root


def _end_of(text: str, file: str) -> Place:
    return Place(file, text.count("\n") + 1, len(text) - text.rfind("\n"))


def _check_limits(source: str, file: str, file_kind: FileKind) -> None:
    """Check the limits on the parser's events, since the C composer has no recursion limit."""
    values = characters = deepest = 0
    enclosing: list[tuple[str | None, int, int, int]] = []
    """For each open collection, its anchor and the three counts at its start."""
    anchors: dict[str | None, tuple[int, int, int]] = {}
    """The number of values, characters and levels that each anchor expands to."""

    def refusal(cause: str) -> SpecError:
        return SpecError(place_of(event.start_mark, file), cause)

    for event in yaml.parse(source, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            if event.anchor:
                anchors[event.anchor] = (1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            enclosing.append((event.anchor, values, characters, deepest))
            values, deepest = values + 1, len(enclosing)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, *before = enclosing.pop()
            anchors[anchor] = (values - before[0], characters - before[1], deepest - len(enclosing))
            deepest = max(deepest, before[2])
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, *_ in enclosing):
                raise refusal("aliases cannot refer to a part that holds them")
            if event.anchor not in anchors:
                raise refusal(unknown("anchor", str(event.anchor), filter(None, anchors)))
            more = anchors[event.anchor]
            values, characters = values + more[0], characters + more[1]
            deepest = max(deepest, len(enclosing) + more[2])
        elif isinstance(event, yaml.DocumentStartEvent):
            values += 1
        if (tag := getattr(event, "tag", None)) and tag not in _TAGS:
            raise refusal(f"the tag {tag.replace(TAG, '!!')} has no meaning here; remove it")
        if deepest > MAX_DEPTH:
            raise refusal(_TOO_DEEP)
        if values > file_kind.max_values:
            cause = f"over the limit of {file_kind.max_values:,} values, with aliases expanded"
            raise refusal(cause)
        if characters > file_kind.max_bytes:
            raise refusal(f"aliases expand it over the limit of {file_kind.max_bytes:,} bytes")


def _syntax_errors(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Iterator[SpecError]:
    place, began = place_of(error.problem_mark, file), error.context_mark
    rows = [place.line - 1, place.line - 2, *([began.line] if began else [])]
    line = lines[place.line - 1] if place.line <= len(lines) else ""
    if _indenting_tab(line):
        for row, other in enumerate(lines, 1):
            if tab := _indenting_tab(other):
                yield SpecError(Place(file, row, tab.end()), "a tab cannot indent YAML; use spaces")
    elif "nesting depth" in str(error.problem):  # The scanner reads ahead of the events.
        yield SpecError(place, _TOO_DEEP)
    elif line.lstrip().startswith("```"):
        yield SpecError(place, "a Markdown code fence is not YAML; remove the lines with ```")
    elif odd := _odd_space(lines, [row for row in rows if 0 <= row < len(lines)]):
        row, found = odd
        cause = f"this is a {unicodedata.name(found[0]).lower()}; YAML needs a plain space"
        yield SpecError(Place(file, row + 1, found.end()), cause)
    else:
        context = f" ({error.context} that starts on line {began.line + 1})" if began else ""
        needs_quotes = line[place.column - 1 : place.column] in ("[", "]", ":")
        hint = "; put quotes around text that has brackets or ': '" if needs_quotes else ""
        yield SpecError(place, f"not valid YAML: {error.problem}{context}{hint}")


def _indenting_tab(line: str) -> re.Match[str] | None:
    return re.match(r"[ -]*\t", line)


def _odd_space(lines: list[str], rows: list[int]) -> tuple[int, re.Match[str]] | None:
    return next(((row, found) for row in rows if (found := _ODD_SPACE.search(lines[row]))), None)
