# torch 2.13.0+cpu: RuntimeError in conv3d (sharded).
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = distribute_tensor(torch.tensor([[[[[1.0]]]]]), mesh, [Replicate()]).requires_grad_()
    weight = torch.tensor([[[[[2.0]]]], [[[[3.0]]]]])
    weight = distribute_tensor(weight, mesh, [Shard(0)]).requires_grad_()
    bias = distribute_tensor(torch.tensor([3.0, 0.5]), mesh, [Replicate()]).requires_grad_()
    F.conv3d(x, weight, bias)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
