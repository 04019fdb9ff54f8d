# paddle 3.3.1: ValueError in index_put.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], stop_gradient=False)
indices = paddle.to_tensor([0])
values = paddle.to_tensor(2.0, stop_gradient=False)
paddle.index_put(x, tuple(indices.unbind()), values)
