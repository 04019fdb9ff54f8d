"""Write entries, and add them to a file without changing the ones that it has."""

import json
import re
import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.findings.known.coverage.record import Record
from gradspec.findings.known.coverage.writing import item_lines
from gradspec.findings.known.editing import HEAD, edited, encoding_of, has_block_lists, listed
from gradspec.findings.known.entry import Entry, unused_id
from gradspec.findings.known.extent import Extent, is_same_order
from gradspec.findings.known.pinned_check import PinnedCheck
from gradspec.findings.known.reading import FILE_KIND, Known, contents_of, read_known
from gradspec.findings.known.words import word, words
from gradspec.findings.signature import ALREADY_LISTED, ANY
from gradspec.program.saved import dump_case
from gradspec.spec.document import Document
from gradspec.spec.parsing import read_source
from gradspec.spec.place import BadSpecs
from gradspec.text import printable


def file_text(entries: Sequence[Entry]) -> str:
    items = [*map(_item, entries), *(_seen(e.id, e.seen) for e in entries if e.seen)]
    return "".join(f"{line}\n" for line in [*HEAD, *listed(items, 2)])


def held_by(path: Path) -> Known:
    """Read a file that may be missing or blank."""
    document = _document(path)
    return contents_of(document) if document else Known()


def _document(path: Path) -> Document | None:
    try:
        is_new = not path.exists()
    except OSError as error:
        raise CannotRun(f"{path}: cannot write the file: {error.strerror}") from None
    is_blank = is_new or not re.sub(r"(?m)#.*$|^---|\s", "", read_source(path, FILE_KIND))
    return None if is_blank else read_known(path)


def add_to_file(
    path: Path,
    drafts: Sequence[tuple[Entry, str]],
    judged: Record | None = None,
    tried: Collection[str] = (),
) -> list[Entry]:
    """Add the drafts that the file lacks, and return them. Each comes with the version that ran.

    `judged` replaces the file's checks for the backends that it names. `tried` holds the ids of the
    entries that were live in the drafted runs, and so evidently did not excuse their findings.
    """
    document = _document(path)
    held = contents_of(document) if document else Known()
    added, items = _new_items(held.entries, drafts, tried)
    record = {key: own for key, own in held.judged.items() if not any(map(key.means, judged or ()))}
    record |= judged or {}
    section = [item_lines(*item) for item in sorted(record.items()) if record != held.judged]
    if items or section or not document:
        try:
            raw = path.read_bytes() if path.exists() else b""
            text = edited(raw.decode(encoding := encoding_of(raw)), document, items, section)
            _save(path, text.encode(encoding), document)
        except OSError as error:
            raise CannotRun(f"{path}: cannot write the file: {error.strerror}") from None
    return added


def _new_items(
    held: Sequence[Entry], drafts: Sequence[tuple[Entry, str]], tried: Collection[str]
) -> tuple[list[Entry], list[list[str]]]:
    entries, seen = {entry.id: entry for entry in held}, dict[str, set[str]]()
    for draft, version in drafts:
        same = (
            x
            for x in entries.values()
            if (x.extent or not draft.extent or x.id not in tried)
            and _already_lists(x, draft, version)
        )
        if not (entry := next(same, None)):
            entry = replace(draft, id=unused_id(draft.id, entries), seen=frozenset())
            entries[entry.id] = entry
        seen.setdefault(entry.id, set()).update(draft.seen - entry.seen)
    added = list(entries.values())[len(held) :]
    return added, [*map(_item, added), *(_seen(id, more) for id, more in seen.items() if more)]


