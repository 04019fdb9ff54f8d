"""The part of a check of a step that runs in each rank. Requests and answers go through files."""

import faulthandler
import os
import pickle
import signal
import sys
from pathlib import Path
from typing import Any, TextIO

from gradspec.check import frameworks
from gradspec.check.running.rank import pack
from gradspec.check.step.running.constants import apply_constants
from gradspec.check.step.running.failures import StepFailed, failure_from
from gradspec.check.step.running.local import StepCall, record
from gradspec.workers.exceptions import ErrorWithData

_loaded: list[StepCall] = []
_dump_files: list[TextIO] = []


def rank_file(folder: str, kind: str, rank: int) -> Path:
    return Path(folder) / f"{kind}-{rank}"


def _load(folder: str, rank: int) -> str | None:
    """Unpickle the step. If a module is missing, return its name."""
    with (Path(folder) / "request").open("rb") as file:
        name, settings, path, constants = pickle.load(file)
        sys.path[:] = dict.fromkeys([*path, *sys.path])
        framework, support = frameworks.load(name), frameworks.step_support(name)
        assert support
        framework.apply_settings(settings)
        try:
            function, model, batch, packed = pickle.load(file)
        except ModuleNotFoundError as error:
            if error.name:
                return error.name
            raise
    apply_constants(constants)
    model, batch = support.unpacked(model, batch, packed)
    _loaded[:] = [StepCall(framework, support, function, model, batch)]
    _dump_files[:] = [dump := rank_file(folder, "traceback", rank).open("w")]
    faulthandler.enable(dump)
    faulthandler.register(signal.SIGUSR2, dump)
    return None


def _run(folder: str, rank: int, shown_rank: int | None) -> None:
    def give_up(reason: str) -> None:
        rank_file(folder, "hang", rank).write_text(reason)
        faulthandler.dump_traceback(_dump_files[0])
        os._exit(1)

    with (Path(folder) / "request").open("rb") as file:
        setup, limits = pickle.load(file)
    recordings = record(_loaded[0], setup, limits, shown_rank, give_up)
    with rank_file(folder, "answer", rank).open("wb") as answer:
        pickle.dump(recordings, answer, pickle.HIGHEST_PROTOCOL)


def serve(verb: str, folder: str, processes: int) -> Any:
    rank = int(os.environ["GRADSPEC_RANK"])
    shown_rank = rank if processes > 1 else None
    try:
        if verb == "load":
            return _load(folder, rank)
        return _run(folder, rank, shown_rank)
    except StepFailed as failed:
        failure = failed
    except Exception as error:
        failure = failure_from(error, shown_rank)
        failure = StepFailed(
            f"could not be loaded: it {failure.what}", failure.traceback, shown_rank
        )
    # As an error and not a result, so that the caller stops waiting for the other ranks.
    raise ErrorWithData(pack(failure))
