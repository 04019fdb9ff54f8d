"""Collect the steps of a module as variants."""

from variants import Variant


class Table(list):
    """Its methods are decorators, which add a step and leave it as it is."""

    def __init__(self, ref, arguments):
        super().__init__()
        self.defaults = {"ref": ref, "arguments": arguments}

    def right(self, **fields):
        return self._adder(is_right=True, **fields)

    def wrong(self, says, layer=None, **fields):
        return self._adder(is_right=False, says=says, layer=layer, **fields)

    def _adder(self, **fields):
        def add(step):
            self.append(Variant(step, **self.defaults | fields))
            return step

        return add
