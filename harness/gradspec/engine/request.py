"""The backends, specs, modes and dtypes that the user named, without the defaults."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gradspec.engine.tasks import Settings, written_for
from gradspec.findings.severity import Severity
from gradspec.generate.extras import ALL
from gradspec.spec import catalogue
from gradspec.spec.loader import Spec
from gradspec.text import from_system


@dataclass(frozen=True)
class SpecGroup:
    """The specs that one path or one `--select` pattern stands for."""

    name: str
    specs: tuple[str, ...]
    frameworks: tuple[str, ...] = ()
    """If the group has only specs of user code, the frameworks that they are written for."""
    on_each_backend: bool = True
    """Whether every backend must judge some of the group. If False, one backend is enough."""

    @staticmethod
    def of(name: str, specs: Sequence[Spec], on_each_backend: bool = True) -> "SpecGroup":
        ids = tuple(sorted(spec.id for spec in specs))
        frameworks = {name for spec in specs for name in written_for(spec) or [""]}
        only = () if "" in frameworks else tuple(sorted(frameworks))
        return SpecGroup(ids[0] if len(ids) == 1 else name, ids, only, on_each_backend)


@dataclass(frozen=True)
class Request:
    backends: tuple[str, ...] = ()
    """The backends as the user typed them: names, or `module:attr`."""
    modes: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    groups: tuple[SpecGroup, ...] = ()
    fail_on: Severity = "low"
    """The lowest severity of a finding that fails the run. It changes no case and no verdict."""
    extras: tuple[str, ...] = ()
    """The extras that the user named."""

    @staticmethod
    def of(
        backends: Sequence[str],
        settings: Settings,
        groups: Sequence[SpecGroup],
        fail_on: Severity = "low",
    ) -> "Request":
        modes = sorted(set(settings.modes), key=lambda mode: mode.complexity)
        dtypes = settings.asked_dtypes if settings.dtypes else ()
        extras = tuple(name for name in settings.extras or () if name != ALL)
        return Request(
            tuple(backends), tuple(map(str, modes)), tuple(dtypes), tuple(groups), fail_on, extras
        )


def spec_groups(
    specs: Sequence[Spec], paths: Sequence[Path], patterns: Sequence[str]
) -> list[SpecGroup]:
    """Group the specs by the path or pattern that selected them, leaving out empty groups."""
    groups = [(str(path), [spec for spec in specs if _is_under(spec, path)]) for path in paths]
    groups += [(x, catalogue.select(specs, [x], must_match=False)) for x in patterns]
    return [SpecGroup.of(from_system(name), own) for name, own in groups if own]


def _is_under(spec: Spec, path: Path) -> bool:
    """Return whether a spec's file is at or below `path`, with or without resolving symlinks."""
    forms = (os.path.abspath, os.path.realpath)
    return any(Path(form(spec.document.file)).is_relative_to(form(path)) for form in forms)
