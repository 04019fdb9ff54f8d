# torch 2.13.0+cpu: NaN or infinity in i1.
import torch

x = torch.tensor(-710.0, dtype=torch.float64, requires_grad=True)
torch.testing.assert_close(torch.special.i1(x), torch.tensor(-3.3429779e+306, dtype=torch.float64))
