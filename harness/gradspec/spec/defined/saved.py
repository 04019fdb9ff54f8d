"""Read saved cases together with the ops that they define. No definition names code to import."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gradspec.program import saved
from gradspec.program.case import Case
from gradspec.program.defined import DefinedOp, defined_among
from gradspec.program.saved.codecs import BadCase, expect
from gradspec.spec.defined.data import document_of
from gradspec.spec.defined.loading import library_of
from gradspec.spec.place import BadSpecs, Place, SpecError

_MOST_DEFINITIONS = 200


def define(definitions: Any) -> Mapping[str, DefinedOp]:
    """Make the ops of a case's `definitions`, or raise `BadCase`."""
    fits = isinstance(definitions, dict) and len(definitions) <= _MOST_DEFINITIONS
    expect(fits, ("definitions",), f"a mapping of up to {_MOST_DEFINITIONS} ops", definitions)
    try:
        library = library_of(lambda: [document_of(*item) for item in definitions.items()])
        return {name: library.op(name, Place("")) for name in library.definers}
    except (SpecError, BadSpecs) as bad:
        error = bad.errors[0] if isinstance(bad, BadSpecs) else bad
        raise BadCase(("definitions",), f"{error.place.file}: {error.cause}") from None


def load_case(data: Any) -> Case:
    return saved.load_case(data, define)


def read_case(path: Path) -> Case:
    return saved.read_case(path, define)


def redefined(case: Case, ops: Iterable[DefinedOp]) -> Case | None:
    """Put these ops in place of the case's ops of the same names. None if one of those is missing.

    Raises `BadCase` if the calls of the case do not fit them.
    """
    by_name, own = {str(op): op for op in ops}, defined_among(case.runnable.ops)
    if any(str(op) not in by_name for op in own):
        return None
    if all(op == by_name[str(op)] for op in own):
        return case
    return saved.load_case(saved.dump_case(case), lambda _: by_name)
