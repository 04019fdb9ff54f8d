# torch 2.13.0+cpu: Wrong gradient in pinv.
import torch

x = torch.tensor([[-1.0, -1.0, 3.0, -0.52], [-0.68, 0.34, -0.33, -1.8], [0.5, 0.33, 6.0, 2.2],
    [-0.54, 0.125, 300.0, -1.8]], requires_grad=True)
g_out = torch.tensor([[-2.0, 1.0, 1.0, -1.5], [1.0, 1.8, 1.0, -1.9], [1.5, -0.65, 0.4, 1.0],
    [1.0, 1.0, 1.0, 1.0]])
torch.linalg.pinv(x).backward(g_out)
torch.testing.assert_close(x.grad[1, 2], torch.tensor(0.002247), rtol=0.13, atol=0)
