"""The features of a call that a backend may start to refuse: options, inputs, shapes and values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from gradspec.engine.batch import Refused, Trial
from gradspec.findings.known.coverage.record import MOST_AXES, OF_TENSORS, OF_VALUES, Features
from gradspec.findings.traits import value_traits
from gradspec.oracle.expectation import Unjudgeable
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.script import Runnable
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.usage import Derivative
from gradspec.spec.loader import Spec

_LONG = 16


def option_name(spec: Spec, op: str, parameter: str) -> str:
    return parameter if spec.op else f"{op}.{parameter}"


def features(spec: Spec, runnable: Runnable) -> frozenset[str]:
    """Return the features that do not depend on values. A random graph has none of its own."""
    if spec.body.graph or not runnable.straight_nodes:
        return frozenset()
    own = (node for node in runnable.nodes if spec.op in (None, node.op))
    inputs = runnable.eager.inputs
    rank = max(len(x.shape) for x in inputs)
    tests = {
        f"{rank}-d": rank < MOST_AXES,
        "long": any(size > _LONG for x in inputs for size in x.shape),
        "empty": any(0 in x.shape for x in inputs),
        "strided": runnable.usage.strides,
    }
    names = (option_name(spec, node.op, name) for node in own for name in _of_call(node, runnable))
    return frozenset([*names, *(name for name, holds in tests.items() if holds)])


def _of_call(node: Node, runnable: Runnable) -> Iterator[str]:
    expected = signature(node.op)
    for name, default in expected.options.items():
        value = node.options[name]
        if isinstance(value, str) and value.isidentifier():
            yield f"{name}={value}"
        elif default is not REQUIRED and name not in expected.implied and value != default:
            yield f"{name}=tuple" if isinstance(value, tuple) else name
    for (name, default), given in zip(expected.inputs.items(), node.arguments, strict=True):
        if isinstance(given, float):
            yield f"{name}=number"
        elif default is None and given is not None:
            yield name
        if len(expected.inputs) > 1 and given in runnable.eager.leaves:
            yield f"{name}.grad"


def of_trial(of_runnable: frozenset[str], trial: Trial) -> frozenset[str]:
    """Add the features of a trial's values, unless its structure has no features to record."""
    return of_runnable and of_runnable | value_traits(trial.case)


def is_judged(trial: Trial) -> bool:
    return not (isinstance(trial.outcome, Refused | Unjudgeable) or trial.unproven)


class FeatureSurvey:
    """The features and derivatives that were judged in one search, and those that were refused."""

    def __init__(self, spec: Spec, unsupported: Iterable[str]) -> None:
        self.spec = spec
        self.unsupported = frozenset(unsupported)
        """The options that the backend's op does not take, which are never drawn."""
        self.judged: defaultdict[Mode, set[str]] = defaultdict(set)
        self.refused: defaultdict[Mode, set[str]] = defaultdict(set)
        self.reasons: defaultdict[tuple[Mode, str], list[str]] = defaultdict(list)
        """For each feature, the reason for each refused structure that had it."""
        self.declined: set[tuple[Mode, str, str]] = set()
        """Each combination of mode, dtype and derivative in which some case was refused."""

    def add(self, runnable: Runnable, mode: Mode, trials: Iterable[Trial]) -> None:
        own = (
            features(self.spec, runnable)
            if runnable.derivative == Derivative.REVERSE
            else frozenset()
        )
        reasons: dict[str, str] = {}
        for trial in trials:
            if isinstance(trial.outcome, Refused):
                reasons |= dict.fromkeys(of_trial(own, trial), trial.outcome.reason)
                self.decline(runnable, mode)
            elif is_judged(trial):
                is_complete = self.judged[mode].issuperset(OF_VALUES)
                self.judged[mode] |= own if is_complete else of_trial(own, trial)
        for feature, reason in reasons.items():
            self.refused[mode].add(feature)
            self.reasons[mode, feature].append(reason)

    def decline(self, runnable: Runnable, mode: Mode) -> None:
        if runnable.derivative != Derivative.REVERSE and runnable.usage.is_basic:
            self.declined.add((mode, runnable.dtype, str(runnable.derivative)))

    def by_mode(self) -> Mapping[str, Features]:
        """Return the features by mode. Only the simplest mode lists shapes and values."""
        modes = sorted({*self.judged, *self.refused}, key=lambda mode: mode.complexity)
        found = {}
        for mode in modes:
            judged = self.judged[mode].difference(() if mode == modes[0] else OF_TENSORS)
            refused = (self.refused[mode] - self.judged[mode]) | self.unsupported
            refused |= {derivative for own, _, derivative in self.declined if own == mode}
            if judged or refused:
                found[str(mode)] = Features(tuple(sorted(judged)), tuple(sorted(refused)))
        return found
