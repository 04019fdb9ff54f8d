"""The dialect of any `gradspec.Backend`: its source calls the adapter's methods."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import refgrad
from gradspec.backends.dialect import Dialect
from gradspec.backends.source import Syntax, function, listed, literal
from gradspec.errors import CannotRun
from gradspec.program.case import SEED, Structure, cotangent_name
from gradspec.program.dtypes import parse_dtype
from gradspec.program.ir import Argument, Input, Node
from gradspec.program.modes import RANKS, Mode
from gradspec.program.signature import REQUIRED, signature

_DISCRETE = re.compile(r"u?int\d*|bool")
_FEATURE_METHODS = {"static": "static", "recompute": "recompute", "sharded": "distribute"}


def loading_source(module: str, attribute: str, folder: str | None) -> str:
    """Source that binds `backend`, looking in `folder` first."""
    return "\n".join(
        [
            *(["import sys", ""] if folder else []),
            "import numpy as np",
            "",
            *([f"sys.path.insert(0, {folder!r})"] if folder else []),
            f"from {module} import {attribute} as backend",
            "",
            "backend = backend() if isinstance(backend, type) else backend",
        ]
    )


@dataclass(frozen=True)
class _Convention:
    """How to call one of the adapter's ops."""

    inputs: tuple[str, ...]
    least_inputs: int
    options: tuple[str, ...]
    is_guess: bool
    """Whether the signature is hidden, or takes any keyword."""


class AdapterDialect(Dialect):
    def __init__(self, loading: str, description: Mapping[str, Any]) -> None:
        self.loading = loading
        self.name = description["name"]
        self.version = description["version"]
        self.methods: Collection[str] = description["methods"]
        self.variants = {f: () for f, method in _FEATURE_METHODS.items() if method in self.methods}
        self.ranks_are_processes = "join" in self.methods
        self.dtypes = [parse_dtype(d) for d in description["dtypes"] if not _DISCRETE.fullmatch(d)]
        needed = ["array", "numpy", "vjp", *["local_shapes"] * ("distribute" in self.methods)]
        if missing := [method for method in needed if method not in self.methods]:
            raise CannotRun(f"it does not define {' or '.join(missing)}")
        self.conventions = {
            op: _convention(op, parameters)
            for op, parameters in description["ops"].items()
            if op in refgrad.OPS
        }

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

    def prelude(self, with_ranks: bool) -> str:
        if not with_ranks:
            return self.loading
        arguments = f"int(os.environ['GRADSPEC_RANK']), {RANKS}, os.environ['GRADSPEC_FOLDER']"
        return f"import os\n{self.loading}\nbackend.join({arguments})"

    def body(self, structure: Structure, mode: Mode) -> str:
        return _AdapterSyntax(self, structure, mode).module()


def _convention(op: str, parameters: Sequence[tuple[str, str, bool]] | None) -> _Convention:
    expected = signature(op)
    inputs = tuple(expected.inputs)
    needed = sum(default is REQUIRED for default in expected.inputs.values())
    if parameters is None:
        return _Convention(inputs, needed, tuple(expected.options), True)
    kinds = {kind for _, kind, _ in parameters}
    keywords = {name for name, kind, _ in parameters if kind.endswith(("_KEYWORD", "KEYWORD_ONLY"))}
    options = tuple(o for o in expected.options if o in keywords or "VAR_KEYWORD" in kinds)
    slots = []
    for name, kind, required in parameters:
        if not kind.startswith("POSITIONAL") or name in options:
            break
        slots.append((name, required))
    taken = inputs if "VAR_POSITIONAL" in kinds else inputs[: len(slots)]
    filled = {*options, *(name for name, _ in slots[: len(taken)])}
    unfilled = [
        n for n, kind, required in parameters if required and "VAR" not in kind and n not in filled
    ]
    left_out = [
        n
        for n, d in {**expected.inputs, **expected.options}.items()
        if d is REQUIRED and n not in (*taken, *options)
    ]
    if unfilled or left_out:
        fault = f"requires {unfilled[0]!r}" if unfilled else f"does not take {left_out[0]!r}"
        raise CannotRun(f"ops[{op!r}] {fault}, but it is called as {expected}")
    least = max(needed, sum(required for _, required in slots))
    return _Convention(taken, least, options, "VAR_KEYWORD" in kinds)


