"""Standard streams that nobody reads, as after `| head` or `>&-`. They must not change a result."""

import errno
import io
import os
import sys
from typing import Any

from gradspec.errors import CannotRun

_CLOSED = (errno.EPIPE, errno.EBADF, errno.EIO, errno.ECONNRESET)
"""EIO is a terminal that has hung up. A full disk is not among them: that output was wanted."""


class _Output(io.FileIO):
    has_failed = False

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno in _CLOSED or self.fileno() == 2 or self.has_failed:
                return len(data)
            self.has_failed = True  # The same bytes come again when Python ends.
            raise CannotRun(f"cannot write to standard output: {error.strerror}") from None


def tolerate_closed_streams() -> None:
    # Else the next file to be opened, such as the journal, would get the number of a closed one.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        if stream is getattr(sys, f"__{name}__"):
            raw = _Output(descriptor, "w", closefd=False)
            text = io.TextIOWrapper(
                io.BufferedWriter(raw),
                stream and stream.encoding,
                "backslashreplace",  # An id may be beyond the locale.
                line_buffering=True,
            )
            setattr(sys, name, text)
