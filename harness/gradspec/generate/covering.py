"""Choose structures that cover a spec's options and sizes, where random draws would miss some.

Drawing an instance costs far less than judging it. So many are drawn, and the next one to run is
always the one with the most features that are not covered yet.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle, islice, zip_longest
from math import prod
from typing import Any

from gradspec.generate.chooser import Chooser, derive_seed, draw
from gradspec.generate.features import Features, features_of, longest
from gradspec.generate.instances import DrawOptions, draw_arguments
from gradspec.generate.kinds import Kind, as_kind
from gradspec.generate.rare import rare_instances
from gradspec.generate.structures import Drawn
from gradspec.program.interpreter.programs import is_affordable
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Arguments, Instance, lower
from gradspec.spec.place import SpecError

_MAX_CANDIDATES = 400
_MAX_REPEATS = 60
"""Drawing stops after this many candidates in a row that have no new feature."""
_LONG_EVERY = 3
_LONG_SIZES = (33, 1027, 64, 131, 17, 259, 35, 515, 32, 65, 1024, 47, 256)
_PLAIN_FIRST = 16
_PLAIN_PER_RARE = 4
_LONGEST_FOR_OTHER_KINDS = 131
"""The truth of a second or forward derivative costs several times that of a gradient."""
_MAX_INPUTS_ALONE = 4
_OTHER_KINDS = (
    *(Kind.SECOND_ORDER, Kind.FORWARD, Kind.RESULT_UPDATED, Kind.ARGUMENT_OVERWRITTEN),
    *(Kind.FIRST_WITHOUT_GRADIENTS, Kind.OUTPUT_UNUSED, Kind.FORWARD_TWICE),
    *(Kind.SECOND_ORDER, Kind.FORWARD, Kind.SECOND_ORDER, Kind.FORWARD),
)

_Use = tuple[Instance, Kind, Sequence[str]]
"""An instance, the kind of structure to make of it, and the inputs to differentiate."""


@dataclass
class _Candidate:
    spec: Spec
    arguments: Arguments
    features: Features

    @cached_property
    def instance(self) -> Instance | None:
        """None if the arguments do not fit. Tracing is slow, and most candidates never need it."""
        try:
            return lower(self.spec, self.arguments.settings, self.arguments.inputs)
        except SpecError:
            return None


@dataclass
class Covering:
    """The covering structures of an op or a program spec. They depend only on the arguments."""

    spec: Spec
    seed: int
    pinned: Mapping[str, Any]

    def structures(self, dtype: str) -> Iterator[Drawn]:
        """Yield the most useful structures first, until everything is covered."""
        for position, use in enumerate(self.uses()):
            with suppress(SpecError):
                build = partial(self.structure, use, position, dtype)
                yield draw(build, self.seed_of(dtype, position))

    def structure(self, use: _Use, position: int, dtype: str, choose: Chooser) -> Drawn:
        instance, kind, wanted = use
        structure = as_kind(kind, position, self.spec, instance, dtype, choose, wanted)
        return Drawn(instance, structure, choose.integer(0, 2**32), kind, is_covering=True)

    def seed_of(self, purpose: str, number: int) -> int:
        return derive_seed("covering", self.seed, self.spec.seed_name, purpose, number)

    def uses(self) -> Iterator[_Use]:
        """Yield plain gradients first, since a backend may not support the other kinds."""
        plain = ((x, Kind.PLAIN, _differentiable(x)) for x in self.instances())
        rare = self.rare_uses()
        for count, use in enumerate(islice(plain, _PLAIN_FIRST), 1):
            yield use
            # A compiled mode runs only the first few, and compilers often miss degenerate input.
            yield from islice(rare, int(count % _PLAIN_PER_RARE == 0))
        for pair in zip_longest(self.other_uses(), plain, rare):
            yield from filter(None, pair)

    def other_uses(self) -> Iterator[_Use]:
        first = islice(self.instances(), _PLAIN_FIRST)
        small = [x for x in first if longest(x) <= _LONGEST_FOR_OTHER_KINDS and _elements(x)]
        # A backward that is told which gradients are needed has a code path for each input.
        fullest = max(small, key=lambda x: len(_differentiable(x)), default=None)
        if fullest and _differentiable(fullest)[1:]:
            alone = _differentiable(fullest)[:_MAX_INPUTS_ALONE]
            yield from ((fullest, Kind.PLAIN, [name]) for name in alone)
            yield from ((fullest, kind, ()) for kind in (Kind.PYTHON_NUMBER, Kind.TENSOR_TWICE))
        turns = {kind: cycle(small) for kind in _OTHER_KINDS}
        yield from ((next(turns[kind]), kind, ()) for kind in _OTHER_KINDS if small)

    def rare_uses(self) -> Iterator[_Use]:
        """Yield each entry under `rarely` for a gradient, and then for one other derivative."""
        for turn, kinds in enumerate(([Kind.PLAIN], [Kind.SECOND_ORDER, Kind.FORWARD])):
            drawn = rare_instances(self.spec, self.pinned, self.seed_of("rare", turn))
            for x, kind in zip(drawn, cycle(kinds)):
                assert isinstance(x, Instance)
                yield x, kind, _differentiable(x)

    def instances(self) -> Iterator[Instance]:
        left = [(candidate, candidate.features) for candidate in self.candidates]
        while left := [pair for pair in left if pair[1]]:
            best, new = max(left, key=lambda pair: sum(pair[1].values()))
            if not best.instance:
                left = [pair for pair in left if pair[0] is not best]
            elif not is_affordable(best.instance.program):
                left = [x for x in left if _elements(x[0].arguments) < _elements(best.arguments)]
            else:
                yield best.instance
                left = [(x, {k: w for k, w in own.items() if k not in new}) for x, own in left]

    @cached_property
    def candidates(self) -> list[_Candidate]:
        sizes = cycle(_LONG_SIZES)
        found, seen, last_new = [], set[object](), 0
        for number in range(_MAX_CANDIDATES):
            if number - last_new > _MAX_REPEATS:
                break
            is_long = number % _LONG_EVERY == 0
            options = DrawOptions(is_long=True, long_size=next(sizes)) if is_long else DrawOptions()
            with suppress(SpecError):
                build = partial(draw_arguments, self.spec, pinned=self.pinned, options=options)
                arguments = draw(build, self.seed_of("instances", number))
                candidate = _Candidate(self.spec, arguments, features_of(self.spec, arguments))
                found.append(candidate)
                if not seen.issuperset(candidate.features) and candidate.instance:
                    last_new = number
                    seen.update(candidate.features)
        return found


def _differentiable(instance: Instance) -> list[str]:
    return [x.name for x in instance.program.inputs if x.differentiated]


def _elements(arguments: Arguments) -> int:
    return sum(prod(x.shape) for x in arguments.tensors)
