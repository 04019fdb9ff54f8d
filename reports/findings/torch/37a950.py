# torch 2.13.0+cpu: Wrong gradient in softshrink, compared with finite differences.
import torch, torch.nn.functional as F

x = torch.tensor(0.0, dtype=torch.float64, requires_grad=True)
f = lambda x: F.softshrink(x, 0.0)
torch.autograd.gradcheck(f, x)
