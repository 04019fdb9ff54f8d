"""Write a script as a Python module. Subclasses supply what differs between frameworks.

The module defines `run`, which takes a NumPy array for each of the script's slots, by keyword. It
returns the dict `observed`. That holds a NumPy array for each `Observe` step (a list of arrays if
one process holds several ranks), the "evidence" that the mode really ran, facts and dumps.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import prod
from typing import ClassVar

from gradspec.codegen.calls import body_for_all_calls, passed, with_variables
from gradspec.codegen.composition import control_flow, transformation
from gradspec.codegen.helpers import definitions, needed_helpers
from gradspec.codegen.kernels import kernels_for
from gradspec.codegen.labels import in_phase
from gradspec.codegen.names import marked, own_names, unmark_source, unmarked
from gradspec.codegen.source import by_name, dictionary, function, indented, listed, literal
from gradspec.codegen.target import Target
from gradspec.codegen.templates import Template, Types, render
from gradspec.codegen.threads import Threads, on_threads
from gradspec.codegen.updates import InPlace, check_views, in_place_statement, update_lines
from gradspec.errors import Unsupported
from gradspec.program.case import afterwards_key
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mode
from gradspec.program.script import PROGRAM, Script, nodes_key
from gradspec.program.steps import (
    PLACING,
    Action,
    Block,
    Call,
    Cond,
    Function,
    Jacobians,
    Jvp,
    Layout,
    Names,
    Observe,
    ObserveLayout,
    Pullback,
    Scan,
    Step,
    Verb,
    Vjp,
    Vmap,
    While,
)
from gradspec.program.usage import memory_order

FACT, DUMP = "fact: ", "dump: "
"""The prefixes of the keys in `observed` that hold a JSON value, and the text of a file."""

_HIGHEST_RANK = 6
"""Paddle's limit on axes. Making a stepped tensor needs one axis more than the tensor has."""
_CAPABILITIES = {
    "custom functions": ("custom",),
    "gradients inside a gradient": ("grad", "filled grad", "vjp"),
    "way to ask for only some of the gradients": ("last grad",),
    "forward mode": ("jvp",),
    "VJP that composes with other transformations": ("pullback",),
    "function for whole Jacobians": ("jacrev", "jacfwd"),
    "while loop": ("while",),
    "compiler for Python branches on a tensor": ("python condition",),
    "custom function with a JVP": ("custom jvp",),
    "clearing of gradients": ("clear",),
    "hooks": ("hook", "unhook", "watch"),
    "in-place updates": ("multiply_in_place", "add_in_place"),
    "local view of a distributed tensor": ("to_local", "from_local"),
    "way to ask whether a tensor needs a gradient": ("needs gradient",),
    "resharding": ("redistribute",),
    "layout to read from a tensor": ("layout",),
    "optimizer": ("optimizer", "descend"),
}
"""What to tell the user that a backend lacks when one of these snippets is missing."""


