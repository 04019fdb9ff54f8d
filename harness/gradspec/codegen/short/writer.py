"""The part of a short reproducer that is the same in every framework."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from gradspec.codegen.calls import body_for_all_calls, with_variables
from gradspec.codegen.emitter import Emitter
from gradspec.codegen.helpers import needed_helpers
from gradspec.codegen.kernels import kernels_for
from gradspec.codegen.names import own_names, unmark_source, unmarked
from gradspec.codegen.patterns import PATTERN_HELPERS, pattern_source
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.defaults import without_defaults, without_keywords
from gradspec.codegen.short.paths import with_path_lines
from gradspec.codegen.short.stacks import level_body, narrowed, transformation_in
from gradspec.codegen.short.steps import MAIN, without_forwarding
from gradspec.codegen.short.tidy import WIDTH, comment, tidied
from gradspec.codegen.source import complex_source, function, listed, literal
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.case import afterwards_key
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input, Node
from gradspec.program.steps import (
    Call,
    ControlFlow,
    Function,
    Observe,
    Step,
    Transformed,
    flattened,
    makes,
)


class ShortWriter(ABC):
    """Writes one `Brief`, or raises `Unsupported`. Names carry marks: see `codegen/names.py`.

    A mistake here cannot reach a user as a script that never passes, because each script is tried
    and its failure is examined: see `findings/reproducers/`.
    """

    imports: ClassVar[Mapping[str, str]] = {"np": "import numpy as np"}
    """The statement that binds each name. A script gets those that it uses."""
    snippets: ClassVar[Mapping[str, str]] = {}
    """Format strings that take the place of the emitter's, and further ones."""
    omitted: ClassVar[Collection[str]] = ()
    """The inputs and options whose default in the framework is that of the reference."""
    keywords: ClassVar[Collection[str]] = ()
    """Keyword arguments, as source, that repeat a default in every call that has them."""
    assertion: ClassVar[str] = "np.testing.assert_allclose"
    """`Assertion.function`, as the script spells it."""
    lambdas: ClassVar[bool] = True

    def __init__(self, emitter: Emitter, brief: Brief) -> None:
        self.emitter, self.brief = emitter, brief
        self.script, self.mode = emitter.script, emitter.mode
        self.is_stack = any(map(transformation_in, self.script.functions.values()))
        is_kept = self.is_basic or brief.follows_the_run
        self.is_narrowed = self.is_stack and not is_kept
        if self.is_narrowed:
            self.script = narrowed(self.script, self.observed)
        self.functions = dict(self.script.functions)
        self.keeping_tuples = self.passed_to_helpers()
        if MAIN not in self.keeping_tuples:
            self.functions = without_forwarding(self.functions)
        self.values = {f"«{name}»": array for name, array in brief.case.values.items()}
        emitter.snippets = {**emitter.snippets, **self.snippets}
        self.snippet = emitter.snippet

    @abstractmethod
    def lines(self) -> Iterable[str]:
        """Return the whole script, without its imports."""

    def expected(self, right: Array) -> str:
        """Return the second argument of the assertion for the method "constants"."""
        return elements(right)

    def passed_to_helpers(self) -> set[str]:
        """Return the functions that keep the emitter's tuples, since its snippets call them."""
        script = self.script
        has_levels = not (self.is_narrowed or self.is_basic)
        steps = [
            step
            for step in script.every_step()
            if (isinstance(step, ControlFlow) and not self.is_direct(step))
            or (isinstance(step, Transformed) and has_levels)
        ]
        customs = (fn for fn in script.functions.values() if fn.custom and fn.custom.composes)
        return {fn.name for fn in script.called([*steps, *(Call(x.name, (), ()) for x in customs)])}

    def is_direct(self, step: ControlFlow) -> bool:
        """Whether `control_flow` can write the step without the emitter's snippets and helpers."""
        return False

    def control_flow(self, step: ControlFlow) -> Iterable[str]:
        raise self.emitter.lacking("short form of control flow")

    @property
    def is_basic(self) -> bool:
        return self.script.is_basic

    @property
    def is_scripted(self) -> bool:
        """Whether to follow the script step by step, as it is more than a basic derivative."""
        return self.script.is_behaviour or not self.is_basic

    def op_helpers(self) -> Mapping[str, str]:
        """Return the functions that the templates of assembled ops call."""
        return {}

    @property
    def needs_helpers(self) -> bool:
        return bool(self.keeping_tuples)

    def runtime_helpers(self, text: str) -> Mapping[str, str]:
        """Return the run's helpers, for snippets that call them, except what the script binds."""
        bound = {*self.imports, *re.findall(r"(?m)^ *(?:def )?(\w+)(?: = |\(.*:$)", text)}
        helpers = self.emitter.helpers() if self.needs_helpers else {}
        return {name: source for name, source in helpers.items() if name not in bound}

    def source(self) -> str:
        text = "\n".join(self.on_threads(self.lines()))
        available = {**PATTERN_HELPERS, **self.runtime_helpers(text), **self.op_helpers()}
        kernels = kernels_for(self.emitter.target.kernels, self.script.ops)
        available |= {kernel.variable: kernel.import_line for kernel in kernels}
        helpers, taken = needed_helpers(available, own_names(text))
        if "«f»" not in text and "f" not in taken:
            text = text.replace(MAIN, "«f»")
        steps = (step for step in self.script.every_step() if isinstance(step, Node | Call))
        temporaries = {unmarked(name) for step in steps for name in makes(step)}
        temporaries -= {unmarked(x.name) for x in self.script.slots} | taken
        if "«grad_" not in text:
            text = text.replace("first_grad_", "grad_")
        text = "\n".join([*helpers, unmark_source(text, {*taken, *self.imports})])
        imports = {"faulthandler": "import faulthandler", **ShortWriter.imports, **self.imports}
        script = tidied(text, imports, temporaries, self.lambdas)
        folders = [*dict.fromkeys(folder for kernel in kernels for folder in kernel.folders)]
        return with_path_lines(script, [f"sys.path[:0] = {folders!r}"]) if folders else script

    @property
    def observed(self) -> Observe | None:
        """The step that reports the tensor of the claim. An overwritten input gets one too."""
        key = self.brief.claim and self.brief.claim.key
        afterwards = (Observe(afterwards_key(unmarked(x.name)), x.name) for x in self.script.slots)
        return next((x for x in (*self.script.observe_steps, *afterwards) if x.key == key), None)

    @property
    def claims_a_cotangent(self) -> bool:
        return any(self.observed and x.name == self.observed.of for x in self.script.cotangents)

    @property
    def reported(self) -> list[Observe]:
        """The steps whose tensors the script needs. Without an assertion, that is all of them."""
        if self.observed:
            return [self.observed]
        bounded = self.brief.bounded
        return [x for x in self.script.observe_steps if not bounded or x.key in bounded[0]]

    def assertion_line(self, actual: str, expected: str | None = None) -> str:
        """Compare `actual` with `expected`, or else assert what the brief says about it."""
        claim, method = self.brief.claim, self.brief.method
        assert claim
        if method == "shape":
            return f"assert tuple({actual}.shape) == {claim.right.shape}"
        if method == "exists":
            return f"assert {actual} is not None"
        index = subscript(claim.index or ())
        if method == "finite":
            return f"assert {self.snippet('finite', x=actual + index)}"
        arguments = [actual + index, expected + index if expected else self.expected(claim.right)]
        if claim.tolerance:
            arguments += [f"{name}={value:g}" for name, value in claim.tolerance._asdict().items()]
        return f"{self.assertion}({', '.join(arguments)})"

    def bounded_sum(self, tensor_of: Callable[[Observe], str]) -> list[str]:
        """Assert the bound on a weighted sum of gradients that every subgradient meets."""
        assert self.brief.bounded
        weights, low, high = self.brief.bounded
        is_complex = any(map(np.iscomplexobj, weights.values()))
        term = "complex({}) * ({:.17g})" if is_complex else "{} * {:.17g}"
        terms = [
            term.format(tensor_of(step) + subscript(index), weight).removesuffix(" * 1")
            for step in self.script.observe_steps
            if step.key in weights
            for index, weight in np.ndenumerate(weights[step.key])
            if weight
        ]
        total = ("({}).real" if is_complex else "float({})").format(" + ".join(terms))
        remark = comment("At this kink, every subgradient meets these bounds.")
        return [remark, f"assert {literal(low)} <= {total} <= {literal(high)}"]

    def thread_setting(self) -> list[str]:
        threads, count = self.emitter.threads, self.script.threads
        return [threads.setting.format(count=count)] if threads and count > 1 else []

    def on_threads(self, lines: Iterable[str]) -> Iterable[str]:
        return [*self.thread_setting(), *lines]

    def deadline(self) -> list[str]:
        timeout = self.brief.timeout
        return [f"faulthandler.dump_traceback_later({timeout:g}, exit=True)"] if timeout else []

    def omitted_in(self, node: Node) -> Collection[str]:
        """An assembled op may call a helper, which has no defaults."""
        return () if self.emitter.target.assembles(node.op) else self.omitted

    def op_call(self, node: Node, types: Types) -> str:
        def write(own: Node) -> str:
            return self.emitter.call(with_variables(own, types), types)

        if node.op in self.emitter.target.kernels:  # Its defaults are not the framework's.
            return write(node)
        call = without_defaults(node, write, self.omitted_in(node))
        return without_keywords(call, self.keywords)

    def op_lines(self, node: Node, types: Types) -> Iterator[str]:
        if node.in_place:
            yield from self.emitter.statement(node, types)
            return
        call = self.op_call(node, types)
        names = wrappable(listed(node.results)) if node.returns_tuple else node.results[0]
        yield f"{names} = {call}"

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        """Yield the lines of a step. A function with one result returns it bare."""
        if isinstance(step, Node):
            yield from self.op_lines(step, types)
        elif isinstance(step, Call):
            arguments = self.emitter.call_arguments(step.arguments, types)
            call = self.called(self.script.functions[step.function], arguments)
            join = listed if step.function in self.keeping_tuples else ", ".join
            names = wrappable(join([x or "_" for x in step.results]))
            yield f"{names} = {call}" if makes(step) else call
        elif isinstance(step, ControlFlow) and step.function not in self.keeping_tuples:
            yield from self.control_flow(step)
        else:
            yield from self.emitter.statement(step, types)

    def features(self, fn: Function) -> list[str]:
        return [f for f in self.emitter.wrapping_order if f in fn.marks and f in self.mode]

    def called_by(self, steps: Iterable[Step]) -> list[Function]:
        return replace(self.script, functions=self.functions).called(steps)

    def called(self, fn: Function, arguments: Sequence[str]) -> str:
        return f"{fn.name}({', '.join(arguments)})"

    def body(self, fn: Function) -> list[str]:
        return body_for_all_calls(self.emitter.target.name, fn, self.statement)

    def level(self, fn: Function, step: Transformed) -> Iterable[str]:
        """Return the body of one function of a stack that is `narrowed`."""
        return level_body(self.emitter, fn, step)

    def definition(self, fn: Function) -> str:
        if fn.custom and fn.custom.composes:
            return self.emitter.composable_custom(fn)
        if self.is_narrowed and (step := transformation_in(fn)):
            return function(fn.name, fn.parameters, self.level(fn, step))
        if fn.custom:
            # The emitter's functions return tuples, even of one result, and ours do not.
            source = re.sub(r"(?m)^( *[^,\s]+), = («[^»]+»\()", r"\1 = \2", self.emitter.custom(fn))
            return re.sub(r"(?m)^( *return [^,\n]+),$", r"\1", source)
        join = listed if fn.name in self.keeping_tuples else ", ".join
        returned = f"return {join([str(x) for x in fn.results])}"
        return function(fn.name, fn.parameters, [*self.body(fn), returned])

    @property
    def moved(self) -> list[Input]:
        """The inputs of a straight-line program that are differentiated, in either direction."""
        names = {f"«{name}»" for name in self.brief.case.structure.differentiated}
        return [x for x in self.script.inputs if x.name in names]

    def function_of_moved(self) -> Function:
        """Return a straight-line program as a function of `moved` that gives only what matters."""
        step, used = self.observed, [f"«{name}»" for name in self.brief.case.structure.used]
        own = step and (step.of if step.role == "tangent" else step.name)
        whole = self.script.functions[MAIN]
        results = (own,) if own and own in whole.results else tuple(used)
        return replace(whole, parameters=tuple(x.name for x in self.moved), results=results)

    @property
    def order(self) -> int:
        return 2 if self.brief.case.usage.derivative.is_second_order else 1

    def jacobians(self, fn: Function, module: str = "") -> list[str]:
        """Return the whole derivative of `function_of_moved`, in forward and in reverse mode."""
        positions = f", {tuple(range(len(fn.parameters)))}" if fn.parameters[1:] else ""
        closing = f"{f'{positions})' * self.order}({', '.join(fn.parameters)})"
        return [f"{f'{module}{x}(' * self.order}{MAIN}{closing}" for x in ("jacfwd", "jacrev")]

    def tangent_functions(self, fn: Function, module: str = "") -> tuple[str, list[str]]:
        """Wrap `function_of_moved` in `jvp` for each order. Return the last name, and the lines."""
        name, tangents, step, lines = MAIN, iter(self.script.cotangents), self.observed, []
        for number in range(1, self.order + 1):
            own = listed(next(tangents).name for _ in fn.parameters)
            # The claim may be about a lower derivative, which the outer jvp gives as its primal.
            is_primal = step and step.name.count("tangent") < number
            pushed = f"{module}jvp({name}, ({listed(fn.parameters)}), ({own}))"
            name = "df" if number == 1 else "ddf"
            lines.append(function(name, fn.parameters, [f"return {pushed}[{int(not is_primal)}]"]))
        return name, lines

    def require(self, condition: object, what: str) -> None:
        if not condition:
            raise Unsupported(f"a short reproducer needs {what}")

    def has_steps(self, kind: type) -> bool:
        return any(isinstance(step, kind) for step in flattened(self.script.steps))


def wrappable(names: str) -> str:
    """Put brackets around many names to assign to, since a line is broken only inside brackets."""
    return f"[{names}]" if "," in names and len(unmarked(names)) > WIDTH // 2 else names


def subscript(index: Sequence[int]) -> str:
    return f"[{', '.join(map(str, index))}]" if index else ""


def elements(array: Array) -> str:
    """Write nested lists with the fewest digits that give the same numbers in the array's dtype."""
    return pattern_source(array, _nested) or _nested(array)


def _nested(array: Array) -> str:
    if array.ndim:
        return f"[{', '.join(_nested(array[n, ...]) for n in range(len(array)))}]"
    if np.iscomplexobj(array):
        return complex_source(array, _nested)
    text = str(array[()])
    return f"float({text!r})" if text in ("nan", "inf", "-inf") else text
