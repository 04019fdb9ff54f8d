"""A script: all that a backend is asked to do with one set of values, and what it must show."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from gradspec.program.dtypes import FORMATS, Format, coarsest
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
    callee,
    flattened,
    makes,
    reads,
)
from gradspec.program.usage import Derivative, Strides, Usage

SEED = "seed"
PROGRAM = "program"
"""The function that holds a spec's `forward`."""


def replicated(mesh: Mesh) -> Layout:
    placement: Placement = "replicate"
    return (placement,) * len(mesh)


def nodes_key(function: str) -> str:
    """Names the fact in which a backend lists the custom nodes of a compiled function.

    Each is {"results": how many, "uses": the outside values that it reads, in order}. A value is
    named if it is a parameter of the function or an input that it closes over, and else None.
    """
    return f"the list of custom nodes in {function}"


def bfloat16_key(key: str) -> str:
    """Names the fact that tells bfloat16 from float32, since both travel as float32."""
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
        """The op calls, if they form one straight line that is called once. Otherwise none."""
        return ()

    @property
    def idle_nodes(self) -> Sequence[Node]:
        """The op calls of a straight line on which no differentiated output depends."""
        return ()

    @abstractmethod
    def with_dtype(self, dtype: str) -> Runnable: ...

    def suits(self, mode: Mode) -> bool:
        """Whether the mode means anything for it. Forward mode saves nothing to recompute."""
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
        """Every float dtype that occurs."""
        script = self.eager
        tables = (script.types, *(function.types for function in script.every_function()))
        fixed = {x.precision for types in tables for x in types.values()}
        return [dtype for dtype in FORMATS if dtype == self.dtype or dtype in fixed]

    @cached_property
    def format(self) -> Format:
        """Where dtypes are mixed, any intermediate may be as coarse as the coarsest."""
        return coarsest(self.dtypes)

    def dtype_of(self, x: Input) -> str:
        return {"float": x.precision or self.dtype, "int": "int64", "bool": "bool"}[x.kind]

    def carrier_of(self, x: Input) -> str:
        """The NumPy dtype in which a tensor travels to and from a backend."""
        return FORMATS[self.dtype_of(x)].carrier if x.kind == "float" else self.dtype_of(x)

    @cached_property
    def slots(self) -> list[Input]:
        """Everything that a backend is given."""
        script = self.eager
        return [*script.inputs, *script.cotangents, *[Input(SEED, (), "int")] * bool(script.draws)]

    @cached_property
    def shows(self) -> list[Observe]:
        return [step for step in flattened(self.eager.steps) if isinstance(step, Observe)]

    @cached_property
    def checked(self) -> list[str]:
        """The tensors whose derivatives are judged."""
        return list(dict.fromkeys(show.of for show in self.shows if show.of))


@dataclass(frozen=True)
class Script(Runnable):
    dtype: str
    inputs: tuple[Input, ...]
    cotangents: tuple[Input, ...]
    functions: Mapping[str, Function]
    """Each comes after those that it calls."""
    steps: tuple[Step, ...]
    types: Mapping[str, Input]
    """Of the tensors outside the functions."""
    layouts: Mapping[str, Layout] = field(default_factory=dict)
    """An input that is not listed is replicated."""
    mesh: Mesh = (RANKS,)
    draws: Names = ()
    """For each random op in the order in which they run, the key that shows its result."""
    is_behaviour: bool = False
    dumps: bool = False
    """Whether the framework is to dump its own graphs as it goes."""
    strides: Mapping[str, Strides] = field(default_factory=dict)
    overwritten: frozenset[str] = frozenset()
    """The inputs that a function changes in place."""

    def script(self, mode: Mode) -> Script:
        return self

    def with_dtype(self, dtype: str) -> Script:
        return replace(self, dtype=dtype)

    @property
    def is_one_op(self) -> bool:
        return False

    def layout(self, name: str) -> Layout:
        return self.layouts.get(name, replicated(self.mesh))

    def every_function(self) -> Iterator[Function]:
        for function in self.functions.values():
            yield function
            if function.custom:
                yield function.custom.backward

    def every_step(self) -> Iterator[Step]:
        for steps in (*(function.steps for function in self.every_function()), self.steps):
            yield from flattened(steps)

    def called(self, steps: Iterable[Step]) -> list[Function]:
        """The functions that these steps need, directly or not, callees first."""
        wanted = {callee(step) for step in flattened(steps)}
        for function in reversed(list(self.functions.values())):
            if function.name in wanted:
                backward = function.custom.backward.steps if function.custom else ()
                wanted |= {callee(step) for step in flattened((*function.steps, *backward))}
        return [function for name, function in self.functions.items() if name in wanted]

    def closed_over(self, function: Function) -> list[str]:
        """The inputs that a function or its callees read without being given them."""
        found: list[str] = []
        for part in (function, *([function.custom.backward] if function.custom else [])):
            steps = list(flattened(part.steps))
            own = {*part.parameters, *(name for step in steps for name in makes(step))}
            for step in steps:
                found += [name for name in reads(step) if name not in own]
                if inner := callee(step):
                    found += self.closed_over(self.functions[inner])
            found += [name for name in part.results if name and name not in own]
        return list(dict.fromkeys(found))

    def operands(self, *verbs: str) -> list[Names]:
        """The arguments of each action, outside the functions, that has one of these verbs."""
        steps = flattened(self.steps)
        return [s.arguments for s in steps if isinstance(s, Action) and s.verb in verbs]

    @property
    def mixes_bfloat16(self) -> bool:
        return "bfloat16" in self.dtypes and len(self.dtypes) > 1

    @property
    def may_raise(self) -> bool:
        """Whether its last step is a block in which the framework may decline."""
        return any(isinstance(step, Block) and step.kind == "may_raise" for step in self.steps)

    @property
    def changes_in_place(self) -> bool:
        return any(
            step.in_place if isinstance(step, Node) else getattr(step, "verb", "") in IN_PLACE
            for step in self.every_step()
        )

    @property
    def leaves(self) -> list[str]:
        """All that a backward pass gives a gradient."""
        return [x.name for x in (*self.inputs, *self.cotangents) if x.differentiated]

    @cached_property
    def trained(self) -> set[str]:
        return {name for names in self.operands("optimizer") for name in names}

    @cached_property
    def untouched(self) -> list[Input]:
        """What the caller gives and must get back as it was."""
        changed = {names[0] for names in self.operands(*IN_PLACE)} | self.overwritten
        return [x for x in (*self.inputs, *self.cotangents) if x.name not in changed | self.trained]
