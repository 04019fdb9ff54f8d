# torch 2.13.0+cpu: Wrong gradient in nll_loss, in forward mode.
import torch, torch.nn.functional as F
from torch.func import jvp

x = torch.tensor([[[1.0], [2.0]], [[3.0], [0.5]], [[1.5], [2.5]]], dtype=torch.float64)
target = torch.tensor([[0], [0], [1]])
weight = torch.tensor([2.0, 3.0], dtype=torch.float64)
f = lambda x, weight: F.nll_loss(x, target, weight)
tangent_x = torch.ones((3, 2, 1), dtype=torch.float64)
tangent_weight = torch.tensor([1.0, 1.0], dtype=torch.float64)
df = lambda x, weight: jvp(f, (x, weight), (tangent_x, tangent_weight))[1]
torch.testing.assert_close(df(x, weight), torch.tensor(-0.9795918, dtype=torch.float64))
