"""Keep the results of a large model in files, so that they take no memory while a step runs."""

import gc
import mmap
import sys
import tempfile
import weakref

import numpy as np
import psutil

from gradspec.program.dtypes import Array

MANY_WEIGHTS = 10_000_000
_LEAST_BYTES = 1 << 21


class Storage:
    def __init__(self, weights: int) -> None:
        self.is_needed = weights > MANY_WEIGHTS
        self._bytes, self._held, self._had_hooks = 4 * weights, _held(), False
        self._maps: weakref.WeakSet[mmap.mmap] = weakref.WeakSet()

    def kept(self, values: Array) -> Array:
        """Return a flat array with the same values. Its file is removed when it is freed."""
        if not self.is_needed or values.nbytes < _LEAST_BYTES:
            return values
        with tempfile.TemporaryFile() as file:
            values.tofile(file)
            mapped = mmap.mmap(file.fileno(), values.nbytes, access=mmap.ACCESS_READ)
        self._maps.add(mapped)
        return np.frombuffer(mapped, values.dtype)

    def make_room(self, adds_hooks: bool) -> None:
        """Call this before each run. `adds_hooks` says that the run will trace its layers."""
        if self.is_needed:
            if sys.platform != "win32":
                for mapped in self._maps:
                    mapped.madvise(mmap.MADV_DONTNEED)
            # A model with hooks refers to itself, so only a slow collection frees its copy.
            if self._had_hooks or _held() > self._held + self._bytes / 2:
                gc.collect()
                self._held = _held()
            self._had_hooks = adds_hooks


def _held() -> int:
    return int(psutil.Process().memory_info().rss)
