"""The target for a user's `gradspec.Backend`, whose generated code calls the adapter's methods."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import refgrad
from gradspec.backends import array_api
from gradspec.backends.adapter import trials
from gradspec.backends.adapter.emitter import AdapterEmitter
from gradspec.backends.adapter.faults import described_faults, float_dtypes
from gradspec.backends.adapter.interface import AdapterInterface, Convention, convention_of
from gradspec.backends.adapter.location import Location
from gradspec.backends.adapter.plain import PlainAdapterEmitter
from gradspec.backends.adapter.sample_calls import sample_call
from gradspec.backends.adapter.short import AdapterWriter
from gradspec.backends.adapter.standalone import Excerpts
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun, Unsupported
from gradspec.program.defined import DefinedOp
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.script import Script
from gradspec.program.signature import signature

_FEATURE_METHODS = {"static": "static", "recompute": "recompute", "sharded": "distribute"}


class AdapterTarget(Target):
    least_covering = 16
    may_import_an_adapter = True
    has_int32 = False
    """`Backend.array` promises only int64 and bool."""
    guards = r"\b[Ii]n[- ]?place\b"
    lacks_devices: str | None = "the adapter does not define use_device"

    def __init__(self, loading: Location, description: Mapping[str, Any]) -> None:
        self.loading = loading
        self.name = description["name"]
        self.version = description["version"]
        self.methods: Collection[str] = description["methods"]
        self.variants = {f: () for f, method in _FEATURE_METHODS.items() if method in self.methods}
        if "static" in self.methods and "dynamic" in self.methods:
            self.variants = {**self.variants, "static": ("", "dynamic")}
        self.ranks_are_processes = "join" in self.methods
        self.missing_features = () if "set_threads" in self.methods else ("threads",)
        if "use_device" in self.methods:
            self.lacks_devices = None
        self.dtypes, _ = float_dtypes(description["dtypes"])
        self.convention = description["convention"]
        self.faults = list(described_faults(description))
        """What is wrong with the adapter. It must not be run unless this is empty."""
        self.conventions: dict[str, Convention] = {}
        flags = (description[x] for x in ("takes None", "has refusals", "static around vjp"))
        self.interface = AdapterInterface(self.methods, self.conventions, *flags)
        self.module: str = description["module"]
        self.excerpts = Excerpts()
        self.parameters: Mapping[str, Any] = description["ops"]
        self.misfits: dict[str, str] = {}
        """Why a function cannot be the catalogue's op of its name. It may be a defined one."""
        for op in (op for op in description["ops"] if op in refgrad.OPS):
            try:
                self.conventions[op] = convention_of(op, description["ops"][op])
            except CannotRun as error:
                self.misfits[op] = str(error)

    def add_defined(self, op: DefinedOp) -> None:
        if str(op) in self.parameters:
            self.conventions[op] = convention_of(op, self.parameters[str(op)])

    def trial_calls(self) -> dict[str, dict[str, Any]]:
        """Return a valid call of each op whose options are a guess."""
        guessed = self.conventions.items()
        return {op: sample_call(op, x) for op, x in guessed if x.is_guess and x.options}

    def drop_options(self, rejected: Mapping[str, list[str] | str]) -> None:
        for op, names in rejected.items():
            if isinstance(names, str):
                remark = f"ops[{str(op)!r}] {names}, in each trial call as {signature(op)}"
                self.remarks = [*self.remarks, remark]
                continue
            kept = tuple(name for name in self.conventions[op].options if name not in names)
            self.conventions[op] = replace(self.conventions[op], options=kept)

    def rejects_arguments(self, exception: str, message: str, module: str | None) -> bool:
        """These are the words of pybind11 and nanobind, whose functions show no signature."""
        is_direct = module in (None, self.module, array_api.__name__)
        return (
            is_direct and exception == "TypeError" and "incompatible function arguments" in message
        )

    def cost(self, mode: Mode) -> int:
        return 3 if mode.is_dynamic else super().cost(mode)

    def takes(self, op: str) -> Collection[str] | None:
        convention = self.conventions.get(op)
        return (*convention.inputs, *convention.options) if convention else None

    def prelude(self, mesh: Mesh) -> str:
        source = self.loading.source
        if "use_device" in self.methods:
            source += f"\nbackend.use_device({self.device!r})"
        if not mesh:
            return source
        arguments = f"int(os.environ['GRADSPEC_RANK']), {RANKS}, os.environ['GRADSPEC_FOLDER']"
        return f"import os\n{source}\nbackend.join({arguments})"

    def dtype_probe(self, dtype: str) -> str | None:
        return f"from {trials.__name__} import compute_in\ncompute_in(backend, {dtype!r})"

    def device_probe(self) -> str | None:
        """Probe on "cpu" too: an adapter without `use_device` may compute anywhere."""
        dtype = self.dtypes[0]
        ones = f"np.ones(1, {dtype.replace('bfloat16', 'float32')!r})"
        return f"import numpy as np\nnp.array(backend.numpy(backend.array({ones}, {dtype!r})))"

    def body(self, script: Script, mode: Mode) -> str:
        if not self.has_int32 and any(x.passed_as == "int32" for x in script.inputs):
            raise Unsupported("an adapter is asked for no integer dtype but int64")
        return AdapterEmitter(self, script, mode, self.interface).module()

    def short_script(self, brief: Brief) -> str:
        emitter = PlainAdapterEmitter(self, brief.case.script, brief.case.mode, self.interface)
        return AdapterWriter(emitter, brief, self.loading, self.excerpts).source()
