"""Write and read the journal: a header, then one line of JSON for each piece of finished work.

`--resume` and `merge` read it. Lines are only appended, and reading a journal runs no code.
"""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import FileIO
from pathlib import Path
from typing import Any

from gradspec.engine.events import Event, FindingTried, KnownReplayed, TaskFinished, TaskKey
from gradspec.engine.journal.codec import codec_for
from gradspec.engine.journal.outline import Outline
from gradspec.engine.known.status import KnownStatus
from gradspec.engine.parts import Part
from gradspec.errors import CannotRun
from gradspec.program.saved.codecs import BadCase, expect
from gradspec.workers.folders import moved

FORMAT = 1
BEGINNING = '{"journal": "gradspec"'
_KINDS: dict[str, type] = {"known": KnownReplayed, "task": TaskFinished, "tried": FindingTried}


@dataclass(frozen=True)
class Header:
    identity: Mapping[str, str]
    """The options and versions, which are equal for all parts and attempts of one run."""
    part: Part | None
    tasks: Sequence[TaskKey]
    outline: Outline
    """The outline of the whole run, even if this journal is of one part."""
    folder: str
    """The working directory, which appears in the reproducers of an adapter's findings."""
    python: str | None = None

    def line(self) -> str:
        own = codec_for(Header).dump(self)
        return json.dumps({"journal": "gradspec", "format": FORMAT, "run": own}) + "\n"


@dataclass
class Journal:
    """The contents of a journal. If work was done twice, the later line replaces the earlier."""

    header: Header
    size: int
    """The length in bytes, not counting an incomplete last line."""
    statuses: Sequence[KnownStatus] | None = None
    tasks: dict[TaskKey, TaskFinished] = field(default_factory=dict)
    tried: dict[tuple[str, str, str], FindingTried] = field(default_factory=dict)

    def add(self, event: Event) -> None:
        match event:
            case KnownReplayed():
                self.statuses = event.statuses
            case TaskFinished():
                self.tasks[event.key] = event
            case FindingTried():
                source = moved(event.reproducer, self.header.folder, str(Path.cwd()))
                self.tried[event.key] = FindingTried(*event.key, source, event.confirmed)


class Appender:
    """Appends events to a journal, and stops after a failed write. Its methods raise `OSError`."""

    def __init__(self, path: Path, size: int) -> None:
        self.file = FileIO(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_NOFOLLOW), "a")
        self.file.truncate(size)
        self.has_partial_line = False

    def add(self, event: Event) -> None:
        kind = next((name for name, own in _KINDS.items() if type(event) is own), None)
        if kind is None or self.has_partial_line:
            return
        text = json.dumps({kind: codec_for(_KINDS[kind]).dump(event)}, separators=(",", ":"))
        rest, self.has_partial_line = memoryview(f"{text}\n".encode()), True
        while rest:
            rest = rest[self.file.write(rest) :]
        self.has_partial_line = False


def read_journal(path: Path) -> Journal:
    journal, number = None, 0
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):  # noqa: B007  The error messages use it.
                if not line.endswith(b"\n"):
                    break
                if journal:
                    journal.add(_event(json.loads(line)))
                    journal.size += len(line)
                else:
                    journal = Journal(_header(json.loads(line)), len(line))
    except OSError as error:
        raise CannotRun(f"{path}: cannot read the file: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"{path}:{number}: not JSON: {error}") from None
    except BadCase as error:
        place = f"{'.'.join(map(str, error.key))}: " if error.key else ""
        raise CannotRun(f"{path}:{number}: {place}{error.cause}") from None
    if journal is None:
        raise CannotRun(f"{path}: not a gradspec journal: the file has no header")
    return journal


def _header(data: Any) -> Header:
    expect(isinstance(data, dict) and data.get("journal") == "gradspec", (), "a journal", data)
    number = data.get("format")
    if type(number) is int and number > FORMAT:
        raise BadCase((), f"format {number} is newer than this gradspec, which reads {FORMAT}")
    expect(number == FORMAT, ("format",), f"the number {FORMAT}", number)
    header: Header = codec_for(Header).load(data.get("run"), ("run",))
    part = header.part
    expect(not part or 1 <= part.index <= part.count < 10**5, ("run", "part"), "I of N", part)
    return header


def _event(data: Any) -> Event:
    is_entry = isinstance(data, dict) and len(data) == 1 and data.keys() <= _KINDS.keys()
    expect(is_entry, (), f"one of {', '.join(_KINDS)}", data)
    ((kind, own),) = data.items()
    event: Event = codec_for(_KINDS[kind]).load(own, (kind,))
    return event
