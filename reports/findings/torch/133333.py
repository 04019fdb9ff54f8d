# torch 2.13.0+cpu: Wrong gradient in binary_cross_entropy.
import torch, torch.nn.functional as F

x = torch.tensor(9e-13, dtype=torch.float64, requires_grad=True)
target = torch.tensor(0.5, dtype=torch.float64, requires_grad=True)
F.binary_cross_entropy(x, target).backward()
torch.testing.assert_close(x.grad, torch.tensor(-555555560000.0, dtype=torch.float64))
