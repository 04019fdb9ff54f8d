"""Keep a child process from outliving its parent."""

import ctypes
import os
import signal
import sys
import threading
import time

_PR_SET_PDEATHSIG = 1


def die_with(parent: int, polls: bool = True) -> None:
    """Make this process exit when `parent` does, and leave Ctrl-C for the parent to handle.

    `polls` starts a thread that checks on the parent. A process that will fork must not have one.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # Unlike the thread below, this works while native code hangs and holds the GIL.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    if polls:
        threading.Thread(target=watch, daemon=True).start()
