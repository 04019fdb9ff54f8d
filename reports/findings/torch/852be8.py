# torch 2.13.0+cpu: Wrong gradient in mse_loss (sharded), compared with whole tensors.
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor([1.0, 2.0], dtype=torch.float64, requires_grad=True)
    target = torch.tensor([2.0, 3.0], dtype=torch.float64)
    F.mse_loss(x, target).backward()
    expected = x.grad
    x = distribute_tensor(x.detach(), mesh, [Replicate()]).requires_grad_()
    target = distribute_tensor(target, mesh, [Shard(0)])
    F.mse_loss(x, target).full_tensor().backward()
    torch.testing.assert_close(x.grad.full_tensor(), expected)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
