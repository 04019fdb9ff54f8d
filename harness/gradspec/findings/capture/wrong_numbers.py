"""Find the op that first turns right numbers into wrong ones."""

from collections.abc import Iterable, Sequence

from gradspec.findings.capture.measuring import Measurer
from gradspec.findings.capture.record import Divergence, Flow
from gradspec.program.capture.dataflow import GRAD, VALUE, OpCall, Place
from gradspec.program.differentiation import SECOND_ORDER

_TANGENTS = ("tangent", f"{SECOND_ORDER} tangent")


class WrongNumbers:
    """Names an op only if all that it was given is known to be right."""

    def __init__(self, measurer: Measurer, flows: dict[Place, Flow]) -> None:
        self.measurer, self.graph = measurer, measurer.graph
        self.flows = flows
        """The tensors of a run that shows the fault. Any that a further run finds are added."""

    def divergence(self) -> Divergence:
        if self.graph.script.trained:
            return Divergence("No op is marked: after a step of training, every tensor is wrong.")
        for what in (VALUE, *_TANGENTS):
            if self.wrong(range(len(self.graph.vertices)), what):
                return self.forward(what)
        return self.backward()

    def agrees(self, vertex: int, what: str) -> bool | None:
        flow = self.flows.get(Place(vertex, what))
        return flow.agrees if flow else None

    def wrong(self, vertices: Iterable[int], what: str) -> tuple[Place, ...]:
        places = (Place(vertex, what) for vertex in dict.fromkeys(vertices))
        return tuple(x for x in places if x in self.flows and self.flows[x].wrong is not None)

    def forward(self, what: str) -> Divergence:
        for call in self.graph.calls:
            # An input or a constant has no tangent to observe, but every tensor has a value.
            given = [
                n for n in call.reads.values() if what == VALUE or Place(n, what) in self.flows
            ]
            if all(self.agrees(n, what) for n in given) and (own := self.wrong(call.results, what)):
                reason = f"{call.op} is the first op that turns right inputs into a wrong {what}."
                return Divergence(reason, own[0].vertex, "forward", own)
        return Divergence(
            f"No op is marked: the inputs of the first op with a wrong {what} could not be checked."
        )

    def backward(self) -> Divergence:
        graph, what = self.graph, self.measurer.gradient
        # A wrong first derivative spreads forwards too when it is differentiated again.
        is_second_order = self.measurer.case.usage.derivative.is_second_order
        is_other_wrong = any(x.what != what for x in self.measurer.wrong_in_verdict())
        if (is_second_order and is_other_wrong) or any(call.op == GRAD for call in graph.calls):
            return Divergence(
                "No op is marked: the error passes through a gradient that is differentiated "
                "again, and so reaches ops both before and after the faulty one."
            )
        suspects = [
            call
            for call in reversed(graph.calls)
            if self.gets_right_gradients(call) and self.wrong(call.reads.values(), what)
        ]
        if not suspects:
            return Divergence(f"No op is marked: none gets a right {what} and reads a wrong one.")
        first = suspects[0]
        wrong = self.wrong(first.reads.values(), what)
        if own := tuple(x for x in wrong if self.is_only_source(first, x.vertex)):
            return self.blaming(first, own)
        return self.by_shares(suspects)

    def gets_right_gradients(self, call: OpCall) -> bool:
        floats = [n for n in call.results if self.graph.vertices[n].type.kind == "float"]
        return bool(floats) and all(self.agrees(n, self.measurer.gradient) for n in floats)

    def is_only_source(self, call: OpCall, vertex: int) -> bool:
        """Whether no other op, hook, or compiled or recomputed call can touch this gradient."""
        graph, mode = self.graph, self.measurer.case.mode
        has_wrapper = any(x in mode for f in graph.script.functions.values() for x in f.marks)
        return (
            not any(vertex in other.reads.values() for other in graph.calls if other is not call)
            and not graph.script.operands("hook")
            and (not has_wrapper or graph.vertices[vertex].site[0] == call.site[0])
        )

    def by_shares(self, suspects: Sequence[OpCall]) -> Divergence:
        """Run once more, to see the share of the gradient that each suspect passes on."""
        measurer = self.measurer
        variant = measurer.detailed(values=False, readers=suspects)
        if not measurer.shows_fault(observation := measurer.observe(variant.script)):
            return Divergence(
                "No op is marked: the fault could not be repeated with each op's gradients read."
            )
        again = WrongNumbers(measurer, dict(measurer.compared(variant, observation)))
        for call in filter(again.gets_right_gradients, suspects):
            shares = (measurer.share(call, vertex) for vertex in call.reads.values())
            own = tuple(dict.fromkeys(x for s in shares for x in again.wrong([s.vertex], s.what)))
            if own:
                self.flows |= {place: again.flows[place] for place in own}
                totals = self.wrong((place.vertex for place in own), measurer.gradient)
                return self.blaming(call, (*own, *totals))
        return Divergence(
            "No op is marked: none was seen to pass on a wrong gradient. The error arises between "
            "the ops, as in a hook, a sum of gradients, or a compiled or recomputed call."
        )

    def blaming(self, call: OpCall, differs: tuple[Place, ...]) -> Divergence:
        what = self.measurer.gradient
        reason = f"In backward order, {call.op} is the first op that gets a right {what}"
        return Divergence(
            f"{reason} and passes on a wrong one.", call.results[0], "backward", differs
        )
