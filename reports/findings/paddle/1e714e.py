# paddle 3.3.1: RuntimeError in matrix_exp.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 8.0], [-3.0, -0.5]], stop_gradient=False)
paddle.linalg.matrix_exp(x).backward()
