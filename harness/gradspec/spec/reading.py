"""Validate a document as a spec. Invalid parts are replaced, so that the rest can be checked."""

import typing
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from gradspec.errors import nearest, unknown
from gradspec.spec.document import Document, Key
from gradspec.spec.model import FunctionFile, GraphFile, SpecFile, StepFile
from gradspec.spec.place import BadSpecs, SpecError, capped

MAX_NAMES = 100
NAME_SECTIONS = ("dims", "inputs", "params", "let", "functions")
"""The keys under which names are declared."""

_EXPECTED = {
    "model_type": "a mapping",
    "dict_type": "a mapping",
    "tuple_type": "a list",
    "string_type": "text; put it in quotes",
}
_DEPTH = {"inputs": 3, "functions": 3} | dict.fromkeys(("dims", "params", "let", "backward"), 2)
"""For each section, the length of the key of the smallest part that can be replaced alone."""
_PLACEHOLDERS: dict[Key, Any] = {
    ("inputs",): {"_": {"shape": []}},
    ("inputs", "*"): {"shape": []},
    ("inputs", "*", "shape"): [],
    ("dims", "*"): 1,
    ("params", "*"): 1,
    ("let", "*"): 1,
    ("forward",): 1,
    ("functions", "*"): {"takes": ["_"], "forward": 1},
    ("functions", "*", "forward"): 1,
    ("graph",): {"size": 1},
    ("function",): "a:b",
    ("framework",): "_",
}
"""Replacements for invalid parts that are required or declare a name. Others are just removed."""
_IF_MISSING: dict[Key, Any] = {(key,): "a:b" for key in ("step", "reference", "model", "batch")}
"""Replacements for the parts that only a step requires. In other specs they are just removed."""
_Error = Mapping[str, Any]


@dataclass
class Reading:
    body: SpecFile
    errors: list[SpecError]
    replaced: list[Key]
    doubtful: set[str]
    """The names that a replaced part may have declared."""


def read_body(document: Document, frameworks: Mapping[str, str]) -> Reading:
    """Validate as much of a document as possible. Raises `BadSpecs` if no part can be used."""
    data = document.data
    if errors := list(_fatal_errors(document)):
        raise BadSpecs(capped([*document.errors, *errors]))
    model = _model_for({key for key, value in data.items() if value is not None})
    keys: list[Key] = []
    doubtful: set[str] = set()
    while True:
        try:
            return Reading(model.model_validate(data, context=frameworks), errors, keys, doubtful)
        except ValidationError as invalid:
            problems = invalid.errors(include_url=False)
        frameworks = {**frameworks, "_": "_"}  # Accept the placeholder for `framework`.
        # Only the first round's errors are the user's. Later ones come from the replacements.
        errors = errors or capped(placed_errors(problems, document, SpecFile))
        for key in dict.fromkeys(map(_faulty_part, problems)):
            keys.append(key)
            doubtful |= _replace_part(data, key)


def _model_for(given: set[str]) -> type[SpecFile]:
    if given & {"graph", "function"}:
        return GraphFile if "graph" in given else FunctionFile
    # `step` may be a slip for a behaviour's `steps`, and the other way round.
    is_step = given & {"step", "model", "batch"} and "forward" not in given
    return StepFile if is_step else SpecFile


def _fatal_errors(document: Document) -> Iterator[SpecError]:
    data, start = document.data, document.place(())
    if not isinstance(data, dict):
        yield SpecError(start, "the spec must be a mapping, with `inputs` and `forward`")
    elif data.keys() >= {"format", "known"}:
        yield SpecError(start, "this is a list of known failures, not a spec; give it to --known")
    else:
        for section in NAME_SECTIONS:
            if isinstance(data.get(section), dict) and len(data[section]) > MAX_NAMES:
                cause = f"`{section}` is over the limit of {MAX_NAMES} names"
                yield SpecError(document.place((section,), of_key=True), cause)


def _pattern(key: Key) -> Key:
    return tuple("*" if depth == 1 else step for depth, step in enumerate(key))


def _faulty_part(problem: _Error) -> Key:
    key: Key = problem["loc"][: _DEPTH.get(problem["loc"][0], 1)]
    is_missing = problem["type"] == "missing" and key == problem["loc"]
    return key[:-1] if is_missing and _pattern(key) not in _PLACEHOLDERS | _IF_MISSING else key


def _replace_part(data: Any, key: Key) -> set[str]:
    for step in key[:-1]:
        data = data.get(step, {})
    old = data.pop(key[-1], None)
    if _pattern(key) in _PLACEHOLDERS:
        data[key[-1]] = deepcopy(_PLACEHOLDERS[_pattern(key)])
    elif old is None and key in _IF_MISSING:
        data[key[-1]] = _IF_MISSING[key]
    if len(key) > 1:
        return {str(key[1])} if key[0] in NAME_SECTIONS else set()
    return set(old) if isinstance(old, dict) else set()


def placed_errors(
    problems: Sequence[_Error], document: Document, model: type[BaseModel], at: Key = ()
) -> Iterator[SpecError]:
    """Locate and reword pydantic's errors. `model` validated the part whose key is `at`."""
    misspelled: set[Key] = set()
    for key in (problem["loc"] for problem in problems if problem["type"] == "extra_forbidden"):
        name, valid = str(key[-1]), _valid_keys(model, key[:-1])
        misspelled.add((*key[:-1], nearest(name, valid) or ""))
        yield SpecError(document.place((*at, *key), of_key=True), unknown("key", name, valid))
    for problem in problems:
        is_reported = problem["type"] == "missing" and problem["loc"] in misspelled
        if problem["type"] != "extra_forbidden" and not is_reported:
            yield _error(problem, document, at)


def _error(problem: _Error, document: Document, at: Key) -> SpecError:
    where, place = ".".join(map(str, problem["loc"])), document.place((*at, *problem["loc"]))
    match problem["type"]:
        case "value_error":
            cause = problem["ctx"]["error"]
            if isinstance(cause, SpecError) and cause.place.file:
                return cause
            cause = str(getattr(cause, "cause", cause))
            return SpecError(place, f"{where}: {cause}" if where else cause)
        case "missing":
            return SpecError(place, f"`{where}` is missing")
        case kind if kind.endswith("too_short") or problem["input"] is None:
            return SpecError(place, f"{where} is empty")
        case kind if kind in _EXPECTED:
            is_input = _pattern(problem["loc"]) == ("inputs", "*")
            example = ", such as {shape: [2, 3]}" if is_input else ""
            return SpecError(place, f"{where} must be {_EXPECTED[kind]}{example}")
    return SpecError(place, f"{where}: {problem['msg']}")


def _valid_keys(model: type[BaseModel], key: Key) -> list[str]:
    steps = iter(key)
    for step in steps:
        annotation = model.model_fields[str(step)].annotation
        if typing.get_origin(annotation) in (dict, tuple):
            next(steps)
        candidates = (annotation, *typing.get_args(annotation))
        model = next(c for c in candidates if isinstance(c, type) and issubclass(c, BaseModel))
    return [field.alias or name for name, field in model.model_fields.items()]
