"""Adapters that claim a mode and do not run it. Their numbers are right."""

from gradspec.backends.reference import Reference
from one_page import Tiny


class AlwaysCompiling(Tiny):
    def static(self, fn):
        return fn

    def is_compiling(self):
        return True


class CompilingDuringTheCall(Tiny):
    depth = 0

    def static(self, fn):
        def call(*inputs):
            self.depth += 1
            try:
                return fn(*inputs)
            finally:
                self.depth -= 1

        return call

    def is_compiling(self):
        return self.depth > 0


class TracesAndAlwaysCompiling(Reference):
    name = "traces"

    def is_compiling(self):
        return True


class TwiceInForward(Tiny):
    def recompute(self, fn):
        return lambda *inputs: (fn(*inputs), fn(*inputs))[1]


class HalvesEveryShape(Tiny):
    def distribute(self, tensor, axis):
        return tensor

    def local_shapes(self, tensor):
        return [[size // 2 for size in tensor.value.shape]] * 2
