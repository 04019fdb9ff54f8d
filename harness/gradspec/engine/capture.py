"""A case's graph, with the gradient at every tensor and the framework's own dumps.

It takes runs of its own, after the case has been judged, so it cannot change a verdict.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from gradspec.backends.session import Session
from gradspec.oracle.expectation import Bound, Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.program.case import Case, Values
from gradspec.program.dataflow import Vertex, dataflow
from gradspec.program.dtypes import Array
from gradspec.program.observation import Observation
from gradspec.program.probes import with_probes
from gradspec.program.script import Script


@dataclass(frozen=True)
class Flow:
    """The gradient at one vertex. `observed` is None where the backend showed none."""

    right: Array
    observed: Array | None
    agrees: bool | None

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


def capture(session: Session, case: Case, outcome: object) -> Capture:
    """A case that has cost a worker is not run again, and gets only the right gradients."""
    script, vertices = case.script, dataflow(case.script)
    probed = with_probes(script)

    def with_zeros(values: Values) -> Values:
        return {**values, **{x.name: np.zeros(x.shape) for x in probed.probes.values()}}

    def observe(variant: Script) -> Observation:
        if isinstance(outcome, Failure) and outcome.ended_worker:
            return Observation()
        sets = [with_zeros(values) for values in (*case.earlier, case.values)]
        return session.observe(variant, case.mode, sets)[-1]

    dumping, probing = observe(replace(script, dumps=True)), observe(probed.script)
    values = with_reference_draws(probed.script, with_zeros(case.values))
    for key in (key for key in script.draws if key in probing.tensors):
        values[observed_key(key)] = np.asarray(probing.tensors[key][0], np.float64)
    bounds = Oracle(probed.script).bounds(values)
    last = {show.of: show.key for show in script.shows if show.role == "gradient"}
    keys = (
        last.get(vertex.site[1]) if vertex.op == "input" else probed.key(vertex.site)
        for vertex in vertices
    )
    flows = {index: _flow(key, bounds[key], probing) for index, key in enumerate(keys) if key}
    notes = [
        f"{what} could not be captured: {run.mishap.message}"
        for what, run in (("the framework's graphs", dumping), ("its gradients", probing))
        if run.mishap
    ]
    if not notes and _differ(dumping, probing, bounds):
        notes.append("reading the intermediate gradients changed the framework's result")
    return Capture(vertices, flows, dumping.dumps, tuple(notes))


def _flow(key: str, bound: Bound, observation: Observation) -> Flow:
    if key not in observation.tensors:
        return Flow(bound.truth, None, None)
    first = observation.tensors[key][0]
    observed = np.zeros(bound.truth.shape) if first is None else first.astype(np.float64)
    agrees = observed.shape == bound.truth.shape and not bound.misses(observed).any()
    return Flow(bound.truth, observed, agrees)


def _differ(one: Observation, other: Observation, bounds: Mapping[str, Bound]) -> bool:
    """A probe can keep a compiler from fusing two ops, and so hide a fault."""
    shared = (key for key in bounds if key in one.tensors and key in other.tensors)
    return any(_flow(k, bounds[k], one).agrees != _flow(k, bounds[k], other).agrees for k in shared)
