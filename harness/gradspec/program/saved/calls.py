"""The saved form of tensors and op calls. Whatever is read here ends up in generated source."""

import math
import unicodedata
from dataclasses import replace
from typing import Any

from gradspec.errors import CannotRun, unknown
from gradspec.program.domain import Domain
from gradspec.program.dtypes import FORMATS, parse_dtype
from gradspec.program.ir import Argument, Node, is_reserved
from gradspec.program.limits.options import OPTION_TEXT, check_option
from gradspec.program.limits.sizes import MAX_ELEMENTS, MAX_RANK
from gradspec.program.saved import codecs
from gradspec.program.saved.codecs import FLAG, NUMBER, BadCase, Codec, Field, Key, optional
from gradspec.program.saved.defined import OP
from gradspec.program.signature import REQUIRED, signature

_INTEGER = codecs.integer(-MAX_ELEMENTS, MAX_ELEMENTS)
_OPTION_TEXT = codecs.text("letters, digits and ' _-,.>'", OPTION_TEXT.pattern)
_ENDS = codecs.sequence(optional(codecs.scalar("an integer", lambda data: type(data) is int)), 3, 3)


def is_free_name(name: object) -> bool:
    if not (isinstance(name, str) and name.isidentifier() and len(name) <= codecs.MAX_ITEMS):
        return False
    if unicodedata.normalize("NFKC", name) != name:  # Python would read it as another name.
        return False
    stem = name.rstrip("_") or name  # A name that was already taken got trailing underscores.
    return not (is_reserved(name) and is_reserved(stem))


def _real_dtype(text: str) -> str:
    if (dtype := parse_dtype(text)) not in FORMATS:
        raise CannotRun("expected the dtype of the real part; `complex` says the rest")
    return dtype


NAME = codecs.scalar("an identifier that is not reserved", is_free_name)
DTYPE = codecs.parsed(parse_dtype)
SHAPE = codecs.sequence(codecs.integer(0, MAX_ELEMENTS), MAX_RANK)
PLACEMENT = codecs.scalar(
    "an axis, 'replicate' or 'partial'",
    lambda data: data in ("replicate", "partial") or (type(data) is int and 0 <= data < MAX_RANK),
)
DOMAIN = codecs.record(
    Domain,
    {
        "min": Field("low", NUMBER, "-inf"),
        "max": Field("high", NUMBER, "inf"),
        "min_open": Field("low_open", FLAG, False),
        "max_open": Field("high_open", FLAG, False),
        "also": Field("also", codecs.sequence(NUMBER), []),
        "invertible": Field("invertible", FLAG, False),
        "distinct": Field("distinct", optional(codecs.one_or_several(_INTEGER, MAX_RANK)), None),
        "ascending": Field("ascending", optional(codecs.sequence(optional(_INTEGER), 2, 2)), None),
        "trues": Field("trues", optional(_INTEGER), None),
    },
)
TENSOR_FIELDS = {
    "shape": Field("shape", SHAPE, []),
    "kind": Field("kind", codecs.word("kind", ("float", "int", "bool")), "float"),
    "domain": Field("domain", DOMAIN, {}),
    "grad": Field("differentiated", FLAG, False),
    "dtype": Field("precision", optional(codecs.parsed(_real_dtype)), None),
    "complex": Field("is_complex", FLAG, False),
    "autocast": Field("is_autocast", FLAG, False),
    "local": Field("is_local", FLAG, False),
}


def _dump_literal(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_dump_literal(item) for item in value]
    if isinstance(value, slice):
        return {"slice": [value.start, value.stop, value.step]}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": str(value)}
    return {"ellipsis": True} if value is ... else value


def _load_literal(data: Any, key: Key) -> Any:
    match data:
        case None | bool() | float() | int():  # `check_option` limits the numbers that are counts.
            return data
        case str():
            return _OPTION_TEXT.load(data, key)
        case list():
            return codecs.sequence(LITERAL).load(data, key)
        case {"slice": ends, **rest} if not rest:
            return slice(*_ENDS.load(ends, (*key, "slice")))
        case {"float": number, **rest} if not rest:
            return float(NUMBER.load(number, (*key, "float")))
    codecs.expect(data == {"ellipsis": True}, key, "a literal", data)
    return ...


LITERAL = Codec(_dump_literal, _load_literal)


def _all_options(node: Node, key: Key) -> dict[str, Any]:
    defaults = signature(node.op).options
    for name, value in node.options.items():
        if name not in defaults:
            raise BadCase((*key, name), unknown(f"option of {node.op}:", name, defaults))
        try:
            check_option(node.op, name, value)
        except ValueError as error:
            raise BadCase((*key, name), str(error)) from None
    options = {**defaults, **node.options}
    for name in (name for name, value in options.items() if value is REQUIRED):
        raise BadCase(key, f"{node.op} needs the option {name!r}")
    return options


def node_codec(name: Codec) -> Codec:
    """Make a codec that omits options at their defaults, so that an op can gain options later."""

    def load_argument(data: Any, key: Key) -> Argument:
        if isinstance(data, str | list):
            codec = name if isinstance(data, str) else codecs.sequence(name, least=1)
            return codec.load(data, key)  # type: ignore[no-any-return]
        number = NUMBER.load(data, key) if type(data) is int else LITERAL.load(data, key)
        fits = number is None or type(number) in (int, float)
        codecs.expect(fits, key, "a name or a number", data)
        return None if number is None else float(number)

    plain = codecs.record(
        Node,
        {
            "op": Field("op", OP),
            "in": Field("arguments", codecs.sequence(Codec(_dump_literal, load_argument))),
            "options": Field("options", codecs.table(codecs.text("a name", r"\w+"), LITERAL), {}),
            "out": Field("results", codecs.sequence(name, least=1)),
            "tuple": Field("returns_tuple", FLAG, False),
            "in_place": Field("in_place", FLAG, False),
        },
    )

    def dump(node: Node) -> Any:
        defaults = signature(node.op).options
        # Compare by repr, because 1, 1.0 and True are equal.
        given = {k: v for k, v in node.options.items() if repr(v) != repr(defaults[k])}
        return plain.dump(replace(node, options=given))

    def load(data: Any, key: Key) -> Node:
        node: Node = plain.load(data, key)
        inputs = signature(node.op).inputs
        fits = len(node.arguments) == len(inputs)
        codecs.expect(fits, (*key, "in"), f"the inputs {', '.join(inputs)}", data["in"])
        if node.in_place and node.op not in ("add", "multiply"):
            raise BadCase((*key, "in_place"), "only add and multiply can be in place")
        return replace(node, options=_all_options(node, (*key, "options")))

    return Codec(dump, load)
