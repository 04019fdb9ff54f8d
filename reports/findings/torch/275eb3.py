# torch 2.13.0+cpu: NaN or infinity in the gradient of cosine_similarity, at second order.
import torch, torch.nn.functional as F

x1 = torch.tensor([0.0], dtype=torch.float64, requires_grad=True)
x2 = torch.tensor([2.0], dtype=torch.float64, requires_grad=True)
g_out = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
out = F.cosine_similarity(x1, x2, -1)
grad_x1, grad_x2 = torch.autograd.grad(out, [x1, x2], g_out, create_graph=True)
torch.autograd.backward([grad_x1, grad_x2], [torch.ones_like(grad_x1), torch.ones_like(grad_x2)])
torch.testing.assert_close(x1.grad, torch.tensor([0.0], dtype=torch.float64), rtol=0, atol=1e-06)
