# torch 2.13.0+cpu: Hang in repeat (sharded).
import faulthandler, os, tempfile, torch, torch.distributed as dist
from torch.distributed.tensor import Replicate, distribute_tensor

def main(rank, folder):
    dist.init_process_group('gloo', 'file://' + folder + '/store', rank=rank, world_size=2)
    mesh = dist.init_device_mesh('cpu', (2,))
    faulthandler.dump_traceback_later(120, exit=True)
    x = torch.ones((3, 0, 5), dtype=torch.float64)
    x = distribute_tensor(x, mesh, [Replicate()]).requires_grad_()
    out = torch.repeat_interleave(x, x.new_zeros(0, dtype=torch.int64), None, output_size=0)
    out.full_tensor().backward(torch.ones((0,), dtype=torch.float64))
    dist.destroy_process_group()

os.environ['GLOO_SOCKET_IFNAME'] = 'lo'
with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(main, (folder,), 2, start_method='fork')
