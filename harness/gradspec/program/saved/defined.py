"""The saved name of an op. That of a defined op has a prefix, and refers to `definitions`."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, TypeAlias

from gradspec.program.defined import DefinedOp
from gradspec.program.saved import codecs
from gradspec.program.saved.codecs import Codec, Key
from refgrad import OPS

_PREFIX = "own."

Define: TypeAlias = Callable[[Any], Mapping[str, DefinedOp]]
"""Makes the ops of a case's `definitions`, or raises `BadCase`."""

defined_ops: ContextVar[Mapping[str, DefinedOp]] = ContextVar("defined_ops")
"""The ops that the case which is being read defines, by name."""


def _dump(op: str) -> str:
    return _PREFIX + op if isinstance(op, DefinedOp) else op


def _load(data: Any, key: Key) -> str:
    if not (isinstance(data, str) and data.startswith(_PREFIX)):
        return str(codecs.word("op", OPS).load(data, key))
    own = {_dump(op): op for op in defined_ops.get({}).values()}
    return own[codecs.word("op", own).load(data, key)]


OP = Codec(_dump, _load)
