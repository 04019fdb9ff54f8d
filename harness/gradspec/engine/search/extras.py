"""Choose the extras that each cell of a task runs."""

from collections.abc import Iterator, Sequence

from gradspec.engine.tasks import Task
from gradspec.generate.chooser import derive_seed
from gradspec.generate.extras import schedule
from gradspec.generate.extras.request import Extra, Source
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mode


def planned_extras(
    task: Task, source: Source, modes: Sequence[Mode], dtype: str
) -> dict[tuple[Extra, int], list[Mode]]:
    """Return the modes that run each extra in this dtype, by the extra and its repetition.

    The faults that extras look for seldom depend on the dtype, so each runs in only one.
    """
    planned: dict[tuple[Extra, int], list[Mode]] = {}
    for mode in modes:
        dtypes = [own for own, selected in task.modes.items() if mode in selected]
        for extra, repetition in schedule(source, mode, task.extras.get(mode, 0)):
            turns = [*_turns([own for own in dtypes if own in extra.dtypes], repetition)]
            turn = derive_seed(extra.name, source.spec.seed_name) + source.seed + repetition
            if turns and turns[turn % len(turns)] == dtype:
                planned.setdefault((extra, repetition), []).append(mode)
    return planned


def _turns(dtypes: Sequence[str], repetition: int) -> Iterator[str]:
    """Use half precision only in repetitions: its band is too wide for a stack of derivatives."""
    wide = [dtype for dtype in dtypes if not FORMATS[dtype].is_half]
    yield from wide
    yield from dtypes if repetition or not wide else ()
