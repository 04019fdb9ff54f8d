"""Write the source that checks a `function` spec: for a worker, and for a reproducer."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from gradspec.backends.registry import BUNDLED
from gradspec.backends.session import carried
from gradspec.codegen.short.writer import elements
from gradspec.codegen.source import array_source, listed, literal
from gradspec.engine.search.user_script import UserScript
from gradspec.engine.tasks import Task
from gradspec.engine.user_code import folders_of
from gradspec.program.case import Case
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input
from gradspec.spec.lowering import Declared, FunctionInstance, all_inputs

_LONGEST_LITERAL = 8


def with_random_values(case: Case) -> tuple[Case, dict[str, str]]:
    """Draw the large tensors again, and return the expression that draws each of them."""
    rng, values, sources = np.random.default_rng(0), dict(case.values), {}
    for x in case.runnable.slots:
        old = values[x.name]
        if x.kind != "float" or old.size <= _LONGEST_LITERAL or not np.isfinite(old).all():
            continue
        low, high = (float(f"{end:.2g}") for end in (old.min(), old.max()))
        state = rng.bit_generator.state
        new = FORMATS[case.runnable.dtype_of(x)].as_input(rng.uniform(low, high, x.shape))
        if x.domain.admits(new):
            values[x.name], sources[x.name] = new, f"rng.uniform({low}, {high}, {x.shape})"
        else:
            rng.bit_generator.state = state
    return replace(case, values=values), sources


class FunctionSource:
    def __init__(self, task: Task) -> None:
        self.spec, self.body, self.seed = task.spec, task.spec.body, task.settings.seed % 2**32
        self.backend = BUNDLED[str(self.body.framework)]
        self.folders = list(map(str, folders_of(task.spec)))

    def prelude(self, dtype: str) -> str:
        body = self.body
        return (
            f"import numpy as np\nimport {self.backend.module}\n"
            f"{self.backend.dtype_setup.get(dtype, '')}\n"
            "from gradspec.check.remote import as_data, imported\n"
            f"fn = imported({str(body.function)!r}, {self.folders!r})\n"
            f"ref = {f'imported({str(body.reference)!r}, [])' if body.reference else None}"
        )

    def arguments(self, instance: FunctionInstance, case: Case) -> str:
        """Return the arguments of `gradspec.check`, for a worker that has run `prelude`."""
        arrays = carried(case.runnable, case.values)

        def tensor(x: Input) -> str:
            return self._tensor(array_source(arrays[x.name]), case.runnable.dtype_of(x))

        return ", ".join(["fn", *self._arguments(instance, case, tensor, "ref")])

    def reproducer(
        self,
        instance: FunctionInstance,
        case: Case,
        drawn: Mapping[str, str],
        timeout: float | None = None,
    ) -> str:
        """Return a script that raises `Mismatch`.

        `drawn` comes from `with_random_values`. `timeout` ends a script that hangs.
        """
        script = UserScript(self.spec, case.runnable.dtype, ["faulthandler"])
        lines = ["rng = np.random.default_rng(0)"] if drawn else []
        variables, arrays = dict[str, str](), carried(case.runnable, case.values)
        for x in all_inputs(instance.inputs):
            array, dtype = arrays[x.name], case.runnable.dtype_of(x)
            # tinygrad reads a list as float32, and an empty list does not tell its shape.
            text = elements(array) if array.size and dtype != "float64" else array_source(array)
            variables[x.name] = script.new_name(x.name)
            lines.append(f"{variables[x.name]} = {self._tensor(drawn.get(x.name, text), dtype)}")
        if timeout:
            lines.append(f"faulthandler.dump_traceback_later({timeout:g}, exit=True)")
        reference = script.names.get("reference")
        arguments = self._arguments(instance, case, lambda x: variables[x.name], reference)
        lines.append(f"gradspec.check({script.names['function']}, {', '.join(arguments)})")
        return script.source(lines)

    def _tensor(self, array: str, dtype: str) -> str:
        own = self.backend.dtype_names.get(dtype, dtype)
        return self.backend.tensor_source.format(array=array, dtype=own)

    def _arguments(
        self,
        instance: FunctionInstance,
        case: Case,
        tensor: Callable[[Input], str],
        reference: str | None,
    ) -> Iterator[str]:
        """Yield the arguments after the function, except those that are at their defaults."""
        body, given = self.body, instance.inputs

        def argument(x: Declared) -> str:
            if isinstance(x, Input):
                return tensor(x)
            return f"[{', '.join(map(tensor, x))}]" if x else "None"

        yield from map(argument, given.values())
        if body.params:
            kwargs = (f"{str(name)!r}: {literal(instance.settings[name])}" for name in body.params)
            yield f"kwargs={{{', '.join(kwargs)}}}"
        if reference:
            yield f"ref={reference}"
        yield f"modes=[{str(case.mode)!r}]"
        if body.derivatives:
            yield f"derivatives={list(body.derivatives)!r}"
        if self.seed:
            yield f"seed={self.seed}"
        if body.overwrites:
            positions = {name: n for n, name in enumerate(given)}
            yield f"overwrites={[positions.get(name, str(name)) for name in body.overwrites]!r}"
        if "sharded" in case.mode:
            axes = (str(given[name] and x.placement) for name, x in body.inputs.items())
            yield f"shard=({listed(axes)})"
