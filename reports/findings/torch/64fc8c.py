# torch 2.13.0+cpu: RuntimeError in conv1d (sharded).
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = distribute_tensor(torch.tensor([[[1.0]]]), mesh, [Replicate()]).requires_grad_()
    weight = distribute_tensor(torch.tensor([[[2.0]], [[3.0]]]), mesh, [Shard(0)]).requires_grad_()
    F.conv1d(x, weight).full_tensor().backward(torch.tensor([[[1.0], [1.0]]]))
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
