"""Write a short reproducer that calls an adapter's methods, as its author would in a unit test."""

import builtins
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gradspec.backends.adapter.location import Location
from gradspec.backends.adapter.plain import PlainEmitter
from gradspec.backends.adapter.standalone import (
    Excerpts,
    Rewritten,
    with_own_names,
    without_the_adapter,
)
from gradspec.codegen.helpers import needed_helpers
from gradspec.codegen.names import own_names
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.paths import with_path_lines
from gradspec.codegen.short.steps import MAIN
from gradspec.codegen.short.tidy import comment
from gradspec.codegen.short.writer import ShortWriter
from gradspec.codegen.source import function, listed
from gradspec.program.modes import RANKS
from gradspec.program.script import SEED
from gradspec.program.steps import Backward, Grad, Jvp, Names, Observe, flattened

_IN_EAGER_MODE = {
    "static": "lambda fn: fn",
    "dynamic": "lambda fn, symbolic: fn",
    "recompute": "lambda fn: fn",
    "distribute": "lambda tensor, axis: tensor",
}
"""What takes the place of each method that adds a mode."""
_STARTING_RANKS = f"""\
if __name__ == '__main__':
    with tempfile.TemporaryDirectory() as folder:
        ranks = [Process(target=main, args=(n, folder), daemon=True) for n in range({RANKS})]
        for rank in ranks:
            rank.start()
        while {{rank.exitcode for rank in ranks}} in ({{None}}, {{None, 0}}):
            time.sleep(0.1)
        sys.exit(0 if {{rank.exitcode for rank in ranks}} == {{0}} else str(ranks))"""


