"""Markdown in which any text stays text."""

import re
from collections.abc import Iterable, Sequence

from gradspec.text import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "&#64;"}
_SPECIAL = re.compile(r"[\\`*\[\]|~$!#]|(?<!\w)_|_(?!\w)|:(?=//)|(?<=www)\.|^[-+=]")


def text(words: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", printable(words).strip())
    escaped = re.sub(r"^(\d+)([.)](?: |$))", r"\1\\\2", escaped)  # It would start a list.
    return re.sub("[&<>@]", lambda match: _ENTITIES[match[0]], escaped)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]], numbers: int = 0) -> str:
    """The cells are Markdown already. The last `numbers` columns are aligned right."""
    rule = ["---"] * (len(headers) - numbers) + ["--:"] * numbers
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headers, rule, *rows))


def code(source: str, language: str = "text") -> str:
    """The fence is longer than any inside."""
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", source)))
    return f"{fence}{language}\n{source.rstrip()}\n{fence}"


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
