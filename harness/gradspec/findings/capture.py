"""Record a case's graph, the gradient of each of its tensors, and the framework's own dumps.

A capture runs the case again after it has been judged, so it cannot change a verdict.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.backends.session import Session
from gradspec.compare.bound import Bound
from gradspec.compare.divergence import Trace, TraceEntry, agrees_with, first_divergence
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
    """The gradient at one vertex. `observed` is None if the backend did not report it."""

    right: Array
    observed: Array | None
    agrees: bool | None
    """Whether the observed gradient is right. None if that cannot be decided."""

    @property
    def checksum(self) -> str | None:
        """The SHA-256 of the observed gradient, as little-endian float64 in row-major order."""
        if self.observed is None:
            return None
        return hashlib.sha256(self.observed.astype("<f8").tobytes()).hexdigest()


@dataclass(frozen=True)
class Capture:
    vertices: list[Vertex]
    flows: Mapping[int, Flow]
    """The gradients, by the index of their vertex."""
    dumps: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def trace(self) -> Trace:
        agrees = {index: flow.agrees for index, flow in self.flows.items()}
        return [TraceEntry(x.op, x.reads, agrees.get(n)) for n, x in enumerate(self.vertices)]

    def first_diverging(self) -> Vertex | None:
        index = first_divergence(self.trace)
        return None if index is None else self.vertices[index]


def capture(session: Session, case: Case, outcome: object) -> Capture:
    """Run a case with probes on its intermediate tensors, and compare their gradients.

    A case that killed its worker is not run again, so its capture has only the expected gradients.
    """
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
        except CannotRun as error:  # A failed capture must not discard the case's verdict.
            return Observation(run_error=RunError("unsupported", str(error)))

    dumping, probing = observe(replace(script, dumps=True)), observe(probed.script)
    reported = {**dumping.tensors, **probing.tensors}
    values = with_reference_draws(probed.script, with_zeros(case.values))
    for key in (key for key in script.draws if key in reported):
        values[observed_key(key)] = np.asarray(reported[key][0], np.float64)
    oracle = Oracle(probed.script)
    (expectation,) = oracle.expect([values])
    if isinstance(expectation, Expectation):
        bounds = decided = expectation.bounds
    else:
        # At a kink or a pole, a gradient that differs from the reference's may also be valid.
        bounds, decided = oracle.bounds(values), failure.bounds if failure else {}

    def flow(key: str) -> Flow:
        observed = _on_first_rank(reported, key, bounds[key])
        agrees = agrees_with(observed, bounds[key])
        return Flow(bounds[key].truth, observed, agrees if agrees or key in decided else None)

    last = {step.of: step.key for step in script.observe_steps if step.role == "gradient"}
    keys = (last.get(x.site[1]) if x.op == "input" else probed.key(x.site) for x in vertices)
    notes = [
        f"{what} could not be captured: {run.run_error.message}"
        for what, run in (("the framework's graphs", dumping), ("its gradients", probing))
        if run.run_error
    ]
    # A probe can keep a compiler from fusing two ops, and so hide a fault.
    shared = bounds.keys() & dumping.tensors.keys() & probing.tensors.keys()
    before, after = (
        [agrees_with(_on_first_rank(run.tensors, key, bounds[key]), bounds[key]) for key in shared]
        for run in (dumping, probing)
    )
    if before != after:
        notes.append("reading the intermediate gradients changed the framework's result")
    flows = {index: flow(key) for index, key in enumerate(keys) if key}
    return Capture(vertices, flows, dumping.dumps, tuple(notes))


def _on_first_rank(
    tensors: Mapping[str, Sequence[Array | None]], key: str, bound: Bound
) -> Array | None:
    """Return the first rank's copy of a gradient. A gradient of None counts as zeros."""
    if key not in tensors:
        return None
    array = tensors[key][0]
    return np.zeros(bound.truth.shape) if array is None else array.astype(np.float64)
