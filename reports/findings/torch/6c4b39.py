# torch 2.13.0+cpu: Wrong result across ranks in conv2d (sharded), compared with whole tensors.
import os, tempfile, torch, torch.distributed as dist, torch.nn.functional as F
from torch.distributed.tensor import DTensor, Partial, Replicate, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    x = torch.tensor([[[[1.0]]]], requires_grad=True)
    weight = torch.tensor([[[[2.0]]]], requires_grad=True)
    expected = F.conv2d(x, weight)
    x = distribute_tensor(x.detach(), mesh, [Replicate()]).requires_grad_()
    weight = DTensor.from_local(weight.detach() * (2, -1)[rank], mesh, [Partial()]).requires_grad_()
    torch.testing.assert_close(F.conv2d(x, weight).full_tensor(), expected)
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
