"""Create the tensors of one pass, and put them where the function will find them.

A pass that is judged loads its values into the caller's own leaves, because hooks and DDP's
reduction are tied to those. A pass that measures the truth uses stand-ins: new tensors, which can
have another dtype.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gradspec.backends.framework import Tensors
from gradspec.backends.pairs import in_precision
from gradspec.check.cases.domains import resized
from gradspec.check.running.calls import PassError, PassInputs
from gradspec.check.subject.function import FunctionUnderTest, Slot
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Array
from gradspec.program.modes import Mode


@dataclass(frozen=True)
class Sharding:
    mesh: Any
    axes: Mapping[str, int]
    """The axis along which each tensor is split. The other tensors are replicated."""


@dataclass
class Inputs:
    tensors: Tensors = field(default_factory=dict)
    """The tensors that the function is passed or has captured, by slot name."""
    leaves: Tensors = field(default_factory=dict)
    """The tensors that require a gradient."""
    accumulators: dict[str, list[tuple[Any, Array]]] = field(default_factory=dict)
    """Attributes such as `main_grad` that backward may add into, each with its starting values."""
    is_split: bool = False
    """Whether some rank holds less than a whole tensor."""


class InputMaker:
    def __init__(
        self, subject: FunctionUnderTest, which: str, mode: Mode, sharding: Sharding | None
    ) -> None:
        self.subject, self.which, self.mode, self.sharding = subject, which, mode, sharding
        self.framework, self.wrappers = subject.framework, subject.ddp_wrappers
        # Recomputing or compiling DDP's own forward would leave its reducer in mid-step.
        self.can_lend = not (sharding or (self.wrappers and mode.parts))
        held = subject.captures.tensors
        self._in_ref = {slot.name: held[key].in_ref for key, slot in subject.captured.items()}
        self._first_stand_ins: dict[Hashable, Any] = {}

    @contextmanager
    def placed(self, call: PassInputs) -> Iterator[Inputs]:
        """Yield the tensors for `call`, and restore the caller's own tensors afterwards."""
        subject, inputs = self.subject, Inputs()
        wanted = subject.differentiated if call.wanted is None else call.wanted
        parameters = [name for name, slot in subject.slots.items() if slot.role == "parameter"]
        # DDP waits for all of its parameters, so use either all of the caller's own or none.
        lends = call.uses_originals and self.can_lend and all(n in wanted for n in parameters)
        lends &= not (self.wrappers and call.used_output)
        with ExitStack() as stack:
            for wrapper in () if lends else self.wrappers:
                stack.enter_context(self.framework.ddp_bypassed(wrapper))
            for name, slot in subject.slots.items():
                tensor = self._tensor(slot, call, inputs)
                if self._is_lent(slot, tensor, lends, name in wanted):
                    swapped = self.framework.swapped_values(slot.original, tensor)
                    tensor = stack.enter_context(swapped)
                    stack.enter_context(_attributes_restored(tensor))
                elif self._is_bound(slot):
                    tensor = self._reused_stand_in(slot, tensor)
                    # The caller's compiled code would ignore the stand-in, or keep it for good.
                    stack.enter_context(self.framework.uncompiled())
                else:
                    tensor = self._stand_in(slot, tensor, call, name in wanted)
                attributes = self._attributes(slot, call, inputs)
                inputs.tensors[name] = self._as_passed(slot, tensor, call.input_layout)
                for x in (tensor, inputs.tensors[name]) if attributes else ():
                    vars(x).update(attributes)
                if name in wanted:
                    inputs.leaves[name] = tensor
            held = {key: inputs.tensors[slot.name] for key, slot in subject.captured.items()}
            with subject.captures.replaced(held):
                yield inputs

    def _tensor(self, slot: Slot, call: PassInputs, inputs: Inputs) -> Any:
        framework, values = self.framework, call.values[slot.name]
        dtype = in_precision(slot.dtype, call.precision if slot.is_float else None)
        values = (values.astype(np.int64) + call.seed) % 2**31 if slot.is_seed else values
        try:
            tensor = framework.tensor(values, dtype, slot.original)
        except Unsupported as reason:
            raise PassError("it cannot run:", str(reason), is_refusal=True) from None
        is_direct = not self._is_passed(slot) or framework.is_parameter(slot.original)
        keeps_strides = is_direct and call.input_layout == "contiguous" and not self.sharding
        if keeps_strides and not framework.is_dense(slot.original):
            tensor = framework.strided_like(tensor, slot.original)
        if self.sharding:
            whole, axis = tuple(tensor.shape), self.sharding.axes.get(slot.name)
            tensor = framework.distribute(tensor, axis, self.sharding.mesh)
            inputs.is_split |= framework.local_shape(tensor) != whole
        return tensor

    def _is_bound(self, slot: Slot) -> bool:
        return not self._is_passed(slot) and self.framework.is_bound_when_compiled(slot.original)

    def _is_lent(self, slot: Slot, tensor: Any, lends: bool, is_wanted: bool) -> bool:
        """Return whether the caller's own leaf is to hold the values of `tensor`."""
        framework, original = self.framework, slot.original
        if self._is_bound(slot):
            can_serve = framework.is_trainable(original) or not slot.is_differentiated
            lends = can_serve and not self.sharding
        else:
            is_leaf = lends and is_wanted and slot.requires_grad
            lends = is_leaf and framework.can_swap_values(original)
        return lends and tensor.shape == original.shape and tensor.dtype == original.dtype

    def _reused_stand_in(self, slot: Slot, tensor: Any) -> Any:
        """Return the same object in each pass, since the graph of a static mode holds on to it."""
        key = slot.name, self.framework.dtype(tensor), tuple(tensor.shape)
        if key in self._first_stand_ins:
            return self.framework.copy_into(self._first_stand_ins[key], tensor)
        made = self.framework.leaf(tensor, slot.original, slot.is_differentiated)
        return self._first_stand_ins.setdefault(key, made)

    def _stand_in(self, slot: Slot, tensor: Any, call: PassInputs, is_wanted: bool) -> Any:
        tensor = self.framework.leaf(tensor, slot.original, is_wanted)
        shape = self.framework.shape
        is_alike = is_wanted and shape(tensor) == shape(slot.original) and not self.sharding
        # `ref` shares the parameters of `fn`, but a wrong hook of `fn` must not change the truth.
        hooked = slot.original if self.which == "fn" else self._in_ref.get(slot.name)
        if is_alike and hooked is not None and slot.requires_grad:
            self.framework.copy_hooks(hooked, tensor)
        is_kept = "static" in self.mode and self.framework.compiler_keeps_tensors
        if is_kept and slot.role != "argument":
            first = self._first_stand_ins.setdefault((slot.name, call.precision), tensor)
            return tensor if first is tensor else self.framework.copy_into(first, tensor)
        return tensor

    def _as_passed(self, slot: Slot, tensor: Any, layout: str) -> Any:
        """Return a copy in the given layout. Unlike a leaf, the function may update it in place."""
        if not self._is_passed(slot):
            return tensor
        if layout != "contiguous":
            return self.framework.with_layout(tensor, layout)
        is_parameter = self.framework.is_parameter(tensor)
        return tensor if is_parameter else self.framework.strided_like(tensor, slot.original)

    def _is_passed(self, slot: Slot) -> bool:
        return any(slot is other for other in self.subject.passed)

    def _attributes(self, slot: Slot, call: PassInputs, inputs: Inputs) -> dict[str, Any]:
        """Return the attributes that the caller has set on a tensor, with their tensors copied."""
        framework = self.framework
        found = dict(framework.attributes(slot.original))
        for key, x in found.items():
            is_constant = framework.is_tensor(x) and not framework.is_trainable(x)
            if not (is_constant and framework.can_rebuild(x)):
                continue
            is_float = framework.is_float(x)
            dtype = in_precision(framework.dtype(x), call.precision if is_float else None)
            is_accumulator = is_float and "grad" in key and x.shape == slot.original.shape
            is_accumulator &= framework.is_complex(x) == slot.is_complex
            values, shape = framework.numpy(x), call.values[slot.name].shape
            if is_accumulator:
                # A gradient left over from an earlier step would round a small one away.
                values = np.zeros(shape) if key == "main_grad" else resized(values, shape)
            found[key] = framework.tensor(values, dtype, x)
            if is_accumulator:
                inputs.accumulators.setdefault(slot.name, []).append((found[key], values))
        return found


@contextmanager
def _attributes_restored(tensor: Any) -> Iterator[None]:
    table = getattr(tensor, "__dict__", {})
    before = dict(table)
    try:
        yield
    finally:
        table.clear()
        table.update(before)
