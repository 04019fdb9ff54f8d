"""A script: all that a backend does with one set of input values, and all that it reports."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gradspec.program.dtypes import (
    DTYPES,
    FORMATS,
    Array,
    Format,
    coarsest,
    is_complex_dtype,
    real_dtype,
)
from gradspec.program.ir import Input, Node
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.steps import (
    IN_PLACE,
    Action,
    Block,
    Function,
    Layout,
    Names,
    Observe,
    Placement,
    Step,
    callees,
    flattened,
    makes,
    reads,
)
from gradspec.program.usage import Derivative, Strides, Usage

SEED = "seed"
PROGRAM = "program"
"""The name of the function that holds a spec's `forward`."""


def replicated(mesh: Mesh) -> Layout:
    placement: Placement = "replicate"
    return (placement,) * len(mesh)


def nodes_key(function: str) -> str:
    """Return the key under which a backend lists the custom nodes of a compiled function.

    Each node is {"results": their number, "uses": the outside values that it reads, in order}. Such
    a value is a name if it is a parameter of the function or an input that the function closes
    over. Otherwise it is None.
    """
    return f"the list of custom nodes in {function}"


def bfloat16_key(key: str) -> str:
    """Return the key under which a backend says if a tensor is bfloat16. It is sent as float32."""
    return f"whether {key} is bfloat16"


class Runnable(ABC):
    """What a backend compiles once and then runs on many values.

    Only drawing, shrinking and saving need to know the subclass. Other code reads the script.
    """

    dtype: str
    is_behaviour: bool = False
    """True if a spec wrote the steps, which may then be more than one call and one backward."""
    usage: Usage = Usage()

    @abstractmethod
    def script(self, mode: Mode) -> Script: ...

    @property
    @abstractmethod
    def is_one_op(self) -> bool: ...

    @property
    def has_a_tensor_twice(self) -> bool:
        return any(len({*node.reads}) < len([*node.reads]) for node in self.nodes)

    @property
    def derivative(self) -> Derivative:
        return self.usage.derivative

    @property
    def straight_nodes(self) -> Sequence[Node]:
        """Return the op calls if they form one straight line that is called once, or else none."""
        return ()

    @property
    def idle_nodes(self) -> Sequence[Node]:
        """Return the op calls of a straight line on which no differentiated output depends."""
        return ()

    @abstractmethod
    def with_dtype(self, dtype: str) -> Runnable: ...

    def suits(self, mode: Mode) -> bool:
        """Return False if the mode cannot affect it: forward mode saves nothing to recompute."""
        return True

    @cached_property
    def eager(self) -> Script:
        return self.script(Mode())

    @cached_property
    def nodes(self) -> list[Node]:
        return [step for step in self.eager.every_step() if isinstance(step, Node)]

    @property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(node.op for node in self.nodes))

    @cached_property
    def dtypes(self) -> list[str]:
        """Return every float dtype in the script, and that of each complex one's parts."""
        script = self.eager
        tables = (script.types, *(function.types for function in script.every_function()))
        found = {x.float_dtype(self.dtype) for types in tables for x in types.values()}
        found |= {self.dtype, *map(real_dtype, [self.dtype, *found])}
        return [dtype for dtype in DTYPES if dtype in found]

    @property
    def has_complex(self) -> bool:
        return any(map(is_complex_dtype, self.dtypes))

    def holding(self, values: Mapping[str, Array]) -> dict[str, Array]:
        """Make the values of each slot real or complex, as the slot is."""
        own = {x.name: x.holding(values[x.name]) for x in self.slots if x.name in values}
        return {**values, **own}

    @cached_property
    def format(self) -> Format:
        """Return the coarsest of the dtypes, since any intermediate may be rounded to it."""
        # PyTorch and JAX compute a function of an integer, such as its logarithm, in float32.
        has_integers = any(x.passed_as for x in self.eager.inputs)
        return coarsest([*self.dtypes, "float32"] if has_integers else self.dtypes)

    def dtype_of(self, x: Input) -> str:
        own = x.passed_as or x.float_dtype(self.dtype)
        return {"float": own, "int": "int64", "bool": "bool"}[x.kind]

    def carrier_of(self, x: Input) -> str:
        """Return the NumPy dtype in which a tensor is sent to a backend and back."""
        dtype = self.dtype_of(x)
        return FORMATS[dtype].carrier if dtype in FORMATS else dtype

    @cached_property
    def slots(self) -> list[Input]:
        """Return all that a backend is given: inputs, cotangents, and a seed for random ops."""
        script = self.eager
        seed = [Input(SEED, (), "int")] if script.draws else []
        return [*script.inputs, *script.cotangents, *seed]

    @cached_property
    def observe_steps(self) -> list[Observe]:
        return [step for step in flattened(self.eager.steps) if isinstance(step, Observe)]

    @cached_property
    def checked(self) -> list[str]:
        """Return the names of the tensors whose derivatives are checked."""
        return list(dict.fromkeys(step.of for step in self.observe_steps if step.of))


