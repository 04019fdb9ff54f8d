"""Ask for the gradients of only some inputs. A backward kernel has a code path for each subset.

The other inputs are either frozen, or they require a gradient that the backward pass is not asked
for. A framework learns of the first in the forward pass, and of the second only afterwards.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from gradspec.generate.extras.dtypes import unless_compiled
from gradspec.generate.extras.neighbours import float_outputs
from gradspec.generate.extras.request import Extra, Request, Source
from gradspec.generate.instances import DrawOptions
from gradspec.generate.plans import draw_split_plan
from gradspec.program.case import Structure
from gradspec.program.ir import Program
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.lowering import flatten

FROZEN, UNASKED = "frozen inputs", "unasked gradients"
_MOST_FOR_EVERY_SUBSET = 4


def subset_extras(source: Source) -> Iterator[tuple[Extra, int]]:
    """Yield both extras for each subset of an op's inputs, with a number that seeds the draw.

    An op with many inputs gets each of them alone, and each of them left out.
    """
    spec = source.spec
    inputs = spec.body.inputs.items()
    names = [name for name, x in inputs if x.differentiable and name not in source.pinned]
    sizes = range(1, len(names))
    if len(names) > _MOST_FOR_EVERY_SUBSET:
        sizes = range(1, len(names), len(names) - 2) if spec.op else range(0)
    subsets = (subset for size in sizes for subset in combinations(names, size))
    for number, subset in enumerate(subsets):
        yield Extra(FROZEN, partial(_of_subset, subset, False)), number
        yield Extra(UNASKED, partial(_of_subset, subset, True), unless_compiled), number


def _of_subset(subset: Collection[str], others_require: bool, request: Request) -> Structure:
    instance = request.instance(options=DrawOptions(has_every_input=True))
    given = [flatten(instance.inputs[name]) for name in subset]
    if not all(given):
        request.refuse("an input of the subset is absent")
    asked = [x.name for tensors in given for x in tensors]
    return _structure(request, instance.program, asked, others_require, Usage())


def _random(others_require: bool, request: Request) -> Structure:
    choose = request.choose
    program = request.instance(options=DrawOptions(has_every_input=True)).program
    names = [x.name for x in program.inputs if x.differentiated]
    if len(names) < 2:
        request.refuse("there is only one gradient")
    is_twice = request.repetition and choose.chance(60)
    usage = Usage(Derivative.REVERSE_TWICE, interface="tape") if is_twice else Usage()
    asked = choose.shuffled(names)[: choose.integer(1, len(names) - 1)]
    return _structure(request, program, asked, others_require, usage)


def _structure(
    request: Request, program: Program, asked: Collection[str], others_require: bool, usage: Usage
) -> Structure:
    others = tuple(x.name for x in program.inputs if x.differentiated and x.name not in asked)
    used = tuple(name for name in float_outputs(program) if name in program.downstream(asked))
    if not (others and used):
        request.refuse("these inputs are all there are, or no output depends on them")
    inputs = tuple(replace(x, differentiated=x.name in asked) for x in program.inputs)
    program = replace(program, inputs=inputs)
    plan = draw_split_plan(program, request.choose)
    usage = replace(usage, unasked=others if others_require else ())
    return Structure(program, request.dtype, used, plan, usage)


EXTRAS = (
    Extra(UNASKED, partial(_random, True), unless_compiled),
    Extra(FROZEN, partial(_random, False), unless_compiled),
)
