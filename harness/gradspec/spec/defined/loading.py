"""Make the library of one run, or of one saved case."""

from collections.abc import Callable, Mapping
from pathlib import Path

from gradspec.program.defined import DefinedOp
from gradspec.spec.defined.links import Library
from gradspec.spec.defined.op import SpecOp
from gradspec.spec.document import Document
from gradspec.spec.loader import spec_of


def library_of(
    documents: Callable[[], list[Document]],
    root: Path | None = None,
    frameworks: Mapping[str, str] = {},
) -> Library:
    def define(document: Document, library: Library) -> DefinedOp | None:
        return spec_of(document, root, frameworks, library).defined

    return Library(documents, define, SpecOp)
