# torch 2.13.0+cpu: RuntimeError in cross.
import torch

x = torch.tensor([[1.0, 2.0, 3.0]], requires_grad=True)
y = torch.tensor([2.0, 3.0, 0.5], requires_grad=True)
torch.linalg.cross(x, y, dim=-1)
