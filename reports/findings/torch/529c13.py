# torch 2.13.0+cpu: Wrong gradient in cumprod, at second order in forward mode, compared with
# reverse mode.
import torch
from torch.func import jacfwd, jacrev

x = torch.tensor([1.0, 0.0])
f = lambda x: torch.cumprod(x, -1)
torch.testing.assert_close(jacfwd(jacfwd(f))(x), jacrev(jacrev(f))(x))
