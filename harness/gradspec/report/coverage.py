"""The keys of results.json from which coverage is drafted, and in which its loss is told."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from gradspec.engine.events import TaskFinished


def feature_rows(tasks: Sequence[TaskFinished]) -> list[dict[str, Any]]:
    return [
        {"spec": task.spec, "backend": task.backend, "mode": mode}
        | {key: list(names) for key, names in asdict(own).items() if names}
        for task in tasks
        for mode, own in task.features.items()
    ]


def loss_rows(tasks: Sequence[TaskFinished]) -> list[dict[str, Any]]:
    return [
        {"backend": task.backend, "reason": loss.reason}
        | {key: text for key, text in asdict(loss.check).items() if text}
        for task in tasks
        for loss in task.lost
    ]
