"""The saved form of the further calls of a function."""

from typing import Any

from gradspec.program.calls import is_number
from gradspec.program.saved import codecs
from gradspec.program.saved.calls import DOMAIN, LITERAL, NAME, SHAPE
from gradspec.program.saved.codecs import Codec, Field, Key, optional, sequence, table
from gradspec.program.usage import MOST_VMAPS, OtherCall


def _load_number(data: Any, key: Key) -> Any:
    value = LITERAL.load(data, key)
    codecs.expect(is_number(value), key, "a number, or a list of numbers", data)
    return value


def other_call(strides: Codec, batch_size: Codec) -> Codec:
    numbers = table(codecs.text("a name", r"\w+"), Codec(LITERAL.dump, _load_number))
    return codecs.record(
        OtherCall,
        {
            "shapes": Field("shapes", table(NAME, SHAPE), {}),
            "domains": Field("domains", table(NAME, DOMAIN), {}),
            "numbers": Field("numbers", table(NAME, numbers), {}),
            "batch_sizes": Field("batch_sizes", sequence(batch_size, MOST_VMAPS), []),
            "strides": Field("strides", optional(strides), None),
            "grad": Field("differentiated", optional(sequence(NAME)), None),
        },
    )
