"""Run a case and variants of it, and compare the tensors at each vertex with the truth."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradspec.backends.session import Session
from gradspec.compare.bound import Bound
from gradspec.errors import CannotRun
from gradspec.findings.capture.record import Flow, Flows
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.graphs import observed_key, with_reference_draws
from gradspec.oracle.samples import WIDTH
from gradspec.program.capture.dataflow import GRADIENT, VALUE, Dataflow, OpCall, Place
from gradspec.program.capture.probes import Site, read_site, with_probes
from gradspec.program.capture.values import with_every_output, with_values
from gradspec.program.case import Case, Values
from gradspec.program.differentiation import SECOND_ORDER
from gradspec.program.dtypes import Array, widened
from gradspec.program.observation import Observation, RunError
from gradspec.program.script import Script


@dataclass(frozen=True)
class Variant:
    """A script that computes what the case does, and where each tensor that it reports belongs."""

    script: Script
    places: Mapping[str, Sequence[Place]]
    """A function that is called twice has one gradient for the vertices of both calls."""


class Measurer:
    def __init__(self, session: Session, case: Case, failure: Failure | None) -> None:
        self.session, self.case, self.failure = session, case, failure
        self.graph = Dataflow(case.script)
        self.gradient = GRADIENT
        """What the gradient of a probe is called."""
        if case.usage.derivative.is_second_order:
            self.gradient = f"{SECOND_ORDER} {GRADIENT}"
        self.plain = Variant(self.graph.script, _reported(self.graph))

    def detailed(
        self, values: bool = True, gradients: bool = True, readers: Collection[OpCall] = ()
    ) -> Variant:
        """Return a variant that reports the intermediates too."""
        case, script, places = self.case, self.graph.script, dict(self.plain.places)
        if case.usage.derivative.is_forward:
            script = (with_every_output(case.structure) or case.structure).script(case.mode)
            return Variant(script, _reported(Dataflow(script)))
        vertices: dict[Site, list[int]] = {}
        for index, vertex in enumerate(self.graph.vertices):
            vertices.setdefault(vertex.site, []).append(index)
        # After an optimizer's step, the graph's inputs are no longer what the ops read.
        if values and not script.trained:
            (script, kept), calls = with_values(script), Counter[Site]()
            for site, key in kept:
                places[key] = [Place(vertices[site][calls[site]], VALUE)]
                calls[site] += 1
        if not gradients:
            return Variant(script, places)
        probed = with_probes(script, {call.site for call in readers})
        wanted = {site: [Place(n, self.gradient) for n in own] for site, own in vertices.items()}
        for call in readers:
            for name, index in call.reads.items():
                wanted.setdefault(read_site(call.site, name), []).append(self.share(call, index))
        places |= {x: own for site, own in wanted.items() if (x := probed.key(site))}
        return Variant(probed.script, places)

    def share(self, call: OpCall, vertex: int) -> Place:
        """Return the place of the part of a vertex's gradient that one op passes to it."""
        return Place(vertex, f"{self.gradient} from {call.op} ({call.site[1]})")

    def observe(self, script: Script) -> Observation:
        sets = [_with_zeros(script, values) for values in (*self.case.earlier, self.case.values)]
        try:
            return self.session.observe(script, self.case.mode, sets)[-1]
        except CannotRun as error:  # A failed capture must not discard the case's verdict.
            return Observation(run_error=RunError("unsupported", str(error)))

    def values(self, script: Script) -> Values:
        return _with_zeros(script, self.case.values)

    def compared(self, variant: Variant, observation: Observation) -> Flows:
        """Compare each tensor. Those that the verdict rests on are shown as it saw them."""
        script, reported = variant.script, observation.tensors
        values = with_reference_draws(script, self.values(script))
        for key in script.draws:
            if (draw := reported.get(key, [None])[0]) is not None:
                fits = draw.shape == values[observed_key(key)].shape
                values |= {observed_key(key): draw.astype(np.float64)} if fits else {}
        oracle = Oracle(script)
        (expectation,) = oracle.expect([values])
        if isinstance(expectation, Expectation):
            bounds, is_judged = expectation.bounds, True
        else:
            bounds = oracle.bounds(values)
            is_judged = expectation.is_undefined and self.has_one_answer(values)
        copies = {key: _copies(reported[key], b) for key, b in bounds.items() if key in reported}
        # A verdict allows for inputs that are a few roundings away, so a capture must too.
        is_off = any(_is_outside(x, bounds[key]) for key, own in copies.items() for x in own)
        if is_off and is_judged and (nearby := oracle.bounds_of_neighbours(values)):
            bounds = {key: bound.widened_to(nearby[key]) for key, bound in bounds.items()}
        inputs = self.graph.inputs.items()
        flows = {Place(index, VALUE): Flow(values[x], values[x], True) for x, index in inputs}
        for key in (key for key in bounds if key in variant.places):
            flow = _flow(copies.get(key, ()), bounds[key], script.format.roundoff)
            # At a kink or a pole, a result that differs from the reference's may also be valid.
            if flow.agrees is False and not is_judged:
                flow = Flow(flow.right, flow.observed, None)
            flows |= dict.fromkeys(variant.places[key], flow)
        return {**flows, **self.wrong_in_verdict()}

    def has_one_answer(self, values: Values) -> bool:
        """Return whether the gradients can be judged. A value may be infinite, as under a mask."""
        script = self.detailed(values=False).script
        (expectation,) = Oracle(script).expect([_with_zeros(script, values)])
        return isinstance(expectation, Expectation)

    def wrong_in_verdict(self) -> Flows:
        if not (failure := self.failure):
            return {}
        flows, places = {}, self.graph.places
        judged = {key: (failure.bounds[key], x) for key, x in failure.observed.items()}
        for key, (bound, observed) in {**judged, **failure.gradients}.items():
            # At a kink, each element can lie in its band while the whole tensor is no subgradient.
            refutation = failure.refutation
            wrong = refutation.weights[key] != 0 if refutation else bound.misses(observed)
            if key in places:
                flows[places[key]] = Flow(bound.truth, observed, False, np.asarray(wrong))
        return flows

    def shows_fault(self, observation: Observation) -> bool:
        """Return whether a variant got the case's wrong tensors wrong too, and in the same way.

        The extra steps can hide a fault, for example by keeping a compiler from fusing two ops.
        """
        if observation.run_error or not (failure := self.failure):
            return not observation.run_error
        for key, before in failure.observed.items():
            bound = failure.bounds[key]
            for now in _copies(observation.tensors.get(key, ()), bound):
                if now.shape == before.shape and (
                    np.array_equal(now, before, equal_nan=True)
                    or (bound.misses(now) & bound.misses(before)).any()
                ):
                    return True
        return not failure.observed


