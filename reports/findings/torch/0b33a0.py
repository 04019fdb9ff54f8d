# torch 2.13.0+cpu: Loss of precision in the gradient of hardsigmoid.
import torch, torch.nn.functional as F

x = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
F.hardsigmoid(x).backward()
torch.testing.assert_close(x.grad, torch.tensor(0.1666666666666667, dtype=torch.float64),
    rtol=1e-14, atol=0)
