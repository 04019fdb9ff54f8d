"""Tune the garbage collector in the processes that gradspec starts."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom() -> None:
    """Collect less often: imports and tracing make many small objects that would be rescanned."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
