"""The base class of the bundled backends' targets."""

import re
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from gradspec.backends import private
from gradspec.backends.registry import BUNDLED
from gradspec.codegen.emitter import Emitter
from gradspec.codegen.target import Target
from gradspec.codegen.templates import Assembled, Template, parameters
from gradspec.program.defined import DefinedOp
from gradspec.program.dtypes import DTYPES, format_of
from gradspec.program.modes import Mode
from gradspec.program.script import Script


class BundledTarget(Target):
    """A target that generates source from a table of op templates.

    `description` is the result of the backend's `DESCRIBE` source, run in a worker.
    """

    dtypes = DTYPES
    templates: ClassVar[Mapping[str, Template]]
    refusal: ClassVar[re.Pattern[str]]
    """A pattern for the errors by which the framework says that it does not support a call."""
    emitter: ClassVar[type[Emitter]]
    moved_apis: Mapping[str, str] = {}
    """The private APIs that failed their trial in a worker, each with the cause."""
    differs_from_one: ClassVar[str] = ""
    """An expression that has the device compute whether `{value}` in `{dtype}` is not 1."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        self.version = description["version"]
        self.preloaded = BUNDLED[self.name].module

    def takes(self, op: str) -> Collection[str] | None:
        if kernel := self.kernels.get(op):
            return (*kernel.inputs, *kernel.options)
        return parameters(self.templates[op]) if op in self.templates else None

    def lacking_op(self, op: str) -> str:
        if isinstance(op, DefinedOp):
            return f"the spec of {op} names no kernel for {self.name} under `kernels`"
        return super().lacking_op(op)

    def assembles(self, op: str) -> bool:
        return isinstance(self.templates.get(op), Assembled)

    def body(self, script: Script, mode: Mode) -> str:
        return self.emitter(self, script, self.as_run(script, mode)).module()

    def moved_api(self, source: str) -> str | None:
        for api in private.declared(self.name)["run"] if self.moved_apis else ():
            if api.name in self.moved_apis and api.is_in(source):
                cause = self.moved_apis[api.name]
                return str(private.moved(self.name, self.version, api.name, cause))
        return None

    def dtype_probe(self, dtype: str) -> str | None:
        # This number becomes 1 on a device that silently computes in a narrower dtype.
        value = 1 + 2 * format_of(dtype).roundoff
        test = self.differs_from_one.format(value=value, dtype=dtype)
        return f"assert {test}, 'it computes {dtype} in a lower precision'" if test else None

    def is_refusal(self, message: str) -> bool:
        return bool(self.refusal.search(message))
