"""Write the import and the call of a kernel: the callable that stands for a defined op."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gradspec.program.ir import Node


@dataclass(frozen=True)
class Kernel:
    op: str
    source: str
    """The callable as `module:attr`. The attribute may have dots, as in `Fused.apply`."""
    folders: tuple[str, ...]
    """Where the module is looked for first."""
    inputs: tuple[str, ...] = ()
    least_inputs: int = 0
    options: tuple[str, ...] = ()

    @property
    def variable(self) -> str:
        return f"{self.op}_kernel"

    @property
    def callable(self) -> str:
        _, dot, rest = self.source.partition(":")[2].partition(".")
        return self.variable + dot + rest

    @property
    def import_line(self) -> str:
        module, _, attribute = self.source.partition(":")
        return f"from {module} import {attribute.partition('.')[0]} as {self.variable}"

    @property
    def loading(self) -> str:
        """Source that imports the callable. One worker runs it many times."""
        folders = f"[folder for folder in {list(self.folders)!r} if folder not in sys.path]"
        return f"import sys\n\nsys.path[:0] = {folders}\n{self.import_line}"

    def template(self, node: Node) -> str:
        count = len(self.inputs)
        while count > self.least_inputs and node.arguments[count - 1] is None:
            count -= 1
        given = [f"{{{name}}}" for name in self.inputs[:count]]
        given += [f"{name}={{{name}}}" for name in self.options]
        return f"{self.callable}({', '.join(given)})"


def kernels_for(kernels: Mapping[str, Kernel], ops: Iterable[str]) -> list[Kernel]:
    return [kernels[op] for op in ops if op in kernels] if kernels else []
