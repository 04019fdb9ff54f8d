# torch 2.13.0+cpu: Wrong gradient in slogdet, at second order in forward mode, compared with
# reverse mode.
import torch
from torch.func import jacfwd, jacrev

x = torch.tensor([[1.0]], dtype=torch.float64)

def f(x):
    out0, out1 = torch.linalg.slogdet(x)
    return out1

torch.testing.assert_close(jacfwd(jacfwd(f))(x), jacrev(jacrev(f))(x))