class _AdapterSyntax(Syntax):
    def __init__(self, dialect: AdapterDialect, structure: Structure, mode: Mode) -> None:
        super().__init__(structure, mode)
        self.dialect = dialect
        self.constants: list[str] = []

    def call(self, node: Node) -> str:
        self.dialect.check_call(node)
        convention = self.dialect.conventions[node.op]
        arguments = list(node.arguments[: len(convention.inputs)])
        while len(arguments) > convention.least_inputs and arguments[-1] is None:
            arguments.pop()
        options = [f"{name}={literal(node.options[name])}" for name in convention.options]
        return f"backend.ops[{node.op!r}]({', '.join([*map(self.operand, arguments), *options])})"

    def operand(self, argument: Argument) -> str:
        if isinstance(argument, tuple):
            return f"[{', '.join(argument)}]"
        if not isinstance(argument, float):
            return str(argument)
        # An adapter's ops get tensors only, so a Python number becomes one.
        name, format = f"const{len(self.constants) + 1}", self.structure.format
        value = f"np.array({literal(float(format.round(argument)))}, {format.carrier!r})"
        self.constants.append(f"{name} = {self.tensor(Input(name, ()), value)}")
        return name

    def recomputed(self, region: str, arguments: Sequence[str]) -> str:
        return f"backend.recompute({region})({', '.join(arguments)})"

    def on_entry(self, counter: str) -> list[str]:
        if "is_compiling" in self.dialect.methods:
            return ["if not backend.is_compiling():", f"    {counter}.append(1)"]
        return [f"{counter}.append(1)"]

    def tensor(self, x: Input, value: str) -> str:
        dtype = {"float": self.structure.dtype, "int": "int64", "bool": "bool"}[x.kind]
        whole = f"backend.array({value}, {dtype!r})"
        if "sharded" not in self.mode:
            return whole
        placement = self.structure.plan.placement(x.name)
        if placement == "partial" and "from_terms" in self.dialect.methods:
            terms = (
                f"backend.array(np.array({value} * {factor}), {dtype!r})" for factor in (2, -1)
            )
            return f"backend.from_terms([{', '.join(terms)}])"
        return f"backend.distribute({whole}, {placement if isinstance(placement, int) else None})"

    def module(self) -> str:
        is_static = "static" in self.mode
        functions = self.program_functions(self.on_entry("calls") if is_static else ())
        counters = [*["calls = []"] * is_static, *["entries = []"] * bool(self.regions)]
        reader = (
            "[np.array(x) for x in backend.on_each_rank(tensor)]"
            if "sharded" in self.mode
            else "np.array(backend.numpy(tensor))"
        )
        blocks = [
            "\n".join([*counters, *self.constants]),
            *functions,
            "compiled = backend.static(program)" * is_static,
            function("numpy", ["tensor"], [f"return None if tensor is None else {reader}"]),
            self.run(),
        ]
        return "\n\n\n".join(filter(None, blocks))

    def run(self) -> str:
        structure, is_static = self.structure, "static" in self.mode
        tensors = [*structure.program.inputs, *structure.cotangents]
        lines = [f"{x.name} = {self.tensor(x, x.name)}" for x in tensors]
        # `vjp` shows only what it differentiates, so a random draw goes along with zeros.
        extra = [structure.types[name] for name in structure.draws if name not in structure.used]
        zeros = [
            self.tensor(x, f"np.zeros({x.shape}, {structure.format.carrier!r})") for x in extra
        ]
        outputs = [*structure.used, *(x.name for x in extra)]
        if structure.draws:
            lines.append(f"backend.seed(int({SEED}))")
        evidence = {}
        if is_static:
            lines.append("traced = len(calls)")
            evidence["compiled"] = "len(calls) == traced"
        if self.regions:
            evidence["recomputed"] = "bool(entries)"
        if "sharded" in self.mode:
            shapes = (
                f"{x!r}: [np.array(s, int) for s in backend.local_shapes({x})]" for x in self.inputs
            )
            evidence["local shapes"] = f"{{{', '.join(shapes)}}}"
        inputs = ", ".join(structure.differentiated)
        call = f"{'compiled' if is_static else 'program'}({', '.join(self.inputs)})"
        body = [f"{listed(structure.shown)} = {call}", f"return {listed(outputs)}"]
        cotangents = ", ".join([*map(cotangent_name, structure.used), *zeros])
        vjp = f"backend.vjp(outputs, [{inputs}], [{cotangents}])"
        gradients = [f"grad_{name}" for name in structure.differentiated]
        lines += [
            "",
            *function("outputs", structure.differentiated, body).split("\n"),
            "",
            f"({listed(outputs)}), ({listed(gradients)}) = {vjp}",
        ]
        return self.run_function(lines, outputs, gradients, evidence)
