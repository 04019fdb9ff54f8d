"""What the runner knows of a backend: its capabilities, and how to generate source for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gradspec.codegen.documented import Citation, Fault
from gradspec.codegen.kernels import Kernel
from gradspec.codegen.short.brief import Assertion, Brief
from gradspec.errors import Unsupported
from gradspec.program.conventions import Convention
from gradspec.program.dtypes import Array
from gradspec.program.ir import Input, Node
from gradspec.program.modes import RANKS, Mesh, Mode, combinations
from gradspec.program.script import Script
from gradspec.program.signature import signature
from refgrad.ops.facts import FACTS

CPU = "cpu"


class Target(ABC):
    """A backend as the runner sees it. It never imports the framework, and can be pickled."""

    name: str
    version: str
    device = CPU
    """A name such as "cuda" or "cuda:1". The prelude selects it, or raises if it is missing."""
    lacks_devices: str | None = "it runs only on the CPU"
    """Why the backend runs on no other device, or None if the prelude can select one."""
    device_names: Mapping[str, str] = {}
    """Translates other frameworks' names for a kind of device, such as "gpu" to "cuda"."""
    device_count: int | None = None
    """The number of devices from the chosen one on, or None if ranks can share a device."""
    device_lacks: Mapping[str, str] = {}
    """The dtypes that the chosen device cannot compute in, each with the error that showed it."""
    python: str | None = None
    """The interpreter that runs workers and reproducers, or None for the runner's own."""
    python_version = ""
    dtypes: Sequence[str]
    variants: Mapping[str, Sequence[str]]
    """For each feature that the backend has, its variants, the default first. It may be unnamed."""
    ranks_are_processes: bool
    missing_features: Collection[str] = ()
    """Those of "forward", "vmap" and "scan" that it lacks. Random stacks are drawn without them."""
    convention: Convention = "torch"
    """Its convention for the gradient of a complex tensor."""
    taking_a_dtype: Collection[str] = ()
    """The ops whose function has an argument `dtype`. Its emitter then has the snippet "dtype"."""
    scalars_have_an_axis = False
    """Whether a tensor of rank 0 takes an axis of 0 or -1, which the array API standard forbids."""
    fills_gradients = False
    """Whether an adapter's `pullback` gives zeros, and never None, for an unused input."""
    guards = "(?!)"
    """A regex for the errors that guard against a wrong gradient, as after an in-place update."""
    preloaded: str | None = None
    """A slow module that the fork server imports once. Importing it must start no thread."""
    compiler_modules: Sequence[str] = ()
    """Slow modules that the framework imports whenever it compiles."""
    lazy_modules: Sequence[str] = ()
    """Slow modules that only some modes need. They are preloaded once a worker is replaced."""
    repeats_the_truth = False
    """Whether eager mode runs the very code that computes the truth, and so needs few cases."""
    may_import_an_adapter = False
    """Whether a reproducer needs `Brief.stands_alone` to do without an adapter's module."""
    least_covering = 0
    """The least number of covering structures that a spec gets in eager mode."""
    assertion = Assertion()
    kernels: Mapping[str, Kernel] = {}
    """The callables that stand for defined ops in a bundled backend, by op."""
    remarks: Sequence[str] = ()
    """What the user should know about the backend, although it can be run."""
    worker_life = 3000
    """The total `usage` after which a worker is replaced, because compilers leak."""

    @abstractmethod
    def takes(self, op: str) -> Collection[str] | None:
        """Return the inputs and options that an op accepts, or None if the backend lacks the op."""

    @abstractmethod
    def prelude(self, mesh: Mesh) -> str:
        """Return source that runs once in each process. `mesh` comes from `processes`."""

    @abstractmethod
    def body(self, script: Script, mode: Mode) -> str:
        """Return source that defines `run` (see `Emitter`), or raise `Unsupported`."""

    def short_script(self, brief: Brief) -> str:
        """Return a short reproducer (see `ShortWriter`), or raise `Unsupported`."""
        raise Unsupported(f"{self.name} has no short reproducers")

    @property
    def device_kind(self) -> str:
        kind = self.device.partition(":")[0]
        return self.device_names.get(kind, kind)

    @property
    def device_index(self) -> int:
        return int(self.device.partition(":")[2] or 0)

    def installation_fault(self) -> str | None:
        """Return why nothing can run on the chosen device, such as a missing compiler."""
        return None

    def counting(self) -> str:
        """Return an expression that counts the devices of the chosen kind after the prelude."""
        return "None"

    @property
    def possible_dtypes(self) -> Sequence[str]:
        """The dtypes to try on a device other than the CPU."""
        return self.dtypes

    def dtype_probe(self, dtype: str) -> str | None:
        """Return statements that raise if the chosen device cannot compute in a dtype."""
        return None

    def device_probe(self) -> str | None:
        """Return statements that wait for the device's kernels, and raise if it has stopped.

        After a device-side assert or an illegal access, CUDA fails every call of the process.
        """
        return None if self.device == CPU else self.dtype_probe(self.dtypes[0])

    def assembles(self, op: str) -> bool:
        """Tell whether gradspec composes this op from others, because the framework lacks it."""
        return False

    def notes(self) -> list[str]:
        """Return notes on how the framework runs, which are added to every result."""
        return []

    def closing(self, mesh: Mesh) -> list[str]:
        """Return the lines with which a reproducer shuts down cleanly."""
        return []

    def root_cause(self, exception: str, message: str) -> tuple[str, str]:
        """Return the type and message of an exception, without the framework's wrapping."""
        return exception, message

    def is_refusal(self, message: str) -> bool:
        """Tell whether an exception's message says that the framework does not support the case."""
        return False

    def rejects_arguments(self, exception: str, message: str, module: str | None) -> bool:
        """Tell whether an error of a forward pass says that an op does not take its arguments.

        `module` has the innermost frame. It is None for generated source.
        """
        return False

    def moved_api(self, source: str) -> str | None:
        """Say which private API that this source uses has moved or changed, if one has."""
        return None

    def is_spoiled_by_errors(self, script: Script, mode: Mode) -> bool:
        """Tell whether an error in this script may make right cases raise the same one later."""
        return False

    def leaves_open(self, node: Node, arguments: Sequence[Array]) -> str | None:
        """Return why the framework's docs leave an op's result on these arrays open, if they do."""
        return None

    def documented(self, fault: Fault) -> Citation | None:
        """Return the place in the framework's docs that allows a fault, which makes it `low`."""
        return None

    def raised_in(self, message: str) -> str | None:
        """Return the place in native code that an exception's whole message names, if any."""
        return None

    def cost(self, mode: Mode) -> int:
        """Estimate the relative cost of a new structure, so that budgets need no clock."""
        return 2 if "static" in mode else 1

    def compiles_graphs_slowly(self, mode: Mode) -> bool:
        """Tell whether a random graph takes seconds to compile, in which case fewer are drawn."""
        return False

    def stand_in(self, mode: Mode) -> Mode | None:
        """Return a far cheaper mode that shares many faults with this one, for shrinking them."""
        return None

    @property
    def compiles_eagerly(self) -> bool:
        return self.cost(Mode()) > 1

    def usage(self, mode: Mode) -> int:
        """Return how much of `worker_life` one request uses up."""
        return self.cost(mode)

    def processes(self, script: Script, mode: Mode) -> Mesh:
        """Return the mesh of ranks that each need a process, or () for one ordinary process."""
        return script.mesh if self.ranks_are_processes and "sharded" in mode else ()

    def as_run(self, script: Script, mode: Mode) -> Mode:
        """Return the variants in which a script really runs. A backend may substitute some."""
        return self.resolved(mode)

    def modes(self, with_variants: bool = False) -> list[Mode]:
        modes = combinations(self.variants)
        if with_variants:
            modes += [Mode(((f, v),)) for f, names in self.variants.items() for v in names[1:]]
            # Checkpoint variants differ most when they are combined with a compiler.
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

    def lacking_op(self, op: str) -> str:
        return f"{self.name} has no op {op}"

    def lacks_dtype(self, dtype: str) -> str | None:
        if error := self.device_lacks.get(dtype):
            return f"{self.name} has no dtype {dtype} on {self.device} ({error})"
        return None if dtype in self.dtypes else f"{self.name} has no dtype {dtype}"

    def lacks_ranks(self, ranks: int) -> str | None:
        if self.device_count is None or ranks <= self.device_count:
            return None
        found = f"from {self.device} on, {self.name} has {self.device_count}"
        return f"{ranks} ranks need a device each; {found}"

    def resolved(self, mode: Mode) -> Mode:
        """Return the mode with each unnamed variant replaced by the default."""
        parts = ((f, v or next(iter(self.variants.get(f, ())), "")) for f, v in mode.parts)
        return replace(mode, parts=tuple(parts))

    def check_call(self, node: Node, types: Mapping[str, Input]) -> None:
        """Raise `Unsupported` if the backend lacks the op, or an argument that the call sets."""
        taken, expected = self.takes(node.op), signature(node.op)
        if taken is None:
            raise Unsupported(self.lacking_op(node.op))
        defaults = {**expected.inputs, **expected.options}
        given = {**dict(zip(expected.inputs, node.arguments, strict=True)), **node.options}
        for name, value in given.items():
            if name not in (*taken, *expected.implied) and value != defaults[name]:
                raise Unsupported(f"{node.op} of {self.name} does not take {name}")
        if node.dtype and node.op not in self.taking_a_dtype:
            raise Unsupported(f"{node.op} of {self.name} takes no dtype")
        if self.lacks_axis(node, types):
            raise Unsupported(f"in {self.name}, a tensor of rank 0 has no axis")

    def lacks_axis(self, node: Node, types: Mapping[str, Input]) -> bool:
        """Return True if the call names an axis of a scalar, which has none in this backend."""
        if self.scalars_have_an_axis or not FACTS[node.op].scalar_has_an_axis:
            return False
        x = node.arguments[0]
        return node.options["axis"] is not None and isinstance(x, str) and not types[x].shape
