"""Set the threads of PyTorch's CPU kernels. Inductor reads the same number when it compiles."""

from gradspec.codegen.threads import Threads

_SWAPPING = """\
def set_threads(count):
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    return before"""
THREADS = Threads("torch.set_num_threads({count})", _SWAPPING)
