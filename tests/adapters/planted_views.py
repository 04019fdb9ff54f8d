"""Backends with one mistake each, which only an update in place shows. FIXED mends them."""

import refgrad as rg
from gradspec import Backend
from gradspec.backends.reference import Reference
from planted import broken
from refgrad.ops.facts import FACTS
from refgrad.tape import recording


class BackwardReadsTheResult(Reference):
    """The backward of `sin_` reads its argument, which by then holds the result."""

    def in_place(self, op, inputs, options):
        if op != "sin" or not broken():
            return super().in_place(op, inputs, options)
        (result,) = rg.custom_vjp(rg.sin, lambda _, ys, gs: [gs[0] * rg.cos(ys[0])])(*inputs)
        return rg.overwrite(inputs[0], result, op, options)


class OnlyReturnsItsResult(Reference):
    def in_place(self, op, inputs, options):
        if op == "sin" and broken():
            return rg.sin(*inputs)
        return super().in_place(op, inputs, options)


class ViewsCopy(Reference):
    def as_view(self, result, x, op, options):
        return result if broken() else super().as_view(result, x, op, options)


class ViewsKeepTheirHistory(Reference):
    """A view gets its base's new values, but its gradient still goes to the old ones."""

    def __init__(self):
        super().__init__()
        self.made = []

    def as_view(self, result, x, op, options):
        view = super().as_view(result, x, op, options)
        self.made += view if isinstance(view, tuple) else [view]
        return view

    def in_place(self, op, inputs, options):
        edges = [(view, view.edge) for view in self.made if view is not inputs[0]]
        super().in_place(op, inputs, options)
        for view, edge in edges if broken() else ():
            view.edge = edge


class NoVersionCheck(Reference):
    """Under `no_grad`, an update overwrites the array that backward has saved."""

    def in_place(self, op, inputs, options):
        if recording.get() or not broken():
            return super().in_place(op, inputs, options)
        inputs[0].value[...] = self.ops[op](*inputs, **options).value
        return None


class AlwaysRefusesAChange(Reference):
    def in_place(self, op, inputs, options):
        if not recording.get():
            raise RuntimeError("backward has freed this graph")
        super().in_place(op, inputs, options)


class CompilerSeparatesAliases(Reference):
    def keeping_aliases(self, wrap, fn):
        if not broken():
            return super().keeping_aliases(wrap, fn)
        return wrap(lambda *inputs: fn(*(x * 1 for x in inputs)))


def _sharing(op):
    return lambda x, **options: rg.as_view(rg.OPS[op](x, **options), x, op, options)


class WithoutUpdates(Backend):
    """An adapter that is no subclass of the reference, so only its public methods are called."""

    name = "plain"
    ops = {op: _sharing(op) if FACTS[op].view else f for op, f in rg.OPS.items()}  # noqa: RUF012
    array, numpy, vjp = Reference.array, Reference.numpy, Reference.vjp


class WithUpdates(WithoutUpdates):
    def in_place(self, op, inputs, options):
        rg.overwrite(inputs[0], rg.OPS[op](*inputs, **options), op, options)
