# torch 2.13.0+cpu: Wrong gradient in ldexp, compared with finite differences.
import torch

x = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
exponent = torch.tensor(-2)
f = lambda x: torch.ldexp(x, exponent)
torch.autograd.gradcheck(f, x)
