# torch 2.13.0+cpu: Wrong gradient in behaviours/tape/saved_output_changed (compiled, sharded).
import os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor([[1.0, 2.0], [3.0, 0.5]], dtype=torch.float64)
    x = distribute_tensor(x, mesh, [Shard(0)]).requires_grad_()
    f = lambda x: torch.tanh(x)
    f = torch.compile(f, backend='aot_eager', fullgraph=True)
    y = f(x)
    try:
        y.add_(1.0)
        y.full_tensor().backward(torch.ones((2, 2), dtype=torch.float64))
    except Exception:
        # To refuse is right too.
        raise SystemExit
    torch.testing.assert_close(x.grad.full_tensor(), torch.tensor([[0.41997434, 0.0706508],
        [0.00986604, 0.7864477]], dtype=torch.float64))
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
