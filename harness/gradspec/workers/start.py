"""Start workers and run their prelude."""

from gradspec.errors import CannotRun
from gradspec.workers.folders import runnable_here
from gradspec.workers.launch import START_TIMEOUT
from gradspec.workers.memory import memory_limit
from gradspec.workers.processes import WorkerLost, Workers


def start_workers(
    prelude: str, count: int, preloaded: str | None = None, python: str | None = None
) -> Workers:
    limit, workers = memory_limit(), Workers(count, preloaded, python)
    try:
        workers.send({"prelude": runnable_here(prelude)})
        replies = workers.receive(START_TIMEOUT, limit)
        errors = [reply["error"] for reply in replies if "error" in reply]
        cause = f"{errors[0]['type']}: {errors[0]['message']}" if errors else None
    except WorkerLost as lost:
        cause = f"{lost}\n{lost.log}"
    except BaseException:
        workers.end()
        raise
    if cause:
        workers.end()
        raise CannotRun(f"it could not be loaded: {cause}")
    return workers
