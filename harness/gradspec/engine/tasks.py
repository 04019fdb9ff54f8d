"""Plan a run: one task for each spec and backend, with its modes, dtypes and budgets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gradspec.codegen.target import CPU, Target
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.findings.cells import Cell
from gradspec.findings.known.entry import Entry
from gradspec.generate.chooser import derive_seed
from gradspec.generate.extras import extras_of
from gradspec.program.defined import defined_among
from gradspec.program.dtypes import DTYPES, format_of, is_complex_dtype
from gradspec.program.modes import FEATURES, Mode, combinations
from gradspec.spec.catalogue import catalogued_ops, defined_ops
from gradspec.spec.complex_input import undefined_in
from gradspec.spec.loader import Spec

_ROTATE_ABOVE = 20
_CHEAP = 2
_MOST_CHOICES = 8
_MODES = sorted(combinations(FEATURES), key=lambda mode: mode.complexity)


@dataclass(frozen=True)
class Profile:
    """How many structures a cell runs. Each runs a batch of value sets."""

    eager: int
    uncompiled: int
    compiled: int
    exhaustive: bool
    """If true, the run covers every cell, the half dtypes, and each variant of a mode."""
    extra_rounds: int = 0
    """How often a spec gets each extra in each mode. With 0, the run shares a small budget."""
    has_all_values: bool = True
    """If false, the structures take turns with the recipes of special values."""

    def structures(self, spec: Spec, target: Target, mode: Mode, dtype: str) -> int:
        count = self.compiled if "static" in mode else self.uncompiled if mode.parts else self.eager
        # The draws of a behaviour differ in little besides their sizes.
        if spec.body.is_behaviour:
            return max(count // 4, 1)
        if spec.body.graph and target.compiles_graphs_slowly(mode):
            count = max(count // 2, 2)
        elif spec.op and target.compiles_graphs_slowly(mode):
            # The extras take most of the time, so draw only as many as the op has choices for.
            choices = len(spec.body.params) + len(spec.body.inputs)
            count = max(count * min(choices + 2, _MOST_CHOICES) // _MOST_CHOICES, 2)
        if mode.is_dynamic:  # Symbolic sizes compile slowly, and one compilation stands for many.
            count = max(count // 4, 2)
        # Half precision has kernels of its own, but its wide bands make a compilation worth less.
        compiles = "static" in mode or (target.compiles_eagerly and self.exhaustive)
        # Compilers mostly leave complex ops to the eager kernels.
        is_minor = format_of(dtype).is_half or is_complex_dtype(dtype)
        return max(count // 4, 2) if compiles and is_minor else count


PROFILES = {
    "quick": Profile(5, 2, 2, exhaustive=False),
    "standard": Profile(52, 28, 16, exhaustive=True, extra_rounds=1),
    "deep": Profile(400, 200, 48, exhaustive=True, extra_rounds=6),
}
_BRIEF = Profile(2, 1, 1, exhaustive=False, has_all_values=False)
_BRIEF_TURNS = 6
_COMPLEX_TURNS = 4
_SINGLE = replace(PROFILES["quick"], eager=1)

# Budgets for covering structures, in units of `Target.cost` and for each dtype.
_EAGER_PER_RUN, _EAGER_PER_SPEC, _MOST_EAGER = 480, 96, 48
_OTHERS_PER_RUN, _OTHERS_PER_SPEC, _MOST_IN_OTHERS = 48, 24, 8
_MOST_SPECS_COVERED = 100
# The same for the extras of a quick run, over all dtypes.
_EXTRAS_PER_RUN, _MOST_EAGER_EXTRAS, _MOST_OTHER_EXTRAS = 400, 16, 2
_CHEAP_ROUNDS = 3
"""How many times as many rounds of extras a mode gets in which nothing is compiled."""


@dataclass(frozen=True)
class Settings:
    """The options of a run. If `modes` or `dtypes` is empty, the profile and the backend choose."""

    profile: str = "quick"
    seed: int = 0
    timeout: float = 120.0
    modes: tuple[Mode, ...] = ()
    dtypes: tuple[str, ...] = ()
    capture: bool = False
    examples: bool = True
    device: str = CPU
    python: str | None = None
    extras: tuple[str, ...] | None = None
    """The only extras to run, each in every cell. With None, the profile chooses among all."""

    def modes_of(self, target: Target, specs: Sequence[Spec]) -> list[Mode]:
        modes = set(self.modes or target.modes(PROFILES[self.profile].exhaustive))
        if not self.modes and any(spec.body.is_behaviour for spec in specs):
            # The variants of a mode differ more in behaviour than in their ops.
            modes.update(mode for mode in target.modes(True) if target.cost(mode) <= _CHEAP)
        return sorted(modes, key=lambda mode: mode.complexity)

    @property
    def asked_dtypes(self) -> list[str]:
        """Return the dtypes that the run asks for, whether or not a backend has them."""
        return self._dtypes_among(DTYPES)

    def dtypes_of(self, target: Target) -> list[str]:
        return self._dtypes_among(target.dtypes)

    def _dtypes_among(self, available: Sequence[str]) -> list[str]:
        wide = [dtype for dtype in available if not format_of(dtype).is_half]
        default = wide if wide and not PROFILES[self.profile].exhaustive else available
        return [dtype for dtype in DTYPES if dtype in (self.dtypes or default)]


@dataclass(frozen=True)
class Task:
    spec: Spec
    target: Target
    modes: Mapping[str, Sequence[Mode]]
    """For each dtype, the modes to search in. A finding is then tried in every selected mode."""
    settings: Settings
    ops: Sequence[str] = ()
    """The selected ops, from which random graphs are drawn. If empty, they use all ops."""
    known: Sequence[ActiveKnownFailure] = ()
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    """The dtypes that run another number of structures than the run's profile says."""
    covering: Mapping[Mode, int] = field(default_factory=dict)
    """For each mode, the most covering structures that run in addition to the profile's."""
    entries: Mapping[int, Entry] = field(default_factory=dict)
    """The known failures of this spec's function or step, by number. The task decides on them."""
    extras: Mapping[Mode, int] = field(default_factory=dict)
    """For each mode, how many extras are drawn in all dtypes together."""

    @property
    def key(self) -> tuple[str, str]:
        return self.target.name, self.spec.id

    def cell(self, mode: Mode, dtype: str) -> Cell:
        return Cell(self.spec.id, self.target.name, str(mode), dtype)

    @property
    def profile(self) -> Profile:
        return PROFILES[self.settings.profile]

    @property
    def has_full_batches(self) -> bool:
        """Whether each covering structure runs every recipe of values, and not just a few."""
        is_ample = self.covering.get(Mode(), 0) >= _MOST_EAGER
        return self.target.compiles_eagerly or (is_ample and not self.target.repeats_the_truth)

    def covering_in(self, mode: Mode, dtype: str) -> int:
        """Beside real dtypes, which cover the options and sizes, a complex one gets a share."""
        is_further = is_complex_dtype(dtype) and not all(map(is_complex_dtype, self.modes))
        return self.covering.get(mode, 0) // (_COMPLEX_TURNS if is_further else 1)

    def profile_in(self, dtype: str) -> Profile:
        return self.profiles.get(dtype, self.profile)

    def structures(self, mode: Mode, dtype: str) -> int:
        return self.profile_in(dtype).structures(self.spec, self.target, mode, dtype)


