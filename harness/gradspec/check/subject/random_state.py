"""Seed every generator that a function may use, and restore the caller's random state."""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from gradspec.backends.framework import Framework
from gradspec.check.subject import keras_layers


class RandomGenerators:
    """The global generators of Python, NumPy and the framework, and those that `fn` holds."""

    def __init__(self, framework: Framework, private: Sequence[Any]) -> None:
        self.framework = framework
        self.all = [random, np.random, *map(framework.seedable, private)]
        if keras_layers.backend() == framework.name:
            self.all.append(keras_layers.GlobalSeed())

    def seed(self, seed: int, with_the_framework: bool = True) -> None:
        if with_the_framework:
            self.framework.seed(seed)
        for n, generator in enumerate(self.all, seed + 1):
            if isinstance(generator, np.random.Generator):
                generator.bit_generator.state = type(generator.bit_generator)(n).state
            elif self.framework.is_generator(generator):
                generator.manual_seed(n)
            else:
                generator.seed(n)

    @contextmanager
    def preserved(self) -> Iterator[None]:
        with ExitStack() as stack:
            for generator in self.all:
                if isinstance(generator, np.random.Generator):
                    bits = generator.bit_generator
                    stack.callback(setattr, bits, "state", bits.state)
                elif hasattr(generator, "getstate"):
                    stack.callback(generator.setstate, generator.getstate())
                else:
                    stack.callback(generator.set_state, generator.get_state())
            stack.enter_context(self.framework.state_preserved())
            yield
