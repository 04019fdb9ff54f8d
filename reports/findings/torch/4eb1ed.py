# torch 2.13.0+cpu: Wrong result in group_norm, subtract.
import torch, torch.nn.functional as F

minus_x = torch.tensor([[[[-9.0, -8.92]], [[-9.0, -8.99]]]]).movedim(1, -1).contiguous().movedim(-1,
    1).requires_grad_()
out = F.group_norm(0.0 - minus_x, 1)
torch.testing.assert_close(out[0, 0, 0, 1], torch.tensor(-1.7115), rtol=0.001, atol=0)