def _already_lists(entry: Entry, draft: Entry, version: str) -> bool:
    """Whether the entry covers the draft. For another version, it must have the very same case."""
    own, drafted = entry.condition.signature, draft.condition.signature
    if not (entry.is_for(draft.backend) and own.covers(drafted, ALREADY_LISTED)):
        return False
    if entry.pinned or draft.pinned:
        return entry.holds_for(version) and _pins_the_same(entry, draft)
    is_same = dump_case(entry.case) == dump_case(draft.case)
    if not (entry.holds_for(version) or (entry.names_one_version and is_same)):
        return False
    if not (entry.extent and draft.extent):
        # Without a stated extent, only a run can tell what the entry explains.
        return not draft.extent or (is_same and entry.reason == draft.reason)
    errors, roundoff = (entry.extent.error, draft.extent.error), draft.case.runnable.format.roundoff
    if is_same and errors[0] and errors[1] and not is_same_order(errors[0], errors[1], roundoff):
        return False
    return entry.extent.covers(draft.extent)


def _pins_the_same(entry: Entry, draft: Entry) -> bool:
    """Errors can be compared only if both were measured on the same inputs."""
    own, drafted = entry.pinned, draft.pinned
    if not (own and drafted and entry.condition.kind == draft.condition.kind):
        return False
    cells = [(x.case.mode, x.case.runnable.dtype) for x in (entry, draft)]
    is_comparable = own.draws_like(drafted) and cells[0] == cells[1]
    return not (is_comparable and own.unexplained(drafted.errors))


def _save(path: Path, content: bytes, old: Document | None) -> None:
    """Replace the file atomically, after checking that the new content can be read."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.draft")
    try:
        draft.write_bytes(content)
        contents_of(read_known(draft))
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except BadSpecs as bad:
        cause = printable(min(bad.errors, key=lambda error: error.place).cause)
        message = f"{path}: cannot add to it ({cause})"
        if old and not has_block_lists(old):
            message += "; `known` and `judged` must be block lists, with a dash before each item"
        raise CannotRun(message) from None
    finally:
        draft.unlink(missing_ok=True)


def _item(entry: Entry) -> list[str]:
    own = entry.condition
    parts = {
        "id": f'"{entry.id}"',
        "backend": word(entry.backend),
        "versions": word(entry.versions),
        "reason": word(printable(entry.reason)),
        "ops": ANY if own.is_of_any_op else words(sorted(own.ops)),
        "spec": own.spec and word(own.spec),
        "kind": own.kind,
        "site": own.site and word(own.site),
        "modes": words([str(mode) for mode in own.modes]),
        "traits": words(sorted(own.traits)),
        "dtypes": words(own.dtypes),
        "extent": entry.extent and _extent(entry.extent),
        "flaky": entry.is_flaky and "true",
        "case": not entry.pinned and json.dumps(dump_case(entry.case), ensure_ascii=False),
        "pinned": entry.pinned and _pinned(entry, entry.pinned),
    }
    return [f"{name}: {value}" for name, value in parts.items() if value]


def _pinned(entry: Entry, pinned: PinnedCheck) -> str:
    own, mode, dtype = entry.condition, entry.case.mode, entry.case.runnable.dtype
    errors = ", ".join(f"{word(name)}: {error:g}" for name, error in pinned.errors.items())
    parts = {
        "seed": str(pinned.seed),
        "profile": pinned.profile != PinnedCheck.profile and pinned.profile,
        "mode": mode != own.modes[0] and word(str(mode)),
        "dtype": dtype != own.dtypes[0] and dtype,
        "errors": errors and f"{{{errors}}}",
    }
    return _in_braces(parts)


def _extent(extent: Extent) -> str:
    parts = {
        name: words(sorted(map(str, value))) if isinstance(value, frozenset) else str(value)
        for name, value in vars(extent).items()
        if value is not None
    }
    return _in_braces(parts)


def _in_braces(parts: Mapping[str, object]) -> str:
    return f"{{{', '.join(f'{name}: {text}' for name, text in parts.items() if text)}}}"


def _seen(id: str, fingerprints: frozenset[str] | set[str]) -> list[str]:
    return [f'{{same_as: "{id}", seen: "{" ".join(sorted(fingerprints))}"}}']
