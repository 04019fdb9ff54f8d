# torch 2.13.0+cpu: RuntimeError in logsumexp (sharded).
import os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Replicate, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = distribute_tensor(torch.tensor(1.0), mesh, [Replicate()]).requires_grad_()
    torch.logsumexp(x, 0)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
