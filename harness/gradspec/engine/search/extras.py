"""Choose the extras that each cell of a task runs."""

from collections.abc import Iterator, Sequence

from gradspec.engine.tasks import Task
from gradspec.generate.chooser import derive_seed
from gradspec.generate.extras import extras_of, operands, schedule, views
from gradspec.generate.extras.request import Extra, Source
from gradspec.generate.extras.sizes import quickened
from gradspec.generate.extras.subsets import subset_extras
from gradspec.program.dtypes import format_of, is_complex_dtype
from gradspec.program.modes import Mode
from refgrad.ops.facts import FACTS

_SUBSETS_IF_SLOW = 3
_SHARE_OF_COMPLEX = 3


def planned_extras(
    task: Task, source: Source, modes: Sequence[Mode], dtype: str
) -> dict[tuple[Extra, int], list[Mode]]:
    """Return the modes that run each extra in this dtype, by the extra and its repetition.

    The faults that extras look for seldom depend on the dtype, so each runs in only one.
    """
    planned: dict[tuple[Extra, int], list[Mode]] = {}
    subsets = list(subset_extras(source))
    for mode in modes:
        ran = [own for own, selected in task.modes.items() if mode in selected]
        dtypes = [own for own in ran if is_complex_dtype(own) == is_complex_dtype(dtype)]
        count = task.extras.get(mode, 0)
        scheduled = list(schedule(source, mode, count))
        if is_complex_dtype(dtype) and count:
            scheduled = _for_complex(task, source, mode, scheduled, is_alone=dtypes == ran)
        for extra, repetition in (*scheduled, *_subsets(task, source, mode, subsets)):
            # A subset's number is no repetition: this is the only draw of that subset.
            is_repeated = repetition > 1 and (extra, repetition) not in subsets
            turns = [*_turns([own for own in dtypes if own in extra.dtypes], is_repeated)]
            turn = derive_seed(extra.name, source.spec.seed_name) + source.seed + repetition
            if turns and turns[turn % len(turns)] == dtype:
                sized = extra if task.profile.extra_rounds or source.extras else quickened(extra)
                planned.setdefault((sized, repetition), []).append(mode)
    return planned


def _for_complex(
    task: Task, source: Source, mode: Mode, usual: Sequence[tuple[Extra, int]], is_alone: bool
) -> list[tuple[Extra, int]]:
    """Always take the extras that convert to complex numbers. Beside real ones, take few others."""
    selected = extras_of(mode, source.extras)
    is_cheap = task.target.cost(mode) == 1 and not task.target.repeats_the_truth
    # An op such as view_as_real computes nothing, and can go wrong only in how it shares memory.
    is_a_view = bool(source.spec.op and FACTS[source.spec.op].reinterprets)
    always = (*operands.EXTRAS, *([views.IN_PLACE_FORM] if is_a_view else []))
    own = [(x, 0) for x in always if x in selected and (is_cheap or not mode.parts)]
    if not (is_alone or source.extras):
        is_slow = task.target.compiles_graphs_slowly(mode)
        usual = [] if is_slow else usual[: len(usual) // _SHARE_OF_COMPLEX]
    return list(dict.fromkeys([*own, *usual]))


def _subsets(
    task: Task, source: Source, mode: Mode, every: Sequence[tuple[Extra, int]]
) -> list[tuple[Extra, int]]:
    """Cover the subsets of the inputs, unless the run takes only a few extras in rotation."""
    if mode not in task.extras or not (task.profile.extra_rounds or source.extras):
        return []
    selected = {extra.name for extra in extras_of(Mode(), source.extras)}
    subsets = [x for x in every if x[0].suits(mode) and x[0].name in selected]
    if not task.target.compiles_graphs_slowly(mode):
        return subsets
    turn = source.seed * _SUBSETS_IF_SLOW % max(len(subsets), 1)
    return [*subsets[turn:], *subsets[:turn]][:_SUBSETS_IF_SLOW]


def _turns(dtypes: Sequence[str], is_repeated: bool) -> Iterator[str]:
    """Keep half precision from the first two draws: its band is too wide for most stacks."""
    wide = [dtype for dtype in dtypes if not format_of(dtype).is_half]
    yield from wide
    yield from dtypes if is_repeated or not wide else ()
