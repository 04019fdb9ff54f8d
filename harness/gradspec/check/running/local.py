"""Run forward and backward passes in this process."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from gradspec.backends.framework import Backward, BackwardOptions, Function, Tensors
from gradspec.backends.pairs import as_pairs, conjugated
from gradspec.check import moved
from gradspec.check.running.calls import Arrays, MetadataError, PassError, PassInputs, PassResult
from gradspec.check.running.device import DeviceWatch
from gradspec.check.running.inputs import InputMaker, Inputs, Sharding
from gradspec.check.running.watch import Watch
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode

_PACKAGE = Path(__file__).parents[2]
_FORWARDING = ("_invoke", "traced")
"""Our functions that call user code. A C function has no frame, so its errors seem to be theirs."""
_MESSAGE_LENGTH = 400
_DELIBERATE = (AssertionError, NotImplementedError, ValueError)
T = TypeVar("T")


class LocalRunner:
    def __init__(
        self, subject: FunctionUnderTest, which: str, mode: Mode, sharding: Sharding | None = None
    ) -> None:
        self.subject, self.mode, self.sharding = subject, mode, sharding
        self.framework = framework = subject.framework
        self.maker = InputMaker(subject, which, mode, sharding)
        self._accumulates_only_once = framework.accumulates_only_once or bool(self.maker.wrappers)
        self.evidence: set[str] = set()
        self.flat = flat = subject.flat(which, copies=bool(mode.parts))
        self.plain = framework.transformed(flat, mode, self.evidence) if mode.parts else flat

        def anchored(result: Any) -> Tensors:
            return {name: framework.with_saving_op(x) for name, x in flat.floats(result).items()}

        self.anchored = framework.transformed(replace(flat, floats=anchored), mode, self.evidence)
        self._compared_shapes: set[Any] = set()
        self._complex_slots = subject.complex_slots
        self.device = DeviceWatch(subject, which, mode)
        self._may_assert = self.device.is_accelerator and not sharding
        self._tried: Arrays | None = None

    def run(self, call: PassInputs) -> list[PassResult]:
        if "static" in self.mode and call.cotangents and not self.sharding:
            self._compare_metadata(call)
        results = self._run(call, self.plain)
        if call.watches and call.uses_originals and self._accumulates_only_once:
            again = self._run(replace(call, uses_originals=False), self.plain)
            results[0].repeated = again[0].repeated
        if "recompute" in self.mode and results[0].gradients and "recompute" not in self.evidence:
            # A region that saves nothing is never recomputed, so add an op that saves a tensor.
            return self._run(call, self.anchored)
        return results

    def inspected(
        self, call: PassInputs, read: Callable[[Function, Sequence[Any], Inputs], T]
    ) -> T:
        """Call `read` on the eager function, with the tensors of `call` in place."""
        with self._prepared(call) as inputs, self._catching("forward"):
            return read(self.flat, self._passed(inputs), inputs)

    def _compare_metadata(self, call: PassInputs) -> None:
        """Raise `MetadataError` if a custom op misreports its outputs. Each shape is tried once."""
        shapes = tuple(x.shape for x in call.values.values())
        if shapes in self._compared_shapes or call.input_layout != "contiguous":
            return
        eager, fault = LocalRunner(self.subject, "fn", Mode()), None
        with suppress(PassError):  # The compiled run reports the error.
            plain = PassInputs(call.values, call.seed, call.cotangents)
            fault = self.framework.wrong_metadata(lambda: eager.run(plain))
        if fault:
            raise MetadataError("register_fake", fault)
        self._compared_shapes.add(shapes)

    @contextmanager
    def _prepared(self, call: PassInputs) -> Iterator[Inputs]:
        with self.device.watching(call):
            if self._may_assert and call.values is not self._tried:
                self._try_assertions(call)
            with self._placed(call) as inputs:
                yield inputs

    def _try_assertions(self, call: PassInputs) -> None:
        """Raise the CPU's error for values on which a kernel's assertion would stop the device."""
        eager = LocalRunner(self.subject, self.maker.which, Mode())

        def has_any(values: Arrays) -> bool:
            plain = PassInputs(values, call.seed, precision=call.precision)
            with eager._placed(plain) as inputs, self._catching("forward"):
                return self.framework.try_assertions(eager.flat, eager._passed(inputs))

        if self._tried is None:
            try:
                self._may_assert = has_any(self.subject.examples)
            except PassError:
                self._may_assert = False  # The CPU's kernel is stricter than the device's.
        if self._may_assert and call.values is not self.subject.examples:
            self._tried = self.subject.examples
            has_any(call.values)
        self._tried = call.values

    @contextmanager
    def _placed(self, call: PassInputs) -> Iterator[Inputs]:
        subject, framework = self.subject, self.framework
        has_wide_complex = call.precision == "float64" and subject.complex_slots
        if has_wide_complex and (reason := framework.target.lacks_dtype("complex128")):
            raise PassError("it cannot run:", reason, is_refusal=True)
        stays = call.stays_compiled or "static" in self.mode or not subject.captures.has_compiled
        compiler = nullcontext if stays else framework.uncompiled
        widened = framework.float64_enabled(call.precision == "float64")
        with (
            compiler(),
            widened,
            subject.computing_in(call.precision),
            self.maker.placed(call) as inputs,
        ):
            subject.seed(call.seed)
            yield inputs

    def _passed(self, inputs: Inputs) -> list[Any]:
        return [inputs.tensors[slot.name] for slot in self.subject.passed]

    def _run(self, call: PassInputs, function: Any) -> list[PassResult]:
        subject, framework = self.subject, self.framework
        self.evidence.clear()
        watch = Watch(framework, call.watches)
        # Accumulating into `.grad` would also write to the leaves that cannot be restored.
        accumulates = call.uses_originals and not subject.unchecked
        repeats = call.watches and not (accumulates and self._accumulates_only_once)
        how = BackwardOptions(repeats, accumulates, lambda: subject.seed(call.seed))
        with self._prepared(call) as inputs:
            watch.add({n: x for n, x in inputs.tensors.items() if subject.slots[n].is_watched})
            wanted = inputs.leaves if call.cotangents else {}
            with self._catching("forward"):
                outputs, pull = framework.forward(function, self._passed(inputs), wanted, how)
            watch.compare("forward")
            detached = [name for name, x in outputs.items() if not framework.is_trainable(x)]
            dtypes = {name: framework.dtype(x) for name, x in outputs.items()}
            results = [self._new_result(view, dtypes, detached) for view in self._per_rank(outputs)]
            shapes = {name: x.shape for name, x in results[0].outputs.items()}
            if call.cotangents and shapes == {n: g.shape for n, g in call.cotangents.items()}:
                repeats = repeats and framework.can_repeat(outputs)
                self._backward(call, inputs, outputs, pull, repeats, watch, results)
        for result in results:
            result.evidence = self.evidence | ({"sharded"} if inputs.is_split else set())
            result.overwritten, result.updated = watch.overwritten, watch.updated
        return results

    def _new_result(
        self, outputs: dict[str, Array], dtypes: dict[str, str], detached: list[str]
    ) -> PassResult:
        result = PassResult(outputs, dtypes, detached)
        result.complex_inputs = result.complex_gradients = self._complex_slots
        result.has_conjugated_gradients = self.framework.conjugates_gradients
        return result

    def _across_conventions(self, values: Array, is_complex: bool) -> Array:
        """Convert a gradient or a cotangent from the framework's convention to ours, or back."""
        return conjugated(values) if is_complex and self.framework.conjugates_gradients else values

    def _gradient(self, name: str, values: Array, is_complex: bool) -> Array:
        """Turn the values of the framework's gradient into the derivatives for an input's parts."""
        should_be_complex = self.subject.slots[name].is_complex
        if is_complex and not should_be_complex:
            raise PassError("backward", f"gave the real tensor {name} a complex gradient")
        values = as_pairs(values) if should_be_complex and not is_complex else values
        return self._across_conventions(values, is_complex)

    def _backward(
        self,
        call: PassInputs,
        inputs: Inputs,
        outputs: Tensors,
        pull: Backward,
        repeats: bool,
        watch: Watch,
        results: list[PassResult],
    ) -> None:
        framework, given = self.framework, call.cotangents or {}

        def cotangents() -> Tensors:
            live = [name for name in outputs if name not in results[0].detached]
            if call.used_output and framework.is_mutable:
                live = [name for name in live if name == call.used_output]
            pairs = results[0].complex_outputs
            own = {name: self._across_conventions(given[name], name in pairs) for name in live}
            made = {name: framework.cotangent(g, outputs[name]) for name, g in own.items()}
            return {n: framework.with_layout(g, call.cotangent_layout) for n, g in made.items()}

        def read(found: Tensors) -> list[dict[str, Array]]:
            zeros = {name: np.zeros(call.values[name].shape) for name in inputs.leaves}
            views = self._per_rank({name: x for name, x in found.items() if x is not None})
            views = [
                {n: self._gradient(n, x, framework.is_complex(found[n])) for n, x in view.items()}
                for view in views
            ]
            return [zeros | views[rank % len(views)] for rank in range(len(results))]

        seeds = cotangents()
        watch.add(outputs)
        watch.add({f"the cotangent of {n}": g for n, g in seeds.items()}, are_cotangents=True)
        if call.backward_seed is not None:
            self.subject.seed(call.backward_seed)
        with self._catching("backward"):
            found = pull(seeds) if seeds else {}
        watch.compare("backward")
        added = self._accumulated(inputs, found)
        for result, gradients in zip(results, read(found), strict=True):
            result.gradients = gradients | added
            result.missing = [
                name
                for name, x in gradients.items()
                if name not in added
                and (found.get(name) is None or not (framework.has_none_gradients or x.any()))
            ]
        if repeats and seeds:
            seeds = cotangents()
            # A framework may always refuse a second backward pass.
            with suppress(PassError):
                with self._catching("backward"):
                    found = pull(seeds)
                twice = self._accumulated(inputs, found)
                again = {name: twice.get(name, 0) - once for name, once in added.items()}
                results[0].repeated = read(found)[0] | again

    def _accumulated(self, inputs: Inputs, found: Tensors) -> dict[str, Array]:
        """Return the gradients that were added into attributes such as Megatron's `main_grad`."""
        added: dict[str, Array] = {}
        for name in inputs.accumulators.keys() & inputs.leaves.keys():
            own = (inputs.leaves[name], inputs.tensors[name])
            has_dummy = any(getattr(x, "grad_added_to_main_grad", False) for x in own)
            gradient = found.get(name)
            if has_dummy or gradient is None or not self._per_rank({name: gradient})[0][name].any():
                changes = (self.framework.numpy(x) - old for x, old in inputs.accumulators[name])
                for change in filter(np.any, changes):
                    added.setdefault(name, change)
        return added

    def _per_rank(self, tensors: Tensors) -> list[dict[str, Array]]:
        if not self.sharding:
            return [{name: self.framework.numpy(x) for name, x in tensors.items()}]
        views = {name: self.framework.rank_values(x) for name, x in tensors.items()}
        ranks = range(max(map(len, views.values()), default=1))
        return [{name: own[rank % len(own)] for name, own in views.items()} for rank in ranks]

    def _lacks_attribute(self, error: Exception) -> bool:
        """Return whether a saved tensor lost an attribute through checkpointing or compiling."""
        own = (self.framework.attributes(slot.original) for slot in self.subject.slots.values())
        is_attribute = isinstance(error, AttributeError) and any(error.name in x for x in own)
        return is_attribute and bool(self.mode.parts)

    @contextmanager
    def _catching(self, phase: str) -> Iterator[None]:
        """Turn an exception from user code into a `PassError`, and let gradspec's own through."""
        self.device.phase = phase
        try:
            yield
        except Exception as error:
            if lack := moved.behind(error):
                if not self.mode.parts:  # Every mode relies on the eager passes.
                    raise lack from error
                raise PassError("it cannot run:", str(lack), is_refusal=True) from error
            *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
            code = innermost.f_code
            forwarding = (*_FORWARDING, *self.framework.forwarding_functions)
            is_ours = _PACKAGE in Path(code.co_filename).parents and code.co_name not in forwarding
            if is_ours and not isinstance(error, Unsupported):
                raise
            kind, whole = self.framework.target.root_cause(type(error).__name__, str(error))
            gist = " ".join(whole.strip().split("\n\n")[0].split())[:_MESSAGE_LENGTH]
            is_refusal = isinstance(error, Unsupported) or self.framework.is_refusal(error)
            if self._lacks_attribute(error):
                is_refusal = True
                gist = f"{gist} (in this mode a saved tensor loses its attributes)"
            summary = f"raised {kind}: {gist}".removesuffix(": ")
            raised = PassError(phase, summary, is_refusal)
            raised.is_deliberate = isinstance(error, _DELIBERATE)
            raised.is_from_ref = self.maker.which == "ref"
            raise raised from error
        self.device.after(phase)
