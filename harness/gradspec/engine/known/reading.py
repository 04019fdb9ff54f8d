"""Reading known-failure files. Every later release must read format 1."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from gradspec.engine.known.condition import ANY, TRAITS, Condition, case_traits
from gradspec.engine.known.entry import Entry, is_range
from gradspec.errors import CannotRun, unknown
from gradspec.oracle.failure import FailureKind
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.program.saved import BadCase, load_case
from gradspec.program.saved.codecs import (
    FLAG,
    Codec,
    Field,
    Key,
    expect,
    integer,
    optional,
    record,
    scalar,
    sequence,
    text,
    word,
)
from gradspec.program.signature import signature
from gradspec.spec.document import Document, Genre, read_document
from gradspec.spec.place import BadSpecs, SpecError
from refgrad import OPS

FORMAT = 1
_GENRE = Genre("list of known failures", "`format: 1` and `known`", 30_000_000, 3_000_000)

_RAW = scalar("anything", lambda _: True)
_ID = text("letters, digits and dashes, in quotes if they look like a number", r"[\w.-]{1,80}")
_WORDS = scalar("some text", lambda data: isinstance(data, str) and data.strip())
_VERSIONS = scalar(
    f"a range such as '>=2.1,<2.3' or '==2.2.0', or {ANY}",
    lambda data: isinstance(data, str) and is_range(data),
)


def _parsed(parse: Any) -> Codec:
    def load(data: Any, key: Key) -> Any:
        written = _WORDS.load(data, key)
        try:
            return parse(written)
        except CannotRun as error:
            raise BadCase(key, str(error)) from None

    return Codec(str, load)


def _one_or_more(item: Codec, least: int = 0) -> Codec:
    def load(data: Any, key: Key) -> Any:
        is_one = isinstance(data, str)
        return (item.load(data, key),) if is_one else sequence(item, least=least).load(data, key)

    return Codec(list, load)


_ENTRY = record(
    dict,
    {
        "id": Field("id", _ID),
        "backend": Field("backend", _WORDS),
        "versions": Field("versions", _VERSIONS),
        "reason": Field("reason", _WORDS),
        "ops": Field("ops", optional(_one_or_more(word("op", [*OPS, ANY]), 1)), None),
        "spec": Field("spec", optional(_WORDS), None),
        "kind": Field("kind", word("kind", get_args(FailureKind))),
        "site": Field("site", scalar("text", lambda data: isinstance(data, str)), ""),
        "modes": Field("modes", _one_or_more(_parsed(Mode.parse), 1)),
        "traits": Field("traits", _one_or_more(_WORDS), []),
        "dtypes": Field("dtypes", _one_or_more(_parsed(parse_dtype)), []),
        "flaky": Field("flaky", FLAG, False),
        "case": Field("case", _RAW),
    },
)
_FINGERPRINTS = text("fingerprints of 8 hex digits, in quotes", r"(\s*[0-9a-f]{8}\b)*\s*")
_SEEN = record(dict, {"same_as": Field("id", _ID), "seen": Field("seen", _FINGERPRINTS)})
_FILE = record(
    dict,
    {
        "format": Field("format", integer(1, FORMAT)),
        "known": Field("known", optional(sequence(_RAW, 100_000)), None),
    },
)


def read_files(paths: Sequence[Path]) -> list[Entry]:
    """Raises `CannotRun`, with every bad entry of a file."""
    distinct = {path.resolve(): path for path in paths}.values()
    return [entry for path in distinct for entry in entries_of(read_known(path))]


def read_known(path: Path) -> Document:
    return read_document(path, _GENRE)


def entries_of(document: Document) -> list[Entry]:
    data = document.data
    if isinstance(data, dict) and type(number := data.get("format")) is int and number > FORMAT:
        cause = f"format {number} is newer than {FORMAT}, which this gradspec reads; upgrade it"
        raise SpecError(document.place(("format",)), cause)
    try:
        items = _FILE.load(data, ())["known"] or ()
    except BadCase as error:
        raise _placed(error, document) from None
    entries: dict[str, Entry] = {}
    seen: dict[str, set[str]] = {}
    errors = []
    for index, item in enumerate(items):
        key = ("known", index)
        try:
            if isinstance(item, dict) and "same_as" in item:
                more = _SEEN.load(item, key)
                seen.setdefault(more["id"], set()).update(more["seen"].split())
                continue
            entry = replace(_entry(item, key), place=document.place(key))
            if (first := entries.setdefault(entry.id, entry)) is not entry:
                raise BadCase((*key, "id"), f"{entry.id!r} is also the id of {first.place}")
        except BadCase as error:
            errors.append(_placed(error, document))
    if errors:
        raise BadSpecs(errors)
    # Fingerprints whose entry has been deleted excuse nothing, and do no harm.
    return [replace(entry, seen=frozenset(seen.get(id, ()))) for id, entry in entries.items()]


def _placed(error: BadCase, document: Document) -> SpecError:
    place = document.place(error.key, of_key=error.cause.startswith("unknown key"))
    within = error.key[2:] if error.key[:1] == ("known",) and error.key[1:] else error.key
    where = ".".join(map(str, within))
    return SpecError(place, f"{where}: {error.cause}" if where else error.cause)


def _entry(data: Any, key: Key) -> Entry:
    parts = _ENTRY.load(data, key)
    ops, spec = parts["ops"], parts["spec"]
    if bool(ops) == bool(spec):
        raise BadCase(key, "an entry needs either `ops`, or the `spec` of a behaviour")
    expect(ANY not in (ops or ()) or len(ops) == 1, (*key, "ops"), f"{ANY} alone, or ops", ops)
    condition = Condition(
        frozenset(ops or ()) - {ANY},
        spec,
        parts["kind"],
        parts["site"],
        parts["modes"],
        frozenset(parts["traits"]),
        parts["dtypes"],
    )
    if not condition.is_narrow:
        cause = "name the ops or the spec, a trait, or only modes other than eager"
        raise BadCase(key, f"this would excuse every such failure; {cause}")
    if not condition.site and condition.kind not in ("crash", "timeout", "mutation"):
        raise BadCase(key, f"a failure of kind {condition.kind} needs its `site`")
    try:
        case = load_case(parts["case"])
    except BadCase as error:
        raise BadCase((*key, "case", *error.key), error.cause) from None
    options = [f"{op}.{name}" for op in case.setup.ops for name in signature(op).options]
    valid = {*TRAITS, *options, *case_traits(case)}
    for trait in sorted(condition.traits - valid):
        raise BadCase((*key, "traits"), unknown("trait", trait, valid))
    fits = {
        "ops" if ops else "spec": condition.has_subject(spec or "", case),
        "modes": case.mode in condition.modes,
        "dtypes": case.setup.dtype in (condition.dtypes or [case.setup.dtype]),
    }
    for name in (name for name, holds in fits.items() if not holds):
        what = f"{', '.join(case.setup.ops)}; {case.mode}; {case.setup.dtype}"
        raise BadCase((*key, name), f"the pinned case ({what}) does not meet this")
    reason = re.sub(r"\s+", " ", parts["reason"]).strip()
    return Entry(
        parts["id"], parts["backend"], parts["versions"], reason, condition, case, parts["flaky"]
    )
