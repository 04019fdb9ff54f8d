"""The option `--kernel` of `replay` and `diff`. A saved case never says which code to import."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.codegen.kernels import Kernel
from gradspec.codegen.target import Target
from gradspec.engine.defined import named_kernels, provide
from gradspec.errors import CannotRun
from gradspec.program.case import Case
from gradspec.program.defined import defined_among
from gradspec.spec.catalogue import defined_ops, load_selected
from gradspec.spec.model import KERNEL
from gradspec.workers.folders import working_folder


class GivenKernels:
    """Each word is `module:attr`, `OP=module:attr`, or a path to specs that have `kernels`."""

    def __init__(self, words: Sequence[str]) -> None:
        self.sources: dict[str, str] = {}
        """The callable of each op by its name. The empty name stands for a case's only op."""
        paths = []
        for word in words:
            name, _, source = word.rpartition("=")
            if KERNEL.fullmatch(source):
                self.sources[name] = source
            else:
                paths.append(Path(word))
        self.ops = defined_ops(load_selected(paths, (), BACKEND_SPELLINGS)) if paths else []

    def provide(self, target: Target, case: Case) -> None:
        """Let the backend run the defined ops of a case, or raise `CannotRun`."""
        ops, kernels = defined_among(case.runnable.ops), dict[Kernel, str]()
        in_specs = {str(x.op): x for x in named_kernels(self.ops, target.name)}
        for op in () if isinstance(target, AdapterTarget) else ops:
            if source := self.sources.get(str(op)) or (not ops[1:] and self.sources.get("")):
                kernels[Kernel(op, source, (str(working_folder()),))] = "--kernel"
            elif str(op) in in_specs:
                kernels[replace(in_specs[str(op)], op=op)] = "--kernel"
            else:
                hint = f"give --kernel {op}=module:attr, or --kernel with the op's spec"
                raise CannotRun(f"a saved case imports no code, so for {target.name}, {hint}")
        provide(target, ops, kernels)
