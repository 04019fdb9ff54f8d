# torch 2.13.0+cpu: NaN or infinity in the gradient of logaddexp, at second order.
import torch

x = torch.tensor(91.0, requires_grad=True)
y = torch.tensor(2.0, requires_grad=True)
g_out = torch.tensor(1.0, requires_grad=True)
grad_x, grad_y = torch.autograd.grad(torch.logaddexp(x, y), [x, y], g_out, create_graph=True)
torch.autograd.backward([grad_x, grad_y], [torch.ones_like(grad_x), torch.ones_like(grad_y)])
torch.testing.assert_close(x.grad, torch.tensor(0.0), rtol=0, atol=0.001)
