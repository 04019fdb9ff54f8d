"""The saved form of an array that has a pattern."""

from math import prod
from typing import Any

import numpy as np

from gradspec.program.ir import Input
from gradspec.program.patterns import LONGEST_TABLE, MOST_SINGLES, Pattern
from gradspec.program.saved import codecs
from gradspec.program.saved.codecs import BadCase, Codec, Field, Key, sequence

_LARGEST_WHOLE_STEP = 2**31


def pattern_codec(x: Input, element: Codec) -> Codec:
    size = prod(x.shape)
    steps = {
        "float": codecs.NUMBER,
        "int": codecs.integer(-_LARGEST_WHOLE_STEP, _LARGEST_WHOLE_STEP),
        "bool": codecs.integer(0, 0),
    }
    parts = codecs.record(
        dict,
        {
            "repeat": Field("repeat", sequence(element, LONGEST_TABLE, 1)),
            "step": Field("step", steps[x.kind], 0),
            "at": Field("at", sequence(codecs.integer(-size, size - 1), MOST_SINGLES), []),
            "put": Field("put", sequence(element, MOST_SINGLES), []),
        },
    )

    def dump(own: Pattern) -> Any:
        singles = {"at": own.singles.keys(), "put": own.singles.values()}
        return parts.dump({"repeat": own.table.tolist(), "step": own.step, **singles})

    def load(data: Any, key: Key) -> Pattern:
        own = parts.load(data, key)
        if len(own["at"]) != len(own["put"]):
            raise BadCase(key, "`at` and `put` must be equally long")
        table = np.array(own["repeat"], x.wide_dtype)
        return Pattern(table, own["step"], dict(zip(own["at"], own["put"], strict=True)))

    return Codec(dump, load)
