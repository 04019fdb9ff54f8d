# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# mlx 0.32.5, eager, float32: t3 is 1.6919006e-10, but should be 1.6918979e-10, where x = 1, gate
# = -22.5
# Pattern: wrong where gate is -22.5 or less.

import os

import mlx.core as mx
import mlx.nn as nn
import numpy as np
mx.set_default_device(mx.cpu)


def numpy(tensor):
    mx.eval(tensor)  # NumPy would replace an error of MLX with one of its own.
    return np.array(tensor)


def pullback(function, inputs, cotangents):
    results = []

    def differentiated(*moved):
        results.extend(function(*moved))
        return results[: len(cotangents)]

    return results, mx.vjp(differentiated, list(inputs), list(cotangents))[1]


def pull(function, inputs, cotangents):
    results, gradients = pullback(lambda *moved: sum(function(*moved), ()), inputs, cotangents)
    return results[: len(cotangents)], gradients, results[len(cotangents) :]


def program(x, gate):
    t2 = nn.Dropout(0.5).train(True)(x)
    t3 = mx.sigmoid(gate)
    return t2, t3


def run(x, gate, g_t2, seed):
    x = mx.array(x, mx.float32)
    gate = mx.array(gate, mx.float32)
    g_t2 = mx.array(g_t2, mx.float32)
    observed = {}
    mx.random.seed(int(seed))
    def pulled1(x, gate):
        t2, t3 = program(x, gate)  # forward pass
        return (t2,), (t3,)
    (t2,), (grad_x, grad_gate), (t3,) = pull(pulled1, [x, gate], [g_t2])  # backward pass
    observed['t2'] = numpy(t2)  # forward pass
    observed['t3'] = numpy(t3)  # forward pass
    observed['gradient of x'] = numpy(grad_x)  # backward pass
    observed['gradient of gate'] = numpy(grad_gate)  # backward pass
    observed |= {'x afterwards': numpy(x), 'gate afterwards': numpy(gate), 'g_t2 afterwards': numpy(g_t2)}
    return observed


def check(name, right, tolerance):
    for got in results[name] if isinstance(results[name], list) else [results[name]]:
        got = np.zeros(right.shape) if got is None else got
        close = got.shape == right.shape and np.isfinite(got) & (abs(got - right) <= tolerance)
        if got.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            if got.shape == right.shape and got.size > 1024:
                wrong = ~close & np.isfinite(right)
                got, right = got[wrong], right[wrong]
            raise SystemExit(f"WRONG: {name} is {got.tolist()}, not {right.tolist()}")


# The right values hold for one random draw, so only runs that make it are checked.
checked = 0
for seed in range(19104512, 19104712):
    results = run(
        x=np.array(1.0, 'float32'),
        gate=np.array(-22.5, 'float32'),
        g_t2=np.array(1.0, 'float32'),
        seed=seed,
    )
    if np.all((np.asarray(results['t2']) != 0) == np.array(True)):
        checked += 1
        check('t3', right=np.array(1.69189792e-10), tolerance=np.array(1.71e-16))
assert checked, "no seed gave that random draw, so nothing was checked"
