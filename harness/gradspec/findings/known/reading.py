"""Read known-failure files. Every later release must read format 1."""

import os
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, product
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from gradspec.errors import nearest, unknown
from gradspec.findings.known import model
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.coverage.record import BackendDevice, Check
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import Extent
from gradspec.findings.known.pinned_check import PinnedCheck, case_without_arguments
from gradspec.findings.known.wrong_elements import Trigger, named_options
from gradspec.findings.signature import ANY, EXCUSE_CASE, Subject
from gradspec.findings.traits import TRAITS, CaseTraits
from gradspec.program.defined import defined_among
from gradspec.program.saved import BadCase
from gradspec.program.signature import signature
from gradspec.spec.defined.saved import load_case
from gradspec.spec.document import Document, Key, read_document
from gradspec.spec.parsing import FileKind
from gradspec.spec.place import BadSpecs, SpecError, capped
from gradspec.spec.reading import placed_errors
from gradspec.text import folded

FILE_KIND = FileKind("list of known failures", "`format: 1` and `known`", 10_000_000, 400_000)
_MOST_CHECKS = 2_000_000
Part = TypeVar("Part", bound=model.FilePart)


@dataclass(frozen=True)
class Known:
    """The contents of one or more known-failure files."""

    entries: list[Entry] = field(default_factory=list)
    judged: dict[BackendDevice, frozenset[Check]] = field(default_factory=dict)

    def add_checks(self, key: BackendDevice, checks: frozenset[Check]) -> None:
        self.judged[key] = self.judged.get(key, frozenset()) | checks


def read_files(paths: Sequence[Path]) -> list[Entry]:
    return read_all(paths).entries


def read_all(paths: Sequence[Path]) -> Known:
    """Read each file once, or raise `BadSpecs` with the errors of all of them."""
    known, errors = Known(), list[SpecError]()
    for path in {os.path.realpath(path): path for path in paths}.values():
        try:
            own = contents_of(read_known(path))
        except BadSpecs as bad:
            errors += bad.errors
            continue
        known.entries.extend(own.entries)
        for key, checks in own.judged.items():
            known.add_checks(key, checks)
    if errors:
        raise BadSpecs(errors)
    return known


def read_known(path: Path) -> Document:
    return read_document(path, FILE_KIND)


def contents_of(document: Document) -> Known:
    """Validate a parsed file, or raise `BadSpecs` with its errors."""
    data, newest = document.data, model.FORMAT
    if isinstance(data, dict) and type(number := data.get("format")) is int and number > newest:
        cause = f"format {number} is newer than {newest}, which this gradspec reads; upgrade it"
        raise BadSpecs([SpecError(document.place(("format",)), cause)])
    reader = _Reader(document)
    if errors := capped(chain(document.errors, reader.read())):
        raise BadSpecs(errors)
    return reader.known


