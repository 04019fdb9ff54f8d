"""A case's graph, with the gradient at every tensor and the framework's own dumps.

It takes runs of its own, after the case has been judged, so it cannot change a verdict.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.backends.session import Session
from gradspec.compare.bound import Bound
from gradspec.errors import CannotRun
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.program.capture.dataflow import Vertex, dataflow
from gradspec.program.capture.probes import with_probes
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array
from gradspec.program.observation import Observation, RunError
from gradspec.program.script import Script
from gradspec.program.usage import Derivative, Usage


@dataclass(frozen=True)
class Flow:
    """The gradient at one vertex. `observed` is None where the backend showed none."""

    right: Array
    observed: Array | None
    agrees: bool | None
    """None if that cannot be told."""

    @property
    def checksum(self) -> str | None:
        """Of the observed gradient, as little-endian float64 in row-major order."""
        if self.observed is None:
            return None
        return hashlib.sha256(self.observed.astype("<f8").tobytes()).hexdigest()


@dataclass(frozen=True)
class Capture:
    vertices: list[Vertex]
    flows: Mapping[int, Flow]
    """By the index of their vertex."""
    dumps: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    def first_diverging(self) -> Vertex | None:
        """An argument that several ops read is blamed on the last of them."""

        def is_wrong(index: int) -> bool:
            return index in self.flows and self.flows[index].agrees is False

        for index, vertex in reversed(list(enumerate(self.vertices))):
            if not is_wrong(index) and any(map(is_wrong, vertex.reads)):
                return vertex
        return None


def capture(session: Session, case: Case, outcome: object) -> Capture:
    """A case that has cost a worker is not run again, and gets only the right gradients."""
    if case.usage.derivative != Derivative.REVERSE:
        note = f"intermediate gradients are not captured for {case.usage.derivative}"
        return Capture(dataflow(case.structure.used_as(Usage()).eager, ()), {}, notes=(note,))
    script = case.script
    probed, failure = with_probes(script), outcome if isinstance(outcome, Failure) else None
    vertices = dataflow(script, probed.opaque)

    def with_zeros(values: Values) -> Values:
        return {**values, **{x.name: np.zeros(x.shape) for x in probed.probes.values()}}

    def observe(variant: Script) -> Observation:
        if failure and failure.ended_worker:
            return Observation()
        sets = [with_zeros(values) for values in (*case.earlier, case.values)]
        try:
            return session.observe(variant, case.mode, sets)[-1]
        except CannotRun as error:  # The case has been judged, and must not be lost over this.
            return Observation(run_error=RunError("unsupported", str(error)))

    dumping, probing = observe(replace(script, dumps=True)), observe(probed.script)
    shown = {**dumping.tensors, **probing.tensors}
    values = with_reference_draws(probed.script, with_zeros(case.values))
    for key in (key for key in script.draws if key in shown):
        values[observed_key(key)] = np.asarray(shown[key][0], np.float64)
    oracle = Oracle(probed.script)
    (expectation,) = oracle.expect([values])
    if isinstance(expectation, Expectation):
        bounds = decided = expectation.bounds
    else:
        # On a kink or a pole, a gradient that differs from ours may be as valid.
        bounds, decided = oracle.bounds(values), failure.bounds if failure else {}

    def flow(key: str) -> Flow:
        observed = _first(shown, key, bounds[key])
        agrees = _agrees(observed, bounds[key])
        return Flow(bounds[key].truth, observed, agrees if agrees or key in decided else None)

    last = {show.of: show.key for show in script.shows if show.role == "gradient"}
    keys = (last.get(x.site[1]) if x.op == "input" else probed.key(x.site) for x in vertices)
    notes = [
        f"{what} could not be captured: {run.run_error.message}"
        for what, run in (("the framework's graphs", dumping), ("its gradients", probing))
        if run.run_error
    ]
    # A probe can keep a compiler from fusing two ops, and so hide a fault.
    shared = bounds.keys() & dumping.tensors.keys() & probing.tensors.keys()
    before, after = (
        [_agrees(_first(run.tensors, key, bounds[key]), bounds[key]) for key in shared]
        for run in (dumping, probing)
    )
    if before != after:
        notes.append("reading the intermediate gradients changed the framework's result")
    flows = {index: flow(key) for index, key in enumerate(keys) if key}
    return Capture(vertices, flows, dumping.dumps, tuple(notes))


def _first(tensors: Mapping[str, Sequence[Array | None]], key: str, bound: Bound) -> Array | None:
    """As the first rank saw it. A missing gradient equals zeros."""
    if key not in tensors:
        return None
    array = tensors[key][0]
    return np.zeros(bound.truth.shape) if array is None else array.astype(np.float64)


def _agrees(observed: Array | None, bound: Bound) -> bool | None:
    if observed is None:
        return None
    return observed.shape == bound.truth.shape and not bound.misses(observed).any()
