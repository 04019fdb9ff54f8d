# torch 2.13.0+cpu: Wrong result in interpolate.
import torch, torch.nn.functional as F

x = torch.tensor([[[1.0, 2.0]]], requires_grad=True)
out = F.interpolate(x, None, 1.2, 'linear', None, None, False)
torch.testing.assert_close(out, torch.tensor([[[1.0, 1.75]]]))
