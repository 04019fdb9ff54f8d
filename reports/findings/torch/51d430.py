# torch 2.13.0+cpu: Loss of precision in the gradient of digamma.
import torch

x = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
torch.digamma(x).backward()
torch.testing.assert_close(x.grad, torch.tensor(1.644934066848, dtype=torch.float64), rtol=1e-12,
    atol=0)
