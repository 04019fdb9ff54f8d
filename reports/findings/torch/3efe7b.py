# torch 2.13.0+cpu: Wrong gradient in logcumsumexp.
import torch

x = torch.tensor([400000000000.0, 2.0], requires_grad=True)
out = torch.logcumsumexp(x, -1)
out.backward(torch.ones_like(out))
torch.testing.assert_close(x.grad, torch.tensor([2.0, 0.0]))
