# torch 2.13.0+cpu: Wrong gradient in embedding, at second order, compared with finite differences.
import torch, torch.nn.functional as F

indices = torch.tensor([0, 0])
weight = torch.tensor([[1.0]], dtype=torch.float64, requires_grad=True)
f = lambda weight: F.embedding(indices, weight, scale_grad_by_freq=True)
torch.autograd.gradgradcheck(f, weight)
