"""Loading one spec file, with every error that can be seen without running it."""

import ast
import keyword
import typing
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

import refgrad
from gradspec.errors import unknown
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.behaviour import FORWARD, FUNCTION_VERBS, VERBS
from gradspec.spec.document import Document, Key, read_document
from gradspec.spec.model import FunctionFile, GraphFile, SpecFile
from gradspec.spec.place import BadSpecs, Place, SpecError

_MODELS: dict[str, type[SpecFile]] = {"graph": GraphFile, "function": FunctionFile}
_FUNCTION_KEYS = {"function", "reference", "framework", "dtypes"}
_EXPECTED = {
    "model_type": "a mapping",
    "dict_type": "a mapping",
    "tuple_type": "a list",
    "bool_type": "true or false",
    "string_type": "text",
}


@dataclass(frozen=True)
class Spec:
    id: str
    body: SpecFile
    document: Document

    def place(self, *key: str | int) -> Place:
        return self.document.place(key)

    @property
    def op(self) -> str | None:
        """The op, if this is a spec of the catalogue."""
        name = self.id.removeprefix("ops/")
        return name if name != self.id and name in refgrad.OPS else None

    def passed_on(self) -> Iterator[tuple[str, str, str]]:
        """Each name that `forward` hands straight to an op: the name, the op, and the parameter."""
        for op, call in () if self.body.is_behaviour else self.body.forward.calls():
            if op in refgrad.OPS:
                by_position = zip(signature(op).inputs, call.args, strict=False)
                for parameter, value in (*by_position, *((k.arg, k.value) for k in call.keywords)):
                    if isinstance(value, ast.Name):
                        yield value.id, op, str(parameter)

    def defaults(self) -> dict[str, Any]:
        """For the params and optional inputs that have one, the default in the op they go to."""
        free = {
            *self.body.params,
            *(name for name, x in self.body.inputs.items() if x.optional or x.when),
        }
        found = {
            name: {**signature(op).inputs, **signature(op).options}[parameter]
            for name, op, parameter in self.passed_on()
            if name in free
        }
        return {name: default for name, default in found.items() if default is not REQUIRED}


def load_spec(path: Path, root: Path | None = None) -> Spec:
    """Raises `BadSpecs`. A default id is a path from `root`, or else from the working directory."""
    try:
        document = read_document(path)
    except SpecError as error:
        raise BadSpecs([error]) from None
    try:
        keys = document.data if isinstance(document.data, dict) else {}
        model = next((m for key, m in _MODELS.items() if keys.get(key) is not None), SpecFile)
        body = model.model_validate(document.data)
    except ValidationError as invalid:
        raise BadSpecs([_explained(error, document) for error in invalid.errors()]) from None
    spec = Spec(str(body.id or _default_id(path, root or Path.cwd())), body, document)
    checks = [_graph_errors] if body.graph else [_function_errors, _name_errors, _formula_errors]
    if errors := [error for check in checks for error in check(spec)]:
        raise BadSpecs(errors)
    return spec


def _default_id(path: Path, root: Path) -> str:
    whole = path.absolute()
    shown = whole.relative_to(root) if whole.is_relative_to(root) else path
    return shown.with_suffix("").as_posix()


def _explained(error: Mapping[str, Any], document: Document) -> SpecError:
    key: Key = error["loc"]
    where = ".".join(map(str, key)) or "the spec"
    place = document.place(key)
    match error["type"]:
        case "value_error":
            cause = error["ctx"]["error"]
            if isinstance(cause, SpecError) and cause.place.file:
                return cause
            return SpecError(place, f"{where}: {getattr(cause, 'cause', cause)}")
        case "extra_forbidden":
            cause = unknown("key", str(key[-1]), _valid_keys(key[:-1]))
            return SpecError(document.place(key, of_key=True), cause)
        case "missing":
            return SpecError(place, f"`{where}` is missing")
        case "too_short" | "string_too_short":
            return SpecError(place, f"{where} is empty")
        case "literal_error":
            return SpecError(
                place, f"{where} must be {error['ctx']['expected']}, not {error['input']!r}"
            )
        case kind if kind in _EXPECTED:
            return SpecError(place, f"{where} must be {_EXPECTED[kind]}")
    return SpecError(place, f"{where}: {error['msg']}")


def _valid_keys(key: Key) -> list[str]:
    model: type[BaseModel] = SpecFile
    steps = iter(key)
    for step in steps:
        annotation = model.model_fields[str(step)].annotation
        if typing.get_origin(annotation) is dict:
            next(steps)
        candidates = (annotation, *typing.get_args(annotation))
        model = next(c for c in candidates if isinstance(c, type) and issubclass(c, BaseModel))
    return list(model.model_fields)


def _is_name(name: str) -> bool:
    is_normal = name == unicodedata.normalize("NFKC", name)
    return name.isidentifier() and is_normal and not keyword.iskeyword(name)


