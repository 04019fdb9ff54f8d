# torch 2.13.0+cpu: NaN or infinity in the gradient of logit, at second order.
import torch

x = torch.tensor(1.0, requires_grad=True)
g_out = torch.tensor(1.0, requires_grad=True)
grad_x, = torch.autograd.grad(torch.logit(x, 1e-06), x, g_out, create_graph=True)
grad_x.backward()
torch.testing.assert_close(x.grad, torch.tensor(0.0), rtol=0, atol=0.0001)
