"""Write text as YAML, in quotes where it would otherwise read back differently."""

import re
from collections.abc import Sequence


def word(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z]([\w /.+=-]*\w)?|[0-9]-d", text, re.ASCII)
    if is_plain and text.lower() not in ("null", "true", "false"):
        return text
    escaped = (c if c.isprintable() and c not in '"\\' else _escape(c) for c in text)
    return f'"{"".join(escaped)}"'


def _escape(character: str) -> str:
    return f"\\{character}" if character in '"\\' else f"\\U{ord(character):08x}"


def words(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(word, texts))}]" if texts else ""
