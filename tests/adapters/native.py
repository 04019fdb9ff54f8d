"""Adapters for real libraries, as their users would write them."""

import mlx.core as mx
import numpy as np

import gradspec

DTYPES = {"float32": mx.float32, "int64": mx.int64, "bool": mx.bool_}


class Mlx(gradspec.Backend):
    name = "mymlx"
    dtypes = ("float32",)
    ops = gradspec.array_api_ops(mx) | {
        "cumprod": mx.cumprod,
        "softmax": lambda x, axis: mx.softmax(x, axis=axis),
        "logsumexp": lambda x, axis: mx.logsumexp(x, axis=axis, keepdims="no"),
    }
    refusals = ("[Primitive::vjp] Not implemented",)
    static_around_vjp = True

    def array(self, value, dtype):
        return mx.array(value, dtype=DTYPES[dtype])

    def numpy(self, tensor):
        return np.array(tensor)

    def vjp(self, fn, inputs, cotangents):
        return mx.vjp(fn, list(inputs), list(cotangents))

    def grad(self, fn, inputs, cotangents):
        return self.vjp(fn, inputs, cotangents)[1]

    def static(self, fn):
        return mx.compile(fn)

    def recompute(self, fn):
        return mx.checkpoint(fn)


class CompilesOnlyForward(Mlx):
    static_around_vjp = False


class RefusesNothing(Mlx):
    refusals = ()
