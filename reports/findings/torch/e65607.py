# torch 2.13.0+cpu: Wrong gradient in det, compared with finite differences.
import torch

x = torch.tensor([[-1.0, 1.0], [-1.0, 1.0]], dtype=torch.float64, requires_grad=True)
f = lambda x: torch.linalg.det(x)
torch.autograd.gradcheck(f, x)
