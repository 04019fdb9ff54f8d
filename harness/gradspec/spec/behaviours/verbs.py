"""The steps of a behaviour spec that stand outside any function."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

from gradspec.program.differentiation import gradient_key
from gradspec.program.dtypes import DTYPE_SPELLINGS, FORMATS
from gradspec.program.ir import Input
from gradspec.program.steps import Action, Backward, Block, Grad, Observe, ObserveLayout
from gradspec.spec.behaviours.layouts import read_layout
from gradspec.spec.behaviours.library import Library
from gradspec.spec.behaviours.model import FORWARD
from gradspec.spec.behaviours.scope import Named, Scope, tensors_of
from gradspec.spec.language.formula import BLOCKS, END_OF_BLOCK, GRADIENT_OF
from gradspec.spec.language.recorder import TensorInfo
from gradspec.spec.lowering import all_inputs
from gradspec.text import folded
from refgrad import Tensor

_MAX_TRAINING_STEPS = 20


@dataclass(frozen=True)
class _Gradient:
    """An input's current gradient or, with `seen_by`, the last one that a hook received."""

    of: Tensor
    seen_by: Tensor | None = None


@dataclass(frozen=True)
class _Hook:
    handle: Tensor


class ScriptScope(Scope):
    """The scope of the script's top level, with the verbs that functions may not use."""

    library: Library

    def __init__(self, library: Library) -> None:
        super().__init__(library, None, None)
        self.names |= self.declare(library.open)
        self.declared = {x.name: x for x in all_inputs(library.inputs)}
        self.tensors = {name: tensor for tensor, name in self.recorder.given.items()}
        self.cotangents: list[Tensor] = []
        self.blocks: list[ExitStack] = []

    def verbs(self) -> dict[str, Callable[..., Any]]:
        named = (self.backward, self.grad, self.clear, self.hook, self.unhook, self.watch)
        expecting = (self.expect, self.expect_placed, self.expect_local)
        return {
            **super().verbs(),
            **{verb.__name__: verb for verb in (*named, *expecting, self.train)},
            **{name: partial(self.enter, kind) for kind, name in BLOCKS.items()},
            END_OF_BLOCK: lambda: self.blocks.pop().close(),
            GRADIENT_OF: lambda x: _Gradient(self.leaf(x)),
        }

    def call(self, name: str, /, *arguments: Any) -> Any:
        if name == FORWARD and not arguments:
            arguments = tuple(self.tensors[x.name] for x in all_inputs(self.library.open))
        return super().call(name, *arguments)

    def owns(self, x: Tensor) -> bool:
        return True

    def call_and_differentiate(self) -> None:
        out = self.call(FORWARD)
        self.recorder.suggest("out", out)
        self.backward(out)
        leaves = (self.tensors[name] for name, x in self.declared.items() if x.differentiated)
        self.expect(out, *map(_Gradient, leaves))

    def leaf(self, x: Any) -> Tensor:
        name = self.recorder.given.get(x) if isinstance(x, Tensor) else None
        if name not in self.declared or not self.declared[name].differentiated:
            raise ValueError("only an input that is differentiated keeps a gradient; see watch")
        return self.tensors[name]

    def global_info(self, x: Tensor) -> TensorInfo:
        info = self.recorder.info[x]
        if info.type.is_local:
            raise ValueError("a local tensor differs from rank to rank; use from_local first")
        if info.type.is_autocast:
            raise ValueError("frameworks differ in the dtype that autocast gives; use astype first")
        return info

    def distinct(self, value: Any) -> Tensor:
        """Return the tensor if it has a gradient of its own in every framework, or else raise."""
        (x,) = tensors_of(value, "x")
        if self.recorder.info[x].may_be_same_object:
            raise ValueError("this may be the very tensor that it was made from; multiply it by 1")
        return x

    def paired(self, outputs: Any, g: Any) -> tuple[tuple[Tensor, ...], tuple[Tensor, ...]]:
        """Return the float outputs and their cotangents, which are drawn if `g` is None."""
        floats = [y for y in tensors_of(outputs, "an output") if y.dtype.kind == "f"]
        types = [self.global_info(y).type for y in floats]
        if g is None:
            numbered = enumerate(types, len(self.cotangents) + 1)
            drawn = [self.recorder.declare(f"g_{i}", TensorInfo(x)) for i, x in numbered]
            self.cotangents += drawn
            return tuple(floats), tuple(drawn)
        given = tensors_of(g, "g")
        if [self.global_info(x).type for x in given] != types:
            raise ValueError("`g` must hold a tensor of each output's shape and dtype")
        return tuple(floats), tuple(given)

    def backward(self, outputs: Any, g: Any = None, retain_graph: bool = False) -> None:
        self.recorder.add(Backward, *self.paired(outputs, g), bool(retain_graph))

    def grad(self, outputs: Any, inputs: Any, g: Any = None) -> Any:
        wanted = tuple(map(self.distinct, tensors_of(inputs, "inputs")))
        results = tuple(self.gradient_like(x) for x in wanted if self.global_info(x))
        self.recorder.add(Grad, *self.paired(outputs, g), wanted, results)
        return results if isinstance(inputs, tuple) else results[0]

    def clear(self, *inputs: Any) -> None:
        for x in inputs:
            self.recorder.add(Action, "clear", (self.leaf(x),))

    def handle(self, name: str) -> Tensor:
        handle = self.recorder.new(TensorInfo(Input("", ())))
        self.recorder.suggest(name, handle)
        return handle

    def hook(self, x: Any, function: Any) -> _Hook:
        x = self.distinct(x)
        if not isinstance(function, Named):
            raise ValueError("a hook is the name of a function")
        lowered, handle = self.lowered(function.name, [x]), self.handle("handle")
        if [y and y.type for y in lowered.results] != [self.recorder.info[x].type] or lowered.draws:
            raise ValueError("a hook must give one tensor like its gradient, without random ops")
        self.recorder.add(Action, "hook", (x,), (handle,), {"function": lowered.function.name})
        return _Hook(handle)

    def unhook(self, hook: Any) -> None:
        if not isinstance(hook, _Hook):
            raise ValueError("unhook takes what hook returned")
        self.recorder.add(Action, "unhook", (hook.handle,))

    def watch(self, x: Any) -> _Gradient:
        x = self.distinct(x)
        handle = self.handle("watched")
        self.recorder.add(Action, "watch", (x,), (handle,))
        return _Gradient(x, handle)

    def read(self, value: Any) -> tuple[tuple[str, Tensor], Tensor]:
        """Return a value's key, as a template and the tensor to name in it, and its tensor."""
        if not isinstance(value, _Gradient):
            (x,) = tensors_of(value, "what is expected")
            return ("{}", x), x
        result = self.recorder.new(self.recorder.info[value.of])
        if value.seen_by is None:
            self.recorder.add(Action, "read_gradient", (value.of,), (result,))
            return (gradient_key("{}"), value.of), result
        self.recorder.add(Action, "watched", (value.seen_by,), (result,))
        return (f"{gradient_key('{}')} in its hook", value.of), result

    def expect(self, *values: Any) -> None:
        for value in values:
            if isinstance(value, tuple):
                self.expect(*(item for item in value if item is not None))
                continue
            key, x = self.read(value)
            self.global_info(x)
            role = ("gradient", value.of) if isinstance(value, _Gradient) else ()
            self.recorder.add(Observe, key, x, *role)

    def expect_placed(self, x: Any, placement: Any = None, like: Any = None) -> None:
        (template, named), tensor = self.read(x)
        if like is None:
            mesh = self.library.spec.body.mesh
            layout = read_layout(placement, self.global_info(tensor).type, mesh)
        elif placement is not None or not isinstance(like, Tensor):
            raise ValueError("give either a placement, or a tensor as `like`")
        elif not (layout := self.global_info(like).layout or ()):
            raise ValueError("the placement of `like` is not known")
        if (known := self.global_info(tensor).layout) is None:
            raise ValueError("a framework is free to choose this placement; use redistribute")
        if known != layout:
            raise ValueError(f"the steps give it the placement {list(known)}, not {list(layout)}")
        # Each term of a partial sum has the full gradient, which frameworks label in two ways.
        is_gradient = isinstance(x, _Gradient)
        whole = tuple("replicate" if p == "partial" and is_gradient else p for p in layout)
        allowed = tuple(dict.fromkeys([whole, layout]))
        self.recorder.add(ObserveLayout, (f"the layout of {template}", named), tensor, allowed)

    def expect_local(self, x: Any) -> None:
        (template, named), tensor = self.read(x)
        if not self.recorder.info[tensor].type.is_local:
            raise ValueError("this is not a local tensor, nor the gradient of one")
        self.recorder.add(ObserveLayout, (f"the layout of {template}", named), tensor, (None,))

    def enter(self, kind: str, dtype: Any = None) -> None:
        recorder, block = self.recorder, ExitStack()
        halves = [name for name, format in FORMATS.items() if format.is_half]
        dtype = DTYPE_SPELLINGS.get(folded(dtype), dtype) if isinstance(dtype, str) else dtype
        if dtype not in (halves if kind == "autocast" else [None]):
            raise ValueError(f"only autocast takes an argument: {' or '.join(map(repr, halves))}")
        options = {"dtype": dtype} if dtype else {}
        block.callback(lambda: recorder.add(Block, kind, tuple(inside), options))
        block.callback(setattr, recorder, "autocast", recorder.autocast)
        inside = block.enter_context(recorder.nested())
        recorder.autocast = dtype or recorder.autocast
        self.blocks.append(block)

    def train(self, *parameters: Any, rate: float, steps: int) -> None:
        weights, recorder = tuple(map(self.leaf, parameters)), self.recorder
        if not weights or type(steps) is not int or not 1 <= steps <= _MAX_TRAINING_STEPS:
            raise ValueError(f"train takes some inputs, and 1 to {_MAX_TRAINING_STEPS} steps")
        if not isinstance(rate, int | float) or not 0 < rate < math.inf:
            raise ValueError(f"the rate must be a finite number above 0, not {rate!r}")
        self.enter("train")
        optimizer = self.handle("optimizer")
        recorder.add(Action, "optimizer", weights, (optimizer,), {"rate": float(rate)})
        for step in range(1, steps + 1):
            loss = self.call(FORWARD)
            if not isinstance(loss, Tensor) or self.global_info(loss).type.shape:
                raise ValueError("to train, forward must give one scalar")
            recorder.suggest(f"loss{step}", loss)
            recorder.add(Backward, (loss,), ())
            recorder.add(Observe, (f"the loss of step {step}", loss), loss)
            recorder.add(Action, "descend", (optimizer, *weights))
            for x in weights:
                recorder.add(Observe, (f"{{}} after step {step}", x), x, "trained", x)
        self.blocks.pop().close()
