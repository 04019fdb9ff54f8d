# torch 2.13.0+cpu: Wrong gradient in embedding_bag.
import torch, torch.nn.functional as F

indices = torch.tensor([0, 0, 1])
offsets = torch.tensor([0])
weight = torch.tensor([[1.0], [2.0]], requires_grad=True)
out = F.embedding_bag(indices, weight, offsets, mode='mean', include_last_offset=False,
    scale_grad_by_freq=True)
out.backward()
torch.testing.assert_close(weight.grad, torch.tensor([[0.333333], [0.333333]]))