class _Reader:
    """Fills `known`. The methods yield errors as they meet them, so that the caller can stop."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.known = Known()
        self.entries: dict[str, Entry] = {}

    def read(self) -> Iterator[SpecError]:
        data, seen = self.document.data, dict[str, set[str]]()
        yield from self.validated(model.KnownFile, data, ())
        for key, item in _items(data, (), "judged"):
            yield from self.read_judged(item, key)
        for key, item in _items(data, (), "known"):
            keys = item.keys() if isinstance(item, dict) else ()
            if "same_as" not in keys:
                is_pinned = any(nearest(x, ["pinned"]) for x in keys) and "case" not in keys
                yield from (self.read_user_entry if is_pinned else self.read_entry)(item, key)
            elif part := (yield from self.validated(model.FingerprintsPart, item, key)):
                seen.setdefault(part.same_as, set()).update(part.seen.split())
        # Fingerprints whose entry has been deleted excuse nothing, so they are no error.
        for id, entry in self.entries.items():
            self.known.entries.append(replace(entry, seen=frozenset(seen.get(id, ()))))

    def validated(
        self, kind: type[Part], data: Any, key: Key, context: Any = None
    ) -> Generator[SpecError, None, Part | None]:
        try:
            return kind.model_validate(data, context=context)
        except ValidationError as invalid:
            yield from placed_errors(invalid.errors(include_url=False), self.document, kind, key)
            return None

    def error(self, key: Key, inner: Key, cause: str, of_key: bool = False) -> SpecError:
        place, where = self.document.place((*key, *inner), of_key), ".".join(map(str, inner))
        return SpecError(place, f"{where}: {cause}" if where else cause)

    def read_entry(self, item: Any, key: Key) -> Iterator[SpecError]:
        defined = [*_mapping(_mapping(item, "case"), "definitions")]
        part, case = (yield from self.validated(model.EntryPart, item, key, defined)), None
        try:
            case = load_case(item["case"]) if isinstance(item, dict) and "case" in item else None
        except BadCase as bad:
            yield self.error(key, ("case", *bad.key), bad.cause, bad.of_key)
        if not (part and case):
            return
        ops, reason = frozenset(part.ops) - {ANY}, " ".join(part.reason.split())
        own = Condition(ops, part.spec, part.kind, part.site, part.modes, part.traits, part.dtypes)
        entry = Entry(part.id, part.backend, part.versions, reason, own, case, part.flaky)
        extent = Extent(**dict(part.extent)) if part.extent else None
        entry = _as_spelled(replace(entry, extent=extent))
        for name, cause in _contradictions(entry, part.ops):
            yield self.error(key, (name,) if name else (), cause)
        yield from self.add(entry, key)

    def read_user_entry(self, item: Any, key: Key) -> Iterator[SpecError]:
        if not (part := (yield from self.validated(model.UserEntryPart, item, key))):
            return
        mode, dtype = part.pinned.mode or part.modes[0], part.pinned.dtype or part.dtypes[0]
        for name, is_listed in (("mode", mode in part.modes), ("dtype", dtype in part.dtypes)):
            if not is_listed:
                yield self.error(key, ("pinned", name), f"it is not among the entry's `{name}s`")
        if folded(part.spec) == ANY:
            yield self.error(key, ("spec",), "an entry with `pinned` needs the id of one spec")
        own = Condition(frozenset(), part.spec, part.kind, part.site, part.modes)
        own, reason = replace(own, dtypes=part.dtypes), " ".join(part.reason.split())
        case = case_without_arguments(mode, dtype)
        entry = Entry(part.id, part.backend, part.versions, reason, own, case, part.flaky)
        pinned = PinnedCheck(part.pinned.seed, part.pinned.profile, part.pinned.errors)
        yield from self.add(replace(entry, pinned=pinned), key)

    def add(self, entry: Entry, key: Key) -> Iterator[SpecError]:
        entry = replace(entry, place=self.document.place(key))
        if (first := self.entries.setdefault(entry.id, entry)) is not entry:
            yield self.error(key, ("id",), f"{entry.id!r} is also the id of {first.place}")

    def read_judged(self, item: Any, key: Key) -> Iterator[SpecError]:
        part = yield from self.validated(model.JudgedPart, item, key)
        checks: set[Check] = set()
        for at, data in _items(item, key, "checks"):
            if not (group := (yield from self.validated(model.ChecksPart, data, at))):
                continue
            kinds = ("", *group.derivatives)
            each = len(group.dtypes) * len(kinds) + len(group.features)
            if group.derivatives and not group.dtypes:
                yield self.error(at, ("derivatives",), "derivatives need their `dtypes`")
            elif not each:
                yield self.error(at, (), "a group needs `dtypes`, or `with`")
            elif len(checks) + each * len(group.specs) * len(group.modes) > _MOST_CHECKS:
                yield self.error(at, (), f"more than {_MOST_CHECKS:,} checks are listed")
            else:
                where = group.specs, [str(mode) for mode in group.modes]
                checks.update(Check(*x) for x in product(*where, group.dtypes, kinds))
                checks.update(Check(s, m, feature=x) for s, m, x in product(*where, group.features))
        if part:
            self.known.add_checks(BackendDevice.of(part.backend, part.device), frozenset(checks))


def _mapping(data: Any, name: str) -> dict[str, Any]:
    part = data.get(name) if isinstance(data, dict) else None
    return part if isinstance(part, dict) else {}


def _as_spelled(entry: Entry) -> Entry:
    """Undo the folding of names. Those of a defined op's inputs and options may have capitals."""
    ops, own = defined_among(entry.case.runnable.ops), entry.condition
    names = [(op, name) for op in ops for name in (*signature(op).inputs, *signature(op).options)]
    spelled = [word for op, name in names for word in (name, f"{op}.{name}")]
    spellings = {folded(x): x for x in [*spelled, *(named_options(entry.case) if ops else ())]}

    def respelled(words: frozenset[str]) -> frozenset[str]:
        return frozenset(spellings.get(word, word) for word in words)

    if extent := entry.extent:
        where = (Trigger(spellings.get(x.argument, x.argument), x.trait) for x in extent.where)
        extent = replace(extent, where=frozenset(where), gradients=respelled(extent.gradients))
        extent = replace(extent, options=respelled(extent.options))
    traits = respelled(own.traits.difference(TRAITS)) | own.traits.intersection(TRAITS)
    return replace(entry, condition=replace(own, traits=traits), extent=extent)


