# torch 2.13.0+cpu: Loss of precision in the gradient of lgamma, at second order.
import torch

x = torch.tensor(-0.7, dtype=torch.float64, requires_grad=True)
g_out = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
grad_x, = torch.autograd.grad(torch.lgamma(x), x, g_out, create_graph=True)
grad_x.backward()
torch.testing.assert_close(x.grad, torch.tensor(14.2861808726383, dtype=torch.float64), rtol=1e-13,
    atol=0)
