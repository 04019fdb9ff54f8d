# torch 2.13.0+cpu: RuntimeError in pixel_shuffle (sharded).
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = distribute_tensor(torch.ones((9, 3, 1)), mesh, [Shard(1)]).requires_grad_()
    F.pixel_shuffle(x, 3).full_tensor().backward(torch.ones((1, 9, 3)))
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
