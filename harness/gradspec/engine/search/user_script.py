"""Write a reproducer that imports a user's code and calls one of gradspec's public checks."""

import builtins
from collections.abc import Iterable, Sequence

from gradspec.backends.registry import BUNDLED
from gradspec.codegen.short.paths import with_path_lines
from gradspec.codegen.short.tidy import tidied
from gradspec.engine.user_code import folders_of
from gradspec.program.ir import fresh_name
from gradspec.spec.loader import Spec


class UserScript:
    """The script must work in later releases, so its lines may use only public names."""

    def __init__(self, spec: Spec, dtype: str, modules: Iterable[str]) -> None:
        """`modules` are those that the lines may use, besides gradspec and NumPy."""
        backend = BUNDLED[str(spec.body.framework)]
        modules = sorted({*modules, "gradspec", backend.module})
        self.imports = {name.partition(".")[0]: f"import {name}" for name in modules}
        self.imports["np"] = "import numpy as np"
        self.taken = {*self.imports, "sys", "rng", *dir(builtins)}
        self.folders = list(map(str, folders_of(spec)))
        names, by_module = dict[str, str](), dict[str, list[str]]()
        for target in dict.fromkeys(spec.body.imports.values()):
            module, _, attribute = target.partition(":")
            name = names[target] = self._unused(attribute)
            by_module.setdefault(module, []).append(
                name if name == attribute else f"{attribute} as {name}"
            )
        self.names = {key: names[target] for key, target in spec.body.imports.items()}
        """What the script calls the code that each key of the spec names."""
        # The setting comes first, since importing the user's module may make tensors.
        self.opening = [backend.dtype_setup.get(dtype, "")]
        self.opening += [f"from {x} import {', '.join(own)}" for x, own in by_module.items()]

    def new_name(self, wanted: str) -> str:
        """Name a variable. A spec may have a name that Python does not allow."""
        return self._unused(fresh_name(wanted, ()))

    def _unused(self, name: str) -> str:
        while name in self.taken:
            name += "_"
        self.taken.add(name)
        return name

    def source(self, lines: Sequence[str]) -> str:
        script = tidied("\n".join([*self.opening, *lines]), self.imports, (), lambdas=False)
        return with_path_lines(script, [f"sys.path[:0] = {self.folders!r}"]) + "\n"
