"""One entry of a known-failure file."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.extent import Extent
from gradspec.findings.known.pinned_check import PinnedCheck
from gradspec.findings.signature import ANY
from gradspec.program.case import Case
from gradspec.spec.place import Place
from gradspec.text import folded


@dataclass(frozen=True)
class Entry:
    id: str
    backend: str
    versions: str
    reason: str
    condition: Condition
    case: Case
    is_flaky: bool = False
    """Whether the entry still excuses failures when its pinned case passes."""
    seen: frozenset[str] = frozenset()
    """The fingerprints of failed cases that were attributed to the entry but do not match it."""
    place: Place | None = None
    extent: Extent | None = None
    """None if the file states no extent. A run then infers one from the pinned case."""
    structures: int = 0
    cases: int = 0
    """For a draft, how many single-op structures and how many cases the extent rests on."""
    pinned: PinnedCheck | None = None
    """Set for a user's function or step. `case` then only has the mode and dtype of that check."""

    def __post_init__(self) -> None:
        """Let each name under `ops` mean the pinned case's op, which may be a defined one."""
        names = set(map(str, self.condition.ops))
        own = {op for op in self.case.runnable.ops if str(op) in names} if names else set()
        if (ops := own | (names - set(map(str, own)))) != self.condition.ops:
            object.__setattr__(self, "condition", replace(self.condition, ops=frozenset(ops)))

    def is_for(self, backend: str) -> bool:
        return is_spelling_of(self.backend, backend)

    @property
    def names_one_version(self) -> bool:
        """Whether `versions` only says where the fault was seen, and not where it ends."""
        return self.versions.strip().startswith("==") and not {",", "*"} & set(self.versions)

    def holds_for(self, version: str) -> bool:
        if self.versions in (ANY, f"==={version}"):
            return True
        try:
            return SpecifierSet(self.versions).contains(Version(version), prereleases=True)
        except InvalidVersion:
            return False


def is_spelling_of(written: str, backend: str) -> bool:
    own = folded(written)
    return folded(backend) in (own, BACKEND_SPELLINGS.get(own))


def unused_id(wanted: str, taken: Collection[str]) -> str:
    ids = (wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 2)))
    return next(id for id in ids if id not in taken)


def is_range(text: str) -> bool:
    try:
        return text == ANY or bool(len(SpecifierSet(text)))
    except InvalidSpecifier:
        return False


def range_of(version: str) -> str:
    """Return the narrowest range that holds the version, without a local label such as +cpu."""
    try:
        return f"=={Version(version).public}"
    except InvalidVersion:
        return f"==={version}" if version and is_range(f"==={version}") else ANY
