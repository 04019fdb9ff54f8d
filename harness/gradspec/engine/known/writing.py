"""Writing entries, and adding them to a file without touching what it holds."""

import codecs
import json
import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gradspec.engine.known.condition import ANY
from gradspec.engine.known.entry import Entry
from gradspec.engine.known.fields import FORMAT
from gradspec.engine.known.reading import GENRE, entries_of, read_known
from gradspec.errors import CannotRun
from gradspec.program.saved import dump_case
from gradspec.spec.document import Document
from gradspec.spec.parsing import read_source
from gradspec.text import printable

_HEAD = f"format: {FORMAT}\nknown:\n"


def file_text(entries: Sequence[Entry]) -> str:
    items = [*map(_item, entries), *(_seen(e.id, e.seen) for e in entries if e.seen)]
    return _HEAD + "".join(f"{line}\n" for line in _lines(items, 2))


def add_to_file(path: Path, drafts: Sequence[tuple[Entry, str]]) -> list[Entry]:
    """Each draft comes with the version that ran. Returns those that were new."""
    try:
        is_new = not path.exists()
        is_blank = is_new or not re.sub(r"(?m)#.*$|^---|\s", "", read_source(path, GENRE))
        raw = b"" if is_new else path.read_bytes()
        encoding = _encoding(raw)
        old = raw.decode(encoding)
        document = None if is_blank else read_known(path)
        added, items = _news(entries_of(document) if document else [], drafts)
        if items or is_blank:
            _save(path, _extended(old, document, items).encode(encoding))
        return added
    except OSError as error:
        raise CannotRun(f"{path}: cannot write the file: {error.strerror}") from None


def _encoding(raw: bytes) -> str:
    """One that keeps a byte order mark as a character, and so gives back the same bytes."""
    name = json.detect_encoding(raw).removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-le" if raw.startswith(codecs.BOM_LE) else f"{name}-be"
    return name


def _news(
    held: Sequence[Entry], drafts: Sequence[tuple[Entry, str]]
) -> tuple[list[Entry], list[list[str]]]:
    entries, seen = {entry.id: entry for entry in held}, dict[str, set[str]]()
    for draft, version in drafts:
        same = (
            entry
            for entry in entries.values()
            if entry.is_for(draft.backend)
            and entry.condition.covers(draft.condition)
            and entry.holds_for(version)
        )
        if not (entry := next(same, None)):
            entry = replace(draft, id=free_id(draft.id, list(entries)), seen=frozenset())
            entries[entry.id] = entry
        seen.setdefault(entry.id, set()).update(draft.seen - entry.seen)
    added = list(entries.values())[len(held) :]
    return added, [*map(_item, added), *(_seen(id, more) for id, more in seen.items() if more)]


def free_id(wanted: str, taken: Sequence[str]) -> str:
    ids = (wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 2)))
    return next(id for id in ids if id not in taken)


def _extended(old: str, document: Document | None, items: Sequence[list[str]]) -> str:
    newline = "\r\n" if "\r\n" in old else "\r" if "\r" in old else "\n"
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", old)
    if lines and lines[-1].strip("\ufeff") and not lines[-1].endswith(("\n", "\r")):
        lines[-1] += newline
    if not document:
        return "".join(
            [*lines, *(line + newline for line in [*_HEAD.split("\n")[:2], *_lines(items, 2)])]
        )
    margin = document.keys["format",].column - 1
    ends = [index for index, line in enumerate(lines) if re.match(r"(\.\.\.|---)\s", line)]
    end = next((index for index in ends if index >= document.keys["format",].line), len(lines))
    indent, opening = margin + 2, [" " * margin + "known:"]
    if key := document.keys.get(("known",)):
        opening = []
        if (after := document.keys["format",].line) > key.line:
            end = after - 1
        if document.data["known"]:
            indent = document.values["known",].column - 1
        else:
            lines[key.line - 1] = re.sub(
                r":\s*(\[\s*\]|(?i:null)|~)", ":", lines[key.line - 1], count=1
            )
    new = [line + newline for line in (*opening, *_lines(items, indent))]
    return "".join([*lines[:end], *new, *lines[end:]])


def _save(path: Path, content: bytes) -> None:
    """The file changes in one step, and only to something that reads."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.draft")
    try:
        draft.write_bytes(content)
        try:
            entries_of(read_known(draft))
        except CannotRun as error:
            cause = str(error).split("\n")[0].partition(": ")[2]
            hint = "; `known` must be a block list, with a dash before each entry"
            hint *= "over the limit" not in cause
            raise CannotRun(f"{path}: cannot add to it ({cause}){hint}") from None
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _lines(items: Sequence[list[str]], indent: int) -> Iterator[str]:
    for first, *others in items:
        yield f"{' ' * indent}- {first}"
        yield from (f"{' ' * indent}  {line}" for line in others)


def _word(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z]([\w /.+-]*\w)?", text, re.ASCII)
    if is_plain and text.lower() not in ("null", "true", "false"):
        return text
    escaped = (c if c.isprintable() and c not in '"\\' else _escape(c) for c in text)
    return f'"{"".join(escaped)}"'


def _escape(character: str) -> str:
    return f"\\{character}" if character in '"\\' else f"\\U{ord(character):08x}"


def _words(words: Sequence[str]) -> str:
    return f"[{', '.join(map(_word, words))}]" if words else ""


def _item(entry: Entry) -> list[str]:
    own = entry.condition
    parts = {
        "id": f'"{entry.id}"',
        "backend": _word(entry.backend),
        "versions": _word(entry.versions),
        "reason": _word(printable(entry.reason)),
        "ops": ANY if own.is_of_any_op else _words(sorted(own.ops)),
        "spec": own.spec and _word(own.spec),
        "kind": own.kind,
        "site": own.site and _word(own.site),
        "modes": _words([str(mode) for mode in own.modes]),
        "traits": _words(sorted(own.traits)),
        "dtypes": _words(own.dtypes),
        "flaky": "true" * entry.is_flaky,
        "case": json.dumps(dump_case(entry.case), ensure_ascii=False),
    }
    return [f"{name}: {value}" for name, value in parts.items() if value]


def _seen(id: str, fingerprints: frozenset[str] | set[str]) -> list[str]:
    return [f'{{same_as: "{id}", seen: "{" ".join(sorted(fingerprints))}"}}']
