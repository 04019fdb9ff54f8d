# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: out is 1.111111141, but should be 1.111111111, where x = 1

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def numpy(tensor):
    return None if tensor is None else np.array(tensor.numpy())


def program(x):
    out = F.dropout(x, 0.1, training=True, mode='upscale_in_train')
    return out,


def run(x, g_out, seed):
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    observed = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    paddle.seed(int(seed))
    out, = program(x)  # forward pass
    if not out.stop_gradient:
        out.backward(g_out)  # backward pass
    observed['out'] = numpy(out)
    observed['gradient of x'] = numpy(x.grad)
    observed |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return observed


def check(name, right, tolerance):
    for got in results[name] if isinstance(results[name], list) else [results[name]]:
        got = np.zeros(right.shape) if got is None else got
        close = got.shape == right.shape and np.isfinite(got) & (abs(got - right) <= tolerance)
        if got.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {got.tolist()}, not {right.tolist()}")


# The right values hold for one random draw, so only runs that make it are checked.
checked = 0
for seed in range(2031427248, 2031427448):
    results = run(
        x=np.array(1.0),
        g_out=np.array(1.0),
        seed=seed,
    )
    if np.all((np.asarray(results['out']) != 0) == np.array(True)):
        checked += 1
        check('out', right=np.array(1.1111111111111112), tolerance=np.array(3.82e-15))
assert checked, "no seed gave that random draw, so nothing was checked"