@dataclass(frozen=True)
class Script(Runnable):
    dtype: str
    inputs: tuple[Input, ...]
    cotangents: tuple[Input, ...]
    functions: Mapping[str, Function]
    """Each function comes after the functions that it calls."""
    steps: tuple[Step, ...]
    types: Mapping[str, Input]
    """The types of the tensors outside the functions."""
    layouts: Mapping[str, Layout] = field(default_factory=dict)
    """An input that is not listed here is replicated."""
    mesh: Mesh = (RANKS,)
    draws: Names = ()
    """For each random op, in the order of execution, the key under which its result is observed."""
    is_behaviour: bool = False
    dumps: bool = False
    """If true, the framework also writes out its own graphs."""
    strides: Mapping[str, Strides] = field(default_factory=dict)
    overwritten: frozenset[str] = frozenset()
    """The inputs that a function changes in place."""
    threads: int = 1
    is_basic: bool = True
    """False if it comes from a structure whose usage is not `Usage.is_basic`."""
    calls: tuple[frozenset[str], ...] = ()
    """If it joins calls that differ: the names outside the functions, for each call."""
    has_updates: bool = False
    """If true, a node with `in_place` must run in its op's own form, and views share memory."""
    on_copies: frozenset[str] = frozenset()
    """The results of the updates that first copy their target, because it is an input."""
    view_ops: frozenset[str] = frozenset()
    """The ops whose results must share the memory of a tensor that is updated."""
    needs_views: bool = False
    """Whether an update is seen under another name, or inputs share memory."""

    def script(self, mode: Mode) -> Script:
        return self

    def with_dtype(self, dtype: str) -> Script:
        return replace(self, dtype=dtype)

    @property
    def is_one_op(self) -> bool:
        return False

    def layout(self, name: str) -> Layout:
        return self.layouts.get(name, replicated(self.mesh))

    def of_the_same_call(self, name: str) -> Collection[str]:
        return next((names for names in self.calls if name in names), self.types)

    @property
    def numbers(self) -> dict[str, Any]:
        """Return the Python numbers that the steps outside the functions pass."""
        return {name: x.number for name, x in self.types.items() if x.number is not None}

    def every_function(self) -> Iterator[Function]:
        return (part for function in self.functions.values() for part in function.with_backward)

    def every_step(self) -> Iterator[Step]:
        for steps in (*(function.steps for function in self.every_function()), self.steps):
            yield from flattened(steps)

    def called(self, steps: Iterable[Step]) -> list[Function]:
        """Return the functions that these steps call, directly or not, with callees first."""
        wanted = {name for step in flattened(steps) for name in callees(step)}
        for function in reversed(list(self.functions.values())):
            if function.name in wanted:
                inside = (s for f in function.with_backward for s in flattened(f.steps))
                wanted |= {name for step in inside for name in callees(step)}
        return [function for name, function in self.functions.items() if name in wanted]

    def closed_over(self, function: Function) -> list[str]:
        """Return the inputs that a function or its callees read, other than their arguments."""
        found: list[str] = []
        for part in function.with_backward:
            steps = list(flattened(part.steps))
            own = {*part.parameters, *(name for step in steps for name in makes(step))}
            for step in steps:
                found += [name for name in reads(step) if name not in own]
                for inner in callees(step):
                    found += self.closed_over(self.functions[inner])
            found += [name for name in part.results if name and name not in own]
        return list(dict.fromkeys(found))

    def operands(self, *verbs: str) -> list[Names]:
        """Return the arguments of each action outside the functions that has one of these verbs."""
        steps = flattened(self.steps)
        return [s.arguments for s in steps if isinstance(s, Action) and s.verb in verbs]

    @property
    def mixes_bfloat16(self) -> bool:
        return "bfloat16" in self.dtypes and len(self.dtypes) > 1

    @property
    def autocasts(self) -> list[Block]:
        return [x for x in self.every_step() if isinstance(x, Block) and x.kind == "autocast"]

    @property
    def may_raise(self) -> bool:
        """Return True if the script ends with a block in which the framework may raise."""
        return any(isinstance(step, Block) and step.kind == "may_raise" for step in self.steps)

    @property
    def changes_in_place(self) -> bool:
        return any(
            step.in_place if isinstance(step, Node) else getattr(step, "verb", "") in IN_PLACE
            for step in self.every_step()
        )

    @property
    def leaves(self) -> list[str]:
        """Return the tensors to which a backward pass gives a gradient."""
        return [x.name for x in (*self.inputs, *self.cotangents) if x.differentiated]

    @cached_property
    def trained(self) -> set[str]:
        return {name for names in self.operands("optimizer") for name in names}

    @cached_property
    def untouched(self) -> list[Input]:
        """Return the inputs and cotangents that the backend must leave unchanged."""
        changed = {names[0] for names in self.operands(*IN_PLACE)} | self.overwritten
        return [x for x in (*self.inputs, *self.cotangents) if x.name not in changed | self.trained]
