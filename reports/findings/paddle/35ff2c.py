# paddle 3.3.1: ValueError in solve.
import paddle

paddle.set_device('cpu')
a = paddle.to_tensor([[[[1.0]], [[2.0]]]])
b = paddle.to_tensor([2.0], stop_gradient=False)
paddle.linalg.solve(a, b).backward()
