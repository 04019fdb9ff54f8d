# torch 2.13.0+cpu: RuntimeError in quantile (sharded).
import os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Replicate, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor(1.0, dtype=torch.float64)
    x = distribute_tensor(x, mesh, [Replicate()]).requires_grad_()
    q = torch.tensor(0.5, dtype=torch.float64)
    q = distribute_tensor(q, mesh, [Replicate()]).requires_grad_()
    torch.quantile(x, q, None, interpolation='linear').full_tensor().backward()
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
