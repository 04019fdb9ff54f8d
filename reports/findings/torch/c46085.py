# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, recompute:non_reentrant, float64: gradient of x is 6.92058e-310, but should be
# 1, where x = 1

import numpy as np
import torch
import torch.nn.functional as F


from torch.utils.checkpoint import checkpoint


entries = []


def recompute(function):
    def region(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(1)
        return function(*inputs)

    def call(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return checkpoint(region, *inputs, use_reentrant=False)

    return call


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def region1(x):
    out = F.rrelu(x, 0.125, 0.3333333333333333, True)
    return out,


region1 = recompute(region1)


def program(x):
    out, = region1(x)
    return out,


def run(x, g_out, seed):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64)
    seen = {}
    torch.manual_seed(int(seed))
    entries.clear()
    out, = program(x)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


# The right values hold for one random draw, so only runs that make it are checked.
checked = 0
for seed in range(1121201265, 1121201465):
    results = run(
        x=np.array(1.0),
        g_out=np.array(1.0),
        seed=seed,
    )
    if np.all((np.asarray(results['out']) != 0) == np.array(True)):
        checked += 1
        check('gradient of x', right=np.array(1.0), tolerance=np.array(2.95e-15))
assert checked, "that draw did not come up, so nothing was checked"