def _reported(graph: Dataflow) -> dict[str, Sequence[Place]]:
    return {key: [place] for key, place in graph.places.items()}


def _with_zeros(script: Script, values: Values) -> Values:
    return {x.name: x.holding(np.zeros(x.shape)) for x in script.inputs} | dict(values)


def _copies(ranks: Sequence[Array | None], bound: Bound) -> list[Array]:
    """Return each rank's copy of a tensor. A gradient of None counts as zeros."""
    return [np.zeros(bound.truth.shape) if x is None else widened(x) for x in ranks]


def _is_outside(observed: Array, bound: Bound) -> bool:
    return observed.shape != bound.truth.shape or bool(bound.misses(observed).any())


def _flow(copies: Sequence[Array], bound: Bound, roundoff: float) -> Flow:
    """Compare the first rank that is wrong, or else the first rank."""
    flow = Flow(bound.truth, None, None)
    if not copies:
        return flow
    size = np.abs(np.where(np.isfinite(bound.truth), bound.truth, 0))
    largest = size.max(initial=0)
    # Correct code may leave a rounding error in place of a 0, as under the diagonal of `qr`'s r.
    bound = bound.widened_to(Bound(bound.truth, np.where(size, 0, WIDTH * roundoff * largest)))
    observed = next((x for x in copies if _is_outside(x, bound)), copies[0])
    if observed.shape != bound.truth.shape:
        return replace(flow, agrees=False)
    if (wrong := bound.misses(observed)).any():
        return Flow(bound.truth, observed, False, wrong)
    # Where a sign is free, as in the vectors of `svd`, the band is too wide to say that an element
    # is right. Its size must then match.
    is_far = np.abs(np.abs(observed) - size) > roundoff**0.5 * largest
    is_unsure = (is_far & (size > 0) & (bound.band >= size)).any()
    return Flow(bound.truth, observed, None if is_unsure else True)
