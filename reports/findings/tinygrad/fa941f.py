# tinygrad 0.14.0: IndexError in nll_loss.
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0])
    target = Tensor([0], dtype='int64').reshape(())
    print(x.nll_loss(target, ignore_index=-100).numpy())
