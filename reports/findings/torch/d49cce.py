# torch 2.13.0+cpu: Loss of precision in the gradient of binary_cross_entropy, at second order.
import torch, torch.nn.functional as F

x = torch.tensor(0.52, dtype=torch.float64, requires_grad=True)
target = torch.tensor(0.5, dtype=torch.float64, requires_grad=True)
g_out = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
out = F.binary_cross_entropy(x, target)
grad_x, grad_target = torch.autograd.grad(out, [x, target], g_out, create_graph=True)
torch.autograd.backward([grad_x, grad_target], [torch.ones_like(grad_x),
    torch.ones_like(grad_target)])
torch.testing.assert_close(x.grad, torch.tensor(0.01284105851414, dtype=torch.float64), rtol=1e-11,
    atol=0)
