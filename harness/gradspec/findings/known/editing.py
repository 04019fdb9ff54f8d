"""Edit the text of a known-failure file, and keep its encoding, line ends and comments."""

import codecs
import difflib
import json
import re
from collections.abc import Iterator, Sequence

from gradspec.findings.known.model import FORMAT
from gradspec.spec.document import Document

HEAD = [f"format: {FORMAT}", "known:"]
_QUOTED_OR_COMMENT = re.compile(r"""["](?:\\.|[^"\\])*"|'[^']*'|(?<!\S)(#.*)""")

Item = Sequence[str]
"""The lines of one item of a list, without its dash and indentation."""


def encoding_of(raw: bytes) -> str:
    """Return an encoding that decodes a byte order mark as a character, so that it is kept."""
    name = json.detect_encoding(raw).removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-le" if raw.startswith(codecs.BOM_LE) else f"{name}-be"
    return name


def has_block_lists(document: Document) -> bool:
    """Whether each section that has items is written with dashes, which `edited` needs."""
    starts = (document.values[name,] for name in ("known", "judged") if document.data.get(name))
    is_flow = document.lines[(root := document.values[()]).line - 1][root.column - 1 :][:1] == "{"
    return not is_flow and all(document.lines[x.line - 1].lstrip()[:1] == "-" for x in starts)


def listed(items: Sequence[Item], indent: int) -> Iterator[str]:
    for first, *others in items:
        yield f"{' ' * indent}- {first}"
        yield from (f"{' ' * indent}  {line}" for line in others)


def edited(
    old: str, document: Document | None, known: Sequence[Item], judged: Sequence[Item]
) -> str:
    """Append the `known` items, and replace the `judged` section if new items are given."""
    newline = "\r\n" if "\r\n" in old else "\r" if "\r" in old else "\n"
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", old)
    if lines and lines[-1].strip("\ufeff") and not lines[-1].endswith(("\n", "\r")):
        lines[-1] += newline
    margin = document.keys["format",].column - 1 if document else 0
    section = [" " * margin + "judged:", *listed(judged, margin + 2)] if judged else []
    if not document:
        return "".join([*lines, *(line + newline for line in [*HEAD, *listed(known, 2), *section])])
    edits: list[tuple[range, list[str]]] = []
    if known:
        stop = _section(document, lines, "known").stop
        edits.append((range(stop, stop), _appended(document, lines, known, margin)))
    if judged:
        own = _section(document, lines, "judged")
        edits.append((own, list(_with_comments([lines[n].rstrip("\r\n") for n in own], section))))
    for own, new in sorted(edits, key=lambda edit: (edit[0].start, edit[0].stop))[::-1]:
        lines[own.start : own.stop] = [line + newline for line in new]
    return "".join(lines)


def _section(document: Document, lines: Sequence[str], name: str) -> range:
    """Return the lines of a section, or an empty range at the end if it is missing."""
    starts = {key[0]: place.line - 1 for key, place in document.keys.items() if len(key) == 1}
    ends = (n for n, line in enumerate(lines) if re.match(r"(\.\.\.|---)\s", line))
    end = next((n for n in ends if n > starts["format"]), len(lines))
    start = starts.get(name, end)
    stop = min((n for n in starts.values() if n > start), default=end)
    # Comments just above the next key belong to that key.
    while start + 1 < stop < end and re.match(r"\s*(#|$)", lines[stop - 1]):
        stop -= 1
    return range(start, stop)


def _appended(
    document: Document, lines: list[str], items: Sequence[Item], margin: int
) -> list[str]:
    """Return the lines to append to `known`. If it is written as `[]`, remove that from `lines`."""
    if not (key := document.keys.get(("known",))):
        return [" " * margin + "known:", *listed(items, margin + 2)]
    if document.data["known"]:
        return list(listed(items, document.values["known",].column - 1))
    lines[key.line - 1] = re.sub(r":\s*(\[\s*\]|(?i:null)|~)", ":", lines[key.line - 1], count=1)
    return list(listed(items, margin + 2))


def _with_comments(old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    """Yield the new lines with the old comments. That of a removed line gets a line of its own."""
    comments = ["".join(_QUOTED_OR_COMMENT.findall(line)) for line in old]
    bare = [line.removesuffix(own).rstrip() for line, own in zip(old, comments, strict=True)]
    changes = difflib.SequenceMatcher(None, bare, new).get_opcodes()
    for change, start, stop, new_start, new_stop in changes:
        if change == "equal":
            yield from old[start:stop]
            continue
        for n in (n for n in range(start, stop) if comments[n]):
            yield " " * (len(old[n]) - len(old[n].lstrip())) + comments[n]
        yield from new[new_start:new_stop]
