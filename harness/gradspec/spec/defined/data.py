"""Turn the parts of a spec that define an op into JSON data, and back into a document."""

import json
import math
from typing import Any

from gradspec.spec.document import SPEC, Document, Text
from gradspec.spec.parsing import parse
from gradspec.spec.parts import plain
from gradspec.spec.place import Place, SpecError

KEYS = ("dims", "inputs", "params", "rarely", "forward", "let", "backward", "band")
_ORDERED = ("inputs", "params", "let")
"""These are saved as lists of pairs, since their order matters and some JSON tools sort keys."""
_BARE = "unquoted"
_BARE_WORDS = ("None", "inf", "-inf", "nan")


def definition_in(document: Document) -> dict[str, Any]:
    parts = {key: _data(own) for key in KEYS if (own := document.data.get(key)) is not None}
    return {k: [*map(list, own.items())] if k in _ORDERED else own for k, own in parts.items()}


def _data(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_data, value)]
    literal = plain(value)
    is_word = isinstance(value, Text) and not isinstance(literal, str)
    if is_word or (isinstance(literal, float) and not math.isfinite(literal)):
        return {_BARE: str(literal)}
    return literal


def document_of(name: str, definition: Any) -> Document:
    """Read a saved definition with the parser and the limits of a spec file. Raises `SpecError`."""
    file = f"the definition of {name}"
    if not (isinstance(definition, dict) and definition.keys() <= set(KEYS)):
        raise SpecError(Place(file), f"expected a mapping with some of the keys {', '.join(KEYS)}")
    try:
        parts = {key: dict(own) if key in _ORDERED else own for key, own in definition.items()}
        source = _yaml({"op": name, **parts})
    except (TypeError, ValueError, RecursionError):
        raise SpecError(Place(file), f"{', '.join(_ORDERED)} must be lists of pairs") from None
    if len(source) > SPEC.max_bytes:
        raise SpecError(Place(file), f"it is over the limit of {SPEC.max_bytes:,} bytes")
    document = Document(file, [source])
    document.data = document.convert(parse(source, file, SPEC), ())
    return document


def _yaml(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    if value.keys() == {_BARE} and value[_BARE] in _BARE_WORDS:
        return str(value[_BARE])
    return f"{{{', '.join(f'{_yaml(key)}: {_yaml(item)}' for key, item in value.items())}}}"
