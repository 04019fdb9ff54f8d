# torch 2.13.0+cpu: Wrong gradient in cosine_similarity.
import torch, torch.nn.functional as F

x1 = torch.tensor([1.0], requires_grad=True)
x2 = torch.tensor([9.9e-09], requires_grad=True)
F.cosine_similarity(x1, x2, 0).backward()
torch.testing.assert_close(x2.grad, torch.tensor([100000000.0]), rtol=1e-05, atol=0)
