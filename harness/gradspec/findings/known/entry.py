"""One entry of a known-failure file."""

from dataclasses import dataclass

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.findings.known.condition import ANY, Condition
from gradspec.findings.known.extent import Extent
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
    """Whether it stays live when its pinned case passes."""
    seen: frozenset[str] = frozenset()
    """Fingerprints of failed cases that a run put down to it, though they do not match as such."""
    place: Place | None = None
    extent: Extent | None = None
    """None if the file states none. It is then inferred from the pinned case."""
    structures: int = 0
    cases: int = 0
    """In a draft: how many structures of one op, and how many cases, it was measured on."""

    def is_for(self, backend: str) -> bool:
        own = folded(self.backend)
        return folded(backend) in (own, BACKEND_SPELLINGS.get(own))

    @property
    def names_one_version(self) -> bool:
        """As a draft does. That says where the fault was seen, and not where it ends."""
        return self.versions.strip().startswith("==") and not {",", "*"} & set(self.versions)

    def holds_for(self, version: str) -> bool:
        if self.versions in (ANY, f"==={version}"):
            return True
        try:
            return SpecifierSet(self.versions).contains(Version(version), prereleases=True)
        except InvalidVersion:
            return False


def is_range(text: str) -> bool:
    try:
        return text == ANY or bool(len(SpecifierSet(text)))
    except InvalidSpecifier:
        return False


def only(version: str) -> str:
    """The narrowest range. A build's local label, such as +cpu, is no part of it."""
    try:
        return f"=={Version(version).public}"
    except InvalidVersion:
        return f"==={version}" if version and is_range(f"==={version}") else ANY
