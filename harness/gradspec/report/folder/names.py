"""Make safe file names from text that specs and backends supply."""

import hashlib
import itertools
import re
from collections.abc import Iterator

OWN_FILE = re.compile(r"(findings|captures)(/[\w+-][\w+.-]*)+")
"""Matches the paths that gradspec can have written for a finding or a capture."""
_LONGEST = 80


def file_name(text: str) -> str:
    """Turn text into one safe path component. Different texts get different names."""
    plain = re.sub(r"[^a-z0-9_+.-]|^\.", "_", text.lower())[:_LONGEST]
    if plain and plain == text:
        return plain
    return f"{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:6]}-{plain}"


def reproducer_path(id: str) -> str:
    return f"findings/{file_name(id)}/repro.py"


def case_path(id: str) -> str:
    return f"findings/{file_name(id)}/case.json"


def issue_path(id: str) -> str:
    return f"findings/{file_name(id)}/issue.md"


def versions_of(path: str) -> Iterator[str]:
    """Yield the names to try in turn: repro.py, repro.new.py, repro.new2.py and so on."""
    stem, _, suffix = path.rpartition(".")
    yield from (path, f"{stem}.new.{suffix}")
    yield from (f"{stem}.new{number}.{suffix}" for number in itertools.count(2))


def usual_name(name: str) -> str:
    return re.sub(r"\.new[0-9]*(?=\.(py|md)\Z)", "", name)
