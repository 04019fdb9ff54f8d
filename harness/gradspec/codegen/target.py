"""The runner's view of a backend: what it can do, and the source that makes it do so."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from gradspec.errors import Unsupported
from gradspec.program.dtypes import Array
from gradspec.program.ir import Node
from gradspec.program.modes import RANKS, Mesh, Mode, combinations
from gradspec.program.script import Script
from gradspec.program.signature import signature

CPU = "cpu"


class Target(ABC):
    """It never imports the framework, and can be sent to another process."""

    name: str
    version: str
    device = CPU
    """As in "cuda" or "cuda:1". The prelude selects it, or raises if it is missing."""
    lacks_devices: str | None = "it runs only on the CPU"
    """Why it takes no other device. None if its prelude does."""
    device_names: Mapping[str, str] = MappingProxyType({})
    """The framework's own word for a kind of device, by the words of other frameworks."""
    device_count: int | None = None
    """How many ranks can have a device each, from the chosen one on. None if any number can."""
    python: str | None = None
    """The interpreter that runs its workers and reproducers. None is this one."""
    python_version = ""
    dtypes: Sequence[str]
    variants: Mapping[str, Sequence[str]]
    """For each feature that the backend has, its named variants, the default first."""
    ranks_are_processes: bool
    guards = "(?!)"
    """A pattern for the errors with which the framework declines to give a stale gradient."""
    preloaded: str | None = None
    """A module that is slow to import, and starts no thread when it is. Workers fork with it."""
    lazy_modules: Sequence[str] = ()
    """Further such modules, which only some modes need. They are loaded once a worker is lost."""
    repeats_the_truth = False
    """Whether its eager mode is the code that gives the truth, and so worth few cases."""
    least_covering = 0
    """How many covering structures a spec gets in eager mode, however large the run."""
    worker_life = 3000
    """The total `usage` after which a worker is replaced, because compilers leak."""

    @abstractmethod
    def takes(self, op: str) -> Collection[str] | None:
        """The inputs and options that the backend's op accepts; None if it lacks the op."""

    @abstractmethod
    def prelude(self, mesh: Mesh) -> str:
        """Source that runs once in each process, given `processes`."""

    @abstractmethod
    def body(self, script: Script, mode: Mode) -> str:
        """Source that defines `run`: see `Emitter`. Raises `Unsupported`."""

    @property
    def device_kind(self) -> str:
        kind = self.device.partition(":")[0]
        return self.device_names.get(kind, kind)

    @property
    def device_index(self) -> int:
        return int(self.device.partition(":")[2] or 0)

    def installation_fault(self) -> str | None:
        """Why it can run nothing on the chosen device, such as a compiler that is missing."""
        return None

    def counting(self) -> str:
        """An expression for the number of devices of the chosen kind, after the prelude."""
        return "None"

    def assembles(self, op: str) -> bool:
        """Whether the framework lacks this op, which gradspec puts together from others."""
        return False

    def notes(self) -> list[str]:
        """What every result must say about how the framework ran."""
        return []

    def closing(self, mesh: Mesh) -> list[str]:
        """Lines that let a script end cleanly."""
        return []

    def root_cause(self, exception: str, message: str) -> tuple[str, str]:
        """The type and message of an exception, without any wrapping by the framework."""
        return exception, message

    def is_refusal(self, message: str) -> bool:
        """Whether an exception is the framework's way of saying that it does not do this."""
        return False

    def leaves_open(self, node: Node, arguments: Sequence[Array]) -> str | None:
        """Why the framework's docs promise no result for an op on these arrays, if they do not."""
        return None

    def cost(self, mode: Mode) -> int:
        """Roughly how dear a new structure is, for budgets that must not depend on a clock."""
        return 2 if "static" in mode else 1

    def compiles_graphs_slowly(self, mode: Mode) -> bool:
        """Whether a random graph takes seconds to compile in `mode`, so that fewer are drawn."""
        return False

    @property
    def compiles_eagerly(self) -> bool:
        return self.cost(Mode()) > 1

    def usage(self, mode: Mode) -> int:
        """Return how much of `worker_life` one request uses up."""
        return self.cost(mode)

    def processes(self, script: Script, mode: Mode) -> Mesh:
        """The grid of ranks that each need a process. It is empty for one plain process."""
        return script.mesh if self.ranks_are_processes and "sharded" in mode else ()

    def as_run(self, script: Script, mode: Mode) -> Mode:
        """The variants that a script really runs in, for a backend that has to substitute any."""
        return self.resolved(mode)

    def modes(self, with_variants: bool = False) -> list[Mode]:
        modes = combinations(self.variants)
        if with_variants:
            modes += [Mode(((f, v),)) for f, names in self.variants.items() for v in names[1:]]
            # The kinds of checkpoint differ most in how they meet a compiler.
            kinds = self.variants.get("recompute", ())[1:] if "static" in self.variants else ()
            modes += [Mode((("static", ""), ("recompute", kind))) for kind in kinds]
        return modes

    def lacks(self, mode: Mode) -> str | None:
        for feature, variant in mode.parts:
            if feature not in self.variants:
                return f"{self.name} has no {feature} mode"
            if variant and variant not in self.variants[feature]:
                return f"{self.name} has no variant {feature}:{variant}"
        return self.lacks_ranks(RANKS) if "sharded" in mode else None

    def lacks_dtype(self, dtype: str) -> str | None:
        return None if dtype in self.dtypes else f"{self.name} has no dtype {dtype}"

    def lacks_ranks(self, ranks: int) -> str | None:
        if self.device_count is None or ranks <= self.device_count:
            return None
        found = f"from {self.device} on, {self.name} has {self.device_count}"
        return f"{ranks} ranks need a device each; {found}"

    def resolved(self, mode: Mode) -> Mode:
        """The mode with its default variants named."""
        parts = ((f, v or next(iter(self.variants.get(f, ())), "")) for f, v in mode.parts)
        return replace(mode, parts=tuple(parts))

    def check_call(self, node: Node) -> None:
        """Raises `Unsupported` unless everything that the op does not take is at its default."""
        taken, expected = self.takes(node.op), signature(node.op)
        if taken is None:
            raise Unsupported(f"{self.name} has no op {node.op}")
        defaults = {**expected.inputs, **expected.options}
        given = {**dict(zip(expected.inputs, node.arguments, strict=True)), **node.options}
        for name, value in given.items():
            if name not in (*taken, *expected.implied) and value != defaults[name]:
                raise Unsupported(f"{node.op} of {self.name} does not take {name}")
