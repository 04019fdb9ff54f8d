# torch 2.13.0+cpu: RuntimeError in binary_cross_entropy, in forward mode.
import torch, torch.nn.functional as F
from torch.func import jvp

x = torch.tensor(1.0, dtype=torch.float64)
target = torch.tensor(0.5, dtype=torch.float64)
weight = torch.tensor(3.0, dtype=torch.float64)
f = lambda x, target, weight: F.binary_cross_entropy(x, target, weight)
tangent_x = torch.tensor(1.0, dtype=torch.float64)
tangent_target = torch.tensor(1.0, dtype=torch.float64)
tangent_weight = torch.tensor(1.0, dtype=torch.float64)
df = lambda x, target, weight: jvp(f, (x, target, weight), (tangent_x, tangent_target,
    tangent_weight))[1]
df(x, target, weight)
