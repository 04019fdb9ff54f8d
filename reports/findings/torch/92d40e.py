# torch 2.13.0+cpu: RuntimeError in cosine_similarity (sharded).
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x1 = torch.tensor([[1.0]], dtype=torch.float64)
    x1 = distribute_tensor(x1, mesh, [Shard(0)]).requires_grad_()
    x2 = torch.tensor([[2.0], [3.0]], dtype=torch.float64)
    x2 = distribute_tensor(x2, mesh, [Replicate()]).requires_grad_()
    F.cosine_similarity(x1, x2, 1)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
