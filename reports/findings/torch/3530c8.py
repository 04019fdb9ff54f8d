# torch 2.13.0+cpu: Loss of precision in the gradient of celu.
import torch, torch.nn.functional as F

x = torch.tensor(-1.0, dtype=torch.float64, requires_grad=True)
F.celu(x, 0.3).backward()
torch.testing.assert_close(x.grad, torch.tensor(0.03567399334725, dtype=torch.float64), rtol=1e-12,
    atol=0)
