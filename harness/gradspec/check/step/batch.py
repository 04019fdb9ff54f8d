"""Tell whether a batch could show that the parts of a loss are weighted wrongly."""

import math
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gradspec.check.step.running.local import LocalRunner
from gradspec.check.subject import trees
from gradspec.recording.setup import Setup

_SAME_LOSS = 1e-6
_IGNORED = -100

MEAN_OF_MEANS = (
    "this batch cannot show a mean of means: its two halves weigh the same in the loss."
    " If real batches are padded or masked, pass one whose rows have different lengths"
)


def _tensors(runner: LocalRunner) -> list[Any]:
    framework = runner.call.framework
    leaves = trees.leaves(runner.call.batch, "", framework).values()
    return [x for x in leaves if framework.is_tensor(x) and len(x.shape)]


def has_tokens(runner: LocalRunner) -> bool:
    """Whether the batch has several labels in a row, as padded sequences do."""
    return any(len(x.shape) > 1 and not runner.call.framework.is_float(x) for x in _tensors(runner))


def _ignores_unevenly(runner: LocalRunner, rows: int) -> bool:
    """Whether the halves differ in their numbers of ignored labels, which saves running them."""
    framework = runner.call.framework
    labels = (x for x in _tensors(runner) if not framework.is_float(x) and x.shape[0] == rows)
    counts = ((framework.numpy(x) == _IGNORED).reshape(2, -1).sum(1) for x in labels)
    return any(first != second for first, second in counts)


def halves_weigh_the_same(runner: LocalRunner, setup: Setup, loss: float) -> bool:
    """Whether `loss`, which is that of `ref`, is the plain mean of its losses on the two halves."""
    call, counts = runner.call, Counter(int(x.shape[0]) for x in _tensors(runner))
    rows = counts.most_common(1)[0][0] if counts else 0
    if rows < 2 or rows % 2:
        return False

    def loss_of(part: slice) -> float:
        def cut(x: Any, _: str) -> Any:
            return x[part] if len(x.shape) and x.shape[0] == rows else x

        half = replace(call, batch=trees.mapped(call.batch, call.framework, cut))
        own = LocalRunner(half, runner.limits, has_group=False).run(setup)[0].loss
        return math.nan if own is None else float(own.sum())

    with suppress(Exception):  # Not every batch can be cut: a sparse tensor cannot.
        if _ignores_unevenly(runner, rows):
            return False
        halves = loss_of(slice(rows // 2)), loss_of(slice(rows // 2, None))
        # Equal halves would be a ref that does not read the batch.
        return halves[0] != halves[1] and math.isclose(sum(halves) / 2, loss, rel_tol=_SAME_LOSS)
    return False
