"""The garbage collector's pace, in the processes that are gradspec's own."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom() -> None:
    """Imports and tracing make many small objects, which the default scans over and over."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