def default_backends(specs: Sequence[Spec]) -> list[str]:
    return sorted({name for spec in specs for name in written_for(spec) or ["reference"]})


def written_for(spec: Spec) -> list[str]:
    """List the frameworks whose code a spec names, itself or through the ops that it calls."""
    kernels = (name for op in defined_ops([spec]) for name in op.spec.body.kernels)
    return [spec.body.framework] if spec.body.framework else sorted(set(kernels))


def _ops_of_graphs(spec: Spec, selected: Sequence[str]) -> tuple[str, ...]:
    """Defined ops join the selected ops of the catalogue, or all of them if none is selected."""
    own = defined_among([*selected, *defined_ops([spec])])
    bundled = [op for op in selected if op not in own]
    return (*(bundled or (catalogued_ops() if own else ())), *own)


def _is_op(spec: Spec) -> bool:
    return spec.id.startswith("ops/")


class _Rotation:
    """Chooses the cells of each spec on one backend.

    A quick run of many ops goes beyond eager mode in only one dtype, and in one mode per op.
    """

    def __init__(
        self, specs: Sequence[Spec], target: Target, settings: Settings, are_named: bool
    ) -> None:
        self.target = target
        self.settings = settings
        self.specs = [x for x in specs if are_named or target.name in default_backends([x])]
        is_whole = settings.modes or PROFILES[settings.profile].exhaustive
        self.is_on = sum(map(_is_op, specs)) > _ROTATE_ABOVE and not is_whole
        self.is_brief = self.is_on and target.repeats_the_truth and not settings.dtypes
        """If true, eager mode also runs in that one dtype only."""

    def cells(self, spec: Spec, modes: list[Mode], dtypes: Sequence[str]) -> dict[str, list[Mode]]:
        if spec.body.step and not self.settings.modes:
            modes = [spec.body.step_mode] if spec.body.step_mode in modes else modes[:1]
        if spec.body.is_user_code and not self.settings.dtypes:
            return dict.fromkeys(spec.body.dtypes, modes)
        if not self.settings.dtypes:
            dtypes = [dtype for dtype in dtypes if not undefined_in(spec, dtype)]
        real = [dtype for dtype in dtypes if not is_complex_dtype(dtype)]
        further = [dtype for dtype in dtypes if dtype not in real]
        if not (real and further):
            return self.rotated(spec, modes, dtypes)
        cells = self.rotated(spec, modes, real)
        return cells | self.complex_cells(spec, max(cells.values(), key=len), further)

    def complex_cells(
        self, spec: Spec, modes: list[Mode], dtypes: Sequence[str]
    ) -> dict[str, list[Mode]]:
        """Beside real dtypes, a quick run takes one complex dtype, and seldom beyond eager mode."""
        if self.settings.dtypes or PROFILES[self.settings.profile].exhaustive:
            return dict.fromkeys(dtypes, modes)
        turns = derive_seed(spec.seed_name, "complex") + self.settings.seed
        rounds, position = divmod(turns, len(dtypes))
        if self.is_on and rounds % (_BRIEF_TURNS if self.is_brief else _COMPLEX_TURNS):
            return {} if self.is_brief else {dtypes[position]: modes[:1]}
        return {dtypes[position]: modes}

    def rotated(
        self, spec: Spec, modes: list[Mode], dtypes: Sequence[str]
    ) -> dict[str, list[Mode]]:
        eager, *others = modes
        if not (self.is_on and others and dtypes):
            return dict.fromkeys(dtypes, modes)
        # All backends that have this cell run it, so that their scores are comparable.
        is_complex = is_complex_dtype(dtypes[0])
        asked = [x for x in self.settings.asked_dtypes if is_complex_dtype(x) == is_complex]
        mode, dtype = self.turn(spec, _MODES[1:], asked or dtypes)
        if dtype not in dtypes or (_is_op(spec) and mode not in others):
            mode, dtype = self.turn(spec, others, dtypes)
        plain = {each: [eager] for each in dtypes if not self.is_brief}
        return plain | {dtype: [eager, mode] if _is_op(spec) else modes}

    def profiles(self, spec: Spec, cells: Mapping[str, Sequence[Mode]]) -> dict[str, Profile]:
        """Return smaller profiles where eager mode repeats the truth, or is slow and runs alone."""
        if self.is_brief and not spec.body.is_behaviour:
            return dict.fromkeys(cells, _BRIEF)
        left = [dtype for dtype, modes in cells.items() if len(modes) == 1]
        has_turns = self.is_on and not self.settings.dtypes and len(left) < len(cells)
        return dict.fromkeys(left, _SINGLE) if has_turns and self.target.compiles_eagerly else {}

    def has_extras(self, spec: Spec) -> bool:
        """Where the reference only checks itself, the specs take turns."""
        if spec.body.is_behaviour or spec.body.is_user_code:
            return False
        turns = derive_seed(spec.seed_name, "extras") + self.settings.seed
        return not (self.is_brief and self.settings.extras is None and turns % _BRIEF_TURNS)

    def turn(self, spec: Spec, modes: Sequence[Mode], dtypes: Sequence[str]) -> tuple[Mode, str]:
        turns = derive_seed(spec.seed_name) + self.settings.seed
        rounds, position = divmod(turns, len(modes) if _is_op(spec) else 1)
        return modes[position], dtypes[rounds % len(dtypes)]


