# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: gradient of query is -400.953, but should be 0, where query = 1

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
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(query, key, value):
    out = F.scaled_dot_product_attention(query.unsqueeze(1), key.unsqueeze(1), value.unsqueeze(1), None, dropout_p=0.0, is_causal=False, scale=None).squeeze(1)
    return out,


def run(query, key, value, g_out):
    query = leaf(paddle.to_tensor(query, 'float64'))
    key = leaf(paddle.to_tensor(key, 'float64'))
    value = leaf(paddle.to_tensor(value, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(query, key, value)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of query'] = numpy(query.grad)
    seen['gradient of key'] = numpy(key.grad)
    seen['gradient of value'] = numpy(value.grad)
    seen |= {'query afterwards': numpy(query), 'key afterwards': numpy(key), 'value afterwards': numpy(value), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    query=np.array([[1.0]]),
    key=np.array([[-1e+30], [3.0]]),
    value=np.array([[3.0], [0.5]]),
    g_out=np.array([[1.0]]),
)
check('gradient of query', right=np.array([[0.0]]), tolerance=np.array([[1.01e-14]]))