def _items(data: Any, key: Key, name: str) -> Iterator[tuple[Key, Any]]:
    """Yield the items of a list with their keys, even if the mapping around it has errors."""
    items = data.get(name) if isinstance(data, dict) else None
    for index, item in enumerate(items if isinstance(items, list) else ()):
        yield (*key, name, index), item


def _contradictions(entry: Entry, ops: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield where an entry disagrees with itself: the key, if it is a single one, and the cause."""
    own, case = entry.condition, entry.case
    options = [f"{op}.{name}" for op in case.runnable.ops for name in signature(op).options]
    if doubtful := own.traits.difference(TRAITS, options):
        valid = {*TRAITS, *options, *CaseTraits(case)}
        yield from (("traits", unknown("trait", x, valid)) for x in sorted(doubtful - valid))
    if extent := entry.extent:
        inputs = {name for op in case.runnable.ops for name in signature(op).inputs}
        named = {trigger.argument for trigger in extent.where} - {ANY}
        for name in sorted((named | extent.gradients) - inputs):
            yield "extent", unknown("input", name, inputs)
        if not extent.options <= named_options(case):
            yield "extent", "the pinned case does not have these options"
    if not own.site and own.kind not in ("crash", "timeout", "mutation"):
        yield "", f"a failure of kind {own.kind} needs its `site`"
    fits = {
        "modes": case.mode in own.modes,
        "dtypes": case.runnable.dtype in (own.dtypes or [case.runnable.dtype]),
    }
    if bool(ops) == bool(own.spec):
        yield "", "an entry needs either `ops`, or the `spec` of a behaviour"
    elif ANY in ops and len(ops) > 1:
        yield "ops", f"`{ANY}` cannot be listed with other ops"
    elif not own.is_narrow:
        cause = "name the ops or the spec, a trait, or only modes other than eager"
        yield "", f"this would excuse every such failure; {cause}"
    else:
        subject = Subject.of_case(own.spec or "", case)
        fits["ops" if ops else "spec"] = own.signature.subject.covers(subject, EXCUSE_CASE)
    for name in (name for name, holds in fits.items() if not holds):
        what = f"{', '.join(case.runnable.ops)}; {case.mode}; {case.runnable.dtype}"
        yield name, f"the pinned case ({what}) does not meet this"
