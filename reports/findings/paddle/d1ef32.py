# paddle 3.3.1: ValueError in repeat.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
paddle.repeat_interleave(x, paddle.to_tensor([0], 'int64'), None, output_size=0)
