"""Reading YAML into plain data that remembers where each part stood.

PyYAML follows YAML 1.1, which reads `1e-5` as text, `no` as false, `010` as 8 and `1:3` as 63,
and it lets a repeated key win in silence. So only its parser is used, and scalars are typed here.
"""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from gradspec.spec.place import Place, SpecError

Key: TypeAlias = tuple[str | int, ...]

MAX_DEPTH = 40

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|nan)", re.IGNORECASE)


@dataclass(frozen=True)
class Genre:
    """What a file is meant to hold, and how large it may be."""

    name: str
    needs: str
    max_bytes: int
    max_nodes: int


SPEC = Genre("spec", "`inputs` and `forward`", 1_000_000, 200_000)


class Text(str):
    """A string from a file, with the place where each of its lines begins."""

    places: tuple[Place, ...]


@dataclass
class Document:
    file: str
    lines: list[str]
    max_nodes: int = SPEC.max_nodes
    data: Any = None
    values: dict[Key, Place] = field(default_factory=dict)
    keys: dict[Key, Place] = field(default_factory=dict)

    def place(self, key: Sequence[str | int], of_key: bool = False) -> Place:
        """Where a part stands, or else the nearest part that encloses it."""
        path = tuple(key)
        if of_key and path in self.keys:
            return self.keys[path]
        while path and path not in self.values:
            path = path[:-1]
        return self.values.get(path, Place(self.file))

    def at(self, mark: Any) -> Place:
        return Place(self.file, mark.line + 1, mark.column + 1)

    def convert(self, node: yaml.Node, key: Key) -> Any:
        place = self.values[key] = self.at(node.start_mark)
        if len(key) > MAX_DEPTH or len(self.values) > self.max_nodes:
            cause = f"aliases expand past {self.max_nodes} values or {MAX_DEPTH} levels"
            raise SpecError(place, cause)
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node)
        if isinstance(node, yaml.SequenceNode):
            return [self.convert(item, (*key, index)) for index, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for name_node, value_node in node.value:
            name, place = name_node.value, self.at(name_node.start_mark)
            if not isinstance(name, str):
                raise SpecError(place, "a key must be a plain name")
            if name in mapping:
                first = self.keys[(*key, name)].line
                raise SpecError(place, f"the key {name!r} is repeated; it is on line {first} too")
            self.keys[(*key, name)] = place
            mapping[name] = self.convert(value_node, (*key, name))
        return mapping

    def _scalar(self, node: yaml.ScalarNode) -> Any:
        word: str = node.value
        if not node.style:
            if word.lower() in _WORDS:
                return _WORDS[word.lower()]
            if _INTEGER.fullmatch(word):
                return int(word)
            if _FLOAT.fullmatch(word):
                return float(word)
            if _NOT_FINITE.fullmatch(word):
                return float(word.replace(".", ""))
        text = Text(word)
        text.places = tuple(self._line_places(node))
        return text

    def _line_places(self, node: yaml.ScalarNode) -> list[Place]:
        start = self.at(node.start_mark)
        if node.style not in ("|", ">"):
            return [Place(self.file, start.line, start.column + bool(node.style))]
        body = self.lines[start.line : self.at(node.end_mark).line]
        indent = next((len(line) - len(line.lstrip()) for line in body if line.strip()), 0)
        rows = range(start.line + 1, start.line + 2 + len(body))
        return [Place(self.file, row, indent + 1) for row in rows]


def read_document(path: Path, genre: Genre = SPEC) -> Document:
    source = _read_text(path, genre.max_bytes)
    document = Document(str(path), source.splitlines(), genre.max_nodes)
    try:
        _refuse_deep_nesting(source, document)
        roots = [root for root in yaml.compose_all(source, _Loader) if root.value != ""]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, document) from None
    except yaml.reader.ReaderError as error:
        before = source[: source.find(chr(error.character))]
        raise SpecError(_end_of(before, path), f"not valid YAML: {error.reason}") from None
    if not roots:
        raise SpecError(Place(str(path)), f"the file is empty; a {genre.name} needs {genre.needs}")
    if len(roots) > 1:
        cause = f"a file holds one {genre.name}; this is a second"
        raise SpecError(document.at(roots[1].start_mark), cause)
    document.data = document.convert(roots[0], ())
    return document


def _read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise SpecError(Place(str(path)), f"cannot read the file: {error.strerror}") from None
    if len(raw) > max_bytes:
        raise SpecError(Place(str(path)), f"the file is larger than {max_bytes} bytes")
    encoding = "utf-16" if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        place = _end_of(raw[: error.start].decode(encoding, "replace"), path)
        raise SpecError(place, "the file is not UTF-8 or UTF-16 text; save it as UTF-8") from None


def _end_of(text: str, path: Path) -> Place:
    return Place(str(path), text.count("\n") + 1, len(text) - text.rfind("\n"))


def _refuse_deep_nesting(source: str, document: Document) -> None:
    """The C composer recurses without a limit, so this looks at the events first."""
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise SpecError(document.at(event.start_mark), f"nested over {MAX_DEPTH} levels deep")


def _syntax_error(error: yaml.MarkedYAMLError, document: Document) -> SpecError:
    place = document.at(error.problem_mark)
    line = document.lines[place.line - 1] if place.line <= len(document.lines) else ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return SpecError(place, "a tab cannot indent YAML; use spaces")
    began = error.context_mark
    context = f" ({error.context} that starts on line {began.line + 1})" if began else ""
    return SpecError(place, f"not valid YAML: {error.problem}{context}")
