# paddle 3.3.1: RuntimeError in behaviours/tape/second_backward_retained (compiled).
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
w = paddle.to_tensor([2.0, 3.0], stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x, w):
    return paddle.sin(x) * w

y = f(x, w)
y.backward(retain_graph=True)
y.backward()
