"""The intermediate form of a program: a sequence of op calls on named tensors of known shape."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

import numpy as np

from gradspec.program.domain import Domain
from gradspec.program.dtypes import Array, Shape, complex_dtype, is_complex_dtype, real_dtype

Kind: TypeAlias = Literal["float", "int", "bool"]
Argument: TypeAlias = str | tuple[str, ...] | float | None
"""A tensor, a list of tensors, a Python number, or None for an omitted optional input."""
_WIDE_DTYPES = {"float": np.float64, "int": np.int64, "bool": np.bool_}

# A spec's tensor or function with one of these names gets the prefix "v_". Never change the list:
# the prefixed names are stored in saved cases, and in the tensor keys of results and known
# failures. A new name in generated code needs no entry, because the emitter renames what clashes.
# Only the names that scripts derive (`g_x`, `grad_x`, `region1`) and the globals that a reproducer
# adds after the generated module (`check`, `results`) still depend on this list to stay free.
_PREFIXED = re.compile(
    r"np|re|os|torch|F|paddle|dist|jax|jnp|lax|refgrad|backend|mesh|checkpoint|distribute_tensor"
    r"|program|run|seed|seen|pairs|error|calls|entries|traced|traces|recomputes|reruns|ctx|_"
    r"|static|recompute|numpy|whole|backward|vjp|layout|watch|dump|numpy_type"
    r"|step|pull|constrained|pieces|on_each_device|custom_nodes|instantiated|needed|map|dict|id|filter"
    r"|enumerate|range|(assembled|native)_.*"
    r"|leaf|distinct|relabelled|conventions|placeholder|accumulated|differentiate|pylayer|facts"
    r"|build|execute|programs|main_program|dist_model|trainer|self|next|sorted"
    r"|sys|time|subprocess|rank|store|STORE|address(_file)?|staticmethod"
    r"|contextlib|pathlib|tempfile|trainable|minimizing|starts|history|region_.*"
    r"|raised|evidence|autocast|results|checked|check(_fact|_subgradient)?|abs|range"
    r"|float|int|bool|slice|len|list|tuple|zip|all|any|sum|str|isinstance"
    r"|jvp|gradients|filled|(region|const|pulled|pushed)\d+|g_.*|(first_)?grad_.*|tangent2?_.*"
    r"|__.*|[A-Z][a-z]{3,}.*|DTensor"
)


def is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or bool(_PREFIXED.fullmatch(name))


def unused_name(wanted: str, taken: Collection[str]) -> str:
    while wanted in taken:
        wanted += "_"
    return wanted


def fresh_name(wanted: str, taken: Collection[str]) -> str:
    """Return `wanted`, with a prefix if it is reserved and underscores while it is taken."""
    # "_jst" is prefixed but not reserved, because saved cases may hold it as it is.
    name = f"v_{wanted}" if is_reserved(wanted) or wanted == "_jst" else wanted
    return unused_name(name, taken)


@dataclass(frozen=True)
class Input:
    name: str
    shape: Shape
    kind: Kind = "float"
    domain: Domain = field(default_factory=Domain)
    differentiated: bool = False
    precision: str | None = None
    """The dtype of the tensor or of its real part, unless that follows the dtype under test."""
    is_autocast: bool = False
    """Whether autocast chooses the dtype, which is then at least as precise as `precision`."""
    passed_as: str | None = None
    """For a float input of whole numbers: the integer dtype, or bool, that a backend gets."""
    is_local: bool = False
    """Whether the tensor is one rank's part of a distributed tensor."""
    stacked: tuple[int, ...] = ()
    """The axes that `vmap` or `scan` maps over, outermost first. The domain is of one sample."""
    number: Any = None
    """If this is a Python number that differs between calls, and no tensor: its value."""
    is_complex: bool = False
    """Whether a tensor of the kind "float" holds complex numbers."""

    @staticmethod
    def scalar(dtype: str) -> Input:
        return Input("", (), precision=real_dtype(dtype), is_complex=is_complex_dtype(dtype))

    def like(self, name: str, shape: Shape | None = None) -> Input:
        """Return a new float tensor of the same dtype."""
        own = self.shape if shape is None else shape
        return Input(name, own, precision=self.precision, is_complex=self.is_complex)

    def float_dtype(self, under_test: str) -> str:
        real = self.precision or real_dtype(under_test)
        return complex_dtype(real) if self.is_complex else real

    @property
    def wide_dtype(self) -> np.dtype[Any]:
        """The dtype in which cases and the reference hold its values."""
        return np.dtype(np.complex128 if self.is_complex else _WIDE_DTYPES[self.kind])

    def holding(self, values: Array) -> Array:
        """Convert between real and complex, for values that were made for a similar tensor."""
        if np.iscomplexobj(values) == self.is_complex:
            return values
        return np.array(values, np.complex128) if self.is_complex else np.array(np.real(values))


@dataclass(frozen=True)
class Node:
    """One op call. `options` holds every option, so that a backend's own defaults never apply."""

    op: str
    arguments: tuple[Argument, ...]
    options: Mapping[str, Any]
    results: tuple[str, ...]
    returns_tuple: bool = False
    origin: str = field(default="", compare=False, repr=False)
    """The line of the spec that the call comes from."""
    in_place: bool = False
    """Whether the result overwrites the first argument.

    In a program, only `add` and `multiply` have this, and it holds only where it changes nothing
    else. Any other update is one of `Usage.updates`, and gets the flag in the script.
    """
    variables: tuple[tuple[str, str], ...] = ()
    """The operands and options that differ between calls, each with the name that holds it."""
    dtype: str | None = None
    """In a script: the op's argument `dtype`, to which it converts its first input."""

    @property
    def reads(self) -> Iterator[str]:
        for argument in self.arguments:
            if isinstance(argument, str):
                yield argument
            elif isinstance(argument, tuple):
                yield from argument

    def renamed(self, names: Mapping[str, str]) -> Node:
        def new(argument: Any) -> Any:
            if isinstance(argument, tuple):
                return tuple(map(new, argument))
            return names.get(argument, argument) if isinstance(argument, str) else argument

        return replace(self, arguments=new(self.arguments), results=new(self.results))


@dataclass(frozen=True)
class Program:
    inputs: tuple[Input, ...]
    nodes: tuple[Node, ...]
    outputs: tuple[str, ...]
    domains: Mapping[str, Domain] = field(default_factory=dict)
    """The valid values of each intermediate that feeds an op with a restricted domain."""

    @property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(node.op for node in self.nodes))

    @property
    def names(self) -> list[str]:
        return [x.name for x in self.inputs] + [name for n in self.nodes for name in n.results]

    @property
    def has_empty_input(self) -> bool:
        return any(0 in x.shape for x in self.inputs)

    def downstream(self, sources: Iterable[str]) -> set[str]:
        """Return the sources and every tensor that is computed from one of them."""
        reached = set(sources)
        for node in self.nodes:
            if reached.intersection(node.reads):
                reached.update(node.results)
        return reached


def needed_nodes(nodes: Sequence[Node], outputs: Iterable[str]) -> tuple[Node, ...]:
    live, kept = set(outputs), []
    for node in reversed(nodes):
        if live.intersection(node.results):
            kept.append(node)
            live.update(node.reads)
    return tuple(reversed(kept))
