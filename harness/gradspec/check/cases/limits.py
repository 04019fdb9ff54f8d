"""The range of values in an example tensor, which generated values stay within.

Outside it a function may fail an assertion, and on a GPU that ends the caller's process.
"""

from dataclasses import dataclass

import numpy as np

from gradspec.program.dtypes import Array


@dataclass(frozen=True)
class Limits:
    low: float = -np.inf
    high: float = np.inf

    @staticmethod
    def of_example(example: Array, may_touch: bool) -> "Limits":
        """Keep the example's sign if it has only one, and keep within ±1 if the example does.

        Without `may_touch`, a limit that some element equals is dropped: a weight that starts as
        ones or zeros moves past them in training.
        """
        numbers = example[np.isfinite(example)]
        if not numbers.size:
            return Limits()
        least, most = float(numbers.min()), float(numbers.max())
        outer = 1.0 if max(-least, most) <= 1 else np.inf
        low = 0.0 if least >= 0 else -outer
        high = 0.0 if least < 0 and most <= 0 else outer
        if may_touch:
            return Limits(low, high)
        return Limits(-np.inf if least == low else low, np.inf if most == high else high)

    def satisfied_by(self, x: Array) -> "Limits":
        """Drop any limit that `x` exceeds, as a matrix may after it was made definite."""
        numbers = x[np.isfinite(x)]
        return Limits(
            self.low if np.all(numbers >= self.low) else -np.inf,
            self.high if np.all(numbers <= self.high) else np.inf,
        )

    def clip(self, x: Array) -> Array:
        return np.where(np.isfinite(x), np.clip(x, self.low, self.high), x)

    def room(self, x: Array) -> Array:
        """Return each element's distance to its nearer limit."""
        return np.asarray(np.fmin(x - self.low, self.high - x))

    def inward(self, x: Array) -> Array:
        """Return for each element the sign of a step away from its nearer limit."""
        return np.where(x - self.low <= self.high - x, 1.0, -1.0)