class AdapterWriter(ShortWriter):
    imports = {  # noqa: RUF012
        **{name: f"import {name}" for name in ("re", "sys", "tempfile", "time")},
        "np": "import numpy as np",
        "Process": "from multiprocessing import Process",
    }
    snippets = {"finite": "np.isfinite({x}).all()"}  # noqa: RUF012
    emitter: PlainEmitter

    def __init__(
        self, emitter: PlainEmitter, brief: Brief, location: Location, excerpts: Excerpts
    ) -> None:
        # The methods of an adapter take functions that return tuples, so a stack stays as it ran.
        is_basic = emitter.script.is_basic
        super().__init__(emitter, brief if is_basic else replace(brief, follows_the_run=True))
        self.location, self.excerpts, self.methods = location, excerpts, emitter.adapter.methods
        self.paths = location.path_lines
        self.copied: Mapping[str, str] = {}
        """The copy of the adapter. As a helper, its local variables rename none of the script's."""

    def source(self) -> str:
        source = super().source()
        return with_path_lines(source, self.paths) if self.paths else source

    def on_threads(self, lines: Iterable[str]) -> Iterable[str]:
        return lines  # They set the threads themselves, once the adapter is loaded.

    def lines(self) -> Iterable[str]:
        method = self.brief.method
        self.require(method != "differences", "an adapter that has finite differences")
        if method == "reverse":
            lines = self.forward_and_reverse()
        elif method == "eager":
            lines = self.eager_and_not()
        else:
            lines = [*self.computation(), *self.checks()]
        lines = [*self.deadline(), *self.thread_setting(), *lines]
        has_ranks = bool(self.emitter.target.processes(self.script, self.mode))
        if has_ranks:
            lines.insert(0, f"backend.join(rank, {RANKS}, folder)")
        if "use_device" in self.methods:
            lines.insert(0, f"backend.use_device({self.emitter.target.device!r})")
        if self.brief.stands_alone:
            self.require(not has_ranks, "the adapter's module on each rank")
            return self.with_copied_members(lines)
        if not has_ranks:
            return self.with_imported_adapter(lines)
        # Each rank imports the adapter itself, since a framework may not survive a fork.
        return [
            function("main", ["rank", "folder"], self.with_imported_adapter(lines)),
            _STARTING_RANKS,
        ]

    def taken_names(self, text: str) -> set[str]:
        """Return the script's own names, except those that mean the same in the adapter."""
        shared = {x for x, own in self.imports.items() if [own] == self.excerpts.imports.get(x)}
        return {*own_names(text), *self.imports, "f"} - shared - set(dir(builtins))

    def import_statements(self, rewritten: Rewritten) -> list[str]:
        own = (name for name in rewritten.imported if name not in self.imports)
        return [statement for name in own for statement in self.excerpts.imports[name]]

    def with_imported_adapter(self, lines: Sequence[str]) -> list[str]:
        location, taken = self.location, self.taken_names("\n".join(lines))
        rewritten = with_own_names(lines, self.excerpts, taken)
        loading = [location.imported_as("backend")]
        if location.is_class:
            is_free = location.attribute not in {
                *taken,
                *rewritten.imported,
                *self.imports,
                *dir(builtins),
            }
            name = location.attribute if is_free else "Adapter"
            loading = [location.imported_as(name), f"backend = {name}()"]
        return [loading[0], *self.import_statements(rewritten), *loading[1:], *rewritten.lines]

    def with_copied_members(self, lines: Sequence[str]) -> list[str]:
        self.require(self.location.is_class or not self.excerpts.has_state, "a class to copy")
        text = "\n".join(lines)
        helpers, _ = needed_helpers(self.runtime_helpers(text), own_names(text))
        taken = self.taken_names("\n".join([*helpers, text]))
        rewritten = without_the_adapter(lines, helpers, self.excerpts, taken)
        statements = self.import_statements(rewritten)
        folder = self.location.folder
        if any(self.excerpts.folders[name] == folder for name in rewritten.imported):
            self.paths = [f"sys.path.insert(0, {folder!r})"]  # The library is not installed.
        else:
            self.paths = []
        self.copied = {"backend": "\n".join([*statements, *rewritten.preamble])}
        return [*rewritten.lines]

    def op_helpers(self) -> Mapping[str, str]:
        return self.copied

    def eager_and_not(self) -> list[str]:
        """Put the steps in a function that takes the methods which add the mode."""
        step, body = self.observed, "\n".join(self.computation())
        self.require(not self.script.draws or "seed" in self.methods, "repeatable random ops")
        self.require("backend.from_terms(" not in body, "inputs that are whole on every rank")
        acting = [name for name in _IN_EAGER_MODE if f"backend.{name}(" in body]
        self.require(acting, "steps on which the mode acts")
        assert step
        body = re.sub(rf"\bbackend\.({'|'.join(acting)})\(", r"\1(", body)
        name = "gradient" if step.role == "gradient" else "result"
        parameters = [f"{method}={_IN_EAGER_MODE[method]}" for method in acting]
        return [
            function(name, parameters, [body, f"return {self.tensor_of(step)}"]),
            f"actual, expected = {name}({', '.join(f'backend.{x}' for x in acting)}), {name}()",
            *self.compared("actual", self.as_numpy("expected", step)),
        ]

    def forward_and_reverse(self) -> list[str]:
        """Compare the two modes where the whole Jacobian is one number."""
        fn, step = self.function_of_moved(), self.observed
        assert step
        shapes = [self.script.types[name].shape for name in (*fn.parameters, step.name)]
        self.require(self.order == 1 and shapes in ([(), ()], [(1,), (1,)]), "a single derivative")
        (x,) = self.moved
        one, zero = (self.emitter.filled(x, value) for value in (1, 0))
        lines = [
            *self.emitter.definitions([fn]),
            f"_, (forward,) = backend.jvp({MAIN}, [{x.name}], [{one}])",
            f"_, (reverse,) = backend.vjp({MAIN}, [{x.name}], [{one}])",
        ]
        if step.key in self.brief.zeros:
            lines.append(f"reverse = {zero} if reverse is None else reverse")
        assertion = self.assertion_line("backend.numpy(forward)", "backend.numpy(reverse)")
        return [*self.with_tensors(lines), assertion]

    def checks(self) -> list[str]:
        if self.brief.method == "subgradient":
            self.require(not self.script.is_behaviour, "gradients that are read only once")
            return self.bounded_sum(lambda step: self.as_numpy(self.tensor_of(step), step))
        return self.compared(self.tensor_of(self.observed)) if self.observed else []

    def compared(self, tensor: str, expected: str | None = None) -> list[str]:
        """Make the assertion, for each rank if this process holds several."""
        step = self.observed
        assert step
        if "sharded" not in self.mode or "on_each_rank" not in self.methods:
            return self.asserted(self.as_numpy(tensor, step), expected)
        wholes = f"backend.on_each_rank({tensor})"
        if self.may_be_none(step):
            wholes = f"[{self.zeros(step)}] if {tensor} is None else {wholes}"
        return [f"for whole in {wholes}:", *(f"    {x}" for x in self.asserted("whole", expected))]

    def asserted(self, array: str, expected: str | None) -> list[str]:
        assert self.observed
        x = self.script.types[self.observed.name]
        if self.brief.method != "shape" or x.kind != "float":
            return [self.assertion_line(array, expected)]
        right = (x.shape, self.script.carrier_of(x))
        return [f"actual = {array}", f"assert (actual.shape, actual.dtype) == {right}"]

    def tensor_of(self, step: Observe) -> str:
        return self.emitter.inlined.get(step.name, step.name)

    def as_numpy(self, tensor: str, step: Observe) -> str:
        array = f"backend.numpy({tensor})"
        if self.may_be_none(step):
            return f"({self.zeros(step)} if {tensor} is None else {array})"
        return array

    def may_be_none(self, step: Observe) -> bool:
        return step.role == "gradient" and step.key in self.brief.zeros

    def zeros(self, step: Observe) -> str:
        return f"np.zeros({self.script.types[step.name].shape})"

    def computation(self) -> list[str]:
        """Return the lines from the inputs to the tensor of the claim."""
        steps = self.steps()
        return self.with_tensors(self.compiled(steps) if self.emitter.is_one_step else steps)

    def compiled(self, steps: Sequence[str]) -> list[str]:
        """Put the steps in one compiled function, which returns the tensors that they report."""
        text = "\n".join(steps)
        slots = [x.name for x in (*self.script.inputs, *self.script.cotangents) if x.name in text]
        results = listed(dict.fromkeys(x for x in map(self.tensor_of, self.reported) if x in text))
        self.require(results, "a tensor for the compiled function to return")
        call = f"{self.emitter.wrapping('step', 'static')}({', '.join(slots)})"
        return [function("step", slots, [*steps, f"return {results}"]), f"{results} = {call}"]

    def with_tensors(self, lines: Sequence[str]) -> list[str]:
        text, observed = "\n".join(lines), self.observed
        slots = (*self.script.inputs, *self.script.cotangents)
        read = (x for x in slots if x.name in text or (observed and observed.name == x.name))
        tensors = [line for x in read for line in self.emitter.slot_lines(x, self.values[x.name])]
        if self.script.draws and "seed" in self.methods:
            tensors.append(f"backend.seed({int(self.brief.case.values[SEED])})")
        return [*self.emitter.preamble([*tensors, *lines]), *tensors, *lines]

    def steps(self) -> list[str]:
        if self.is_scripted:
            return self.emitter.steps_up_to(self.observed)
        if self.brief.case.usage.derivative.is_forward:
            return list(self.forward_mode())
        return list(self.reverse_mode())

    def program(self, parameters: Names, results: Names) -> Iterator[str]:
        """Define the program, to give `results` first.

        If nothing wraps it, it gives only those, and closes over all inputs but `parameters`.
        """
        fn = self.functions[MAIN]
        is_called_first = self.brief.case.usage.first_without_gradients
        if self.features(fn) or is_called_first:
            parameters, results = fn.parameters, (*results, *map(str, fn.results))
        fn = replace(fn, parameters=parameters, results=tuple(dict.fromkeys(results)))
        self.functions[MAIN] = fn
        yield from self.emitter.definitions([*self.called_by(fn.steps), fn])
        if is_called_first:
            yield comment("The fault needs this first call, which is not differentiated.")
            yield f"{MAIN}({', '.join(fn.parameters)})"

    def restricted(self, parameters: Names, results: Names) -> str:
        """Return the program as a function of only these inputs that gives only these results."""
        fn = self.functions[MAIN]
        call = f"{MAIN}({', '.join(fn.parameters)})"
        if fn.results != results:
            return f"lambda {', '.join(parameters)}: {call}[:{len(results)}]"
        return MAIN if fn.parameters == parameters else f"lambda {', '.join(parameters)}: {call}"

    def reverse_mode(self) -> Iterator[str]:
        steps, claimed = list(flattened(self.script.steps)), self.observed
        first, *_ = passes = [step for step in steps if isinstance(step, Grad | Backward)]
        leaves = tuple(x.name for x in self.moved)
        output = claimed.name if claimed and claimed.name in self.functions[MAIN].results else None
        if self.brief.is_forward_only and not self.brief.follows_the_run:
            results = (output,) if output else tuple(map(str, self.functions[MAIN].results))
            yield from self.program(leaves, results)
            fn = self.functions[MAIN]
            call = f"{MAIN}({', '.join(fn.parameters)})"
            yield f"{output} = {call}[0]" if output else call
            return
        outputs, cotangents = first.outputs, list(first.cotangents)
        if isinstance(first, Backward) and self.emitter.adapter.takes_none_cotangents:
            names = map(str, self.functions[MAIN].results)
            floats = (x for x in names if self.script.types[x].kind == "float")
            unused = [x for x in floats if x not in outputs]
            outputs, cotangents = (*outputs, *unused), [*cotangents, *["None"] * len(unused)]
        yield from self.program(leaves, outputs)
        fn_source = self.restricted(leaves, outputs)
        if isinstance(first, Grad):
            inner = f"backend.grad({fn_source}, [{listed(leaves)}], [{listed(cotangents)}])"
            claim = self.brief.claim
            if self.brief.follows_the_run or (claim and not claim.right.any()):
                # `grad` may give None for an input, but the function for `vjp` must give a tensor.
                yield f"zeros = [{', '.join(self.emitter.filled(x, 0) for x in self.moved)}]"
                inner = f"zero if g is None else g for g, zero in zip({inner}, zeros)"
            leaves, fn_source = (*leaves, *cotangents), "df"
            outputs, cotangents = passes[1].outputs, list(passes[1].cotangents)
            yield function(fn_source, leaves, [f"return tuple({inner})"])
        self.require(not output or output in outputs, "an output that `vjp` returns")
        call = f"backend.vjp({fn_source}, [{listed(leaves)}], [{listed(cotangents)}])"
        gradients = [f"«grad_{name[1:]}" for name in leaves]
        yield self.assignment([self.wanted(outputs), self.wanted(gradients)], call)

    def wanted(self, names: Sequence[str]) -> str:
        """Return the target that unpacks those of these tensors that the assertion reads."""
        steps = [] if self.brief.method == "run" and not self.emitter.is_one_step else self.reported
        read = {step.name for step in steps}.intersection(names)
        return f"({listed(x if x in read else '_' for x in names)})" if read else "_"

    @staticmethod
    def assignment(targets: Sequence[str], value: str) -> str:
        return value if set(targets) == {"_"} else f"{', '.join(targets)} = {value}"

    def forward_mode(self) -> Iterator[str]:
        moved = tuple(x.name for x in self.moved)
        names = results = tuple(map(str, self.functions[MAIN].results))
        for step in (x for f in self.functions.values() for x in f.steps if isinstance(x, Jvp)):
            given, half = tuple(map(str, step.results)), len(step.results) // 2
            names += tuple(given[half + given.index(name)] for name in names)
        is_compiled = "static" in self.mode
        parameters = self.functions[MAIN].parameters if is_compiled else moved
        yield from self.program(parameters, results)
        # Each order doubles the results: first come the outputs of `jvp`, and then the tangents.
        count, claimed = len(results), self.observed and self.observed.name
        block = (names.index(claimed) if claimed in names else len(names) - 1) // count
        inner, remaining = self.restricted(moved, results), iter(self.script.cotangents)
        for number, name in enumerate(("df", "ddf")[: self.order]):
            tangents = tuple(next(remaining).name for _ in moved)
            value = f"backend.jvp({inner}, [{listed(moved)}], [{listed(tangents)}])"
            part, wanted = block >> number & 1, self.wanted(names[block * count :][:count])
            if number + 1 == self.order and not is_compiled:
                yield self.assignment(["_", wanted] if part else [wanted, "_"], value)
                return
            parameters += tangents if is_compiled else ()  # `static` is given no closures.
            yield function(name, parameters, [f"return tuple({value}[{part}])"])
            arguments = ", ".join(parameters)
            inner = f"lambda {', '.join(moved)}: {name}({arguments})" if is_compiled else name
        yield self.assignment([wanted], f"backend.static({name})({arguments})")
