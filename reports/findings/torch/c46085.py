# torch 2.13.0+cpu: Wrong gradient in rrelu (checkpointed), compared with eager mode.
import torch, torch.nn.functional as F
from functools import partial
from torch.utils.checkpoint import checkpoint

f = lambda x: F.rrelu(x, 0.125, 0.3333333333333333, True)

def gradient(f):
    x = torch.tensor(1.0, dtype=torch.float64, requires_grad=True)
    torch.manual_seed(128087202)
    f(x).backward()
    return x.grad

actual = gradient(partial(checkpoint, f, use_reentrant=False))
torch.testing.assert_close(actual, gradient(f))
