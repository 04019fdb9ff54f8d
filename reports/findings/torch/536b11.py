# torch 2.13.0+cpu: Wrong gradient in cosine_similarity, compared with finite differences.
import torch, torch.nn.functional as F

x1 = torch.tensor([1.0], dtype=torch.float64)
x2 = torch.tensor([0.9], dtype=torch.float64, requires_grad=True)
f = lambda x2: F.cosine_similarity(x1, x2, 0, 1.0)
torch.autograd.gradcheck(f, x2)
