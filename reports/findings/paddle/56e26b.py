# paddle 3.3.1: ValueError in matrix_exp (compiled).
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x):
    return paddle.linalg.matrix_exp(x)

f(x).backward()
