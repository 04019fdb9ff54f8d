# torch 2.13.0+cpu: Wrong gradient in clip.
import torch

x = torch.tensor(0.03, requires_grad=True)
min = torch.tensor(0.5, requires_grad=True)
max = torch.tensor(0.5, requires_grad=True)
torch.clamp(x, min, max).backward()
# At this kink, every subgradient meets these bounds.
assert 0.875 <= float(min.grad + max.grad) <= 1.125