class Emitter(ABC):
    templates: Mapping[str, Template] = {}
    snippets: Mapping[str, str] = {}
    """Format strings, keyed by an action's verb or by the name that `snippet` is called with.

    A script that needs a missing snippet is unsupported. For an action, `{x}` and `{y}` are the
    first two arguments, `{arguments}` is all of them, `{result}` is the name of the result, and
    each option is a field of its own.
    """
    in_place_forms: ClassVar[Mapping[str, InPlace]] = {}
    lacks_views: str | None = None
    """Why a view cannot see an update, as words that follow the framework's name."""
    copying_ops: ClassVar[Collection[str]] = ()
    """The ops that return views in other frameworks, but not in this one."""
    threads: Threads | None = None
    """None if the number of CPU threads cannot be set. The target then lacks "threads"."""
    placements_module: ClassVar[str] = ""
    """The prefix of `Shard`, `Replicate` and `Partial` in the source, such as "dist."."""
    wrapping_order: ClassVar[Sequence[str]] = ("recompute", "static")
    """The order in which modes wrap a function, innermost first."""
    injected_names: ClassVar[Collection[str]] = ()
    """Names that the framework's compiler adds when it rewrites the source."""

    def __init__(self, target: Target, script: Script, mode: Mode) -> None:
        self.target = target
        self.script = marked(script)
        """Its names carry marks until `module` removes them: see `codegen/names.py`."""
        self.mode = mode
        self.inlined: dict[str, str] = {}
        """Expressions such as `x.grad`, by the name of the observed tensor that they replace."""
        self.step_source = ""
        """The function that `as_one_step` has written, if any."""

    @abstractmethod
    def tensor(self, x: Input, array: str) -> str:
        """Return the expression that makes a slot's tensor, with its layout and `requires_grad`."""

    @abstractmethod
    def helpers(self) -> Mapping[str, str]:
        """Return helper source by the name that it defines. A module gets only those it uses.

        Unless `to_numpy` and `wrapped` are overridden, there must be `numpy(tensor)`, which copies
        the whole value or returns None for None, and a wrapper for each mode: `static(function)`
        and `recompute(function)`. The wrappers gather the evidence.
        """

    @abstractmethod
    def evidence(self) -> Mapping[str, str]:
        """Return expressions to evaluate when the script has ended: see `oracle.evidence`.

        Besides "compiled" and "recomputed", there may be lists of "notes" and "conventions".
        """

    @abstractmethod
    def main(self) -> Iterable[str]:
        """Return the lines for the steps outside the script's functions."""

    def call(self, node: Node, types: Types) -> str:
        """Return the expression for one op that the backend has, or raise `Unsupported`."""
        dtype = self.compute_dtype(node, types)
        call = render(self.template(node), node, types, dtype, self.scalar)
        return self.with_dtype_argument(call, node) if node.dtype else call

    def with_dtype_argument(self, call: str, node: Node) -> str:
        """Add `dtype=` to a template that is one call of the framework's function of that name."""
        if not re.fullmatch(rf"[\w.]+\.{node.op}\((?:[^()]|\([^()]*\))*\)", call):
            raise Unsupported(f"{node.op} of {self.target.name} takes no dtype with these options")
        return f"{call[:-1]}, dtype={self.snippet('dtype', dtype=node.dtype)})"

    def template(self, node: Node) -> Template:
        kernel = self.target.kernels.get(node.op)
        return kernel.template(node) if kernel else self.templates[node.op]

    def in_place(self, node: Node, types: Types) -> str:
        """Return statements that leave an op's result in its first argument."""
        return in_place_statement(self, node, types)

    def scalar(self, value: float, dtype: str) -> str:
        """Return the expression for a constant argument of an op, as a tensor."""
        return self.snippet("scalar", value=literal(value), dtype=dtype)

    def custom(self, fn: Function) -> str:
        """Return source that defines a function with a hand-written backward."""
        raise self.lacking("custom")

    def composable_custom(self, fn: Function) -> str:
        """Do the same for a function that may lie inside any transformation, and have a JVP."""
        assert fn.custom
        if fn.custom.jvp:
            raise self.lacking("custom jvp")
        return self.custom(fn)

    def zeros(self, names: Names, types: Types) -> Mapping[str, str]:
        """Return further fields for "pullback", if it must be handed gradients of zeros."""
        return {}

    def setup(self) -> Iterable[str]:
        """Return lines that run after the tensors are made. They set the seed of random ops."""
        return ()

    def placements(self, layout: Layout) -> str:
        """Return the source for the `{layout}` field of a snippet."""
        spelled = (f"Shard({p})" if isinstance(p, int) else f"{p.title()}()" for p in layout)
        return f"[{', '.join(self.placements_module + placement for placement in spelled)}]"

    def to_numpy(self, tensor: str) -> str:
        return f"numpy({tensor})"

    def observed_value(self, step: Observe, tensor: str) -> str:
        """Return the expression that an `Observe` step stores in `observed`."""
        return self.to_numpy(tensor)

    def widened(self, tensor: str, float64: str = "'float64'") -> str:
        """Wrap a tensor in the helper `widened` if the script has bfloat16, which NumPy lacks.

        bfloat16 is read as float32, so a result that wrongly is float32 would look right. If
        bfloat16 is the only dtype, other tensors are therefore read as float64.
        """
        if "bfloat16" not in self.script.dtypes:
            return tensor
        is_kept = self.script.mixes_bfloat16 or "float64" in self.target.device_lacks
        other_dtype = "" if is_kept else f", {float64}"
        return f"widened({tensor}{other_dtype})"

    def wrapped(self, fn: Function, feature: str) -> str:
        """Return the line that applies a mode to a function."""
        arguments = [fn.name, *self.wrapper_arguments(feature)]
        return f"{fn.name} = {self.wrapper(feature)}({', '.join(arguments)})"

    def wrapper(self, feature: str) -> str:
        """Return the name of the helper that applies a mode."""
        return feature

    def wrapper_arguments(self, feature: str) -> Sequence[str]:
        """Return what the helper `static` or `recompute` takes after the function."""
        return ()

    def compute_dtype(self, node: Node, types: Types) -> str:
        """Return the dtype in which an op computes, which its constants must have too."""
        floats = [types[name] for name in node.reads if types[name].kind == "float"]
        precision = next((x.precision for x in floats if not x.is_autocast), None)
        like = Input("", (), precision=precision, is_complex=any(x.is_complex for x in floats))
        return like.float_dtype(self.script.dtype)

    def strided(self, x: Input, tensor: str) -> str:
        """Return the expression for a new tensor with the strides that the script asks for."""
        strides = self.script.strides.get(x.name)
        if not strides or "stepped" not in self.snippets:
            return tensor
        if strides == "conjugated":
            return self.snippets.get(strides, "{x}").format(x=tensor)
        if strides == "stepped":
            return self.snippet("stepped", x=tensor) if len(x.shape) < _HIGHEST_RANK else tensor
        order = memory_order(strides, len(x.shape))
        back = tuple(map(order.index, range(len(order))))
        return self.snippet("reordered", x=tensor, order=order, back=back) if order[1:] else tensor

    def mode_evidence(self, compiled: str, recomputed: str) -> dict[str, str]:
        """Keep those of the two expressions that the mode needs."""
        evidence = {"compiled": compiled} if "static" in self.mode else {}
        if self.mode.is_dynamic:
            evidence["symbolic"] = "any(symbols)"  # Each backend that has the variant fills this.
        if "recompute" in self.mode:
            evidence["recomputed"] = recomputed
        return evidence

    def snippet(self, name: str, **fields: object) -> str:
        if name not in self.snippets:
            raise self.lacking(name)
        return self.snippets[name].format(**fields)

    def lacking(self, snippet: str) -> Unsupported:
        what = next((what for what, names in _CAPABILITIES.items() if snippet in names), snippet)
        return Unsupported(f"{self.target.name} has no {what}")

    def module(self) -> str:
        """Return the source of the whole module, or raise `Unsupported`."""
        script, target = self.script, self.target
        check_views(self)
        for dtype in script.dtypes:
            if reason := target.lacks_dtype(dtype):
                raise Unsupported(reason)
        if "sharded" in self.mode and (reason := target.lacks_ranks(prod(script.mesh))):
            raise Unsupported(reason)
        top_level = [fn for fn in script.called(script.steps) if not self.is_closure(fn)]
        blocks = [*map(self.definition, top_level), self.run()]
        if script.threads > 1:
            if not self.threads:
                raise self.lacking("way to set the number of threads")
            blocks.append(on_threads(self.threads, script.threads))
        source = "\n\n\n".join(filter(None, [self.step_source, *blocks]))
        in_prelude = definitions(target.prelude(target.processes(script, self.mode)))
        available = {name: text for name, text in self.helpers().items() if name not in in_prelude}
        available |= {x.variable: x.loading for x in kernels_for(target.kernels, script.ops)}
        helpers, taken = needed_helpers(available, own_names(source))
        taken.update(self.injected_names)
        slots = [x.name for x in script.slots]
        if any(name != unmarked(name) and unmarked(name) in taken for name in slots):
            # The caller passes each slot by its original name, which here means something else.
            header = function("run", slots, [])
            unpacking = (f"{name} = arrays[{name!r}]" for name in slots)
            source = source.replace(header, function("run", ["**arrays"], unpacking))
            taken.add("arrays")
        return "\n\n\n".join([*helpers, unmark_source(source, taken)])

    def run(self) -> str:
        """Return the source that defines `run`."""
        script = self.script
        lines = [self.bind_slot(x) for x in (*script.inputs, *script.cotangents)]
        lines += ["observed = {}", *self.setup(), *self.main(), *self.autocast_evidence()]
        evidence = dict(self.evidence())
        if "sharded" in self.mode:
            shapes = {x.name: self.snippet("local shapes", x=x.name) for x in script.inputs}
            evidence["local shapes"] = dictionary(shapes)
        elif script.untouched:
            afterwards = {afterwards_key(x.name): self.to_numpy(x.name) for x in script.untouched}
            lines.append(f"observed |= {dictionary(afterwards)}")
        if evidence:
            lines.append(f"observed['evidence'] = {dictionary(evidence)}")
        return function("run", [x.name for x in script.slots], [*lines, "return observed"])

    def autocast_evidence(self) -> Iterator[str]:
        """Try autocast in `run`, since a block inside a function cannot write to `observed`."""
        for block in () if self.script.is_behaviour else self.script.autocasts:
            yield f"with {self.snippet('autocast', **block.options)}:"
            yield f"    observed['autocast'] = {self.snippet('autocast acts', **block.options)}"

    def bind_slot(self, x: Input) -> str:
        """Return the line of `run` that replaces a slot's array with its tensor."""
        return f"{x.name} = {self.tensor(x, x.name)}"

    def as_one_step(
        self, parameters: Sequence[str], lines: Iterable[str], wrapper: str = "static"
    ) -> str:
        """Move lines into one compiled function, `step`, and return the line that calls it."""
        step = function("step", parameters, ["observed = {}", *lines, "return observed"])
        arguments = ", ".join(["step", *self.wrapper_arguments("static")])
        self.step_source = f"{step}\n\n\nstep = {wrapper}({arguments})"
        results = f"step({', '.join(parameters)}).items()"
        return f"observed |= {{_key: {self.to_numpy('_value')} for _key, _value in {results}}}"

    def closures(self, steps: Iterable[Step]) -> list[str]:
        """Define the functions that these steps call and that close over inputs."""
        needed = self.script.called(steps)
        return [self.definition(fn, "\n") for fn in needed if self.is_closure(fn)]

    def is_closure(self, fn: Function) -> bool:
        return bool(self.script.closed_over(fn))

    def recording_custom_nodes(self, fn: Function) -> str:
        """Return the line that wraps a function in the helper `custom_nodes`: see `nodes_key`."""
        key, closed_over = FACT + nodes_key(fn.name), by_name(self.script.closed_over(fn))
        return f"{fn.name} = custom_nodes({fn.name}, {key!r}, {fn.parameters}, {closed_over})"

    def definition(self, fn: Function, gap: str = "\n\n\n") -> str:
        """Define a function, and wrap it for each mode that acts on it."""
        if fn.custom:
            source = self.composable_custom(fn) if fn.custom.composes else self.custom(fn)
        else:
            source = self.plain_function(fn)
        features = [f for f in self.wrapping_order if f in fn.marks and f in self.mode]
        wrapping = "\n".join(self.wrapped(fn, feature) for feature in features)
        return gap.join(filter(None, [source, wrapping]))

    def plain_function(self, fn: Function) -> str:
        detached = self.snippets.get("detach", "{x}")
        results = (detached.format(x=x) if x in fn.asides else str(x) for x in fn.results)
        return function(fn.name, fn.parameters, [*self.body(fn), f"return {listed(results)}"])

    def body(self, fn: Function) -> list[str]:
        return body_for_all_calls(self.target.name, fn, self.statement)

    def call_arguments(self, names: Names, types: Types) -> Sequence[str]:
        return passed(names, types) if types is self.script.types else names

    def gradients(self, fn: Function) -> list[str]:
        """Return the expression that a custom backward returns for each parameter."""
        assert fn.custom
        return [
            f"{gradient} if {self.snippet('needs gradient', x=x)} else None"
            if gradient and x in fn.custom.if_needed
            else str(gradient)
            for x, gradient in zip(fn.parameters, fn.custom.backward.results, strict=True)
        ]

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        """Yield the lines for a step that needs no tape. Subclasses handle the other steps."""
        step = with_variables(step, types) if isinstance(step, Node) else step
        match step:
            case Node(in_place=True) if self.script.has_updates:
                yield from update_lines(self, step, types)
            case Node(op, (str(x), y), in_place=True) if f"{op}_in_place" in self.snippets:
                verb: Verb = "add_in_place" if op == "add" else "multiply_in_place"
                tensors, options = ((x, y), {}) if isinstance(y, str) else ((x,), {"y": y})
                yield self.action(Action(verb, tensors, (), options))
                yield f"{step.results[0]} = {x}"
            case Node():
                self.target.check_call(step, types)
                assigned = listed(step.results) if step.returns_tuple else step.results[0]
                yield f"{assigned} = {self.call(step, types)}"
            case Call(name, arguments, results):
                given = ", ".join(self.call_arguments(arguments, types))
                line = f"{listed(x or '_' for x in results)} = {name}({given})"
                yield in_phase(line, "forward") if unmarked(name) == PROGRAM else line
            case Vjp(name, arguments, cotangents, results):
                fields = {"inputs": ", ".join(arguments), "cotangents": ", ".join(cotangents)}
                gradients = self.snippet("vjp", function=name, **fields)
                yield in_phase(f"{listed(results)} = {gradients}", "backward")
            case Jvp() | Pullback() | Jacobians() | Vmap():
                yield transformation(self, step, types)
            case Cond() | Scan() | While():
                yield from control_flow(self, step)
            case Block("autocast", inside, options):
                yield f"with {self.snippet('autocast', **options)}:"
                yield from indented([line for x in inside for line in self.statement(x, types)])
            case Action(verb, (x,), (result,)) if verb in PLACING and "sharded" not in self.mode:
                # Make a copy, so that a hook on the result sees only the result's gradient.
                yield from self.statement(Node("multiply", (x, 1.0), {}, (result,)), types)
            case Action():
                yield self.action(step)
            case Observe(key, name):
                value = self.observed_value(step, self.inlined.get(name, name))
                yield f"observed[{key!r}] = {value}"
            case ObserveLayout(key, name):
                if "sharded" in self.mode:
                    tensor = self.inlined.get(name, name)
                    layout = self.snippet("layout", x=tensor)
                    if name in self.inlined:
                        layout = f"'missing' if {tensor} is None else {layout}"
                    yield f"observed[{FACT + key!r}] = {layout}"
            case _:
                raise AssertionError(f"{step} is not valid here")

    def action(self, step: Action) -> str:
        fields = {**step.options, **dict(zip("xy", step.arguments, strict=False))}
        if "layout" in fields:
            fields["layout"] = self.placements(fields["layout"])
        fields |= {"arguments": ", ".join(step.arguments), "result": "".join(step.results)}
        text = self.snippet(step.verb, **fields)
        return f"{step.results[0]} = {text}" if step.results else text
