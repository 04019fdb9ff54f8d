# torch 2.13.0+cpu: AssertionError in take_along_axis (compiled, sharded).
import os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = distribute_tensor(torch.tensor([1.0, 2.0]), mesh, [Shard(0)]).requires_grad_()
    indices = distribute_tensor(torch.tensor([1]), mesh, [Replicate()])
    f = lambda x, indices: torch.take_along_dim(x, indices, -1)
    f = torch.compile(f, backend='aot_eager', fullgraph=True)
    f(x, indices)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
