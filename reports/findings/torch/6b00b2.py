# torch 2.13.0+cpu: RuntimeError in layer_norm, at second order.
import torch, torch.nn.functional as F

x = torch.tensor([1.0], dtype=torch.float64, requires_grad=True)
bias = torch.tensor([2.0], dtype=torch.float64, requires_grad=True)
g_out = torch.tensor([1.0], dtype=torch.float64, requires_grad=True)
out = F.layer_norm(x, (1,), None, bias)
grad_x, grad_bias = torch.autograd.grad(out, [x, bias], g_out, create_graph=True)
torch.autograd.backward([grad_x, grad_bias], [torch.ones_like(grad_x), torch.ones_like(grad_bias)])
