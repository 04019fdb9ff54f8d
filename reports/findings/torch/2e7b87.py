# torch 2.13.0+cpu: NaN or infinity in matrix_norm.
import torch

x = torch.tensor([[1.9e+19, 2.0]], requires_grad=True)
out = torch.linalg.matrix_norm(x, ord='fro')
torch.testing.assert_close(out, torch.tensor(1.9e+19), rtol=1e-05, atol=0)
