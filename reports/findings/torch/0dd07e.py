# torch 2.13.0+cpu: NaN or infinity in the gradient of sinc, at second order.
import torch

x = torch.tensor(0.0, dtype=torch.float64, requires_grad=True)
g_out = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
grad_x, = torch.autograd.grad(torch.sinc(x), x, g_out, create_graph=True)
grad_x.backward()
torch.testing.assert_close(x.grad, torch.tensor(-3.2898681, dtype=torch.float64))
