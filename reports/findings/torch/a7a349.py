# torch 2.13.0+cpu: RuntimeError in group_norm.
import torch, torch.nn.functional as F

x = torch.ones((1, 9), dtype=torch.float64, requires_grad=True)
bias = torch.ones((9,), dtype=torch.float64, requires_grad=True)
out = F.group_norm(x, 3, None, bias)
out.backward(torch.ones_like(out))
