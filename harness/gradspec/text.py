"""Text from specs, backends and exceptions, made safe to show."""


def printable(text: str) -> str:
    """On one line, with control characters spelled out."""
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)
