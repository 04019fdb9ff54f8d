# torch 2.13.0+cpu: Wrong gradient in logcumsumexp, in forward mode, compared with reverse mode.
import torch
from torch.func import jacfwd, jacrev

x = torch.tensor([-24.5, 2.0])
f = lambda x: torch.logcumsumexp(x, -1)
torch.testing.assert_close(jacfwd(f)(x), jacrev(f)(x))
