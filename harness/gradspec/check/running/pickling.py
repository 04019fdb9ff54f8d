"""Pickle a user's functions for another process, wherever they were defined."""

import dis
import functools
import io
import linecache
import marshal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType, MethodType
from typing import Any

import cloudpickle

from gradspec.backends.framework import Framework

_CACHED = type(functools.cache(print))


class CannotSend(Exception):
    """The argument is a module that the other process lacks. Without one, pickling raised."""

    def describe(self, what: str) -> str:
        if self.args:
            return f"cannot import {self.args[0]}"
        raised = f"{type(self.__cause__).__name__}: {self.__cause__}"
        return f"cannot receive {what}, because pickling it raised {raised}"


def send(
    content: Any,
    framework: Framework,
    load: Callable[[bytes], str | None],
    reduction: Callable[[Any], Any] | None = None,
) -> None:
    """Pass the pickle to `load`, which returns the name of any module that it could not import.

    Such a module, as a test file may be, is then sent by value. `reduction` may replace an
    object's `__reduce__`.
    """
    by_value: list[Any] = []
    while missing := load(_pickled(content, framework, by_value, reduction)):
        modules = [m for n, m in sys.modules.items() if f"{n}.".startswith(f"{missing}.")]
        if all(module in by_value for module in modules):
            raise CannotSend(missing)
        by_value += modules


def _is_inherited_classmethod(node: Any) -> bool:
    if not (isinstance(node, MethodType) and isinstance(owner := node.__self__, type)):
        return False
    name = getattr(node, "__name__", "")
    return name not in vars(owner) and getattr(owner, name, None) == node


def _goes_by_value(node: Any) -> bool:
    name = node.__module__
    is_listed = name in cloudpickle.list_registry_pickle_by_value()
    return is_listed or name == "__main__" or name not in sys.modules or "<" in node.__qualname__


def _read_in_class_bodies(code: CodeType) -> Iterator[str]:
    for inner in (x for x in code.co_consts if isinstance(x, CodeType)):
        yield from (x.argval for x in dis.get_instructions(inner) if x.opname == "LOAD_NAME")
        yield from _read_in_class_bodies(inner)


def _lines_of_a_cell(file: str) -> list[str]:
    """A notebook's source is only in this process's cache."""
    return [] if Path(file).exists() else linecache.getlines(file)


def _code(marshalled: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    if lines:
        linecache.cache[code.co_filename] = len("".join(lines)), None, lines, code.co_filename
    return code


def _cached(function: Any, options: dict[str, Any]) -> Any:
    return functools.lru_cache(**options)(function)


def _pickled(
    content: Any, framework: Framework, by_value: list[Any], reduction: Callable[[Any], Any] | None
) -> bytes:
    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, node: Any) -> Any:
            if reduction and (own := reduction(node)) is not NotImplemented:
                return own
            if framework.needs_plain_pickling(node):
                return object.__new__, (type(node),), vars(node)
            # cloudpickle would copy `Op.apply`, but compilers recognise it by identity.
            if _is_inherited_classmethod(node):
                return getattr, (node.__self__, node.__name__)
            # A cached function pickles as its name, which only an importable module can resolve.
            if isinstance(node, _CACHED) and _goes_by_value(node):
                return _cached, (node.__wrapped__, node.cache_parameters())
            # cloudpickle would drop the file name, which tracebacks and compilers need.
            if isinstance(node, CodeType):
                return _code, (marshal.dumps(node), _lines_of_a_cell(node.co_filename))
            reduced = super().reducer_override(node)
            if isinstance(node, FunctionType) and reduced is not NotImplemented:
                # cloudpickle misses the globals that the body of a local class reads.
                names = set(_read_in_class_bodies(node.__code__)) & node.__globals__.keys()
                reduced[2][1]["__globals__"].update({x: node.__globals__[x] for x in names})
            return reduced

    known = cloudpickle.list_registry_pickle_by_value()
    added = {module for module in by_value if module.__name__ not in known}
    for module in added:
        cloudpickle.register_pickle_by_value(module)
    try:
        Pickler(file := io.BytesIO()).dump(content)
    except Exception as error:
        raise CannotSend from error
    finally:
        for module in added:
            cloudpickle.unregister_pickle_by_value(module)
    return file.getvalue()
