"""Make the calls in a spec's formulas refer to the ops that other specs define."""

import ast
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import Any, TypeAlias

import refgrad
from gradspec.errors import nearest, unknown
from gradspec.program.defined import DefinedOp, defined_among
from gradspec.spec.behaviours.model import FORWARD, FUNCTION_VERBS, VERBS
from gradspec.spec.document import Document
from gradspec.spec.language.builtins import HELPERS, ON_NUMBERS
from gradspec.spec.language.formula import Formula
from gradspec.spec.model import SpecFile
from gradspec.spec.place import BadSpecs, Place, SpecError

_MOST_NESTED = 12
Define: TypeAlias = Callable[[Document, "Library"], DefinedOp | None]


class Library:
    """The definitions that the specs of one run can call. Each is loaded when it is first used."""

    def __init__(
        self,
        documents: Callable[[], list[Document]],
        define: Define,
        make: Callable[[Any], DefinedOp],
    ) -> None:
        """`define` loads a document's spec and returns its op. `make` turns a `Spec` into one."""
        self.documents, self.define, self.make = documents, define, make
        self.ops: dict[str, DefinedOp | BadSpecs] = {}
        self.pending: list[str] = []

    @cached_property
    def definers(self) -> dict[str, list[Document]]:
        found: dict[str, list[Document]] = {}
        for document in self.documents():
            if isinstance(document.data, dict) and isinstance(document.data.get("op"), str):
                found.setdefault(str(document.data["op"]), []).append(document)
        return found

    def __contains__(self, name: object) -> bool:
        return name in self.definers

    def op(self, name: str, place: Place) -> DefinedOp:
        """Return the op that is called at `place`, or raise `BadSpecs`."""
        if name in self.pending:
            cycle = " -> ".join([*self.pending[self.pending.index(name) :], name])
            raise BadSpecs([SpecError(place, f"the op {name!r} calls itself: {cycle}")])
        if len(self.pending) > _MOST_NESTED:
            cause = f"ops call each other over the limit of {_MOST_NESTED} levels"
            raise BadSpecs([SpecError(place, cause)])
        if name not in self.ops:
            self.pending.append(name)
            try:
                self.ops[name] = self._load(name)
            except BadSpecs as bad:
                self.ops[name] = BadSpecs(bad.errors)
            finally:
                self.pending.pop()
        if isinstance(found := self.ops[name], BadSpecs):
            raise BadSpecs(found.errors)
        return found

    def _load(self, name: str) -> DefinedOp:
        first, *others = (self.define(document, self) for document in self.definers[name])
        assert first
        if errors := [defined_twice(op, first) for op in others if op and differ(op, first)]:
            raise BadSpecs(errors)
        return first


def differ(one: DefinedOp, other: DefinedOp) -> bool:
    return one != other or one.spec.body.kernels != other.spec.body.kernels


def defined_twice(op: DefinedOp, first: DefinedOp) -> SpecError:
    cause = f"the op {str(op)!r} is defined differently at {first.spec.place('op')}"
    return SpecError(op.spec.place("op"), cause)


def formulas_of(body: SpecFile) -> Iterator[Formula]:
    """Yield the formulas that compute with tensors."""
    yield from (body.forward, *body.let.values(), *body.backward.values())
    yield from filter(None, (body.band.forward, body.steps))
    for function in body.functions.values():
        yield from (function.forward, *function.backward_formulas)


def called_ops(body: SpecFile) -> list[DefinedOp]:
    """List the defined ops that a linked spec calls, or favours in its random graphs."""
    calls = (name for formula in formulas_of(body) for name, _ in formula.calls())
    return defined_among([*calls, *(body.graph.favour if body.graph else ())])


def linked(body: SpecFile, document: Document, library: Library) -> SpecFile:
    """Put each defined op in place of its name, or raise `BadSpecs`.

    The name of an op of the catalogue always keeps its meaning.
    """
    verbs = (*FUNCTION_VERBS, *VERBS, FORWARD, *body.functions) if body.is_behaviour else ()
    taken, errors = {*refgrad.OPS, *HELPERS, *ON_NUMBERS, *verbs}, list[SpecError]()

    def resolved(name: str, place: Place) -> str:
        try:
            is_free = name.isidentifier() and name not in taken
            return _resolved(name, place, library, taken) if is_free else name
        except BadSpecs as bad:
            errors.extend(bad.errors)
            return name

    for formula in formulas_of(body):
        for name, call in formula.calls():
            assert isinstance(call.func, ast.Name)
            call.func.id = resolved(name, formula.place(call))
    if graph := body.graph:
        places = (document.place(("graph", "favour", n)) for n in range(len(graph.favour)))
        favour = tuple(map(resolved, graph.favour, places))
        body = body.model_copy(update={"graph": graph.model_copy(update={"favour": favour})})
    if errors:
        raise BadSpecs(errors)
    return body


def _resolved(name: str, place: Place, library: Library, taken: Collection[str]) -> str:
    if name in library:
        return library.op(name, place)
    own = library.definers.keys() - taken
    if nearest(name, own) and nearest(name, [*own, *taken]) in own:
        raise BadSpecs([SpecError(place, unknown("op", name, own))])
    return name
