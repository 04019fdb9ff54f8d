# paddle 3.3.1: Wrong gradient in diag_embed.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], stop_gradient=False)
paddle.diag_embed(x).backward()
assert x.grad is not None
