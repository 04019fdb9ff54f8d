# torch 2.13.0+cpu: RuntimeError in avg_pool3d.
import torch, torch.nn.functional as F

x = torch.tensor([[[[1.0]]]], dtype=torch.float64, requires_grad=True)
F.avg_pool3d(x, 2, None, 0, True)
