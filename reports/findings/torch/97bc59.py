# torch 2.13.0+cpu: Loss of precision in the gradient of logcumsumexp, in forward mode.
import torch
from torch.func import jvp

x = torch.tensor([1.0], dtype=torch.float64)
f = lambda x: torch.logcumsumexp(x, -1)
tangent_x = torch.tensor([1.0], dtype=torch.float64)
df = lambda x: jvp(f, (x,), (tangent_x,))[1]
torch.testing.assert_close(df(x), torch.tensor([1.0], dtype=torch.float64), rtol=1e-14, atol=0)
