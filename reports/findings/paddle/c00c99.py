# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:non_reentrant, float32: gradient of minus_x is nan, but should be -1.25,
# where minus_x = -0.6
# Pattern: NaN.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


entries = []


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def recompute(function):
    def region(*inputs):
        entries.append(1)
        return function(*inputs)

    def call(*inputs):
        entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=False)

    return call


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def region1(minus_x):
    x = 0.0 - minus_x
    out = paddle.asin(x)
    x = x.multiply_(paddle.full([], 3.0, x.dtype))
    updated = x
    return out, updated


region1 = recompute(region1)


def program(minus_x):
    out, updated = region1(minus_x)
    return out, updated


def run(minus_x, g_out):
    minus_x = leaf(paddle.to_tensor(minus_x, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    out, updated = program(minus_x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['updated'] = numpy(updated)
    seen['gradient of minus_x'] = numpy(minus_x.grad)
    seen |= {'minus_x afterwards': numpy(minus_x), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    minus_x=np.array(-0.6, 'float32'),
    g_out=np.array(1.0, 'float32'),
)
check('gradient of minus_x', right=np.array(-1.25000003), tolerance=np.array(1.84e-06))
