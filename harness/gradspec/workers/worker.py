"""The worker process, which runs generated source and depends on no framework.

The first request is a prelude, whose names stay defined. Each later request is a body that defines
`run`, with argument sets to call it on. Each call gets a reply. The first error ends the request.

A prelude may come with a probe: statements that raise once the device has stopped working. They run
after every call, because kernels run asynchronously, and a later call would otherwise be blamed.
"""

import dis
import faulthandler
import gc
import os
import sys
import traceback
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any

from gradspec.errors import Unsupported
from gradspec.garbage import collect_seldom
from gradspec.workers import wire
from gradspec.workers.exceptions import ErrorWithData, RemoteError
from gradspec.workers.orphans import die_with

_KEPT = 4
"""How many generated modules stay loaded."""
_LOOKUPS = ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_NAME", "IMPORT_FROM")


class _Executor:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.numbers = count()
        self.shared: dict[str, Any] = {}
        self.load = lru_cache(maxsize=_KEPT)(self._load)
        self.loaded: list[str] = []
        self.probe: CodeType | None = None

    def execute(self, source: str) -> ModuleType:
        """Run source as a new module, which starts with the names of the prelude."""
        # Some compilers read the source from disk, and some remember a function by its file.
        path = self.folder / f"case_{os.getpid()}_{next(self.numbers)}.py"
        path.write_text(source, "utf-8")
        module = ModuleType(path.stem)
        vars(module).update(self.shared, __name__=path.stem)
        # Dynamo imports a function's module by name, to read its globals.
        sys.modules[path.stem] = module
        exec(compile(source, path, "exec"), vars(module))
        return module

    def _load(self, body: str) -> Any:
        module = self.execute(body)
        self.loaded.append(module.__name__)
        if len(self.loaded) > _KEPT:
            del sys.modules[self.loaded.pop(0)]
        return module.run

    def replies(self, request: dict[str, Any]) -> Iterator[bytes]:
        reply: dict[str, Any] = {}
        try:
            if "prelude" in request:
                self.shared = vars(self.execute(request["prelude"]))
                self.probe = request["probe"] and compile(request["probe"], "<probe>", "exec")
                gc.freeze()  # Else every full collection walks through the whole framework.
                yield wire.encode({"result": {}})
                return
            if request["fresh"]:
                self.load.cache_clear()
            for values in request["sets"]:
                result = self.load(request["body"])(**values)
                yield wire.encode({"result": result} | self.probed())
        except Exception as error:
            reply["error"] = vars(self.described(error))
        if reply:  # Outside the handler, whose traceback holds the memory of the call's tensors.
            yield wire.encode(reply | self.probed())

    def probed(self) -> dict[str, str]:
        """Return what to add to a reply if the device has stopped working."""
        try:
            if self.probe:
                exec(self.probe, dict(self.shared))
        except Unsupported:
            pass
        except Exception as error:
            return {"device fault": f"{type(error).__name__}: {error}"}
        return {}

    def described(self, error: Exception) -> RemoteError:
        frames = traceback.extract_tb(error.__traceback__)
        last = generated = error.__traceback__
        assert last and generated
        while last.tb_next:
            last = last.tb_next
            is_generated = Path(last.tb_frame.f_code.co_filename).parent == self.folder
            generated = last if is_generated else generated
        innermost = last.tb_frame
        file = Path(innermost.f_code.co_filename)
        return RemoteError(
            type(error).__name__,
            str(error),
            raised_in=f"{innermost.f_code.co_name} of {file.name}",
            module=innermost.f_globals.get("__name__"),
            in_generated_source=file.parent == self.folder,
            lines=[x.line or "" for x in frames if Path(x.filename).parent == self.folder],
            is_unsupported=isinstance(error, Unsupported),
            data=error.data if isinstance(error, ErrorWithData) else None,
            is_native="CALL" in _instruction(last),
            is_from_lookup=_instruction(generated) in _LOOKUPS,
            missing=_missing_from_a_module(error),
        )


def _instruction(place: TracebackType) -> str:
    return dis.opname[place.tb_frame.f_code.co_code[place.tb_lasti]]


def _missing_from_a_module(error: Exception) -> str:
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return f"{error.obj.__name__}.{error.name}"
    return ""


def serve(parent: int, folder: str) -> None:
    die_with(parent)
    os.environ["GRADSPEC_FOLDER"] = folder
    faulthandler.enable()
    # Keep the framework off our pipes: its stdout goes to the log, and its stdin is empty.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def read(size: int) -> bytes:
        if len(data := requests.read(size)) < size:
            os._exit(0)
        return data

    executor = _Executor(Path(folder))
    while True:
        for reply in executor.replies(wire.decode(read)):
            replies.write(reply)
            replies.flush()


if __name__ == "__main__":
    collect_seldom()
    serve(int(sys.argv[1]), sys.argv[2])
