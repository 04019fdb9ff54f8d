# torch 2.13.0+cpu: Wrong gradient in pow, at second order, compared with finite differences.
import torch

x = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
y = torch.tensor(0.0, dtype=torch.float64, requires_grad=True)
f = lambda x, y: x ** y
torch.autograd.gradgradcheck(f, (x, y))
