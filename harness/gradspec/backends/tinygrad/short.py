"""Write a short reproducer as a tinygrad maintainer would."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

import numpy as np

from gradspec.backends.tinygrad.emitter import TinygradEmitter
from gradspec.backends.tinygrad.ops import HELPERS
from gradspec.backends.tinygrad.ops.indexing import Assignment
from gradspec.backends.tinygrad.ops.norms import LayerCall
from gradspec.codegen.short.brief import Assertion, Brief, Tolerance
from gradspec.codegen.short.stacks import call_of, derivatives_of, loss_of, returning
from gradspec.codegen.short.tape import ShortTapeWriter
from gradspec.codegen.short.tidy import comment
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.templates import Types
from gradspec.program.ir import Input, Node
from gradspec.program.steps import (
    Action,
    Backward,
    Function,
    Grad,
    Observe,
    Pullback,
    Step,
    Transformed,
    flattened,
    makes,
)

ASSERTION = Assertion(defaults=dict.fromkeys(("float32", "float64"), Tolerance(1e-7, 0)))


class TinygradWriter(ShortTapeWriter):
    emitter: TinygradEmitter
    imports = {  # noqa: RUF012
        "np": "import numpy as np",
        **{name: f"from tinygrad import {name}" for name in ("Context", "Tensor", "TinyJit", "nn")},
    }
    snippets = {  # noqa: RUF012
        "finite": "np.isfinite({x}).all()",
        "optimizer": "nn.optim.SGD([{arguments}], lr={rate})",
    }
    omitted = frozenset(
        {
            *("bias", "weight", "pos_weight", "stride", "padding", "dilation", "groups"),
            *("output_padding", "ceil_mode", "count_include_pad", "reduction", "keepdims"),
            *("negative_slope", "alpha", "beta", "min_val", "max_val", "descending"),
            *("include_self", "is_causal", "attn_mask", "label_smoothing", "k", "axis"),
            *("value", "mode", "full_matrices", "size", "start_axis", "end_axis"),
        }
    )
    keywords = (
        "dropout_p=0.0",
        "dilation=1",
        "sorted_=True",
        "include_self=True",
        "largest=True",
        "correction=1",
    )

    def __init__(self, emitter: TinygradEmitter, brief: Brief, dev: str) -> None:
        super().__init__(emitter, brief)
        self.dev = dev

    def omitted_in(self, node: Node) -> Collection[str]:
        is_of_all = node.options.get("axis", 0) is None
        spelled = {"k"} if node.op == "topk" else set()
        return set(super().omitted_in(node)) - spelled - (set() if is_of_all else {"axis"})

    def op_helpers(self) -> Mapping[str, str]:
        return HELPERS

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        self.require(method not in ("reverse", "differences"), f"the method {method!r}")
        steps = self.steps()
        body = [*self.seeding(), *self.definitions(steps), *self.statements(steps)]
        made = {x.name for x in self.script.slots}.union(*map(makes, flattened(steps)))
        is_computed = self.is_stack or self.has_gradients(steps)
        reported = [x for x in self.reported if x.name in made and (is_computed or not x.of)]
        results = list(map(self.result, reported))
        self.require(results, "a tensor to compute")
        text = "\n".join([*body, *results])
        slots = [x for x in (*self.script.inputs, *self.script.cotangents) if x.name in text]
        if "static" in self.mode or method == "eager":
            lines, results = self.as_step(slots, body, results)
        else:
            tensors = (f"{x.name} = {self.distributed(x, self.tensor(x))}" for x in slots)
            lines = [*tensors, *body]
        inside = indented(self.launched([*lines, *self.ending(reported, results)]))
        return [f"with Context({self.settings()}):", *inside]

    @property
    def changes_inputs(self) -> bool:
        """If so, they must be realized first: an update of a lazy tensor behaves differently."""
        return len(self.script.untouched) < len(self.script.inputs) + len(self.script.cotangents)

    def has_gradients(self, steps: Sequence[Step]) -> bool:
        return any(isinstance(step, Backward | Grad) for step in flattened(steps))

    def settings(self) -> str:
        # Without the last two, tinygrad starts a process for each core and writes a cache.
        settings = f"DEV={self.dev!r}, PARALLEL=0, CACHELEVEL=0"
        is_wide = self.script.trained and self.script.dtype != "float32"
        # An optimizer's learning rate has the default dtype.
        return f"{settings}, DEFAULT_FLOAT={self.script.dtype!r}" if is_wide else settings

    def on_ranks(self, lines: Sequence[str]) -> list[str]:
        names = tuple(f"{self.dev.partition(':')[0]}:{n}" for n in range(self.script.mesh[0]))
        return [f"devices = {names}", *lines]

    def as_step(
        self, slots: Sequence[Input], body: Sequence[str], results: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """Make the steps a function, since no gradient passes through a TinyJit."""
        names, is_static = [x.name for x in slots], "static" in self.mode
        # A view of an input would not be replayed.
        returned = ", ".join(f"{x}.clone()" if is_static else x for x in results)
        lines = [f"{x.name} = {self.tensor(x)}" for x in slots]
        lines.append(function("step", names, [*body, f"return {returned}"]))
        copies = ", ".join(f"{x}.clone()" for x in names)
        if self.brief.method == "eager":
            own = (f"{x}.clone().realize()" if self.changes_inputs else x for x in names)
            lines.append(f"expected = step({', '.join(own)}).numpy()")
        if "sharded" in self.mode:
            lines += [f"{x.name} = {self.distributed(x, x.name)}" for x in slots]
        actual = ["actual"] if self.observed else [f"result{n}" for n in range(len(results))]
        if not is_static:
            return [*lines, f"{', '.join(actual)} = step({', '.join(names)})"], actual
        zeros = ", ".join(f"{x}.zeros_like().clone()" for x in names)
        capture = [comment("The third call is the first replay."), "for _ in range(2):"]
        capture += indented([f"step({zeros})"])
        replay = f"{', '.join(actual)} = step({copies})"
        return [*lines, "step = TinyJit(step)", *capture, replay], actual

    def ending(self, reported: Sequence[Observe], results: Sequence[str]) -> list[str]:
        if self.brief.bounded:
            tensors = {step.key: x for step, x in zip(reported, results, strict=True)}
            return self.bounded_sum(lambda step: f"{tensors[step.key]}.numpy()")
        if not self.observed:
            return [f"print({', '.join(f'{x}.numpy()' for x in results)})"]
        is_half = self.script.dtype_of(self.script.types[self.observed.name]) == "float16"
        # NumPy would compare in half precision too.
        cast = ".astype('float32')" if is_half else ""
        expected = f"expected{cast}" if self.brief.method == "eager" else None
        return [self.assertion_line(f"{results[0]}.numpy(){cast}", expected)]

    def result(self, step: Observe) -> str:
        """Return a reported tensor. A `grad` that need not be set counts as zeros."""
        if not (grad := self.emitter.inlined.get(step.name)):
            return step.name
        is_set = self.brief.claim and self.brief.claim.right.any()
        return grad if is_set else f"({step.of}.zeros_like() if {grad} is None else {grad})"

    @property
    def fills_grad(self) -> bool:
        """Whether to call `backward`. It leaves None where `gradient` gives zeros."""
        claim = self.brief.claim
        is_nonzero = claim.right.any() if claim else self.brief.follows_the_run
        return self.script.is_behaviour or bool(is_nonzero)

    @property
    def realizes_early(self) -> bool:
        """Whether it may matter that the run read other tensors: an update is lazy until then."""
        is_needed = self.script.changes_in_place or self.brief.follows_the_run
        return is_needed and (self.script.is_behaviour or self.brief.method != "run")

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Grad(outputs, cotangents, inputs, results):
                yield self.gradient(outputs, cotangents, inputs, results)
            case Backward(outputs, cotangents) if not self.fills_grad:
                own = [x for x in self.reported if x.name == x.of.replace("«", "«grad_")]
                if own:
                    inputs, results = zip(*((x.of, x.name) for x in own), strict=True)
                    yield self.gradient(outputs, cotangents, inputs, results)
            case Backward(outputs, cotangents):
                if self.script.is_behaviour or any("«grad_" in x.name for x in self.reported):
                    total, cotangent = self.total(outputs, cotangents)
                    yield f"{total}.backward({cotangent})"
            case Action("read_gradient") if not self.fills_grad:
                pass
            case Observe(_, name, "output") if self.realizes_early and step is not self.observed:
                # A tensor that has been realized passes no gradient on.
                yield f"{name}{'.clone()' if self.script.is_behaviour else ''}.realize()"
            case Node():
                yield from self.op_lines(step, types)
            case _:
                yield from super().statement(step, types)

    def level(self, fn: Function, step: Transformed) -> Iterable[str]:
        wanted = tuple(map(str, fn.results))
        if not isinstance(step, Pullback) or wanted[0] not in derivatives_of(step):
            return super().level(fn, step)
        inputs = ", ".join(step.moved)
        if step.is_of_a_loss or step.cotangents[1:]:
            found = f"{loss_of(step)}.gradient({inputs})"
        else:
            found = f"{call_of(step)}.gradient({inputs}, gradient={step.cotangents[0]})"
        return returning(found, derivatives_of(step), wanted)

    def total(self, outputs: Sequence[str], cotangents: Sequence[str]) -> tuple[str, str]:
        """Return the one tensor to differentiate, and its cotangent unless that is implied."""
        if len(cotangents) == 1 and not self.is_ones(cotangents[0]):
            return outputs[0], cotangents[0]
        terms = [
            (f"({y} * {g})" if g and not self.is_ones(g) else y)
            + (".sum()" if self.script.types[y].shape else "")
            for y, g in zip_longest(outputs, cotangents)
        ]
        return f"({' + '.join(terms)})" if terms[1:] else terms[0], ""

    def gradient(
        self,
        outputs: Sequence[str],
        cotangents: Sequence[str],
        inputs: Sequence[str],
        results: Sequence[str],
    ) -> str:
        total, cotangent = self.total(outputs, cotangents)
        arguments = [*inputs, *([f"gradient={cotangent}"] if cotangent else [])]
        return f"{listed(results)} = {total}.gradient({', '.join(arguments)})"

    def is_ones(self, name: str) -> bool:
        x = self.script.types[name]
        if self.brief.follows_the_run or "sharded" in self.mode:
            return False
        if x.differentiated and not self.script.is_behaviour:
            return self.observed is not None and self.observed.of != name and self.are_all_one(name)
        return super().is_ones(name)

    def are_all_one(self, name: str) -> bool:
        return bool(np.all(self.values[name] == 1))

    def op_lines(self, node: Node, types: Types) -> Iterator[str]:
        """Write as statements the calls that the workers make through a helper."""
        result = node.results[0] if node.results else ""
        call = self.emitter.call(node, types)
        if isinstance(call, LayerCall):
            yield f"layer = nn.{call.layer}{call.arguments}"
            yield from (f"layer.{name} = {x}" for name, x in call.attributes.items())
            yield f"{result} = layer({call.x})"
        elif node.op == "embedding":
            indices, weight = node.reads
            yield f"layer = nn.Embedding{types[weight].shape}"
            yield from (f"layer.weight = {weight}", f"{result} = layer({indices})")
        elif node.op == "dropout":
            yield f"with Context(TRAINING={int(node.options['training'])}):"
            yield f"    {result} = {node.arguments[0]}.dropout({node.options['p']!r})"
        elif isinstance(call, Assignment):
            yield from (f"{result} = {call.x}.clone()", f"{result}{call.subscript} = {call.value}")
        else:
            for line in super().op_lines(node, types):
                yield re.sub(r"\(\*\[([^][]*)\]", r"(\1", line).replace("__part", "part")

    def tensor(self, x: Input, needs_gradient: bool = False) -> str:
        array = self.values[x.name].astype(self.script.carrier_of(x))
        dtype = self.script.dtype_of(x)
        if not array.size or (x.kind == "float" and array.size > 4 and np.all(array == 1)):
            data = f"np.ones({x.shape}), dtype={dtype!r}"
        else:
            data = elements(np.atleast_1d(array))
            data += "" if dtype in ("float32", "bool") else f", dtype={dtype!r}"
        # From a number, tinygrad would make a constant, which has no gradient.
        tensor = f"Tensor({data})" if x.shape else f"Tensor({data}).reshape(())"
        is_realized = self.brief.follows_the_run or self.changes_inputs
        return f"{tensor}.realize()" if is_realized else tensor

    def distributed(self, x: Input, whole: str) -> str:
        if "sharded" not in self.mode:
            return whole
        axis = self.emitter.split_axis(x)
        return f"{whole}.shard(devices{'' if axis is None else f', {axis}'}).realize()"

    def features(self, fn: Function) -> list[str]:
        """No mode acts on a single function: see `as_step`."""
        return []

    def wrapped(self, fn: Function, inner: str, feature: str) -> str:
        return inner
