# torch 2.13.0+cpu: NaN or infinity in the gradient of mish, at second order.
import torch, torch.nn.functional as F

x = torch.tensor(89.0, requires_grad=True)
g_out = torch.tensor(1.0, requires_grad=True)
grad_x, = torch.autograd.grad(F.mish(x), x, g_out, create_graph=True)
grad_x.backward()
torch.testing.assert_close(x.grad, torch.tensor(0.0), rtol=0, atol=0.001)
