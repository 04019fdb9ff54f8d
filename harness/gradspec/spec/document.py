"""Read YAML into plain data, and remember the line and column of each part.

PyYAML follows YAML 1.1, which reads `1e-5` as text, `no` as false, `010` as 8 and `1:3` as 63. It
also lets a repeated key win silently. So only its parser is used, and scalars are typed here.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from gradspec.spec.parsing import TAG, FileKind, parse, place_of, read_source
from gradspec.spec.place import BadSpecs, Place, SpecError

Key: TypeAlias = tuple[str | int, ...]

SPEC = FileKind("spec", "`inputs` and `forward`", 1_000_000, 50_000)

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|nan)", re.IGNORECASE | re.ASCII)


class Text(str):
    """A string from a file, with the place where each of its lines begins."""

    places: tuple[Place, ...]
    is_quoted: bool


def identifier(name: str) -> str:
    """Normalise a name as Python does in an expression, where the micro sign is the letter mu."""
    return unicodedata.normalize("NFKC", name)


@dataclass
class Document:
    file: str
    lines: list[str]
    data: Any = None
    values: dict[Key, Place] = field(default_factory=dict)
    keys: dict[Key, Place] = field(default_factory=dict)
    errors: list[SpecError] = field(default_factory=list)
    """Errors in entries that `data` leaves out, such as a repeated key. The caller reports them."""

    def place(self, key: Sequence[str | int], of_key: bool = False) -> Place:
        """Return the place of a part, or else of the nearest part that encloses it."""
        path = tuple(key)
        if of_key and path in self.keys:
            return self.keys[path]
        while path and path not in self.values:
            path = path[:-1]
        return self.values.get(path, Place(self.file))

    def convert(self, node: yaml.Node, key: Key) -> Any:
        self.values[key] = self._start(node)
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node)
        if isinstance(node, yaml.SequenceNode):
            return [self.convert(item, (*key, index)) for index, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for name, (place, value) in self._entries(node).items():
            self.keys[(*key, name)] = place
            mapping[name] = self.convert(value, (*key, name))
        return mapping

    def _start(self, node: yaml.Node) -> Place:
        return place_of(node.start_mark, self.file)

    def _entries(self, node: yaml.Node) -> dict[str, tuple[Place, yaml.Node]]:
        """Return a mapping's entries, and those that `<<` merges in unless it overrides them."""
        entries: dict[str, tuple[Place, yaml.Node]] = {}
        own: dict[str, Place] = {}
        for key, value in node.value:
            place = self._start(key)
            if not isinstance(key, yaml.ScalarNode):
                self.errors.append(SpecError(place, "a key must be a plain name"))
            elif (first := own.setdefault(name := identifier(key.value), place)) is not place:
                cause = f"the key {name!r} is repeated; it is on line {first.line} too"
                self.errors.append(SpecError(place, cause))
            elif name != "<<" or key.style:
                entries[name] = (place, value)
            else:
                for merged in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(merged, yaml.MappingNode):
                        self.errors.append(SpecError(place, "`<<` merges only mappings"))
                        continue
                    for other, entry in self._entries(merged).items():
                        entries.setdefault(other, entry)
        return entries

    def _scalar(self, node: yaml.ScalarNode) -> Any:
        word: str = node.value
        is_quoted = bool(node.style) if node.tag == "?" else node.tag == f"{TAG}str"
        if not is_quoted:
            if word.lower() in _WORDS:
                return _WORDS[word.lower()]
            if _INTEGER.fullmatch(word) and node.tag != f"{TAG}float":
                return int(word)
            if _FLOAT.fullmatch(word):
                return float(word)
            if _NOT_FINITE.fullmatch(word):
                return float(word.replace(".", ""))
        text = Text(unicodedata.normalize("NFC", word))
        text.places, text.is_quoted = tuple(self._line_places(node)), is_quoted
        return text

    def _line_places(self, node: yaml.ScalarNode) -> list[Place]:
        start = self._start(node)
        if node.style not in ("|", ">"):
            return [Place(self.file, start.line, start.column + bool(node.style))]
        body = self.lines[start.line : start.line + node.value.count("\n") + 1]
        indent = next((len(line) - len(line.lstrip()) for line in body if line.strip()), 0)
        rows = range(start.line + 1, start.line + 2 + len(body))
        return [Place(self.file, row, indent + 1) for row in rows]


def read_document(path: Path, file_kind: FileKind = SPEC) -> Document:
    """Read a YAML file, or raise `BadSpecs`."""
    try:
        source = read_source(path, file_kind)
        root = parse(source, str(path), file_kind)
    except SpecError as error:
        raise BadSpecs([error]) from None
    document = Document(str(path), source.splitlines())
    document.data = document.convert(root, ())
    return document
