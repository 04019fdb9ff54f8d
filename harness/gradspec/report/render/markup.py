"""Write Markdown, escaping text so that it is never read as markup."""

import re
from collections.abc import Iterable, Sequence

from tabulate import DataRow, TableFormat, tabulate

from gradspec.text import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "&#64;"}
_ROW = DataRow("|", "|", "|")
_SPECIAL = re.compile(r"[\\`*\[\]|~$!#]|(?<!\w)_|_(?!\w)|:(?=//)|(?<=www)\.|^[-+=]")


def text(words: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", printable(words).strip())
    escaped = re.sub(r"^(\d+)([.)](?: |$))", r"\1\\\2", escaped)  # "1." would start a list.
    return re.sub("[&<>@]", lambda match: _ENTITIES[match[0]], escaped)


def link(label: str, address: str) -> str:
    """Link escaped text to a web address. Anything else, such as a script, is shown as text."""
    is_safe = re.fullmatch(r"https?://[A-Za-z0-9_.~:/?#%=+,-]+", address)
    return f"[{label}]({address})" if is_safe else f"{label} ({text(address)})"


def table(
    headers: Sequence[str], rows: Iterable[Sequence[object]], numbers: int = 0, padded: bool = False
) -> str:
    """Write a table of already escaped cells, and right-align its last `numbers` columns.

    Padding lines the columns up for a terminal. Without it, one long cell lengthens no other row.
    """
    alignments = ["left"] * (len(headers) - numbers) + ["right"] * numbers
    cells = [list(map(str, row)) for row in rows]
    if padded:
        return tabulate(cells, headers, "pipe", disable_numparse=True, colalign=alignments)
    rule = "".join(f"| {'--:' if side == 'right' else '---'} " for side in alignments) + "|"
    style = TableFormat(None, lambda *_: rule, None, None, _ROW, _ROW, 1, None)
    return tabulate(cells, headers, style, disable_numparse=True, stralign=None)


def code(source: str, language: str = "text") -> str:
    """Write a code block whose fence is longer than any run of backticks in `source`."""
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", source)))
    return f"{fence}{language}\n{source.rstrip()}\n{fence}"


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