def _graph_errors(spec: Spec) -> Iterator[SpecError]:
    assert spec.body.graph
    for key in spec.body.model_fields_set - {"id", "summary", "graph"}:
        cause = f"a random graph has no `{key}` of its own"
        yield SpecError(spec.document.place((key,), of_key=True), cause)
    for index, op in enumerate(spec.body.graph.favour):
        if op not in refgrad.OPS:
            yield SpecError(spec.place("graph", "favour", index), unknown("op", op, refgrad.OPS))


def _function_errors(spec: Spec) -> Iterator[SpecError]:
    body, given = spec.body, spec.body.model_fields_set
    shared = {"id", "summary", "dims", "inputs", "params"}
    for key in given - shared - _FUNCTION_KEYS if body.function else given & _FUNCTION_KEYS:
        cause = (
            f"`{key}` does not go with `function`" if body.function else f"`{key}` needs `function`"
        )
        yield SpecError(spec.document.place((key,), of_key=True), cause)
    for name, x in body.inputs.items() if body.function else ():
        if x.placement is not None and type(x.placement) is not int:
            yield SpecError(spec.place("inputs", name, "placement"), "expected the axis to split")
        if x.kind == "float" and not x.grad:
            cause = "every float input of a function is differentiated"
            yield SpecError(spec.place("inputs", name, "grad"), cause)


def _name_errors(spec: Spec) -> Iterator[SpecError]:
    body, seen = spec.body, {"g": "the cotangent", "out": "the result", "grad": "examples"}
    if body.is_behaviour:
        seen |= {FORWARD: "the function that holds `forward`"}
    for section in ("dims", "inputs", "params", "let", "functions"):
        for name in getattr(body, section):
            place = spec.document.place((section, name), of_key=True)
            if not _is_name(name):
                yield SpecError(place, f"{name!r} cannot be a name in an expression")
            elif name in seen:
                yield SpecError(place, f"the name {name!r} is already taken by {seen[name]}")
            elif section == "functions" and name in VERBS:
                yield SpecError(place, f"the name {name!r} is already taken by a step")
            seen[name] = section
    differentiable = [name for name, x in body.inputs.items() if x.differentiable]
    if not differentiable:
        yield SpecError(spec.place("inputs"), "no input is differentiated, so nothing is checked")
    for name in body.backward.keys() - differentiable:
        place = spec.document.place(("backward", name), of_key=True)
        yield SpecError(place, unknown("differentiated input", name, differentiable))
    if "band" in body.model_fields_set and not spec.op:
        yield SpecError(spec.place("band"), "only an op of the catalogue can set its band")


def _formula_errors(spec: Spec) -> Iterator[SpecError]:
    body = spec.body
    declared = [*body.dims, *body.inputs, *body.params]
    for part in (*body.dims.values(), *body.inputs.values(), *body.params.values()):
        for formula in part.formulas():
            yield from formula.errors(declared)
    if body.is_behaviour:
        yield from _behaviour_errors(spec)
        return
    yield from body.forward.errors(declared)
    for name, formula in body.let.items():
        yield from formula.errors([*declared, "g", "out"])
        declared.append(name)
    for formula in body.backward.values():
        yield from formula.errors([*declared, "g", "out"])
    if body.band.forward:
        yield from body.band.forward.errors(declared)


def _behaviour_errors(spec: Spec) -> Iterator[SpecError]:
    body = spec.body
    for key in body.model_fields_set & {"let", "backward"}:
        cause = f"a behaviour has no `{key}` of its own; declare a function with a `backward`"
        yield SpecError(spec.document.place((key,), of_key=True), cause)
    for key in ("static", "recompute"):
        for index, name in enumerate(getattr(body, key)):
            if name not in (valid := [FORWARD, *body.functions]):
                yield SpecError(spec.place(key, index), unknown("function", name, valid))
    # A function sees only those above it, so none can call itself.
    shared = [*body.dims, *body.params, *(name for name, x in body.inputs.items() if x.closed)]
    verbs = list(FUNCTION_VERBS)
    for name, function in body.functions.items():
        for index, parameter in enumerate(function.takes):
            if not _is_name(parameter) or parameter in ("g", "out", *shared):
                cause = f"{parameter!r} cannot be a parameter: it is no name, or is taken"
                yield SpecError(spec.place("functions", name, "takes", index), cause)
        yield from function.forward.errors([*shared, *function.takes], verbs)
        for formula in function.backward_formulas:
            yield from formula.errors([*shared, *function.saved, "g"], verbs)
        shared.append(name)
        verbs.append(name)
    yield from body.forward.errors([*shared, *body.inputs], verbs)
    if body.steps:
        yield from body.steps.errors([*shared, *body.inputs, FORWARD], [*verbs, *VERBS, FORWARD])
