"""The dialect of any `gradspec.Backend`: its source calls the adapter's methods."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import refgrad
from gradspec.backends.adapter.emitter import AdapterEmitter
from gradspec.backends.adapter.faults import described_faults, float_dtypes
from gradspec.backends.adapter.interface import AdapterInterface, Convention, convention_of
from gradspec.backends.reference.emitter import ReferenceEmitter
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.script import Script
from gradspec.program.signature import REQUIRED, signature
from gradspec.workers.interpreters import EXPOSED

_FEATURE_METHODS = {"static": "static", "recompute": "recompute", "sharded": "distribute"}
_LEAST_COVERING = 16


def loading_source(module: str, attribute: str, folder: str | None, is_elsewhere: bool) -> str:
    """Source that binds `backend`, looking in `folder` first."""
    exposing = f"sys.path.append({EXPOSED!r})  # The adapter imports gradspec."
    return "\n".join(
        [
            *(["import sys", ""] if folder or is_elsewhere else []),
            "import numpy as np",
            "",
            *([f"sys.path.insert(0, {folder!r})"] if folder else []),
            *[exposing] * is_elsewhere,
            f"from {module} import {attribute} as backend",
            "",
            "backend = backend() if isinstance(backend, type) else backend",
        ]
    )


class AdapterTarget(Target):
    def __init__(self, loading: str, description: Mapping[str, Any]) -> None:
        self.loading = loading
        self.name = description["name"]
        self.version = description["version"]
        self.is_reference: bool = description["is reference"]
        self.repeats_the_truth = description["is the reference itself"]
        self.least_covering = 0 if self.repeats_the_truth else _LEAST_COVERING
        if self.is_reference:
            self.guards = "backward has freed this graph"
        self.takes_none: bool = description["takes None"]
        self.methods: Collection[str] = description["methods"]
        self.variants = {f: () for f, method in _FEATURE_METHODS.items() if method in self.methods}
        self.ranks_are_processes = "join" in self.methods
        if "use_device" in self.methods:
            self.lacks_devices = None
        elif not self.is_reference:
            self.lacks_devices = "the adapter does not define use_device"
        self.dtypes, _ = float_dtypes(description["dtypes"])
        self.faults = list(described_faults(description))
        """It must not be run with any."""
        self.conventions: dict[str, Convention] = {}
        for op in (op for op in description["ops"] if op in refgrad.OPS):
            try:
                self.conventions[op] = convention_of(op, description["ops"][op])
            except CannotRun as error:
                self.faults.append(str(error))

    def trial_calls(self) -> dict[str, tuple[int, dict[str, Any]]]:
        """For each op whose options are a guess: its least inputs, and the options' defaults."""
        calls = {}
        for op, convention in self.conventions.items():
            defaults = {k: v for k, v in signature(op).options.items() if v is not REQUIRED}
            if convention.is_guess and defaults:
                calls[op] = (convention.least_inputs, defaults)
        return calls

    def drop_options(self, rejected: Mapping[str, Collection[str]]) -> None:
        for op, names in rejected.items():
            kept = tuple(name for name in self.conventions[op].options if name not in names)
            self.conventions[op] = replace(self.conventions[op], options=kept)

    def takes(self, op: str) -> Collection[str] | None:
        convention = self.conventions.get(op)
        return (*convention.inputs, *convention.options) if convention else None

    def prelude(self, mesh: Mesh) -> str:
        choosing = f"\nbackend.use_device({self.device!r})" * ("use_device" in self.methods)
        if not mesh:
            return self.loading + choosing
        arguments = f"int(os.environ['GRADSPEC_RANK']), {RANKS}, os.environ['GRADSPEC_FOLDER']"
        return f"import os\n{self.loading}{choosing}\nbackend.join({arguments})"

    def body(self, script: Script, mode: Mode) -> str:
        on_tape = self.is_reference and (script.is_behaviour or script.changes_in_place)
        emitter = ReferenceEmitter if on_tape else AdapterEmitter
        interface = AdapterInterface(self.methods, self.conventions, self.takes_none)
        return emitter(self, script, mode, interface).module()
