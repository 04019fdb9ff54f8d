# paddle 3.3.1: AssertionError in svdvals.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[[[1.0]]]], stop_gradient=False)
paddle.linalg.svdvals(x).backward(paddle.to_tensor([[[1.0]]]))
