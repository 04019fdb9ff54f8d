"""Running calls in this process."""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from gradspec.backends.base import Unsupported
from gradspec.check.calls import Call, Raised, Result
from gradspec.check.frameworks.base import Pull, Tensors
from gradspec.check.subject import Slot, Subject
from gradspec.check.watch import Watch
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode

_HOME = Path(__file__).parent
_MESSAGE_LENGTH = 400
_DELIBERATE = (AssertionError, NotImplementedError, ValueError)


@dataclass(frozen=True)
class Sharding:
    mesh: Any
    axes: Mapping[str, int]
    """What has no axis is replicated."""


class LocalProgram:
    def __init__(
        self, subject: Subject, which: str, mode: Mode, sharding: Sharding | None = None
    ) -> None:
        self.subject, self.mode, self.sharding = subject, mode, sharding
        self.framework = framework = subject.framework
        self.seen: set[str] = set()
        self.flat = flat = subject.flat(which)

        def noted(result: Any) -> Tensors:
            subject.note_unchecked(result, "out")
            return flat.floats(result)

        eager = replace(flat, floats=noted)
        self.plain = framework.transformed(flat, mode, self.seen) if mode.parts else eager

        def anchored(result: Any) -> Tensors:
            return {name: framework.anchored(x) for name, x in flat.floats(result).items()}

        self.anchored = framework.transformed(replace(flat, floats=anchored), mode, self.seen)
        self.first_stand_ins: dict[tuple[str, str | None], Any] = {}

    def run(self, call: Call) -> list[Result]:
        results = self._run(call, self.plain)
        if "recompute" in self.mode and results[0].gradients and "recompute" not in self.seen:
            # A region that saves nothing has no need to run again, so it is given one.
            return self._run(call, self.anchored)
        return results

    def draws(self, call: Call) -> bool:
        tensors = [self._leaf(slot, call) for slot in self.subject.passed]
        return self.framework.draws(self.flat, tensors)

    def _run(self, call: Call, function: Any) -> list[Result]:
        subject, framework = self.subject, self.framework
        self.seen.clear()
        is_bypassed = subject.captures.has_compiled and "static" not in self.mode
        compiler = framework.uncompiled() if is_bypassed else nullcontext()
        with compiler, framework.widened(call.precision == "float64"):
            tensors = {name: self._leaf(slot, call) for name, slot in subject.slots.items()}
            leaves = {name: tensors[name] for name in subject.differentiated}
            for slot in subject.passed:
                # A copy has a history, so a function may update it in place.
                tensors[slot.name] = framework.laid_out(tensors[slot.name], call.input_layout)
            passed = [tensors[slot.name] for slot in subject.passed]
            watch = Watch(framework, call.watches)
            watch.add({n: x for n, x in tensors.items() if subject.slots[n].is_watched})
            with subject.captures.replaced({k: tensors[s.name] for k, s in subject.held.items()}):
                subject.chance.seed(call.seed)
                wanted = {} if call.cotangents is None else leaves
                with self._blaming("forward"):
                    outputs, pull = framework.forward(function, passed, wanted, call.watches)
                watch.look("forward")
                detached = [name for name, x in outputs.items() if not framework.is_trainable(x)]
                dtypes = {name: framework.dtype(x) for name, x in outputs.items()}
                results = [Result(view, dtypes, detached) for view in self._views(outputs)]
                shapes = {name: x.shape for name, x in results[0].outputs.items()}
                if call.cotangents and shapes == {n: g.shape for n, g in call.cotangents.items()}:
                    self._backward(call, outputs, pull, watch, results)
        for result in results:
            result.evidence, result.overwritten = set(self.seen), watch.overwritten
        return results

    def _backward(
        self, call: Call, outputs: Tensors, pull: Pull, watch: Watch, results: list[Result]
    ) -> None:
        framework, given = self.framework, call.cotangents or {}

        def cotangents() -> Tensors:
            live = [name for name in outputs if name not in results[0].detached]
            made = {name: framework.cotangent(given[name], outputs[name]) for name in live}
            return {n: framework.laid_out(g, call.cotangent_layout) for n, g in made.items()}

        def read(found: Tensors) -> list[dict[str, Array]]:
            zeros = {
                name: np.zeros(call.values[name].shape) for name in self.subject.differentiated
            }
            views = self._views({name: x for name, x in found.items() if x is not None})
            return [zeros | views[rank % len(views)] for rank in range(len(results))]

        seeds = cotangents()
        watch.add(outputs)
        watch.add({f"the cotangent of {name}": g for name, g in seeds.items()}, are_cotangents=True)
        if call.backward_seed is not None:
            self.subject.chance.seed(call.backward_seed)
        repeats = call.watches and seeds and framework.can_repeat(outputs)
        with self._blaming("backward"):
            found = pull(seeds) if seeds else {}
        watch.look("backward")
        for result, gradients in zip(results, read(found), strict=True):
            result.gradients = gradients
            result.missing = [
                name
                for name, x in gradients.items()
                if found.get(name) is None or not (framework.gives_none or x.any())
            ]
        if repeats:
            seeds = cotangents()
            # To decline a second pass is never wrong.
            with suppress(Raised):
                with self._blaming("backward"):
                    found = pull(seeds)
                results[0].repeated = read(found)[0]

    def _leaf(self, slot: Slot, call: Call) -> Any:
        framework, values = self.framework, call.values[slot.name]
        dtype = call.precision if call.precision and slot.is_float else slot.dtype
        tensor = framework.tensor(values, dtype, slot.original)
        if self.sharding:
            axis = self.sharding.axes.get(slot.name)
            tensor = framework.distribute(tensor, axis, self.sharding.mesh)
            if framework.local_shape(tensor) != values.shape:
                self.seen.add("sharded")
        tensor = framework.leaf(tensor, slot.original, slot.is_differentiated)
        if "static" in self.mode and slot.role != "argument":
            first = self.first_stand_ins.setdefault((slot.name, call.precision), tensor)
            return tensor if first is tensor else framework.reloaded(first, tensor)
        return tensor

    def _views(self, tensors: Tensors) -> list[dict[str, Array]]:
        if not self.sharding:
            return [{name: self.framework.numpy(x) for name, x in tensors.items()}]
        views = {name: self.framework.views(x) for name, x in tensors.items()}
        ranks = range(max(map(len, views.values()), default=1))
        return [{name: own[rank % len(own)] for name, own in views.items()} for rank in ranks]

    @contextmanager
    def _blaming(self, phase: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
            code = innermost.f_code
            # A function that is written in C leaves no frame, so its errors surface in `_invoke`.
            if _HOME in Path(code.co_filename).parents and code.co_name != "_invoke":
                raise
            kind, whole = self.framework.dialect.root_cause(type(error).__name__, str(error))
            gist = " ".join(re.split(r"\n\n", whole.strip())[0].split())[:_MESSAGE_LENGTH]
            is_refusal = isinstance(error, Unsupported) or self.framework.is_refusal(error)
            summary = f"raised {kind}: {gist}".removesuffix(": ")
            raise Raised(phase, summary, is_refusal, isinstance(error, _DELIBERATE)) from error
