# torch 2.13.0+cpu: NaN or infinity in the gradient of binary_cross_entropy, compared with finite
# differences.
import torch, torch.nn.functional as F

x = torch.tensor(1.0, dtype=torch.float64)
target = torch.tensor(0.5, dtype=torch.float64, requires_grad=True)
f = lambda target: F.binary_cross_entropy(x, target)
torch.autograd.gradcheck(f, target)
