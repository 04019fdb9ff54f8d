# torch 2.13.0+cpu: Wrong result in setitem (sharded), compared with whole tensors.
import os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Replicate, Shard, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor([[1.0], [2.0]], dtype=torch.float64, requires_grad=True)
    value = torch.tensor([1.7], dtype=torch.float64)
    out = x.clone()
    out[1, 0, None] = value
    expected = out
    x = distribute_tensor(x.detach(), mesh, [Shard(0)]).requires_grad_()
    value = distribute_tensor(value, mesh, [Replicate()])
    out = x.clone()
    out[1, 0, None] = value
    torch.testing.assert_close(out.full_tensor(), expected)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
