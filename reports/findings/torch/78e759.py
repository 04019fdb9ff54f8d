# torch 2.13.0+cpu: Wrong gradient in sinc, at second order in forward mode.
import torch
from torch.func import jvp

x = torch.tensor(0.0)
f = lambda x: torch.sinc(x)
tangent_x = torch.tensor(1.0)
tangent2_x = torch.tensor(1.0)
df = lambda x: jvp(f, (x,), (tangent_x,))[1]
ddf = lambda x: jvp(df, (x,), (tangent2_x,))[1]
torch.testing.assert_close(ddf(x), torch.tensor(-3.289868))
