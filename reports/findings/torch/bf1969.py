# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: gradient of weight is 1 at [1, 0], but should be 0.5, where
# weight = 2 (1 of 2 elements wrong)
# Pattern: scaled by 2.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(indices, weight):
    out = F.embedding_bag(indices, weight, None, mode='mean', padding_idx=None, per_sample_weights=None, include_last_offset=False, scale_grad_by_freq=True)
    return out,


def run(indices, weight, g_out):
    indices = torch.tensor(indices)
    weight = torch.tensor(weight, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(indices, weight)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of weight'] = numpy(weight.grad)
    seen |= {'indices afterwards': numpy(indices), 'weight afterwards': numpy(weight), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    indices=np.array([[1, 1], [0, 1], [1, 0]], 'int64'),
    weight=np.array([[1.0], [2.0]], 'float32'),
    g_out=np.array([[1.0], [1.0], [1.0]], 'float32'),
)
check('gradient of weight', right=np.array([[0.5], [0.5]]), tolerance=np.array([[9.5e-07], [6.72e-07]]))
