"""How a backend says that its framework's own docs allow a fault."""

from dataclasses import dataclass

from gradspec.program.case import Case


@dataclass(frozen=True)
class Citation:
    """A place in a framework's docs. The journal stores it by the names of its fields."""

    says: str
    """One sentence, in our own words, on what the docs allow."""
    url: str


@dataclass(frozen=True)
class Fault:
    """What a backend may look at to decide whether its docs cover a failed case."""

    case: Case
    kind: str
    """A `FailureKind`."""
    site: str
    """"forward" or "backward" for a wrong number, or the type and main words of an exception."""
    is_extreme: bool
    """Whether the case has magnitudes that real models do not meet."""
