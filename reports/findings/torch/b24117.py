# torch 2.13.0+cpu: Wrong gradient in group_norm, at second order in forward mode.
import torch, torch.nn.functional as F
from torch.func import jvp

x = torch.tensor([[1.0, 2.0, 3.0, -0.5, -1.5, -2.5, -86.0, -86.0, -86.8]])
f = lambda x: F.group_norm(x, 3)
tangent_x = torch.tensor([[-2.0, -3.0, 0.5, 1.5, -2.5, 0.25, 0.75, 4.0, 5.0]])
tangent2_x = torch.ones((1, 9))
df = lambda x: jvp(f, (x,), (tangent_x,))[1]
ddf = lambda x: jvp(df, (x,), (tangent2_x,))[1]
torch.testing.assert_close(ddf(x)[0, 7], torch.tensor(0.0), rtol=0, atol=0.0232)
