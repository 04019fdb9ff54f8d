"""Find the op at which a case raises or crashes, or goes wrong in another way that has no numbers.

An op is named only if the case fails with it, and runs when that op alone is left out.
"""

from collections.abc import Sequence

from gradspec.findings.capture.measuring import Measurer
from gradspec.findings.capture.record import Direction, Divergence
from gradspec.oracle.expectation import Oracle
from gradspec.oracle.failure import Failure
from gradspec.oracle.judge import judge, run_error_failure
from gradspec.program.capture.beginnings import beginnings
from gradspec.program.capture.dataflow import OpCall, op_of
from gradspec.program.capture.probes import read_site, with_probes
from gradspec.program.capture.values import with_every_output
from gradspec.program.script import Script
from gradspec.program.steps import Backward, Grad

_FAULTS = {
    "raised": "raises an exception",
    "crash": "crashes",
    "timeout": "hangs",
    "shape": "gives a wrong shape or dtype",
    "placement": "gives a wrong placement",
    "mutation": "overwrites its caller's tensor",
}
_UNKNOWN = Divergence("No op is marked: parts of the program cannot run alone, or fail otherwise.")


def fault_of(failure: Failure) -> str:
    return _FAULTS.get(failure.kind, "goes wrong")


class FailingStep:
    def __init__(self, measurer: Measurer, failure: Failure) -> None:
        self.measurer, self.graph, self.failure = measurer, measurer.graph, failure
        self.fault = fault_of(failure)

    def divergence(self) -> Divergence:
        if self.failure.kind == "timeout":
            return Divergence("No op is marked: a case that hangs is not run again.")
        with self.measurer.session.own_hangs():
            if self.measurer.case.usage.derivative.is_forward:
                return self.in_forward_mode()
            return self.in_forward_order()

    def fails(self, script: Script | None) -> bool | None:
        """Return whether a variant fails as the case does, or None if that stays open."""
        if script is None:
            return None
        observation, failure = self.measurer.observe(script), self.failure
        if error := observation.run_error:
            if error.kind == "unsupported":
                return None
            found = run_error_failure(error)
            return (found.symptom, found.signal) == (failure.symptom, failure.signal) or None
        if failure.kind in ("raised", "crash"):
            return False
        # A part may not report what its random ops drew, and autocast picks its own dtypes.
        if script.draws or any(x.is_autocast for x in script.types.values()):
            return None
        outcome = judge(Oracle(script), self.measurer.values(script), None, observation)
        return isinstance(outcome, Failure) and (outcome.symptom == failure.symptom or None)

    def first_failing(self, scripts: Sequence[Script | None]) -> int | None:
        """Bisect for a script that fails while the one before it runs. The last one must fail."""
        runs, failing = -1, len(scripts) - 1
        while failing - runs > 1:
            # A shrunk case usually needs its last step, so that is tried first.
            is_first_try = (runs, failing) == (-1, len(scripts) - 1)
            middle = failing - 1 if is_first_try else (runs + failing + 1) // 2
            if (fails := self.fails(scripts[middle])) is None:
                return None
            runs, failing = (runs, middle) if fails else (middle, failing)
        return failing

    def in_forward_mode(self) -> Divergence:
        case, calls = self.measurer.case, self.graph.calls
        parts = (with_every_output(case.structure, count) for count in range(1, len(calls)))
        scripts = [part.script(case.mode) if part else None for part in parts]
        index = self.first_failing([*scripts, self.graph.script])
        return self.blaming(calls[index], "forward") if index else _UNKNOWN

    def in_forward_order(self) -> Divergence:
        graph, parts = self.graph, beginnings(self.graph.script)
        if (index := self.first_failing([part.script for part in parts])) is None:
            return _UNKNOWN
        steps = [part.last for part in parts[: index + 1]]
        ops = [step and op_of(step, graph.script, graph.opaque) for step in steps]
        if ops[-1]:
            return self.blaming(graph.calls[sum(map(bool, ops)) - 1], "forward")
        if isinstance(steps[-1], Backward | Grad):
            return self.in_backward_order()
        return Divergence(
            f"No op is marked: the program {self.fault} at a step that is no op, such as a call, "
            "or still does when a plain copy takes the op's place."
        )

    def in_backward_order(self) -> Divergence:
        """Let the backward pass reach one more op each time."""
        graph, script = self.graph, self.graph.script
        unknown = Divergence(
            f"No op is marked: the program {self.fault} in a backward pass, and no single op of "
            "that pass could be shown to cause it."
        )
        if self.measurer.case.usage.derivative.is_second_order:
            return unknown
        probes = with_probes(script).probes
        sites = {call.site: {graph.vertices[n].site for n in call.results} for call in graph.calls}
        calls = {call.site: call for call in graph.calls if not sites[call.site].isdisjoint(probes)}
        probed = list(calls.values())
        stops = [
            {site for call in probed[:count] for site in sites[call.site]}
            for count in reversed(range(len(probed) + 1))
        ]
        scripts = [with_probes(script, stopped=stopped).script for stopped in stops]
        if not (index := self.first_failing(scripts)):
            return unknown
        # The fault may also lie between this op and the one before, as at the edge of a region.
        call = probed[-index]
        stopped = stops[index] | {read_site(call.site, name) for name in call.reads}
        is_confirmed = self.fails(with_probes(script, [call.site], stopped).script)
        return self.blaming(call, "backward") if is_confirmed else unknown

    def blaming(self, call: OpCall, direction: Direction) -> Divergence:
        what = "backward pass" if direction == "backward" else "program"
        reason = f"The {what} runs up to {call.op}, and {self.fault} once it includes that op."
        return Divergence(reason, call.results[0], direction)
