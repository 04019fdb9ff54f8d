# torch 2.13.0+cpu: Wrong gradient in scatter_reduce, compared with finite differences.
import torch

x = torch.tensor([0.6], dtype=torch.float64, requires_grad=True)
indices = torch.tensor([0])
source = torch.tensor([0.6], dtype=torch.float64, requires_grad=True)
f = lambda x, source: torch.scatter_reduce(x, -1, indices, source, 'amax', include_self=False)
torch.autograd.gradcheck(f, (x, source))
