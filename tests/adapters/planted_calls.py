"""Compilers with one mistake each, which only calls that differ show. FIXED mends them."""

import numpy as np

import refgrad as rg
from gradspec import Backend
from gradspec.backends.reference import Reference
from planted import broken


class StaleNumber(Reference):
    """Generalises at the second call, and then keeps that call's numbers."""

    def dynamic(self, fn, symbolic):
        right, seen = super().dynamic(fn, symbolic), []

        def call(*inputs):
            seen.append(inputs)
            pairs = zip(inputs, seen[:2][-1] if broken() else inputs, strict=True)
            return right(*(old if isinstance(new, float) else new for new, old in pairs))

        return call


class StaleCount(Reference):
    """The backward pass of `mean` divides by the number of elements in the first call."""

    def dynamic(self, fn, symbolic):
        sizes = []

        def mean(x, **options):
            sizes.append(x.size)
            factor = x.size / sizes[0] if broken() else 1
            return rg.mean(
                rg.custom_vjp(lambda x: x * 1, lambda _, __, g: [g[0] * factor])(x)[0], **options
            )

        def program(*inputs):
            self.ops = {**rg.OPS, "mean": mean}
            try:
                return fn(*inputs)
            finally:
                self.ops = rg.OPS

        return super().dynamic(program, False)


class StaleRequiresGrad(Reference):
    """An input that had no gradient in the first call never gets one."""

    def dynamic(self, fn, symbolic):
        right, first = super().dynamic(fn, symbolic), []

        def call(*inputs):
            first.append([x.requires_grad or not broken() for x in inputs])
            return right(
                *(x if has else rg.Tensor(x.value) for x, has in zip(inputs, first[0], strict=True))
            )

        return call


class StaleStrides(Reference):
    """Reads a transposed input in the order of its memory, if the first call's was contiguous."""

    def dynamic(self, fn, symbolic):
        right, first = super().dynamic(fn, symbolic), []

        def misread(x):
            order = np.argsort(x.value.strides)[::-1]
            return rg.reshape(rg.permute_dims(x, axes=tuple(order.tolist())), shape=x.shape)

        def call(*inputs):
            first.append(all(x.value.flags.c_contiguous for x in inputs))
            return right(*(map(misread, inputs) if first[0] and broken() else inputs))

        return call


class SharedResiduals(Reference):
    """The backward pass reads the inputs of the latest call that had the same shapes."""

    def dynamic(self, fn, symbolic):
        right, latest = super().dynamic(fn, symbolic), {}

        def backward(saved, _, cotangents):
            given = latest[tuple(x.shape for x in saved)] if broken() else saved
            return rg.vjp(right, given, cotangents)[1]

        def call(*inputs):
            latest[tuple(x.shape for x in inputs)] = inputs
            return rg.custom_vjp(right, backward)(*inputs)

        return call


class WrongWhenSymbolic(Reference):
    def dynamic(self, fn, symbolic):
        right = super().dynamic(fn, symbolic)
        factor = 1.01 if symbolic and broken() else 1
        return lambda *inputs: [y * factor for y in right(*inputs)]


class NeverSymbolic(Reference):
    def dynamic(self, fn, symbolic):
        return super().dynamic(fn, False)


class OnlyStatic(Reference):
    dynamic = Backend.dynamic
