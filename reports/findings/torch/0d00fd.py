# torch 2.13.0+cpu: AssertionError in dropout (compiled, checkpointed, sharded).
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import Replicate, distribute_tensor
from functools import partial
from torch.utils.checkpoint import checkpoint

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor(1.0, dtype=torch.float64)
    x = distribute_tensor(x, mesh, [Replicate()]).requires_grad_()
    torch.manual_seed(134873296)
    f = lambda x: F.dropout(x, 0.5, True)
    f = torch.compile(partial(checkpoint, f, use_reentrant=False), backend='aot_eager',
        fullgraph=True)
    f(x)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
