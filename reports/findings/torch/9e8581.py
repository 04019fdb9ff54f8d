# torch 2.13.0+cpu: Wrong gradient in layer_norm, at second order in forward mode.
import torch, torch.nn.functional as F
from torch.func import jvp

x = torch.tensor([1.0], dtype=torch.float64)
weight = torch.tensor([2.0], dtype=torch.float64)
f = lambda x, weight: F.layer_norm(x, (1,), weight)
tangent_x = torch.tensor([1.0], dtype=torch.float64)
tangent_weight = torch.tensor([1.0], dtype=torch.float64)
tangent2_x = torch.tensor([1.0], dtype=torch.float64)
tangent2_weight = torch.tensor([1.0], dtype=torch.float64)
df = lambda x, weight: jvp(f, (x, weight), (tangent_x, tangent_weight))[1]
ddf = lambda x, weight: jvp(df, (x, weight), (tangent2_x, tangent2_weight))[1]
torch.testing.assert_close(ddf(x, weight), torch.tensor([0.0], dtype=torch.float64))
