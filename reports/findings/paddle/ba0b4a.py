# paddle 3.3.1: Wrong gradient in any op (compiled).
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
y = paddle.to_tensor(2.0, stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x, y):
    return x * y

with paddle.no_grad():
    f(x, y)
f(x, y).backward()
assert x.grad is not None
