"""File names for text that specs and backends choose."""

import hashlib
import re

_LONGEST = 80


def file_name(text: str) -> str:
    """One harmless path component. Texts that differ get names that differ."""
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
