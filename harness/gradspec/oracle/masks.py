"""The truth of a case with -inf among its inputs: the limit as those elements fall.

The limit must not depend on how fast each element falls. So the reference runs on several finite
stand-ins and on -inf itself, and only the elements on which all those runs agree are judged.
"""

from collections.abc import Mapping

import numpy as np

from gradspec.oracle.noise import Simulation
from gradspec.program.dtypes import Array, widened
from gradspec.program.masks import maskable_inputs
from gradspec.program.script import Runnable
from refgrad.graph import Graph

_MASK = np.array(-np.inf)
_NEAR = 1000
"""Its exponential is 0 in float64, and a few of it still fit in float16."""
_FAR = 1e12
_RELATIVE, _ABSOLUTE = 1e-9, 1e-13


class Masks:
    """The masked elements of some sets of values. The first axis of each input is the set."""

    def __init__(self, runnable: Runnable, inputs: Mapping[str, Array]) -> None:
        self.runnable, self.inputs = runnable, inputs
        # A spec that lists -inf in a domain means the plain arithmetic of infinities.
        floats = (x for x in runnable.eager.inputs if x.kind == "float")
        found = {x.name: inputs[x.name] == -np.inf for x in floats if not x.domain.holds(_MASK)}
        self.places = {name: mask for name, mask in found.items() if mask.any()}
        self.is_masked = self._sets_with(self.places)

    def _sets_with(self, places: Mapping[str, Array]) -> Array:
        count = len(next(iter(self.inputs.values())))
        own = (mask.reshape(count, -1).any(1) for mask in places.values())
        return np.asarray(np.any([np.zeros(count, bool), *own], 0))

    @property
    def is_misplaced(self) -> Array:
        """For each set, whether a mask can reach an op that takes none."""
        allowed = {x.name for x in maskable_inputs(self.runnable)} if self.places else set()
        return self._sets_with({k: x for k, x in self.places.items() if k not in allowed})

    def stand_ins(self, size: float = _NEAR, slope: int = 1) -> list[Array]:
        """Return finite inputs. A `slope` of -1 reverses the masks' order, and 0 ties them."""
        rng, inputs = np.random.default_rng(0), []
        for name, x in self.inputs.items():
            # Every input draws, so that a set's stand-ins do not depend on the rest of its batch.
            rates = 2 + slope * rng.uniform(-1, 1, x.shape[1:]) if self.places else 0
            mask = self.places.get(name)
            inputs.append(x if mask is None else np.where(mask, -size * rates, x))
        return inputs

    def limits(self, graph: Graph) -> tuple[list[Array], Array]:
        """Return for each output a mask of the elements that have no finite limit.

        Also return for each set whether it is undefined, as a softmax over nothing but masks is.
        """
        chosen, count = self.is_masked, int(self.is_masked.sum())

        def run(inputs: list[Array]) -> list[Array]:
            exact = Simulation(self.runnable.format, count, forced={})
            return [widened(x[0]) for x in exact.run(graph, [x[chosen] for x in inputs])]

        finite = [self.stand_ins(), self.stand_ins(_FAR, -1), self.stand_ins(_FAR, 0)]
        runs = [run(inputs) for inputs in (list(self.inputs.values()), *finite)]
        unsettled, undefined = [], np.zeros(len(chosen), bool)
        for infinite, *others in zip(*runs, strict=True):
            agree = np.isclose(others, infinite, _RELATIVE, _ABSOLUTE).all(0)
            unsettled.append(np.zeros((len(chosen), *infinite.shape[1:]), bool))
            unsettled[-1][chosen] = ~agree
            undefined[chosen] |= ~(infinite < np.inf).reshape(count, -1).all(1)
        return unsettled, undefined
