# paddle 3.3.1: Wrong gradient in clip.
import paddle

paddle.set_device('cpu')
max = paddle.to_tensor(1.0, stop_gradient=False)
x = paddle.to_tensor(2.0)
paddle.clip(x, None, max).backward()
assert max.grad is not None
