"""Making sure that a child process does not outlive its parent."""

import ctypes
import os
import signal
import sys
import threading
import time

_PR_SET_PDEATHSIG = 1


def die_with(parent: int, watches: bool = True) -> None:
    """Call it in the child. Ctrl-C is left to the parent, which then ends its children.

    A process that will fork must stay free of threads, so it has no watch.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # Unlike the thread below, this works while native code hangs and holds the GIL.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    if watches:
        threading.Thread(target=watch, daemon=True).start()