def _can_be_covered(spec: Spec) -> bool:
    return not (spec.body.is_behaviour or spec.body.graph or spec.body.is_user_code)


def _covering(target: Target, modes: Sequence[Mode], specs: int) -> dict[Mode, int]:
    """Share the run's covering budget among its `specs`, and then among the non-eager modes."""
    budget = min(_EAGER_PER_RUN // specs, _EAGER_PER_SPEC) if specs <= _MOST_SPECS_COVERED else 0
    eager = budget // target.cost(Mode())
    counts = {Mode(): max(min(eager, _MOST_EAGER), target.least_covering)}
    others = [mode for mode in modes if mode.parts and not target.lacks(mode)]
    for mode in others:
        share = min(_OTHERS_PER_RUN // specs, _OTHERS_PER_SPEC) // len(others)
        counts[mode] = min(share // target.cost(mode), _MOST_IN_OTHERS)
    return {mode: count for mode, count in counts.items() if count}


def _extras(
    target: Target, settings: Settings, modes: Sequence[Mode], specs: int
) -> dict[Mode, int]:
    counts, profile = {}, PROFILES[settings.profile]
    for mode in modes:
        if profile.extra_rounds or settings.extras is not None:
            is_cheap = not mode.parts and not target.compiles_eagerly
            rounds = profile.extra_rounds * (_CHEAP_ROUNDS if is_cheap else 1)
            counts[mode] = max(rounds, 1) * len(extras_of(mode, settings.extras))
            if mode.is_dynamic and settings.extras is None:
                counts[mode] //= 4
        else:
            most = _MOST_OTHER_EXTRAS if mode.parts else _MOST_EAGER_EXTRAS // target.cost(mode)
            share = _EXTRAS_PER_RUN // (specs * target.cost(mode))
            # Where eager mode is the truth itself, it can show little.
            is_idle = target.repeats_the_truth and not mode.parts
            counts[mode] = min(share // 4, most) if is_idle else max(min(share, most), 1)
    return counts


def _workload(specs: Sequence[Spec], target: Target) -> int:
    """Count the specs that share the budget. A backend with few ops runs few programs too."""
    ops = [target.takes(spec.op) is not None for spec in specs if spec.op]
    programs = sum(_can_be_covered(spec) and not spec.op for spec in specs)
    return max(sum(ops) + (programs * sum(ops) // len(ops) if ops else programs), 1)


def selection(
    specs: Sequence[Spec], target: Target, settings: Settings, are_named: bool
) -> dict[str, dict[str, list[Mode]]]:
    """Return the modes that are asked for, by spec and dtype, whatever the backend supports."""
    modes = sorted(set(settings.modes or _MODES), key=lambda mode: mode.complexity)
    rotation = _Rotation(specs, target, settings, are_named)

    def asked(spec: Spec) -> dict[str, list[Mode]]:
        cells = rotation.cells(spec, modes, settings.asked_dtypes)
        return {dtype: own for dtype, own in cells.items() if not undefined_in(spec, dtype)}

    return {spec.id: asked(spec) for spec in rotation.specs}


def plan_tasks(
    specs: Sequence[Spec], targets: Sequence[Target], settings: Settings, are_named: bool = True
) -> list[Task]:
    """Plan the tasks. Unless the backends `are_named`, each spec runs only on its default one."""
    selected = tuple(sorted(spec.op for spec in specs if spec.op))
    tasks = []
    for target in targets:
        rotation = _Rotation(specs, target, settings, are_named)
        dtypes, workload = settings.dtypes_of(target), _workload(specs, target)
        for spec in rotation.specs:
            modes = settings.modes_of(target, [spec])
            cells = rotation.cells(spec, modes, dtypes)
            covering = _covering(target, modes, workload) if _can_be_covered(spec) else {}
            ops = _ops_of_graphs(spec, selected) if spec.body.graph else ()
            profiles = rotation.profiles(spec, cells)
            task = Task(spec, target, cells, settings, ops, (), profiles, covering)
            if rotation.has_extras(spec):
                task = replace(task, extras=_extras(target, settings, modes, workload))
            tasks.append(task)
    return tasks
