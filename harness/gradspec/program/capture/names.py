"""Name the tensors and functions that are added to a script."""

from dataclasses import replace

from gradspec.program.ir import Input, fresh_name
from gradspec.program.script import Script


class FreshNames:
    def __init__(self, script: Script) -> None:
        self.taken = {*script.functions, *script.types}
        self.taken.update(name for function in script.every_function() for name in function.types)

    def name(self, wanted: str) -> str:
        self.taken.add(name := fresh_name(wanted, self.taken))
        return name

    def like(self, x: Input, prefix: str, types: dict[str, Input]) -> str:
        """Add a tensor of the same type as `x` to `types`, and return its name."""
        name = self.name(prefix + x.name)
        types[name] = replace(x, name=name)
        return name
