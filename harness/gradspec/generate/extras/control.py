"""Put a program, or parts of it, inside control flow, or beside a custom function."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gradspec.generate.extras.neighbours import (
    appended,
    float_outputs,
    with_input_like,
    with_output_replaced,
)
from gradspec.generate.extras.request import Extra, Request, unless_recomputed, when_compiled
from gradspec.generate.extras.stacks import Stack, random_stack
from gradspec.program.case import Structure
from gradspec.program.constructs import Branches, Construct, CustomRule, Loop, Slope
from gradspec.program.domain import Domain
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Input, Node, fresh_name
from gradspec.program.usage import Derivative, Usage
from refgrad.ops.facts import FACTS

_PLAIN = Stack(Derivative.REVERSE)
_ELEMENTS = 12
_ON_A_TAPE = (*["reverse over vmap"] * 3, "reverse over reverse", "vmap over reverse", "forward")
"""Stacks for control flow. In PyTorch, only the tape differentiates that."""


class _Wrapper:
    """Wraps the last ops of a program again and again. Ops may be appended on the way."""

    def __init__(self, request: Request) -> None:
        self.request, self.choose = request, request.choose
        self.program = request.instance(max(_ELEMENTS >> request.attempt, 2)).program
        self.constructs: list[Construct] = []
        """The outer ones first."""
        # In a graph, some ops stay outside and compute what the construct reads.
        count = len(self.program.nodes)
        self.start = self.choose.integer(0, count - 1) if request.source.spec.body.graph else 0
        self.output = self.last_output()

    def last_output(self) -> str:
        made = {name for node in self.nodes for name in node.results}
        if not (outputs := [name for name in float_outputs(self.program) if name in made]):
            self.request.refuse("the last ops have no float output")
        return outputs[-1]

    @property
    def nodes(self) -> Sequence[Node]:
        return self.program.nodes[self.start :]

    def append(self, op: str, arguments: tuple[str | float, ...], wanted: str) -> str:
        self.program, name = appended(self.program, op, arguments, wanted)
        return name

    def new_input(self, wanted: str) -> str:
        self.program, name = with_input_like(self.program, self.output, wanted, True)
        return name

    def replace_output(self, name: str) -> None:
        self.program, self.output = with_output_replaced(self.program, self.output, name), name

    def control(self, wanted: str) -> str:
        return fresh_name(wanted, [*self.program.names, *(x.control for x in self.constructs)])

    def wrap(self, construct: Construct) -> None:
        ops, holds = tuple(node.results[0] for node in self.nodes), self.choose.chance(60)
        self.constructs.insert(0, replace(construct, ops=ops, holds_checkpoints=holds))

    def move_on(self) -> None:
        """Start a new range of ops, which reads the result of the last one."""
        self.start = len(self.program.nodes)
        self.replace_output(self.append("multiply", (self.output, self.new_input("gain")), "next"))

    def branch(self, in_python: bool = False) -> None:
        """Add another branch: one that runs none of the ops if that fits, or one that runs more."""
        sources = [x.name for x in self.alike(self.output) if self.choose.chance(70)]
        other = self.append("multiply", (self.choose.pick(sources or [self.output]), -1.5), "other")
        control, closes_over = self.control("predicate"), self.choose.chance(35)
        self.wrap(Branches((), control, {self.output: other}, False, closes_over, in_python))

    def alike(self, name: str) -> list[Input]:
        """List the tensors from outside that the ops read, and that have the type of this one."""
        types, inputs = infer_types(self.program), {x.name: x for x in self.program.inputs}
        made = {result for node in self.nodes for result in node.results}
        own = {x for c in self.constructs if isinstance(c, Loop) for x in c.scanned}
        read = dict.fromkeys(x for node in self.nodes for x in node.reads if x not in made | own)
        domains = self.program.domains
        return [
            inputs.get(x) or replace(types[x], domain=domains.get(x, Domain()))
            for x in read
            if replace(types[x], name=name) == types[name]
        ]

    def carry(self) -> str:
        """Choose what the output replaces in the next step, if need be a running sum or product."""
        last = next(node for node in self.nodes if self.output in node.results)
        reach = Domain(*FACTS[last.op].result_range)
        fitting = [x.name for x in self.alike(self.output) if x.domain.includes(reach)]
        if fitting and (not self.request.repetition or self.choose.chance(70)):
            return self.choose.pick(fitting)
        state = self.new_input("state")
        # The gradient of a sum never reads the carry, and so cannot show a wrong one.
        op = "multiply" if self.request.repetition % 2 else "add"
        self.replace_output(self.append(op, (state, self.output), "total"))
        return state

    def keep_only_the_output(self) -> None:
        made = {name for node in self.nodes for name in node.results} - {self.output}
        outputs = tuple(name for name in self.program.outputs if name not in made)
        self.program = replace(self.program, outputs=outputs)

    def scan(self, is_last: bool = True) -> None:
        choose, carry = self.choose, self.carry()
        if not is_last:
            self.keep_only_the_output()
        elif not self.request.repetition or choose.chance(70):
            each = self.append("multiply", (self.output, 2.0), "each")
            self.program = replace(self.program, outputs=(*self.program.outputs, each))
        others = [x.name for x in self.program.inputs if x.name != carry]
        carried = {x for c in self.constructs if isinstance(c, Loop) for x in c.pairs.values()}
        scanned = tuple(x for x in others if x not in carried and choose.chance(55))
        # One step cannot show a wrong carry, but frameworks give it a path of its own.
        lengths = (1, 1, 1, 2) if self.request.repetition % 3 == 2 else (2, 3, 3)
        length, pairs = choose.pick(lengths), {self.output: carry}
        self.wrap(Loop((), "", pairs, False, length, scanned, reverse=choose.chance(25)))

    def loop(self, in_python: bool = False) -> None:
        carry = self.carry()
        self.keep_only_the_output()
        limit = self.choose.integer(2, 3)
        self.wrap(
            Loop(
                (), self.control("steps"), {self.output: carry}, False, limit, (), False, in_python
            )
        )

    def custom(self, slope: Slope) -> None:
        """Add a custom function after the ops. Around them, it would hide their own derivative."""
        if self.request.source.spec.body.declares_only_zeros:  # Zero would hide any rule.
            self.replace_output(self.append("add", (self.output, self.new_input("shift")), "moved"))
        self.start = len(self.program.nodes)
        self.replace_output(self.append("multiply", (self.output, 2.0), "doubled"))
        control = self.control("predicate") if slope == "branch" else ""
        has_jvp = slope == "branch" or self.choose.chance(50)
        self.wrap(CustomRule((), control, {}, False, slope, has_jvp, self.choose.chance(50)))

    def structure(self, stack: Stack) -> Structure:
        return stack.applied(self.request, self.program, Usage(constructs=tuple(self.constructs)))


def _wrapped(wrap: Callable[[_Wrapper], object], is_plain: bool, request: Request) -> Structure:
    wrap(wrapper := _Wrapper(request))
    choose = request.choose
    if is_plain and (not request.repetition or choose.chance(40)):
        return wrapper.structure(_PLAIN)
    if choose.chance(50):
        derivative = Derivative(choose.pick(_ON_A_TAPE))
        return wrapper.structure(Stack(derivative, "tape", is_flexible=True))
    return wrapper.structure(random_stack(choose, 2))


def _any(wrapper: _Wrapper, is_last: bool, kind: int | None = None) -> int:
    """Add a branch or a loop, and return its kind."""
    kinds: Sequence[Callable[[], None]] = (
        wrapper.branch,
        wrapper.loop,
        partial(wrapper.scan, is_last),
    )
    if kind is None:
        kind = wrapper.choose.pick(range(2 if "scan" in wrapper.request.source.missing else 3))
    kinds[kind]()
    return kind


def _nested_or_chained(wrapper: _Wrapper) -> None:
    inner = _any(wrapper, is_last=False)
    # Two of a kind share the framework's state, so the second draw puts one inside the other.
    is_in_itself = wrapper.request.repetition == 1
    if not is_in_itself and wrapper.choose.chance(40):
        wrapper.move_on()
    _any(wrapper, True, inner if is_in_itself else None)


def _in_python(wrapper: _Wrapper) -> None:
    (wrapper.branch if wrapper.choose.chance(70) else wrapper.loop)(in_python=True)


def _custom(stack: Stack | None, slopes: Sequence[Slope], request: Request) -> Structure:
    wrapper = _Wrapper(request)
    slope, is_complex = (
        request.choose.pick(slopes),
        infer_types(wrapper.program)[wrapper.output].is_complex,
    )
    # A rule that multiplies by a complex input would have to be written for one convention.
    wrapper.custom("constant" if is_complex and slope == "input" else slope)
    is_usual = stack and not request.repetition
    return wrapper.structure(stack if stack and is_usual else random_stack(request.choose, 3))


_OF_A_VMAP = Stack(Derivative("reverse over vmap"), "tape", is_per_sample=True)
EXTRAS = (
    Extra("scan", partial(_wrapped, _Wrapper.scan, True)),
    Extra(
        "custom JVP",
        partial(_custom, Stack(Derivative.FORWARD), ("constant", "input")),
        unless_recomputed,
    ),
    Extra("cond", partial(_wrapped, _Wrapper.branch, True)),
    Extra("Python branches", partial(_wrapped, _in_python, True), when_compiled),
    Extra("while", partial(_wrapped, _Wrapper.loop, True)),
    Extra("custom function in a stack", partial(_custom, None, ("constant", "input", "input"))),
    Extra("nested control flow", partial(_wrapped, _nested_or_chained, True)),
    Extra("control flow in a stack", partial(_wrapped, partial(_any, is_last=True), False)),
    Extra("branch in a custom rule", partial(_custom, _OF_A_VMAP, ("branch",))),
)
