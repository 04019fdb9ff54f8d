"""The shrinker's passes on every op's own draws, with a fault that every case shows."""

import pytest

from gradspec.engine.shrink.shrinker import Shrinker
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import BATCH, fill
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import catalogued_ops, op_spec


class AlwaysFailing(Shrinker):
    def failures(self, case, sets, is_cut=False, is_new=True):
        self.budget -= 1
        yield 0, (case, self.failure)


def shrinks(spec, count):
    for number, drawn in enumerate(draw_structures(spec, "float32", 0, count)):
        if values := fill(drawn.structure, BATCH[0], (number, 0)):
            case = Case(drawn.structure, Mode(), values)
            shrinker = AlwaysFailing(None, case, Failure("gradient", "backward", "wrong"))
            while shrinker.budget > 0 and shrinker.reduce():
                pass
            yield case.values, shrinker.case.values


@pytest.mark.parametrize("op", catalogued_ops())
def test_no_pass_raises_or_makes_a_tensor_larger(op):
    pairs = list(shrinks(op_spec(op), 16 if op == "tensordot" else 1))
    assert pairs
    for before, after in pairs:
        assert all(after[x].size <= before[x].size for x in before if x in after and "g_" not in x)
