"""Apply an adapter's `refusals`. This runs beside the framework."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from gradspec.backends.base import Backend
from gradspec.errors import Unsupported


def _listed(backend: Backend) -> list[Any]:
    declared: object = backend.refusals
    return list(declared) if isinstance(declared, tuple | list | set | frozenset) else [declared]


def _matches(refusal: Any, error: Exception) -> bool:
    if isinstance(refusal, type):
        return isinstance(error, refusal)
    # Text is no pattern: messages such as "[Primitive::vjp]" would then match almost anything.
    return refusal in str(error) if isinstance(refusal, str) else bool(refusal.search(str(error)))


def is_refusal(backend: Backend, error: Exception) -> bool:
    return isinstance(error, Unsupported) or any(_matches(x, error) for x in _listed(backend))


def refusal_faults(backend: Backend) -> Iterator[str]:
    for refusal in _listed(backend):
        is_class = isinstance(refusal, type) and issubclass(refusal, BaseException)
        is_pattern = isinstance(refusal, re.Pattern) and isinstance(refusal.pattern, str)
        if not (is_class or is_pattern or isinstance(refusal, str)):
            yield f"refusals holds {refusal!r:.60}, not an exception class, a text or a re.Pattern"
        elif _matches(refusal, Exception(" ")):
            yield f"refusals holds {refusal!r:.60}, which would hide nearly every error"


def refusing(backend: Backend, run: Callable[..., Any]) -> Callable[..., Any]:
    """Make `run` raise `Unsupported` in place of each declared refusal."""

    def call(**arrays: Any) -> Any:
        try:
            return run(**arrays)
        except Exception as error:
            if isinstance(error, Unsupported) or not is_refusal(backend, error):
                raise
            raise Unsupported(str(error) or type(error).__name__) from error

    return call
