"""Shrink a case with several calls: drop calls and differences, and shrink each call's program."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gradspec.engine.shrink.candidate import Candidate
from gradspec.program.calls import (
    as_one,
    called_as,
    difference,
    each_call,
    outline,
    values_of_all,
    values_of_call,
)
from gradspec.program.case import Case, Structure, Values
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.usage import OtherCall

Propose = Callable[[Case], Iterator[Candidate]]


def fewer_calls(case: Case) -> Iterator[Candidate]:
    """Yield each call alone first, since that tells whether the others matter at all."""
    structure, usage = case.structure, case.usage
    if not usage.calls:
        return
    calls = each_call(structure)
    places = range(len(calls))
    subsets = [*zip(reversed(places)), *(places[:n] for n in places[2:][::-1])]
    for kept in [*subsets, *([k for k in places if k != n] for n in places)]:
        fewer = as_one([calls[index] for index in kept], usage.forwards_first)
        yield Candidate(fewer, [partial(_of_calls, kept)])
    if usage.forwards_first:
        yield Candidate(as_one(calls))
    for plainer in _plainer_calls(usage.calls):
        changed = tuple(map(plainer, usage.calls))
        if changed != usage.calls:
            again = as_one(
                [calls[0], *(called_as(calls[0], x) for x in changed)], usage.forwards_first
            )
            pairs = enumerate(zip(usage.calls, changed, strict=True), 1)
            kept = [0, *(n if old.shapes == new.shapes else 0 for n, (old, new) in pairs)]
            yield Candidate(again, [partial(_of_calls, kept)])


def _of_calls(kept: Sequence[int], values: Values) -> Values:
    return values_of_all([values_of_call(values, index) for index in kept])


def _plainer_calls(calls: Sequence[OtherCall]) -> Iterator[Callable[[OtherCall], OtherCall]]:
    """Yield functions that each remove one difference from a call."""

    def keeping(call: OtherCall, keeps: Callable[[str, str, object], bool]) -> OtherCall:
        items = call.numbers.items()
        numbers = {op: {k: v for k, v in own.items() if keeps(op, k, v)} for op, own in items}
        return replace(call, numbers={op: own for op, own in numbers.items() if own})

    def without_sizes(call: OtherCall) -> OtherCall:
        if not call.shapes:
            return call
        # An integer, as in the shape for `reshape`, may follow from the sizes.
        return replace(keeping(call, lambda _, __, v: type(v) is float), shapes={}, domains={})

    def without_number(place: tuple[str, str], call: OtherCall) -> OtherCall:
        return keeping(call, lambda op, name, _: (op, name) != place)

    yield without_sizes
    yield lambda call: replace(call, batch_sizes=())
    yield lambda call: replace(call, strides=None)
    yield lambda call: replace(call, differentiated=None)
    yield lambda call: replace(call, numbers={})
    places = ((op, name) for call in calls for op, own in call.numbers.items() for name in own)
    yield from (partial(without_number, place) for place in dict.fromkeys(places))


def in_every_call(propose: Propose, case: Case) -> Iterator[Candidate]:
    """Let a pass that knows only single calls make the same change to all that allow it."""
    if not case.usage.calls:
        yield from propose(case)
        return
    calls = each_call(case.structure)
    groups: dict[str, dict[int, Candidate]] = {}
    for index, call in enumerate(calls):
        for candidate in propose(Case(call, case.mode, values_of_call(case.values, index))):
            assert isinstance(candidate.runnable, Structure)
            groups.setdefault(_change(call, candidate.runnable), {}).setdefault(index, candidate)
    for group in groups.values():
        with suppress(*SHAPE_ERRORS):
            yield _joined(calls, group, case.usage.forwards_first)


def _change(old: Structure, new: Structure) -> str:
    """Return a key that is the same for the same change to another call."""
    if outline(new) != outline(old):
        return repr(outline(new))
    change = difference(old, new)
    # Calls that had the same shapes must keep the same, or shrinking would add a difference.
    return repr((change, [x.shape for x in old.program.inputs] if change.shapes else ()))


def _joined(
    calls: Sequence[Structure], group: Mapping[int, Candidate], forwards_first: bool
) -> Candidate:
    parts = [group.get(index, Candidate(call)) for index, call in enumerate(calls)]

    def convert(way: int, values: Values) -> Values:
        converters = (part.converters[way % len(part.converters)] for part in parts)
        return values_of_all([own(values_of_call(values, n)) for n, own in enumerate(converters)])

    structures = [part.runnable for part in parts if isinstance(part.runnable, Structure)]
    ways = range(max(len(part.converters) for part in parts))
    is_cut = any(part.is_cut for part in parts)
    return Candidate(
        as_one(structures, forwards_first), [partial(convert, n) for n in ways], is_cut
    )
