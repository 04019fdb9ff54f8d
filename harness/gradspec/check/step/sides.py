"""The two sides of a check. Each runs its function, and names the result as the model does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from gradspec.check.step.layout.observation import (
    LOSS,
    WEIGHTS,
    Observation,
    Stage,
    has_gradient,
    observe,
)
from gradspec.check.step.layout.placement import Layout, Placement, read_layout
from gradspec.check.step.layout.port import Port
from gradspec.check.step.layout.weights import Arrays, Weights
from gradspec.check.step.progress import Progress
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.storage import Storage
from gradspec.program.dtypes import Array, Shape
from gradspec.recording.result import Recording
from gradspec.recording.setup import Setup


class Runner(Protocol):
    def run(self, setup: Setup) -> list[Recording]: ...

    def close(self) -> None: ...


@dataclass
class Truth:
    """The result of one run of `ref`, as whole tensors."""

    tensors: dict[Stage, dict[str, Array]]
    recording: Recording
    optimizer_steps: int
    optimized: set[str]

    @property
    def updates(self) -> bool:
        return WEIGHTS in self.tensors


class _Side:
    def __init__(
        self, runner: Runner, weights: Weights, progress: Progress, storage: Storage
    ) -> None:
        self.runner, self.weights, self.progress, self.storage = runner, weights, progress, storage

    def _record(self, setup: Setup, activity: str) -> list[Recording]:
        self.progress.begin(activity)
        self.storage.make_room(setup.traces_layers)
        return self.runner.run(setup)


class RefSide(_Side):
    def __init__(
        self, runner: Runner, weights: Weights, progress: Progress, port: Port | None
    ) -> None:
        super().__init__(runner, weights, progress, Storage(weights.size))
        self.port = port
        self.shapes: dict[str, Shape] = {}
        """The parameters that `ref` ends with."""
        self.updates: bool | None = None
        self.watched: set[str] = set()
        """The parameters without a gradient that `ref` or the step was seen to change."""

    def truth(self, setup: Setup) -> Truth:
        """Run `ref` for a result that is kept during later runs."""
        truth = self.run(setup)
        for found in truth.tensors.values():
            found.update({name: self.storage.kept(values) for name, values in found.items()})
        return truth

    def run(self, setup: Setup, activity: str = "running ref") -> Truth:
        if self.port:
            setup = replace(setup, replayed=[*map(self.port.untranslated, setup.replayed)])
        try:
            recording = self._record(setup, activity)[0]  # In JAX it may use several devices.
        except StepFailed as failed:
            failed.function = "ref"
            raise
        first_names = self.weights.first_names
        named = (holder for holder in recording.holders if holder.names)
        self.shapes = {first_names.get(x.names[0], x.names[0]): x.end.shape for x in named}
        given = self.weights.values if self.updates is None else {}
        placement = Placement(self.weights, given, self.shapes, {})
        observed = observe([recording], placement, self.watched)
        self.watched |= observed.changed_without_gradient.keys()
        tensors = {
            stage: {name: pieces[0].values for name, pieces in found.items()}
            for stage, found in observed.tensors.items()
        }
        if self.updates is None:  # Later runs move the weights themselves.
            self.updates = bool(observed.optimizer_steps or observed.changed)
        if not self.updates:
            tensors.pop(WEIGHTS, None)
        optimized = observed.optimized
        if self.port:
            tensors = {stage: self.port.translated(found) for stage, found in tensors.items()}
            tensors = {
                s: {n: x.reshape(-1) for n, x in found.items()} for s, found in tensors.items()
            }
            optimized = {n for n, parts in self.port.parts.items() if parts[0].name in optimized}
            if recording.layers:
                recording.layers = recording.layers.renamed(self.port.layer_names())
        if recording.loss is not None:
            tensors[LOSS] = {"loss": recording.loss}
        return Truth(tensors, recording, observed.optimizer_steps, optimized)


class StepSide(_Side):
    def __init__(self, runner: Runner, weights: Weights, progress: Progress, ref: RefSide) -> None:
        super().__init__(runner, weights, progress, ref.storage)
        self.ref = ref
        self._translated: tuple[Arrays | None, Arrays] | None = None
        self.needs_gradient: set[str] = set()
        """The parameters for which `ref` has a gradient."""
        self.layout: Layout | None = None

    def given(self, setup: Setup) -> Arrays:
        """Return the weights that the step starts from. Those of a setup are for ref's model."""
        if not self.ref.port:
            return {**self.weights.values, **(setup.weights or {})}
        if not self._translated or self._translated[0] is not setup.weights:
            buffers = {name: x.values for name, x in self.ref.weights.buffers.items()}
            theirs = {**self.ref.weights.values, **buffers, **(setup.weights or {})}
            self._translated = setup.weights, self.ref.port.translated(theirs)
        return self._translated[1]

    @property
    def shapes(self) -> Mapping[str, Shape]:
        own = {name: values.shape for name, values in self.weights.values.items()}
        return own if self.ref.port else own | self.ref.shapes

    def run(self, setup: Setup, activity: str = "running step") -> Observation:
        given = self.given(setup)
        own = replace(setup, weights=given if self.ref.port else setup.weights)
        recordings = self._record(replace(own, finds_copies=bool(self.layout)), activity)
        placement = Placement(self.weights, given, self.shapes, self.layout or {})
        if self.layout is None and self._has_unknown_layout(recordings, placement):
            self.layout = self._find_layout(setup)
            if self.layout:
                del recordings
                return self.run(setup, activity)
        observed = observe(recordings, placement)
        if not (self.ref.port or any(x.formats for x in recordings)):  # A cast is no update.
            changed = observed.changed_without_gradient
            self.ref.watched |= {name for name, is_in_place in changed.items() if is_in_place}
        if not self.ref.updates:
            kept = ("gradient", "buffer")
            observed.tensors = {s: x for s, x in observed.tensors.items() if s.quantity in kept}
        for pieces in (x for found in observed.tensors.values() for x in found.values()):
            pieces[:] = [replace(x, values=self.storage.kept(x.values)) for x in pieces]
        return observed

    def replayed(self, observed: Observation) -> list[dict[str, Array | None]]:
        """Return the gradients of each of the step's updates, for the optimizer of `ref`."""

        def gradient(number: int, name: str, shape: Shape) -> Array | None:
            size = self.weights.values[name].size if name in self.weights.values else 0
            values = observed.whole(Stage("gradient", number), name, size)
            return None if values is None else values.reshape(shape)

        count = max(observed.optimizer_steps, 1) if observed.has_gradients else 0
        if observed.reduces_in_update:
            count = 0
        return [
            {n: gradient(k, n, shape) for n, shape in self.shapes.items()} for k in range(count)
        ]

    def buffer_before(self, name: str, setup: Setup) -> Array | None:
        tensor = self.weights.buffers.get(name)
        return None if tensor is None else self.given(setup).get(name, tensor.values).reshape(-1)

    def _has_unknown_layout(self, recordings: Sequence[Recording], placement: Placement) -> bool:
        holders = [x for recording in recordings for x in recording.holders if has_gradient(x)]
        found = {self.weights.first_names.get(name, name) for x in holders for name in x.names}
        return bool(self.needs_gradient - found) or not all(map(placement.is_evident, holders))

    def _find_layout(self, setup: Setup) -> Layout:
        numbered = self.weights.numbered()
        own = replace(setup, weights=numbered, precision="float32", finds_copies=True)
        try:
            recordings = self._record(own, "finding the layout") if numbered else []
        except StepFailed:
            return {}
        return read_layout(recordings, self.weights)
