"""Follow the random ops of a step, and replace their results with constants if that is asked for.

The constants are those of the other frameworks, so that a port can be compared too.
"""

import uuid
from collections.abc import Hashable, Iterator, Sequence
from statistics import NormalDist

from gradspec.backends.jax.check.step.jaxprs import is_backward
from gradspec.backends.jax.check.step.rewriting import Edit, Watched
from gradspec.backends.jax.check.step.survey import Site
from gradspec.backends.private import require
from gradspec.recording.support import BadStep

_UNIFORM = 0.51
"""Above the rate of nearly any dropout, so that `uniform() > rate` keeps everything too."""
_QUANTILES = {"_bernoulli": 0.25, "_normal": NormalDist().cdf(0.5)}
"""By the name of JAX's function. A mask is true if that is at all likely, and noise is not 0."""
_REJECTING = ("_poisson", "_binomial")
"""These draw until a number is accepted, which a constant may never be."""


class RandomOps:
    def __init__(self) -> None:
        self.draws: dict[Hashable, None] = {}
        self.redrew = False
        self._keys: dict[Hashable, set[bytes]] = {}
        """The keys from which the forward passes drew, by op and shape."""

    def note(self, sites: Sequence[Site], watched: Watched) -> None:
        """`watched` has the key of each draw."""
        for site in sites:
            kind = site.kind, site.params.get("shape"), site.params.get("bit_width")
            keys = [values[0].tobytes() for values in watched.get(site.path, ())]
            if is_backward(site.scope) and kind in self._keys:
                self.redrew |= not self._keys[kind].issuperset(keys)
                continue
            self._keys.setdefault(kind, set()).update(keys)
            self.draws |= {(*kind, x): None for x in (sorted(keys) if site.is_per_device else keys)}
            # With float32 in place of half precision, the same key gives other numbers.
            if site.params.get("bit_width", 32) < 32 or site.kind == "rng_uniform":
                self.draws[uuid.uuid4()] = None

    def fixed(self, sites: Sequence[Site]) -> Iterator[Edit]:
        require("jax", "constant draws")
        for site in sites:
            functions = site.scope.split("/")
            if site.kind.startswith("rng_") or set(_REJECTING) & set(functions):
                raise BadStep(
                    "step and ref draw different random numbers, which gradspec could not replace;"
                    " draw them outside and pass them in the batch"
                )
            # With a constant in its place, a wrong mask in the backward pass would do no harm.
            if not (self.redrew and is_backward(site.scope)):
                quantile = next((_QUANTILES[x] for x in functions if x in _QUANTILES), _UNIFORM)
                yield Edit(site.path, "fix", quantile)
