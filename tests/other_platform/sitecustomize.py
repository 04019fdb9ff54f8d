"""Show gradspec's own modules another platform, in each Python that has this folder on its path.

`PRETENDED_PLATFORM` is "win32" or "darwin". They get `sys.platform`, and the standard library
without what that platform lacks. Other packages see the real one, or they could not run.
"""

import builtins
import os
import sys
from types import ModuleType, SimpleNamespace

PLATFORM = os.environ["PRETENDED_PLATFORM"]
LINUX_ONLY = {
    "os": "sched_getaffinity pipe2",
    "resource": "prlimit",
    "select": "poll epoll",
    "socket": "SOCK_SEQPACKET",  # macOS has the name, but no such Unix socket.
    "ctypes": "CDLL",  # For prctl.
}
POSIX_ONLY = {
    "os": """fork register_at_fork killpg setpgid setsid getpgid getuid posix_spawn wait WNOHANG
        uname O_NOFOLLOW set_blocking getloadavg sysconf POSIX_SPAWN_OPEN POSIX_SPAWN_DUP2""",
    "signal": "SIGKILL SIGALRM SIGHUP SIGPIPE SIGUSR1 SIGUSR2 alarm setitimer pthread_kill",
    "select": "select",  # Windows selects only sockets.
    "selectors": "DefaultSelector",
    "socket": "AF_UNIX send_fds recv_fds",
    "faulthandler": "register",
}
MISSING_MODULES = ("fcntl", "resource", "pwd", "termios") if PLATFORM == "win32" else ()


class View(ModuleType):
    def __init__(self, module):
        tables = [LINUX_ONLY, POSIX_ONLY] if PLATFORM == "win32" else [LINUX_ONLY]
        hidden = " ".join(table.get(module.__name__, "") for table in tables).split()
        vars(self).update(real=module, hidden=hidden, **REPLACED.get(module.__name__, {}))

    def __getattr__(self, name):
        if name in self.hidden:
            raise AttributeError(f"{self.real.__name__}.{name} is not on {PLATFORM}")
        return getattr(self.real, name)

    def __setattr__(self, name, value):
        setattr(self.real, name, value)


def open_no_folder(path, *arguments):
    if PLATFORM == "win32" and os.path.isdir(path):  # noqa: PTH112
        raise PermissionError(13, "Permission denied")
    return os.open(path, *arguments)


def as_on_macos(process):
    """Give psutil's processes only the fields that they have on macOS."""
    memory, times = process.memory_info, process.cpu_times
    nothing = {"children_user": 0.0, "children_system": 0.0}
    process.status = lambda _: "running"
    process.memory_info = lambda own: SimpleNamespace(rss=memory(own).rss, vms=memory(own).vms)
    process.cpu_times = lambda own: times(own)._replace(**nothing)


def is_ours(names):
    return str(names.get("__name__")).split(".")[0] in ("gradspec", "refgrad")


def importing(name, globals=None, locals=None, fromlist=(), level=0):
    if not (globals and is_ours(globals)):
        return real_import(name, globals, locals, fromlist, level)
    if name in MISSING_MODULES:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    is_new = name not in sys.modules
    module = real_import(name, globals, locals, fromlist, level)
    if name == "psutil" and is_new and PLATFORM == "darwin":
        as_on_macos(module.Process)
    return View(module) if name in {*LINUX_ONLY, *POSIX_ONLY, *REPLACED} else module


def refuse_proc(event, arguments):
    """psutil may read /proc, since it has other ways on macOS. gradspec may not."""
    if event in ("open", "os.scandir", "pathlib.Path.glob") and str(arguments[0])[:6] == "/proc/":
        frame = sys._getframe(1)
        while frame.f_globals["__name__"].split(".")[0] in sys.stdlib_module_names and frame.f_back:
            frame = frame.f_back
        assert not is_ours(frame.f_globals), f"there is no {arguments[0]} on {PLATFORM}"


REPLACED = {"sys": {"platform": PLATFORM}, "os": {"open": open_no_folder}}
real_import, builtins.__import__ = builtins.__import__, importing
sys.addaudithook(refuse_proc)
