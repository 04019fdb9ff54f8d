"""What a run consists of: one task per spec and backend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gradspec.backends.dialect import Dialect
from gradspec.engine.known.excuses import Excuse
from gradspec.generate.chooser import derive_seed
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mode
from gradspec.spec.loader import Spec

_ROTATE_ABOVE = 20
_CHEAP = 2
_BRIEF = 3


@dataclass(frozen=True)
class Profile:
    """How many structures a cell runs. Each runs a batch of value sets."""

    eager: int
    uncompiled: int
    compiled: int
    exhaustive: bool
    """Every cell, the half dtypes, and each variant of a mode."""

    def structures(self, spec: Spec, mode: Mode, dtype: str) -> int:
        count = self.compiled if "static" in mode else self.uncompiled if mode.parts else self.eager
        # The draws of a behaviour differ in little but their sizes.
        if spec.body.is_behaviour:
            return max(count // 4, 1)
        if spec.body.graph and ("static", "inductor") in mode.parts:
            count = max(count // 2, 2)  # A graph takes it seconds, and there are five such specs.
        # Half precision adds kernels of its own, but its wide bands repay fewer compilations.
        return max(count // 4, 2) if "static" in mode and FORMATS[dtype].is_half else count


PROFILES = {
    "quick": Profile(5, 2, 2, exhaustive=False),
    "standard": Profile(52, 28, 16, exhaustive=True),
    "deep": Profile(400, 200, 48, exhaustive=True),
}


@dataclass(frozen=True)
class Settings:
    """Empty `modes` or `dtypes` leave the choice to the profile and the backend."""

    profile: str = "quick"
    seed: int = 0
    timeout: float = 120.0
    modes: tuple[Mode, ...] = ()
    dtypes: tuple[str, ...] = ()
    capture: bool = False
    examples: bool = True

    def modes_of(self, dialect: Dialect, specs: Sequence[Spec]) -> list[Mode]:
        modes = set(self.modes or dialect.modes(PROFILES[self.profile].exhaustive))
        if not self.modes and any(spec.body.is_behaviour for spec in specs):
            # Variants differ in behaviour more than in their ops.
            modes.update(mode for mode in dialect.modes(True) if dialect.cost(mode) <= _CHEAP)
        return sorted(modes, key=lambda mode: mode.complexity)

    def dtypes_of(self, dialect: Dialect) -> list[str]:
        wide = [dtype for dtype in dialect.dtypes if not FORMATS[dtype].is_half]
        default = wide if wide and not PROFILES[self.profile].exhaustive else dialect.dtypes
        return [dtype for dtype in FORMATS if dtype in (self.dtypes or default)]


@dataclass(frozen=True)
class Task:
    spec: Spec
    dialect: Dialect
    modes: Mapping[str, Sequence[Mode]]
    """For each dtype, the modes to search in. A finding is then tried in all that are selected."""
    settings: Settings
    ops: Sequence[str] = ()
    """The selected ops, from which a random graph is drawn. If there are none, it takes any."""
    known: Sequence[Excuse] = ()
    is_brief: bool = False
    """Whether it runs fewer eager structures than its profile says."""

    @property
    def profile(self) -> Profile:
        profile = PROFILES[self.settings.profile]
        return replace(profile, eager=_BRIEF) if self.is_brief else profile


def default_backends(specs: Sequence[Spec]) -> list[str]:
    return sorted({spec.body.framework or "reference" for spec in specs})


def plan_tasks(
    specs: Sequence[Spec], dialects: Sequence[Dialect], settings: Settings, are_named: bool = True
) -> list[Task]:
    """Unless the backends `are_named` by the user, each spec runs only on its default one."""
    ops = {spec.id for spec in specs if spec.id.startswith("ops/")}
    rotates = len(ops) > _ROTATE_ABOVE and not (
        settings.modes or PROFILES[settings.profile].exhaustive
    )

    selected = tuple(sorted(spec.op for spec in specs if spec.op))

    def task(spec: Spec, dialect: Dialect) -> Task:
        (first, *others), dtypes = settings.modes_of(dialect, [spec]), settings.dtypes_of(dialect)
        if spec.body.function and not settings.dtypes:
            dtypes = list(spec.body.dtypes)
        if not (rotates and others and dtypes and spec.id in ops):
            modes = {dtype: [first, *others] for dtype in dtypes}
            return Task(spec, dialect, modes, settings, selected if spec.body.graph else ())
        rounds, position = divmod(derive_seed(spec.id) + settings.seed, len(others))
        modes = {dtypes[rounds % len(dtypes)]: [first, others[position]]}
        if dialect.repeats_the_truth and not settings.dtypes:
            return Task(spec, dialect, modes, settings, is_brief=True)
        return Task(spec, dialect, {dtype: modes.get(dtype, [first]) for dtype in dtypes}, settings)

    pairs = ((spec, dialect) for dialect in dialects for spec in specs)
    return [task(s, d) for s, d in pairs if are_named or [d.name] == default_backends([s])]
