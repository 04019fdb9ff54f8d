"""Write to the standard streams. Closing one, as with `| head` or `>&-`, changes no result."""

import errno
import io
import os
import sys
from typing import Any

import click

from gradspec.errors import CannotRun
from gradspec.text import printable

_CLOSED = (errno.EPIPE, errno.EBADF, errno.EIO, errno.ECONNRESET)
"""The errors that mean nobody reads. EIO is a closed terminal. A full disk is a real error."""


class _Output(io.FileIO):
    has_failed = False

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno in _CLOSED or self.fileno() == 2 or self.has_failed:
                return len(data)
            self.has_failed = True  # Python flushes the same bytes again at exit.
            raise CannotRun(f"cannot write to standard output: {error.strerror}") from None


def tolerate_closed_streams() -> None:
    # Fill closed descriptors 0 to 2, or the next file opened, such as the journal, would get one.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        is_console = sys.platform == "win32" and stream and stream.isatty()  # It takes no bytes.
        if stream is getattr(sys, f"__{name}__") and not is_console:
            raw = _Output(descriptor, "w", closefd=False)
            text = io.TextIOWrapper(
                io.BufferedWriter(raw),
                stream and stream.encoding,
                "backslashreplace",  # The locale may not be able to encode a spec's id.
                line_buffering=True,
            )
            setattr(sys, name, text)


def complain(message: str) -> None:
    for line in message.rstrip().split("\n"):
        click.echo(printable(line), err=True)
