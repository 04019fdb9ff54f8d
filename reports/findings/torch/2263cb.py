# torch 2.13.0+cpu: Wrong gradient in pinv, compared with finite differences.
import torch

x = torch.tensor([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0]], dtype=torch.float64,
    requires_grad=True)
f = lambda x: torch.linalg.pinv(x, rtol=0.2)
torch.autograd.gradcheck(f, x)
