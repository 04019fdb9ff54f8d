"""Collect the steps of a module as variants."""

from variants import Variant
from variants.torch_steps.model import arguments, plain


class Table(list):
    """Its methods are decorators, which add a step and leave it as it is."""

    def right(self, ref=plain, ranks=1, arguments=arguments):
        return self._adder(ref=ref, arguments=arguments, is_right=True, ranks=ranks)

    def wrong(self, says, layer=None, ref=plain, ranks=1, arguments=arguments):
        return self._adder(
            ref=ref, arguments=arguments, is_right=False, ranks=ranks, layer=layer, says=says
        )

    def _adder(self, **fields):
        def add(step):
            self.append(Variant(step, **fields))
            return step

        return add
