"""Load one spec file, and collect every error that is visible without running it."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import refgrad
from gradspec.errors import nearest
from gradspec.program.defined import DefinedOp
from gradspec.program.signature import REQUIRED, signature
from gradspec.spec.checks import CLAIMS, Checks
from gradspec.spec.defined.links import Library, linked
from gradspec.spec.document import Document, read_document
from gradspec.spec.language.formula import Formula
from gradspec.spec.model import SpecFile
from gradspec.spec.place import BadSpecs, Place, SpecError, capped
from gradspec.spec.reading import read_body
from gradspec.text import from_system


@dataclass(frozen=True)
class Spec:
    id: str
    body: SpecFile
    document: Document
    defined: DefinedOp | None = None
    """The op that the spec defines, if it has the key `op`."""

    def place(self, *key: str | int) -> Place:
        return self.document.place(key)

    @property
    def seed_name(self) -> str:
        """Return the name that seeds the draws. A default id would change if the file moved."""
        return str(self.body.id or "")

    @property
    def op(self) -> str | None:
        """Return the name of the op, if this is an op spec of the catalogue or defines one."""
        if self.defined:
            return self.defined
        name = self.id.removeprefix("ops/")
        return name if name != self.id and name in refgrad.OPS else None

    @property
    def program(self) -> Formula:
        """Return what a backend runs: `forward`, or one call of the op that the spec defines."""
        return self.defined.call if self.defined else self.body.forward

    def passed_on(self) -> Iterator[tuple[str, str, str]]:
        """Yield (name, op, parameter) for each name that `forward` passes directly to an op."""
        for op, call in () if self.body.is_behaviour else self.program.calls():
            if op in refgrad.OPS:
                by_position = zip(signature(op).inputs, call.args, strict=False)
                for parameter, value in (*by_position, *((k.arg, k.value) for k in call.keywords)):
                    if isinstance(value, ast.Name):
                        yield value.id, op, str(parameter)

    def defaults(self) -> dict[str, Any]:
        """Return the op's default for each param and optional input that has one."""
        optional = (name for name, x in self.body.inputs.items() if x.optional or x.when)
        free = {*self.body.params, *optional}
        found = {
            name: {**signature(op).inputs, **signature(op).options}[parameter]
            for name, op, parameter in self.passed_on()
            if name in free
        }
        return {name: default for name, default in found.items() if default is not REQUIRED}


class FlawedSpec(BadSpecs):
    """A spec with errors, from whose remainder cases can still be drawn to find more errors."""

    def __init__(self, errors: list[SpecError], rest: Spec) -> None:
        super().__init__(errors)
        self.args = (errors, rest)
        self.rest = rest


def load_spec(
    path: Path,
    root: Path | None = None,
    frameworks: Mapping[str, str] = {},
    library: Library | None = None,
) -> Spec:
    """Load one spec, or raise `BadSpecs`.

    A default id is a path from `root`, or else from the working directory. `frameworks` maps each
    spelling that the `framework` key accepts to a backend's name. Only specs of user code need it.
    A spec can define an op, or call a defined one, only if it is given the `library` of its run.
    """
    return spec_of(read_document(path), root, frameworks, library)


def spec_of(
    document: Document, root: Path | None, frameworks: Mapping[str, str], library: Library | None
) -> Spec:
    reading = read_body(document, frameworks)
    id = reading.body.id or _default_id(Path(document.file), root or Path.cwd())
    try:
        body = linked(reading.body, document, library) if library else reading.body
    except BadSpecs as bad:
        raise BadSpecs(capped(chain(document.errors, reading.errors, bad.errors))) from None
    spec = Spec(str(id), body, document)
    checks = Checks(spec.body, document, reading.doubtful, bool(spec.op or spec.body.op))
    of_draws, of_claims = capped(checks.of_draws()), capped(checks.of_claims())
    errors = capped(chain(document.errors, reading.errors, of_draws, of_claims))
    if not errors and body.op:
        assert library, "a spec that defines an op needs a library"
        spec = library.make(spec).spec
    if not errors:
        return spec
    if of_draws or document.errors or any(_affects_draws(str(key[0])) for key in reading.replaced):
        raise BadSpecs(errors)
    if of_claims or reading.doubtful:
        fields = SpecFile.model_fields
        without = {name: fields[name].get_default(call_default_factory=True) for name in CLAIMS}
        spec = replace(spec, body=spec.body.model_copy(update=without))
    raise FlawedSpec(errors, spec)


def _affects_draws(key: str) -> bool:
    """Return True if drawing needs this top-level key, or the key that it misspells."""
    return nearest(key, SpecFile.model_fields) not in (None, "id", "summary", *CLAIMS)


def _default_id(path: Path, root: Path) -> str:
    whole = path.absolute()
    shown = whole.relative_to(root) if whole.is_relative_to(root) else path
    return from_system(shown.with_suffix("").as_posix())
