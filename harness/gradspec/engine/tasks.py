"""What a run consists of: one task per spec and backend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gradspec.backends.dialect import CPU, Dialect
from gradspec.engine.known.excuses import Excuse
from gradspec.generate.chooser import derive_seed
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import FEATURES, Mode, combinations
from gradspec.spec.loader import Spec

_ROTATE_ABOVE = 20
_CHEAP = 2
_MODES = sorted(combinations(FEATURES), key=lambda mode: mode.complexity)
_BRIEF = 2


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
    device: str = CPU
    python: str | None = None

    def modes_of(self, dialect: Dialect, specs: Sequence[Spec]) -> list[Mode]:
        modes = set(self.modes or dialect.modes(PROFILES[self.profile].exhaustive))
        if not self.modes and any(spec.body.is_behaviour for spec in specs):
            # Variants differ in behaviour more than in their ops.
            modes.update(mode for mode in dialect.modes(True) if dialect.cost(mode) <= _CHEAP)
        return sorted(modes, key=lambda mode: mode.complexity)

    @property
    def asked_dtypes(self) -> list[str]:
        """Whatever a backend has."""
        default = [
            d for d in FORMATS if PROFILES[self.profile].exhaustive or not FORMATS[d].is_half
        ]
        return [dtype for dtype in FORMATS if dtype in (self.dtypes or default)]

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


def _is_default(dialect: Dialect, spec: Spec) -> bool:
    return [dialect.name] == default_backends([spec])


def _rotating(specs: Sequence[Spec], settings: Settings) -> set[str]:
    """The specs that run eagerly and in one further cell."""
    ops = {spec.id for spec in specs if spec.id.startswith("ops/")}
    is_whole = settings.modes or PROFILES[settings.profile].exhaustive
    return ops if len(ops) > _ROTATE_ABOVE and not is_whole else set()


def _turn(spec: Spec, seed: int, modes: Sequence[Mode], dtypes: Sequence[str]) -> tuple[Mode, str]:
    rounds, position = divmod(derive_seed(spec.seed_name) + seed, len(modes))
    return modes[position], dtypes[rounds % len(dtypes)]


def _rotated(
    mode: Mode, dtype: str, dtypes: Sequence[str], is_brief: bool
) -> dict[str, list[Mode]]:
    eager = {each: [Mode()] for each in dtypes if not is_brief}
    return eager | {dtype: [Mode(), mode]}


def _dtypes(spec: Spec, dtypes: Sequence[str], settings: Settings, is_brief: bool) -> Sequence[str]:
    """For a spec that runs in every mode."""
    if spec.body.function and not settings.dtypes:
        return spec.body.dtypes
    return [_turn(spec, settings.seed, [Mode()], dtypes)[1]] if is_brief and dtypes else dtypes


def _is_brief(dialect: Dialect, settings: Settings) -> bool:
    return dialect.repeats_the_truth and not settings.dtypes


def selection(
    specs: Sequence[Spec], dialect: Dialect, settings: Settings, are_named: bool
) -> dict[str, dict[str, list[Mode]]]:
    """For each spec and dtype, the modes that are asked for, whatever the backend supports."""
    modes = sorted(set(settings.modes or _MODES), key=lambda mode: mode.complexity)
    dtypes, rotating = settings.asked_dtypes, _rotating(specs, settings)

    def asked(spec: Spec) -> dict[str, list[Mode]]:
        if spec.id not in rotating:
            is_brief = bool(rotating) and _is_brief(dialect, settings)
            return dict.fromkeys(_dtypes(spec, dtypes, settings, is_brief), modes)
        mode, dtype = _turn(spec, settings.seed, modes[1:], dtypes)
        return _rotated(mode, dtype, dtypes, _is_brief(dialect, settings))

    return {spec.id: asked(spec) for spec in specs if are_named or _is_default(dialect, spec)}


def plan_tasks(
    specs: Sequence[Spec], dialects: Sequence[Dialect], settings: Settings, are_named: bool = True
) -> list[Task]:
    """Unless the backends `are_named` by the user, each spec runs only on its default one."""
    rotating = _rotating(specs, settings)
    selected = tuple(sorted(spec.op for spec in specs if spec.op))

    def task(spec: Spec, dialect: Dialect) -> Task:
        (first, *others), dtypes = settings.modes_of(dialect, [spec]), settings.dtypes_of(dialect)
        is_brief = bool(rotating) and _is_brief(dialect, settings)
        if not (others and dtypes and spec.id in rotating):
            modes = {dtype: [first, *others] for dtype in _dtypes(spec, dtypes, settings, is_brief)}
            return Task(spec, dialect, modes, settings, selected if spec.body.graph else ())
        mode, dtype = _turn(spec, settings.seed, _MODES[1:], settings.asked_dtypes)
        if mode not in others or dtype not in dtypes:
            mode, dtype = _turn(spec, settings.seed, others, dtypes)
        modes = _rotated(mode, dtype, dtypes, is_brief)
        return Task(spec, dialect, modes, settings, is_brief=is_brief)

    pairs = ((spec, dialect) for dialect in dialects for spec in specs)
    return [task(s, d) for s, d in pairs if are_named or _is_default(d, s)]
