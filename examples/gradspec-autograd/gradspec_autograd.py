"""HIPS autograd as a backend of gradspec: `gradspec run --backend autograd`."""

from importlib import metadata

import autograd
import autograd.numpy as anp
import numpy as np

import gradspec

SAME_NAME = """abs acos acosh add asin asinh atan atan2 atanh cos cosh cumsum divide exp exp2 expm1
fmax fmin greater hypot less log log10 log1p log2 logaddexp matmul max maximum mean min minimum
multiply negative outer pow prod reciprocal sin sinc sinh sqrt square stack subtract sum tan tanh
tril triu where"""

OPS = {name: getattr(anp, name) for name in SAME_NAME.split()} | {
    "concat": anp.concatenate,
    "det": anp.linalg.det,
    "getitem": lambda x, key: x[key],
    "inv": anp.linalg.inv,
    "permute_dims": lambda x, axes: anp.transpose(x, axes),
    "reshape": lambda x, shape: anp.reshape(x, shape),
    "var": lambda x, axis, correction: anp.var(x, axis=axis, ddof=correction),
}


class Autograd(gradspec.Backend):
    name = "autograd"
    dtypes = ("float32", "float64")
    ops = OPS
    refusals = (NotImplementedError,)  # This is how autograd says that it has no rule.

    def array(self, value, dtype):
        return np.array(value, dtype)

    def numpy(self, tensor):
        return np.asarray(tensor)

    def vjp(self, fn, inputs, cotangents):
        pull, outputs = autograd.make_vjp(lambda xs: autograd.tuple(fn(*xs)))(tuple(inputs))
        return outputs, pull(tuple(cotangents))

    def grad(self, fn, inputs, cotangents):
        return self.vjp(fn, autograd.tuple(inputs), cotangents)[1]

    def version(self):
        return metadata.version("autograd")
